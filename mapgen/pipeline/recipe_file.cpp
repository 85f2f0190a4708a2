#include "mapgen/pipeline/recipe_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "mapgen/core/legend_file.hpp"
#include "mapgen/core/text.hpp"

namespace mapgen {
namespace {

constexpr std::array<std::string_view, 4> shape_options{"size", "grid", "wrap", "radius"};
constexpr std::size_t most_recipe_steps = 1000;

Rect load_area(const Node& node) {
  if (node.type != Node::Type::array || node.children.size() != 4) node.fail("'area' takes [x, y, width, height]");
  const auto& numbers = node.children;
  return {numbers[0].integer(0, max_side), numbers[1].integer(0, max_side), numbers[2].integer(1, max_side),
          numbers[3].integer(1, max_side)};
}

/// Makes the files that options name relative to the recipe's own folder.
Options beside_recipe(Options options, const Node& table) {
  const std::filesystem::path folder = std::filesystem::path(*table.file).parent_path();
  for (Option& option : options)
    if (option.takes.starts_with("FILE"))
      option.set = [set = option.set, folder](std::string_view path) {
        set(path.empty() ? "" : (folder / path).string());
      };
  return options;
}

/// A list of tiles is passed on with a line for each, since the comma that joins other lists is a tile itself.
Options with_tile_lists(Options options, const Node& table) {
  for (Option& option : options) {
    const Node* list = table.find(option.name);
    if (option.takes != "TILES" || list == nullptr || list->type != Node::Type::array) continue;
    std::string lines;
    for (const Node& item : list->children) lines += item.typed() + '\n';
    option.set = [set = option.set, lines](std::string_view) { set(lines); };
  }
  return options;
}

const Registry::Entry& step_entry(const Node& table, const Registry& registry) {
  const Node& use = table.at("use");
  return *use.blame([&] { return &registry.find(use.string()); });
}

Step load_step(const Node& table, const Registry& registry) {
  const Registry::Entry& entry = step_entry(table, registry);
  const Operation operation = entry.create();
  for (const Option& option : operation.options)
    if (const Node* shape = table.find(option.name);
        shape != nullptr && std::ranges::contains(shape_options, option.name))
      shape->fail(fmt::format("a step cannot set '{}'; set the map's shape at the top, or give the step an 'area'",
                              option.name));
  table.set_options(with_tile_lists(beside_recipe(step_options(operation), table), table), {"use", "area"});
  std::optional<Rect> area;
  if (const Node* node = table.find("area")) area = load_area(*node);
  if (const Node* name = table.find("name");
      area && name != nullptr && std::ranges::contains(both_stairs, name->typed(), &Stairs::name))
    name->fail("stairs belong to the whole map; take out the 'area', or stamp them where you want them");
  const Node place{.file = table.file, .line = table.line};
  return {entry.name, [place, area, apply = operation.apply](Draft& draft) {
            place.blame([&] { area ? apply_within(draft, *area, apply) : apply(draft); });
          }};
}

/// A first step that is a whole generator, with the shape options that it has on the command line.
void load_start(const Node& table, const Registry::Entry& entry, Recipe& recipe) {
  const Operation operation = entry.create();
  table.set_options(beside_recipe(operation.options, table), {"use"});
  const Node place{.file = table.file, .line = table.line};
  recipe.start = [place, make = operation.make](const Seed& seed, const Watcher& watcher) {
    return place.blame([&] { return make(seed, watcher); });
  };
  // For hooks to follow.
  recipe.then(entry.name, [](Draft&) {});
}

}  // namespace

Options step_options(const Operation& operation) {
  Options options = operation.options;
  std::erase_if(options, [](const Option& option) { return std::ranges::contains(shape_options, option.name); });
  return options;
}

Recipe load_recipe(const Node& table, const Registry& registry, std::initializer_list<std::string_view> own_keys) {
  Recipe recipe{.origin = fmt::format("{}:{}", printable(*table.file), table.line)};
  std::vector<std::string_view> keys{"step", "tile"};
  keys.insert(keys.end(), own_keys);
  const Options options = describe(recipe);
  for (const Option& option : options) keys.push_back(option.name);
  table.allow_keys(keys);
  for (const Option& option : options)
    if (const Node* entry = table.find(option.name)) entry->blame([&] { option.set(entry->typed()); });
  recipe.tiles = read_tile_kinds(table);

  const Node* listed = table.find("step");
  std::span<const Node> steps = listed != nullptr ? listed->one_or_many() : std::span<const Node>();
  if (steps.empty()) table.fail("the recipe has no steps; add [[step]] and then use = \"caves\"");
  if (steps.size() > most_recipe_steps)
    steps.back().fail(fmt::format("a recipe takes up to {} steps", most_recipe_steps));
  const bool shaped =
      std::ranges::any_of(shape_options, [&](std::string_view key) { return table.find(key) != nullptr; });
  const Registry::Entry& first = step_entry(steps.front(), registry);
  if (!shaped && first.generator && steps.front().find("area") == nullptr) {
    load_start(steps.front(), first, recipe);
    steps = steps.subspan(1);
  }
  for (const Node& step : steps) recipe.steps.push_back(load_step(step, registry));
  return recipe;
}

Recipe read_recipe(const std::string& path, const Registry& registry) {
  return load_recipe(read_document(path), registry);
}

}  // namespace mapgen
