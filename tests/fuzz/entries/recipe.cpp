#include <fmt/format.h>

#include "mapgen/pipeline/recipe_file.hpp"
#include "tests/fuzz/entry.hpp"
#include "tests/fuzz/registry.hpp"

namespace fuzz {
namespace {

/// Each step with all of its options, after a cave.
Samples recipe_samples() {
  Samples samples = examples_in("docs/mapgen.md");
  for (const mapgen::Registry::Entry& entry : registry_without_files().entries()) {
    const bool hexes = entry.name == "island" || entry.name == "wfc";
    std::string text =
        fmt::format("size = '{}'\ngrid = '{}'\nwrap = false\n[[step]]\nuse = 'caves'\n[[step]]\nuse = '{}'\n",
                    hexes ? "21x21" : "48x24", hexes ? "hex" : "square", entry.name);
    const mapgen::Operation operation = entry.create();
    for (const mapgen::Option& option : mapgen::step_options(operation))
      text += fmt::format("{} = '{}'\n", option.name, option.name == "rows" ? "<.+" : option.get());
    samples.push_back(text + (entry.name == "split" ? "area = [2, 2, 9, 5]\n" : ""));
  }
  return samples;
}

void read_recipe(std::string_view input) {
  const mapgen::Recipe recipe =
      mapgen::load_recipe(mapgen::parse_document({"fuzz.toml", input}), registry_without_files());
  if (!recipe.start && recipe.topology.size.area() <= 5'000) recipe.make(input.size());
}

const Listed recipe_file("recipe", {recipe_samples, read_recipe});

}  // namespace
}  // namespace fuzz
