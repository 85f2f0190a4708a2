#include "mapgen/generators/rooms.hpp"
#include "tests/fuzz/entry.hpp"

namespace fuzz {
namespace {

Samples prefab_samples() {
  return {sample_file("docs/generators/prefabs.toml"), "##+##\n#...+\n#####\n\n ###\n##~##\n+.~.#\n#...#\n#####\n"};
}

void read_prefabs(std::string_view input) {
  const bool toml = input.contains('=');
  mapgen::rooms(input.size(), {.size = {40, 24}, .prefabs = mapgen::parse_prefabs({toml ? "a.toml" : "a.txt", input})});
}

const Listed prefabs("prefabs", {prefab_samples, read_prefabs});

}  // namespace
}  // namespace fuzz
