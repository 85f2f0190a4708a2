#include "mapgen/pictures/picture.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "mapgen/generators/wfc/tile_set.hpp"
#include "mapgen/mapgen.hpp"
#include "mapgen/pictures/encoding.hpp"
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

TEST_CASE("a tiling of two grounds shows each in its colour, with a line between them") {
  const auto set = collapse::parse_tile_set({"coast.toml", R"(tile = [
    {name = "sea", colour = "#0000ff", edges = ["sea", "sea", "sea", "sea"], weight = 20},
    {name = "sand", colour = "#00ff00", edges = ["land", "land", "land", "land"], weight = 20},
    {name = "shore", colour = "#ff0000", edges = ["sea", "coast.left", "land", "coast.right"]},
    {name = "shore cape", edges = ["sea", "sea", "coast.left", "coast.right"]},
    {name = "shore bay", edges = ["land", "land", "coast.right", "coast.left"]}]
    pin = [{x = 3, y = 3, tile = "sea"}, {x = 16, y = 16, tile = "sand"}])"});
  const Map map = wfc(1, {.size = {20, 20}, .tiles = std::make_shared<const collapse::TileSet>(set)});
  const Layer<Colour> picture = picture_of(map, {.pixels = 20});
  const Tiling& tiling = map.tiling.value();
  for_each_point(map.size(), [&](Point p) {
    CAPTURE(p.x, p.y);
    const std::string& east = tiling.states[tiling.cells[p]].edges[0];
    REQUIRE(picture[{20 * p.x + 17, 20 * p.y + 10}] == rgb(east == "sea"    ? 0x0000ff
                                                           : east == "land" ? 0x00ff00
                                                                            : 0xff0000));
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
  // Alone, each map fits in one band. At the left of a very wide sheet, several cross it.
  const auto check = [](const Map& map, PictureOptions options) {
    const Layer<Colour> whole = picture_of(map, options);
    REQUIRE(whole.size().area() < 1 << 21);
    std::vector<Map> maps(16'000 / whole.size().width, maze(1, {.size = {12, 2}}));
    maps.front() = map;
    options.columns = static_cast<int>(maps.size());
    const Layer<Colour> sheet = decoded(draw_picture(maps, PictureFormat::png, options));
    REQUIRE(sheet.size().area() > 2 << 21);
    int unlike = 0;
    for_each_point(whole.size(),
                   [&](Point p) { unlike += std::abs(whole[p].green - sheet[p + Point{12, 12}].green) > 16 ? 1 : 0; });
    INFO(map.generator);
    CHECK(unlike < 10);
  };
  check(terrain(1, {.size = {200, 150}}), {.pixels = 2});
  check(caves(1, {.size = {40, 40}, .grid = Grid::hex}), {.pixels = 8, .solution = true});
  check(realm(1, {.size = {60, 40}}), {.pixels = 7});
  check(island(1, {14}), {.pixels = 14});
  check(maze(1, {.size = {12, 9}, .grid = Grid::hex}),
        {.draw = PictureStyle::walls, .pixels = 32, .paint = MazePaint::distance});
}

TEST_CASE("the lens blurs the top and the bottom of a picture, and leaves the middle sharp") {
  Map stripes = Draft({{8, 1000}}, 0).map;
  for (int y = 0; y < 1000; y += 2) std::ranges::fill(stripes.tiles.row(y), tile::floor);
  const Layer<Colour> sharp = picture_of(stripes, {.pixels = 1});
  const Layer<Colour> blurred = picture_of(stripes, {.pixels = 1, .miniature = 100});
  const int mean = (sharp[{0, 0}].red + sharp[{0, 1}].red) / 2;
  for (const int y : {0, 1, 100, 900, 999}) CHECK(std::abs(blurred[{3, y}].red - mean) < 8);
  for (int y = 400; y < 640; ++y) REQUIRE(blurred[{3, y}] == sharp[{3, y}]);
}

TEST_CASE("a bed in a corner stands on the floor, and a tree by the street on grass") {
  const Map map = town(1, {.size = {40, 24}});
  const Layer<Colour> picture = picture_of(map, {.pixels = 40});
  for_each_point(map.size(), [&](Point p) {
    CAPTURE(p.x, p.y);
    // Just outside the counter or the crown.
    const Colour under = picture[{40 * p.x + (map.tiles[p] == 'T' ? 4 : 20), 40 * p.y + 36}];
    const Colour beside = picture[{40 * p.x + 20, 40 * p.y + 39}];
    if (map.tiles[p] == 'T') CHECK(under.green > under.red + 15);
    if (map.tiles[p] == 'b' && map.walkable(p + Point{0, 1})) CHECK(beside.red > 140);
  });
}

TEST_CASE("an island's relief shows every tile that a step has put there") {
  Map map = island(1, {10});
  map.legend.define({'$', "treasure", true, rgb(0xf2c14e)});
  const auto png = [](const Map& shown) { return draw_picture({&shown, 1}, PictureFormat::png, {.pixels = 6}); };
  const auto first = [&](Tile tile) {
    return map.topology.point(static_cast<int>(std::ranges::find(map.tiles, tile) - map.tiles.begin()));
  };
  for (const Tile old : {island_tile::grass, tile::water}) {
    std::set<std::string> pictures;
    for (const Tile put : std::string_view("#+.,:=~$<")) {
      Map changed = map;
      changed.tiles[old == tile::water ? first(island_tile::beach) - Point{0, 1} : first(old)] = put;
      CAPTURE(old, put);
      CHECK(pictures.insert(png(changed)).second);
    }
  }
}

TEST_CASE("however large a picture is, no more than a band of it is painted at once") {
  int rows_painted = 0;
  double most_pixels = 0;
  const Drawing drawing{3000, 1500, [&](cairo_t* cr) {
                          const int rows = cairo_image_surface_get_height(cairo_get_target(cr));
                          rows_painted += rows;
                          most_pixels = std::max(most_pixels, 3000.0 * rows);
                        }};
  pictures::encode(drawing, PictureFormat::png, {.miniature = 10, .grain = 1}, [](std::string_view) {});
  CHECK(rows_painted == 1500);
  CHECK(most_pixels <= 1 << 21);
}

TEST_CASE("an SVG holds shapes up to its limit, and an image beyond it") {
  const auto holds_image = [](std::size_t count) {
    const std::vector<Map> maps(count, Draft({{128, 128}}, 1).map);
    return mentions(draw_picture(maps, PictureFormat::svg, {.pixels = 4}), "<image");
  };
  CHECK(!holds_image(12));
  CHECK(holds_image(13));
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
    const bool solvable = map.marker("exit").has_value();
    if (!solvable)
      CHECK(mentions(error_of([&] { picture_of(map, {.solution = true}); }), "from an entrance to an exit"));
    const std::string svg = draw_picture({&map, 1}, PictureFormat::svg, {.pixels = 4, .solution = solvable});
    CHECK(svg.ends_with("</svg>\n"));
    CHECK_FALSE(mentions(svg, "<seed>"));
    if (entry.name == "terrain")
      CHECK((svg == draw_picture({&map, 1}, PictureFormat::svg, {.pixels = 4, .solution = true})));
  }
}
