// Finished, validated and hashed maps, from the library and from the program; and the steps of a recipe.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "mapgen/mapgen.hpp"
#include "tests/bench/harness/measure.hpp"

namespace bench {
namespace {

/// Options by name, as they would be typed.
using Settings = std::vector<std::pair<std::string, std::string>>;

mapgen::Operation operation_with(const std::string& name, const Settings& settings) {
  mapgen::Operation operation = mapgen::Registry::standard().find(name).create();
  for (const auto& [option, value] : settings) set_option(operation.options, option, value);
  return operation;
}

std::vector<Settings> each_of(const std::string& option, const std::vector<std::string>& values) {
  std::vector<Settings> all;
  all.reserve(values.size());
  for (const std::string& value : values) all.push_back({{option, value}});
  return all;
}

/// A generator that is not named here is measured at the usual sizes, so a new one needs no line.
std::vector<Settings> sizes_of(const std::string& generator) {
  if (generator == "maze") return each_of("size", {"10x10", "40x25", "500x500", "1581x1581"});
  if (generator == "caves") return each_of("size", {"20x20", "80x50", "1000x1000", "3162x3162"});
  if (generator == "island") return each_of("radius", {"16", "37", "120"});
  if (generator == "wfc") return each_of("size", {"20x20", "64x64", "202x202"});
  if (generator == "split")
    return {{{"size", "9x5"}},
            {{"size", "20x16"}, {"areas", "64:78:85:93"}},
            {{"size", "64x50"}, {"areas", "640:780:850:930"}}};
  return each_of("size", {size_text(sizes[0]), size_text(sizes[1]), size_text(sizes[2])});
}

/// Options that take another path through a generator.
const std::multimap<std::string, Settings>& variations() {
  static const std::multimap<std::string, Settings> all{
      {"caves", {{"grid", "hex"}}},      {"caves", {{"wrap", "true"}}},
      {"maze", {{"grid", "hex"}}},       {"maze", {{"algorithm", "backtracker"}}},
      {"maze", {{"algorithm", "prim"}}}, {"rooms", {{"corridors", "l-shaped"}}},
      {"rooms", {{"locks", "3"}}},       {"split", {{"shape", "compact"}}},
      {"world", {{"kind", "dungeons"}}}, {"world", {{"kind", "terrain"}}}};
  return all;
}

/// The mean over as many seeds as take the program about half a second, start-up included.
void add_program_bench(const std::string& name, const std::vector<std::string>& words) {
  const auto body = [words](State& state) {
    const auto run = [&](int seeds, int jobs) {
      std::vector<std::string> command{MAPGEN_PATH};
      command.append_range(words);
      command.insert(command.end(), {"--seeds", fmt::format("1..{}", seeds), "--jobs", std::to_string(jobs)});
      return run_program(command);
    };
    int seeds = 1;
    Usage usage = run(seeds, 1);
    while (usage.cpu_seconds < 0.25) {
      seeds = static_cast<int>(seeds * 0.4 / std::max(usage.cpu_seconds, 0.002)) + 1;
      usage = run(seeds, 1);
    }
    while (state.KeepRunning()) state.SetIterationTime(usage.cpu_seconds / seeds);
    state.counters["peak_MB"] = usage.megabytes;
    if (seeds >= 50) state.counters["gain_of_two_jobs"] = usage.wall_seconds / run(seeds, 2).wall_seconds;
  };
  benchmark::RegisterBenchmark(("program/" + name).c_str(), body)->Iterations(1)->UseManualTime();
}

void add_generator_bench(const std::string& generator, const Settings& settings, bool through_program) {
  std::string name = generator;
  std::vector<std::string> words{generator, "--format", "hash"};
  for (const auto& [option, value] : settings) {
    if (option != "areas") name += option == "size" ? "/" + value : fmt::format("/{}={}", option, value);
    words.push_back(fmt::format("--{}={}", option, value));
  }
  add("library/" + name, [=](State& state) {
    const mapgen::Operation operation = operation_with(generator, settings);
    std::uint64_t seed = 0;
    measure(state, [&] { return hash_map(operation.make(++seed, {})); });
  });
  if (through_program) add_program_bench(name, words);
}

void add_generator_benches(const std::string& generator) {
  for (const Settings& size : sizes_of(generator)) add_generator_bench(generator, size, true);
  for (auto [variation, end] = variations().equal_range(generator); variation != end; ++variation)
    for (const Settings& size : sizes_of(generator)) {
      Settings settings = variation->second;
      settings.append_range(size);
      add_generator_bench(generator, settings, false);
    }
}

/// On a copy of a draft of rooms; the copy is timed too.
void add_step_benches(const std::string& step) {
  add_sized("step/" + step, [step](State& state, mapgen::Size size) {
    const mapgen::Operation operation = operation_with(step, step == "stamp" ? Settings{{"rows", "..."}} : Settings{});
    mapgen::Draft rooms({size}, 1);
    carve_rooms(rooms, {});
    measure(state, [&] {
      mapgen::Draft draft = rooms;
      operation.apply(draft);
      return draft;
    });
  });
}

void add_recipe_benches() {
  add_sized("recipe/four_steps", [](State& state, mapgen::Size size) {
    mapgen::Recipe recipe{{size}};
    recipe.then("caves", mapgen::carve_caves)
        .then("patches", mapgen::lay_patches)
        .then("river", mapgen::lay_river)
        .then("scatter", mapgen::scatter_things);
    std::uint64_t seed = 0;
    measure(state, [&] { return recipe.make(++seed); });
  });
  add_program_bench("recipe/flooded-keep", {"recipe", SOURCE_ROOT "/docs/recipes/flooded-keep.toml", "--format=hash"});
}

[[maybe_unused]] const bool generator_benches_added = [] {
  for (const mapgen::Registry::Entry& entry : mapgen::Registry::standard().entries())
    entry.generator ? add_generator_benches(entry.name) : add_step_benches(entry.name);
  add_recipe_benches();
  for (const char* format : {"text", "json", "csv"})
    for (const mapgen::Size size : sizes)
      add_program_bench(fmt::format("export/{}/{}", format, size_text(size)),
                        {"caves", "--size", size_text(size), "--format", format});
  return true;
}();

}  // namespace
}  // namespace bench
