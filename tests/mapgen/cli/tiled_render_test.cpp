#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "mapgen/mapgen.hpp"
#include "tests/mapgen/cli/pixels.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shell.hpp"

using namespace mapgen;

namespace {

/// Where Tiled's manual puts the middle of a cell.
Point rendered_middle(const Map& map, Point p) {
  if (map.topology.grid == Grid::square) return {16 * p.x + 8, 16 * p.y + 8};
  return {28 * p.x + 14 + p.y % 2 * 14, 24 * p.y + 16};
}

Layer<Colour> rendered(const Shell& shell, const std::string& file, const std::string& layer) {
  const auto result = shell.run(fmt::format(
      "QT_QPA_PLATFORM=offscreen tmxrasterizer --ignore-visibility --show-layer {} {} out.png", layer, file));
  INFO(result.err);
  REQUIRE(result.status == 0);
  return decoded(shell.read("out.png"));
}

}  // namespace

TEST_CASE("Tiled's own renderer draws the exports as the map is") {
  const Shell shell(MAPGEN_PATH);
  if (shell.run("command -v tmxrasterizer").status != 0) {
    WARN("Skipped: tmxrasterizer is not installed. It comes with Tiled.");
    return;
  }
  for (const std::string words : {"town -s 1 --size 40x24", "island -s 1 --radius 14 --landscape highlands"}) {
    const Map map = read_maps({"map", shell.run("mapgen " + words + " -f json").out}).at(0);
    const bool hex = map.topology.grid == Grid::hex;
    for (const std::string file : {"map.tmx", "map.tmj"}) {
      CAPTURE(words, file);
      REQUIRE(shell.run(fmt::format("mapgen {} -o {}", words, file)).status == 0);
      const Layer<Colour> tiles = rendered(shell, file, "tiles");
      REQUIRE(tiles.size() == (hex ? Size{29 * 28 + 14, 29 * 24 + 8} : Size{40 * 16, 24 * 16}));
      for_each_point(map.size(), [&](Point p) {
        CAPTURE(p.x, p.y);
        // Clear of the rim, and of any mark that has another colour.
        const Point plain = rendered_middle(map, p) + (hex ? Point{-10, 0} : Point{-7, -7});
        REQUIRE(tiles[plain] == map.legend.find(map.tiles[p])->colour);
      });
      if (!hex) continue;
      const int highest = std::ranges::max(map.heights);
      const Layer<Colour> cliffs = rendered(shell, file, "cliffs");
      const Layer<Colour> heights = rendered(shell, file, "heights");
      for_each_point(map.size(), [&](Point p) {
        CAPTURE(p.x, p.y);
        const Point middle = rendered_middle(map, p);
        REQUIRE((cliffs[middle + Point{12, 0}].red != 0) == ((map.cliffs[p] & direction_bit(Direction::east)) != 0));
        REQUIRE(std::abs(heights[middle].red - 255 * map.heights[p] / highest) <= 3);
      });
    }
  }
}
