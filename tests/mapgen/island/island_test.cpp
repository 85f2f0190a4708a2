#include "mapgen/generators/island.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mapgen/core/hash.hpp"
#include "mapgen/generators/wfc.hpp"
#include "tests/mapgen/island/oracles.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

constexpr std::array<std::string_view, 4> landscape_names{"varied", "coast", "highlands", "storm"};

int count_cells(const Map& map, const std::function<bool(Point)>& test) {
  int count = 0;
  for_each_point(map.size(), [&](Point p) { count += test(p) ? 1 : 0; });
  return count;
}

void check_island(const Map& map, int radius) {
  const IslandStates& states = map.tiling->cells;
  const auto ring = [&](Point p) { return map.topology.distance(map.size().centre(), p); };
  CHECK(count_cells(map, [&](Point p) { return (states[p] >= 0) != (ring(p) <= radius); }) == 0);
  CHECK(count_cells(map, [&](Point p) { return ring(p) == radius && (map.walkable(p) || map.heights[p] != 0); }) == 0);

  const auto reached = walk_from(
      map.topology, map.marker("entrance").value(), [&](Point p) { return map.walkable(p); },
      [&](Point p) { return map.heights[p]; });
  CHECK(std::ssize(reached) == count_cells(map, [&](Point p) { return map.walkable(p); }));
  CHECK(std::ranges::all_of(map.markers, [&](const Marker& marker) { return reached.contains(marker.at); }));
  CHECK(std::ranges::count(map.tiles, island_tile::thicket) * 6 < std::ssize(reached));
  CHECK(std::ranges::count(map.tiles, island_tile::village) >= 3);
  CHECK(map.topology.distance(*map.marker("entrance"), map.marker("exit").value()) >= radius / 2);
  CHECK(std::set(map.heights.begin(), map.heights.end()).size() >= 3);

  CHECK(count_cells(map, [&](Point p) { return island_ground(states, p).downstream.has_value(); }) >= 3);
  CHECK(rivers_drain(map, states));
  CHECK(count_cells(map, [&](Point p) {
          const IslandGround ground = island_ground(states, p);
          return ground.height != map.heights[p] || ground.cliffs != map.cliffs[p];
        }) == 0);
}

}  // namespace

TEST_CASE("an island of a given size is the largest that fits") {
  for (const Size size : {Size{21, 21}, Size{80, 50}, Size{24, 61}}) {
    const Map map = island(1, {.size = size});
    CHECK(map.size() == size);
    CHECK(island_fault(map).value_or("") == no_fault);
    const int radius = (std::min(size.width, size.height) - 1) / 2;
    CHECK(size.area() - std::ranges::count(map.tiling.value().cells, -1) == 3 * radius * (radius + 1) + 1);
  }
  CHECK(mentions(error_of([] { island(1, {.size = {20, 40}}); }), "21x21"));
}

TEST_CASE("islands keep their promises at every size and in every landscape") {
  for (const int radius : {10, 11, 14, 17, 37}) {
    for (int seed = 0; seed < (radius < 20 ? 24 : 4); ++seed) {
      INFO(fmt::format("mapgen island --radius {} --landscape {} --seed {}", radius, landscape_names[seed % 4], seed));
      const Map map = island(seed, {radius, static_cast<Landscape>(seed % 4)});
      CHECK(island_fault(map).value_or("") == no_fault);
      check_island(map, radius);
    }
  }
}

TEST_CASE("every tile turns up in real islands, and mountains hardly ever") {
  std::set<std::string> unseen;
  for (const collapse::TileType& type : collapse::island_tiles().tiles) unseen.insert(type.name);
  int with_mountains = 0;
  for (int seed = 1; seed <= 200; ++seed) {
    const Map map = island(seed);
    for (const int state : std::set(map.tiling->cells.begin(), map.tiling->cells.end()))
      if (state >= 0) unseen.erase(map.tiling->states[state].tile);
    with_mountains += map.tiling->repairs.hidden > 0 ? 1 : 0;
  }
  CAPTURE(unseen);
  CHECK(unseen.empty());
  CHECK(with_mountains < 2);
}

TEST_CASE("landscapes differ as they say") {
  const auto total = [](Landscape landscape, const std::function<bool(const Map&, Point)>& test) {
    int sum = 0;
    for (int seed = 1; seed <= 10; ++seed) {
      const Map map = island(seed, {16, landscape});
      sum += count_cells(map, [&](Point p) { return test(map, p); });
    }
    return sum;
  };
  const auto high = [](const Map& map, Point p) { return map.heights[p] >= 3; };
  const auto beach = [](const Map& map, Point p) { return map.tiles[p] == island_tile::beach; };
  CHECK(total(Landscape::highlands, high) > 4 * total(Landscape::coast, high));
  CHECK(total(Landscape::storm, beach) * 4 > 5 * total(Landscape::highlands, beach));
}

TEST_CASE("forests come in clumps, in about the share asked for") {
  const Map map = island(3);
  const auto wooded = [&](Point p) { return map.tiles[p] == island_tile::forest; };
  const int trees = count_cells(map, wooded);
  CHECK(count_cells(map, [&](Point p) {
          return wooded(p) && std::ranges::count_if(map.topology.neighbours(p), wooded) >= 3;
        }) > trees * 3 / 4);
  CHECK(std::abs(100 * trees / (trees + std::ranges::count(map.tiles, island_tile::grass)) - 32) <= 2);
  CHECK(!std::ranges::contains(island(3, {.radius = 14, .forest = 0}).tiles, island_tile::forest));
}

TEST_CASE("each broken promise is named") {
  const Map sound = island(1, {16});
  const auto fault_after = [&](const std::function<void(Map&)>& damage) {
    Map map = sound;
    damage(map);
    return island_fault(map).value_or("");
  };
  const auto first = [&](Tile tile) {
    return static_cast<int>(std::ranges::find(sound.tiles, tile) - sound.tiles.begin());
  };
  CHECK(mentions(fault_after([](Map& map) { map.markers.pop_back(); }), "three villages"));
  CHECK(mentions(fault_after([](Map& map) { map.heights[Point{0, 16}] = 1; }), "rim"));
  CHECK(mentions(fault_after([](Map& map) { map.tiles[Point{0, 16}] = island_tile::grass; }), "cannot be reached"));
  CHECK(mentions(fault_after([](Map& map) { std::ranges::replace(map.tiles, island_tile::road, island_tile::crag); }),
                 "no road"));
  CHECK(mentions(fault_after([&](Map& map) { map.tiling->cells[first(island_tile::road)] = 0; }), "edges"));
  const auto reverse_rivers = [](Map& map) {
    for (int cell = 0; cell < map.size().area(); ++cell)
      if (map.tiles[cell] == island_tile::river) map.heights[cell] = static_cast<std::uint8_t>(4 - map.heights[cell]);
  };
  CHECK(mentions(fault_after(reverse_rivers), "does not run down"));
}

TEST_CASE("watching does not change an island") {
  std::set<std::string> captions;
  const Map watched = island(7, {14}, [&](const Frame& frame) { captions.emplace(frame.caption); });
  CHECK(captions.size() >= 6);
  CHECK((watched == island(7, {14})));
}

TEST_CASE("the kernel works round fixed cells, on a draft of any shape") {
  for (int seed = 1; seed <= 8; ++seed) {
    Draft draft({{36 + seed % 3, 30 + seed}, Grid::hex}, seed);
    const Rect ruin{17, 14, 3, 2};
    for_each_point(ruin, [&](Point p) { draft.fix(p, tile::wall); });
    raise_island(draft, {});
    CHECK(std::ranges::count(draft.map.tiles, tile::wall) == ruin.size().area());
    CHECK(island_fault(draft.map).value_or("") == no_fault);
  }
}

TEST_CASE("impossible islands are refused") {
  CHECK(mentions(error_of([] { island(1, {9}); }), "radius takes a whole number from 10"));
  Draft square({{40, 40}}, 1);
  CHECK(mentions(error_of([&] { raise_island(square, {}); }), "hex grid"));
  Draft walled({{21, 21}, Grid::hex}, 1);
  for_each_point(walled.size(), [&](Point p) { walled.fix(p, tile::wall); });
  CHECK(mentions(error_of([&] { raise_island(walled, {}); }), "fixed cells"));
}

TEST_CASE("islands are the same everywhere", "[golden]") {
  CHECK(hash_text(hash_map(island(1))) == "f7df5509b1b8acee");
  CHECK(hash_text(hash_map(island("misty isle", {16, Landscape::storm}))) == "2291ed1bac10cddb");
  CHECK(hash_text(hash_map(wfc(1, {{16, 12}}))) == "dc8d720a7d554595");
}

TEST_CASE("a radius together with a size is refused") {
  CHECK_THROWS_WITH(island(1, {.radius = 12, .size = {30, 30}}),
                    "an island takes a radius or a size, not both; leave one out");
}
