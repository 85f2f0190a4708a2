#include "mapgen/generators/wfc.hpp"
#include "tests/fuzz/entry.hpp"

namespace fuzz {
namespace {

Samples tile_set_samples() {
  return {sample_file("docs/generators/pipes.toml"), R"(grid = "hex"
levels = 2
border = ["grass", "grass+1"]
[[tile]]
name = "grass"
edges = ["grass", "grass", "grass", "grass", "grass", "grass"]
levels = [0, 1]
walkable = true
[[tile]]
name = "slope"
edges = ["grass+1", "bank.left", "grass", "grass", "grass", "bank.right"]
mirror = true
[[tile]]
name = "brook"
edges = ["water.in", "grass", "grass", "water.out", "grass", "grass"]
rotate = true
weight = 2
[[pin]]
x = 1
y = 2
tile = "grass"
level = 1
rotation = 0
)"};
}

void read_tile_set(std::string_view input) {
  const auto tiles =
      std::make_shared<const mapgen::collapse::TileSet>(mapgen::collapse::parse_tile_set({"fuzz.toml", input}));
  const mapgen::Map map = mapgen::wfc(input.size(), {{14, 8}, input.size() % 4 == 0, tiles});
  expect(!mapgen::tiling_fault(map), "the edges of the tiles agree");
}

const Listed tile_set("tile_set", {tile_set_samples, read_tile_set});

}  // namespace
}  // namespace fuzz
