#include "mapgen/pictures/picture.hpp"

#include <algorithm>

#include "mapgen/mapgen.hpp"
#include "tests/mapgen/cli/pixels.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

TEST_CASE("floor is light and wall is dark, at the middle of every tile") {
  const int pixels = GENERATE(1, 9);
  for (const Map& map :
       {caves(1, {.size = {30, 20}}), caves(2, {.size = {30, 20}, .wrap = true}), maze(3, {.size = {9, 6}})}) {
    const Layer<Colour> picture = picture_of(map, {.draw = PictureStyle::tiles, .pixels = pixels});
    REQUIRE(picture.size() == Size{map.size().width * pixels, map.size().height * pixels});
    for_each_point(map.size(), [&](Point p) {
      if (map.tiles[p] != tile::wall && map.tiles[p] != tile::floor) return;
      INFO(map.generator << " at " << p.x << "," << p.y);
      REQUIRE((picture[{p.x * pixels + pixels / 2, p.y * pixels + pixels / 2}].red > 120) == map.walkable(p));
    });
  }
}

TEST_CASE("a maze's picture is open exactly where the maze has a passage") {
  const Map map = maze(7, {.size = {9, 7}, .loops = 30});
  const Layer<Colour> picture = picture_of(
      map, {.draw = GENERATE(PictureStyle::passages, PictureStyle::walls), .pixels = 20, .rounding = GENERATE(0, 100)});
  for_each_point(Size{9, 7}, [&](Point cell) {
    const Point middle{20 * cell.x + 20, 20 * cell.y + 20};
    REQUIRE((picture[middle + Point{10, 0}].red > 128) == has_passage(map.maze.value(), cell, Direction::east));
    REQUIRE((picture[middle + Point{0, 10}].red > 128) == has_passage(map.maze.value(), cell, Direction::south));
  });
}

TEST_CASE("a height map has one grey pixel a tile") {
  const Map map = terrain(1, {.size = {40, 300}});
  const Layer<Colour> picture = picture_of(map, {.draw = PictureStyle::heights});
  const int highest = std::ranges::max(map.heights);
  REQUIRE(picture.size() == map.size());
  for_each_point(map.size(), [&](Point p) { REQUIRE(picture[p].green == map.heights[p] * 255 / highest); });
}

TEST_CASE("a picture made in bands has no seam") {
  // With so little grain no pixel changes, but the picture is drawn whole.
  const auto check = [](const Map& map, PictureOptions options) {
    const Layer<Colour> banded = picture_of(map, options);
    options.grain = 1;
    REQUIRE(banded.size().area() > 1 << 21);
    CHECK((banded == picture_of(map, options)));
  };
  check(terrain(1, {.size = {1500, 400}}), {.pixels = 2});
  const Map hexes = maze(1, {.size = {12, 9}, .grid = Grid::hex});
  check(hexes, {.draw = PictureStyle::walls, .pixels = 200, .paint = MazePaint::distance});
  check(maze(1, {.size = {12, 9}}), {.pixels = 200, .solution = true});
}

TEST_CASE("a tile's place in the tile set is its character's code") {
  const Map map = caves(1);
  const Layer<Colour> image = decoded(tile_set_png(map));
  CHECK(image.size() == Size{256, 128});
  CHECK(image[{'.' % 16 * 16 + 8, '.' / 16 * 16 + 8}] == map.legend.find('.')->colour);
}

TEST_CASE("every generator can be drawn, and its SVG does not depend on what was drawn before") {
  for (const Registry::Entry& entry : Registry::standard().entries()) {
    if (!entry.generator) continue;
    INFO(entry.name);
    const Map map = entry.create().make("<seed>", {});
    const std::string svg = draw_picture({&map, 1}, PictureFormat::svg, {.pixels = 4, .solution = true});
    CHECK(svg.ends_with("</svg>\n"));
    CHECK_FALSE(mentions(svg, "<seed>"));
    if (entry.name == "terrain")
      CHECK((svg == draw_picture({&map, 1}, PictureFormat::svg, {.pixels = 4, .solution = true})));
  }
}
