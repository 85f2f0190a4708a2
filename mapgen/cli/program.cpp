#include "mapgen/cli/program.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mapgen/cli/generate.hpp"
#include "mapgen/cli/judge.hpp"
#include "mapgen/cli/sweep.hpp"
#include "mapgen/cli/watch.hpp"
#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/pipeline/recipe_file.hpp"

namespace mapgen::cli {
namespace {

/// The recipe with another size on its first step.
Node with_start_size(Node recipe, const std::string& size) {
  Node& steps = *std::ranges::find(recipe.children, "step", &Node::key);
  Node& first = steps.type == Node::Type::array ? steps.children.front() : steps;
  std::erase_if(first.children, [](const Node& entry) { return entry.key == "size"; });
  first.children.push_back({Node::Type::string, "size", first.file, first.line, size});
  return recipe;
}

class MapgenProgram {
 public:
  explicit MapgenProgram(const Registry& registry) : registry_(registry) {}

  Subcommand declare() {
    Subcommand program{.name = "mapgen",
                       .summary = "Make dungeons, mazes and lands from a seed",
                       .examples = {"mapgen caves --seed 7", "mapgen maze --grid hex --paint distance -o maze.png",
                                    "mapgen rooms --seeds 1..12 -o sheet.png", "mapgen check caves --seeds 1..100000",
                                    "mapgen watch maze --size 19x10"},
                       .subcommands = source_commands(
                           option_groups(generate_), {{'o', "output"}, {'s', "seed"}, {'f', "format"}, {'j', "jobs"}},
                           [this](const Source& source) { return generate(source, generate_); })};
    program.subcommands.push_back({.name = "steps",
                                   .summary = "List the steps that a recipe can use, or one step's options",
                                   .arguments = {{"STEP", "The step to describe", &step_, false}},
                                   .run = [this] { return list_steps(); }});
    program.subcommands.push_back(
        {.name = "check",
         .summary = "Judge a saved map, or sweep a generator over many seeds",
         .description = "A map is sound if all that can be walked is one piece, with its entrance and exit on it, "
                        "and every lock can be opened. "
                        "The exit status is 1 if any is not.",
         .arguments = {{"FILE", "A map in text, CSV or JSON; - reads standard input", &judge_.file}},
         .options = describe(judge_),
         .examples = {"mapgen check level.txt --walkable '.+'", "mapgen check maze --grid hex --seeds 1..100000"},
         .subcommands = source_commands({{"Sweeping", describe(sweep_)}}, {{'s', "seed"}, {'j', "jobs"}},
                                        [this](const Source& source) { return sweep(source, sweep_); }),
         .run = [this] { return judge_file(judge_, registry_); }});
    program.subcommands.push_back(
        {.name = "watch",
         .summary = "Animate a generator's steps in the terminal",
         .description = "Without --seed or --size the map is made small enough to see whole. "
                        "Space pauses, . takes one step, + and - change the speed, and Enter skips to the end. "
                        "r starts again, n takes the next seed, z zooms, the arrows scroll, and q quits.",
         .subcommands = source_commands({{"Watching", describe(watch_)}}, {{'s', "seed"}},
                                        [this](const Source& source) { return watch(source, watch_); })});
    program.subcommands.push_back(
        {.name = "view",
         .summary = "Pan over a finished map in the terminal",
         .description = "The arrows pan, z zooms, n takes the next seed, Space stills an island's water, and q quits.",
         .subcommands = source_commands({{"Viewing", {describe(view_).front()}}}, {{'s', "seed"}},
                                        [this](const Source& source) { return watch(source, view_); })});
    return program;
  }

 private:
  /// A command for each generator, and one for a recipe, that all do `action` with it.
  std::vector<Subcommand> source_commands(const std::vector<OptionGroup>& groups,
                                          const std::vector<std::pair<char, std::string>>& short_flags,
                                          const std::function<int(const Source&)>& action) {
    std::vector<Subcommand> commands;
    for (const Registry::Entry& entry : registry_.entries()) {
      if (!entry.generator) continue;
      const Operation operation = entry.create();
      commands.push_back({.name = entry.name,
                          .summary = entry.summary,
                          .options = noting_size(operation.options),
                          .groups = groups,
                          .short_flags = short_flags,
                          .run = [this, &entry, operation, action] {
                            return action(
                                {entry.name + changed_options(operation.options, entry.create().options), operation,
                                 !size_given_ && std::ranges::contains(operation.options, "size", &Option::name)});
                          }});
    }
    commands.push_back({.name = "recipe",
                        .summary = "Your own chain of steps, from a TOML file",
                        .arguments = {{"FILE", "The recipe; 'mapgen steps' lists what it can use", &recipe_file_}},
                        .options = {text_option("size", recipe_size_, "WxH", "In tiles, instead of the recipe's own")},
                        .groups = groups,
                        .short_flags = short_flags,
                        .run = [this, action] { return action(recipe_source()); }});
    return commands;
  }

  Options noting_size(Options options) {
    for (Option& option : options)
      if (option.name == "size" || option.name == "radius")
        option.set = [this, set = option.set](std::string_view typed) {
          size_given_ = true;
          set(typed);
        };
    return options;
  }

  Source recipe_source() const {
    Node file = read_document(recipe_file_);
    Recipe recipe = load_recipe(file, registry_);
    std::string words = "recipe " + shell_word(recipe_file_);
    if (!recipe_size_.empty()) {
      set_option(describe(recipe), "size", recipe_size_);
      if (recipe.start) recipe = load_recipe(with_start_size(std::move(file), recipe_size_), registry_);
      words += " --size " + shell_word(recipe_size_);
    }
    const auto make = [recipe](const Seed& seed, const Watcher& watcher) { return recipe.make(seed, watcher); };
    const auto fault = [dungeon = recipe.dungeon](const Map& map) {
      return dungeon ? dungeon_fault(map) : std::nullopt;
    };
    return {words, {.make = make, .fault = fault}};
  }

  int list_steps() const {
    if (step_.empty()) {
      for (const Registry::Entry& entry : registry_.entries())
        write_output(fmt::format("{:9} {}\n", entry.name, entry.summary));
      return 0;
    }
    const Registry::Entry& entry = registry_.find(step_);
    const Operation operation = entry.create();
    write_output(fmt::format("# {}\n[[step]]\nuse = \"{}\"\n", entry.summary, entry.name));
    for (const Option& option : step_options(operation)) {
      const std::string value = option.get();
      const bool bare = option.takes.empty() || parse_number<int>(value);
      write_output(fmt::format("{:26}  # {}{}\n",
                               fmt::format(fmt::runtime(bare ? "{} = {}" : "{} = \"{}\""), option.name, value),
                               option.help, option.takes.empty() ? "" : " (" + option.takes + ")"));
    }
    return 0;
  }

  const Registry& registry_;
  GenerateRequest generate_;
  SweepRequest sweep_;
  JudgeRequest judge_;
  WatchRequest watch_;
  WatchRequest view_{.only_result = true};
  std::string recipe_file_;
  std::string recipe_size_;
  std::string step_;
  bool size_given_ = false;
};

}  // namespace

int run_mapgen(const Registry& registry, int argc, const char* const* argv) {
  MapgenProgram program(registry);
  return run_program(program.declare(), MAPGEN_VERSION, argc, argv);
}

}  // namespace mapgen::cli
