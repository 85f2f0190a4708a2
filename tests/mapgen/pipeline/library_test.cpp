#include <algorithm>
#include <array>
#include <vector>

#include "mapgen/mapgen.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

struct ShelfOptions {
  int length = 5;
};

Options describe(ShelfOptions& options) { return {number_option("length", options.length, 2, 10, "In tiles")}; }

void dig_shelf(Draft& draft, const ShelfOptions& options) {
  for (int x = 1; x <= options.length; ++x) draft.put({x, 1}, tile::floor);
}

auto marking_entrance(Point at) {
  return [at](Draft& draft) { draft.map.markers.push_back({"entrance", at}); };
}

}  // namespace

TEST_CASE("a user's grid is filled, and mended in place") {
  const Map map = caves(1, {.size = {30, 20}});
  const auto open = [](Tile, bool walkable) { return walkable; };
  const std::vector<bool> flat = to_flat(map, open);
  const auto nested = to_nested(map, [](Tile tile) { return int{tile}; });
  for_each_point(map.size(), [&](Point p) {
    REQUIRE(flat[p.y * 30 + p.x] == map.walkable(p));
    REQUIRE(nested[p.y][p.x] == map.tiles[p]);
  });

  std::array<int, 5> row{7, 0, 0, 8, 9};
  edit_grid(
      flat_grid(row, 5), [](int cell) { return cell > 0; }, open, 1, [](Draft& draft) { join_components(draft); });
  CHECK(row == std::array{7, 1, 1, 8, 9});
  CHECK(mentions(error_of([&] { copy_to(map, flat_grid(row, 5), open); }), "differ in size"));
  std::vector<std::vector<int>> ragged{{1, 2}, {3}};
  CHECK(mentions(error_of([&] { nested_grid(ragged); }), "differ in length"));
}

TEST_CASE("a user's grid can be a torus") {
  const std::array<int, 15> joined{0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0};
  std::array cells = joined;
  edit_grid(
      flat_grid(cells, 5), [](int cell) { return cell > 0; }, [](Tile, bool walkable) { return walkable; }, 1,
      [](Draft& draft) { join_components(draft); }, Grid::square, true);
  CHECK(cells == joined);
}

TEST_CASE("a user's step is held to its ranges, to the map and to draws that can be made") {
  CHECK(Recipe{{{8, 3}}}.then("shelf", dig_shelf).make(1).walkable({5, 1}));
  CHECK(
      mentions(error_of([] { Recipe().then("shelf", dig_shelf, {11}); }), "length takes a whole number from 2 to 10"));
  CHECK(mentions(error_of([] { Recipe{{{5, 3}}}.then("shelf", dig_shelf).make(1); }), "5,1 is outside the 5x3 map"));
  Rng rng(1);
  CHECK(mentions(error_of([&] { rng.pick(caves(1).rooms); }), "nothing to draw from"));
  CHECK(mentions(error_of([&] { rng.weighted(std::array{0, 0}); }), "nothing to draw from"));
}

TEST_CASE("a marker alone requires an entrance, before a generator or after it") {
  const Point at{0, 7};
  for (const Map& map : {Recipe().then("gate", marking_entrance(at)).then("caves", carve_caves).make(1),
                         Recipe().then("rooms", carve_rooms).then("gate", marking_entrance(at)).make(1)}) {
    CHECK(map.marker("entrance") == at);
    CHECK(map.tiles[at] == tile::entrance);
    CHECK(std::ranges::count(map.tiles, tile::entrance) == 1);
  }
  const auto walled = [&] { Recipe().then("border", lay_border).then("gate", marking_entrance(at)).make(1); };
  CHECK(mentions(error_of(walled), "the entrance at 0,7 is on a fixed tile"));
  CHECK(mentions(error_of([] { Recipe().then("gate", marking_entrance({80, 0})).make(1); }), "outside"));
}

TEST_CASE("a fixed river leaves no bridge that cannot be reached") {
  Recipe recipe;
  recipe.then("rooms", carve_rooms).then("river", lay_river, {.brush = {.fixed = true}});
  for (int seed = 1; seed <= 40; ++seed) {
    CAPTURE(seed);
    CHECK(std::ranges::contains(recipe.make(seed).tiles, tile::bridge));
  }
}

TEST_CASE("scatter takes tiles by name, as its step does") {
  const Map map = rooms(1);
  Rng rng(1);
  const std::vector<Point> places = scatter(map, rng, {.count = 3, .on = "corridor"});
  CHECK(std::ranges::count(places, tile::corridor, [&](Point p) { return map.tiles[p]; }) == 3);
  CHECK(mentions(error_of([&] { scatter(map, rng, {.on = "flor"}); }), "did you mean 'floor'?"));
}

TEST_CASE("the helpers refuse a layer of another size") {
  const Map map = caves(1);
  const Point at = map.marker("entrance").value();
  const Layer<std::uint8_t> small({3, 3}, 1);
  const Walkways ways = walkways(map);
  const Walkways costly{map.topology, ways.exits, small};
  Rng rng(1);
  std::vector<Point> seen;
  const auto is_refused = [](auto call) { return mentions(error_of(call), "size of its topology, 80x50"); };
  CHECK(is_refused([&] { field_of_view(map.topology, map.heights, at, 5, seen); }));
  CHECK(is_refused([&] { choke_points(map.topology, BitGrid()); }));
  CHECK(is_refused([&] { count_components(map.topology, walkable_cells(map), small); }));
  CHECK(is_refused([&] { scatter(map, rng, {}, BitGrid({3, 3})); }));
  CHECK(is_refused([&] { walkways(map.topology, Layer<Footing>({3, 3}), Steps::sides); }));
  CHECK(is_refused([&] { walkways(map.topology, Layer<Footing>(map.size()), Steps::sides, small); }));
  CHECK(is_refused([&] { Pathfinder().path({map.topology, small}, at, {}); }));
  CHECK(is_refused([&] { Pathfinder().distances_from(costly, {&at, 1}); }));
  CHECK(is_refused([&] { neighbour_routes(costly, {&at, 1}); }));
  CHECK(is_refused([&] { descend(ways, {}, at, at); }));
}

TEST_CASE("walkways made by hand lead nowhere off the map, and take no cost of 0") {
  const Topology topology{{4, 3}};
  Walkways ways{topology, Layer<std::uint8_t>(topology.size, 255)};
  const Point goal{3, 0};
  Pathfinder finder;
  CHECK(finder.path(ways, {0, 0}, goal) == topology.line({0, 0}, goal));
  const Layer<int>& field = finder.distances_to(ways, {&goal, 1});
  CHECK(descend(ways, field, {0, 2}, goal).size() == 3);
  CHECK(descend(ways, field, {9, 9}, goal).empty());
  CHECK(!downhill(ways, field, {-1, 0}, goal));
  ways.costs.reset(topology.size);
  CHECK(mentions(error_of([&] { finder.path(ways, {0, 0}, goal); }), "cost of 1 or more"));
}
