#include <array>

#include "mapgen/generators/rooms.hpp"
#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/choke_points.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/network.hpp"
#include "mapgen/spatial/placement.hpp"
#include "tests/mapgen/rooms/oracles.hpp"
#include "tests/support/catch.hpp"

namespace mapgen {
namespace {

Map speckled_map(int seed, Size size = {9, 8}) {
  Draft draft({size, seed % 2 == 0 ? Grid::square : Grid::hex, seed % 4 >= 2}, seed);
  for (Tile& cell : draft.map.tiles) cell = draft.rng.chance(62) ? tile::floor : tile::wall;
  return draft.map;
}

int pieces_of(const Map& map) { return count_components(map.topology, walkable_cells(map)); }

TEST_CASE("choke points are the cells whose closing makes more pieces, on every topology") {
  for (int seed = 0; seed < 80; ++seed) {
    INFO("seed " << seed);
    const Map map = speckled_map(seed, std::array{Size{9, 8}, Size{3, 4}, Size{64, 4}, Size{67, 6}}[seed / 4 % 4]);
    std::vector<Point> expected;
    for_each_point(map.size(), [&](Point p) {
      Map closed = map;
      closed.tiles[p] = tile::wall;
      if (pieces_of(closed) > pieces_of(map)) expected.push_back(p);
    });
    REQUIRE(choke_points(map) == expected);
    for (const Point p : expected) REQUIRE_FALSE(has_way_round(map, p));
  }
  CHECK(choke_points(Draft({{3, 3}}, 1).map).empty());
}

TEST_CASE("scattered things keep their distance, their ground and the ways open") {
  for (int seed = 0; seed < 80; ++seed) {
    Map map = speckled_map(seed);
    map.markers.push_back({"well", {4, 4}});
    Rng rng(seed);
    const int before = pieces_of(map);
    const int spacing = 1 + seed % 3;
    for (const Point p : scatter(map, rng, {100, spacing, ".", true})) {
      REQUIRE(map.tiles[p] == tile::floor);
      for (const Marker& other : map.markers) REQUIRE(map.topology.distance(p, other.at) >= spacing);
      map.markers.push_back({"rock", p});
      map.tiles[p] = tile::wall;
    }
    REQUIRE(pieces_of(map) <= before);
  }
}

TEST_CASE("things may go on just those cells that are far enough from every marker, however many there are") {
  for (int seed = 0; seed < 48; ++seed) {
    INFO("seed " << seed);
    Map map = speckled_map(seed, {14, 12});
    Rng rng(seed);
    const int spacing = 2 + seed % 3;
    for (int i = 0; i < (seed < 24 ? 3 : 100); ++i)
      map.markers.push_back({"well", map.topology.point(rng.below(3) * 29)});
    const std::vector<Marker> wells = map.markers;
    map.markers.push_back({"off the map", {-1, 900}});
    for_each_point(map.size(), [&](Point p) {
      BitGrid only(map.size());
      only.set(p);
      const bool far =
          std::ranges::all_of(wells, [&](const Marker& well) { return map.topology.distance(p, well.at) >= spacing; });
      REQUIRE(scatter(map, rng, {.spacing = spacing}, inverted(only)).empty() == !(far && map.walkable(p)));
    });
    CHECK(open_spawn(map));
  }
}

TEST_CASE("things fill every free cell if asked, but no fixed one") {
  Draft draft({{4, 3}}, 1);
  draft.map.tiles.fill(tile::floor);
  draft.fix({0, 0}, tile::floor);
  CHECK(place_things(draft, "coin", {.count = 4}).size() == 4);
  CHECK(place_things(draft, "gem", {.count = 100}).size() == 7);
  CHECK(draft.map.markers.size() == 11);
  CHECK(mentions(error_of([&] { place_things(draft, "x", {.spacing = 0}); }), "spacing"));
}

TEST_CASE("the spawn is the open place nearest the centre") {
  Map map = Draft({{11, 5}}, 1).map;
  CHECK_FALSE(open_spawn(map));
  std::ranges::copy(std::string_view("###########"
                                     "#...#######"
                                     "#.........#"
                                     "#...#######"
                                     "###########"),
                    map.tiles.begin());
  CHECK(open_spawn(map, 0) == Point{5, 2});
  CHECK(open_spawn(map) == Point{2, 2});
  CHECK(open_spawn(map, 1000) == Point{2, 2});
}

TEST_CASE("the spanning forest takes the lightest links, and the earlier of equals") {
  std::vector<int> chosen = spanning_links(5, std::vector<Link>{{0, 1, 5}, {2, 1, 1}, {0, 2, 5}, {3, 4, 9}, {4, 4, 0}});
  std::ranges::sort(chosen);
  CHECK(chosen == std::vector{0, 1, 3});
  CHECK(spanning_links(0, {}).empty());
}

TEST_CASE("routes between neighbours are walks that join all the sites") {
  const Map map = rooms(1);
  Rng rng(1);
  const std::vector<Point> sites = scatter(map, rng, {.count = 30});
  const Routes routes = neighbour_routes(walkways(map), sites);
  CHECK(spanning_links(30, routes.links).size() == 29);
  for (std::size_t i = 0; i < routes.links.size(); ++i) {
    const std::vector<Point>& walk = routes.walks[i];
    CHECK(walk.front() == sites[routes.links[i].a]);
    CHECK(walk.back() == sites[routes.links[i].b]);
    CHECK(std::ranges::adjacent_find(walk, [&](Point a, Point b) {
            return map.topology.distance_squared(a, b) != 1 || !map.walkable(b);
          }) == walk.end());
  }
}

TEST_CASE("the lightest route from each site is the cheapest walk to any other") {
  for (int seed = 0; seed < 40; ++seed) {
    INFO("seed " << seed);
    const Map map = speckled_map(seed, {30, 20});
    Rng rng(seed);
    Walkways ways = walkways(map);
    ways.costs.reset(map.size());
    for (std::uint8_t& cost : ways.costs) cost = static_cast<std::uint8_t>(rng.between(1, 255));
    const std::vector<Point> sites = scatter(map, rng, {.count = 6});
    for (const Point site : sites) ways.costs[site] = 1;
    const Routes routes = neighbour_routes(ways, sites);
    std::vector<int> lightest(sites.size(), unreachable);
    for (std::size_t i = 0; i < routes.links.size(); ++i) {
      const Link link = routes.links[i];
      int walked = -2;
      for (const Point p : routes.walks[i]) walked += ways.costs[p];
      REQUIRE(walked == link.weight);
      for (const int site : {link.a, link.b}) lightest[site] = std::min(lightest[site], link.weight + 1);
    }
    Pathfinder finder;
    for (std::size_t site = 0; site < sites.size(); ++site) {
      std::vector<Point> others = sites;
      std::erase(others, sites[site]);
      REQUIRE(lightest[site] == finder.distances_to(ways, others)[sites[site]]);
    }
  }
}

}  // namespace
}  // namespace mapgen
