#include <algorithm>

#include "mapgen/generators/wfc.hpp"
#include "tests/mapgen/island/oracles.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

TEST_CASE("collapsing patches again and again leaves a sound island") {
  int tried = 0;
  int changed = 0;
  for (int seed = 0; seed < 12; ++seed) {
    Map map = island(seed, {14, static_cast<Landscape>(seed % 4)});
    IslandStates& states = map.tiling->cells;
    const auto reach = [&] {
      return walk_from(
          map.topology, *map.marker("entrance"), [&](Point p) { return map.walkable(p); },
          [&](Point p) { return map.heights[p]; });
    };
    Rng rng(seed);
    for (int round = 0; round < 8; ++round, ++tried) {
      const std::set<Point> before = reach();
      const Point centre = *std::next(before.begin(), rng.below(static_cast<int>(before.size())));
      // As a game would: all that stands on the bare ground stays.
      std::vector<Point> keep;
      for_each_point(map.size(), [&](Point p) {
        if (map.tiles[p] != island_ground(states, p).tile && map.tiles[p] != island_tile::forest) keep.push_back(p);
      });
      const IslandStates old = states;
      const std::vector<Point> patch = recollapse(states, centre, 2 + round % 2, keep, rng);
      CAPTURE(seed, round);
      changed += states != old ? 1 : 0;
      CHECK(patch.empty() == (states == old));
      for (const Point p : patch) {
        CHECK(map.topology.distance(centre, p) <= 2 + round % 2);
        CHECK(!std::ranges::contains(keep, p));
        map.tiles[p] = island_ground(states, p).tile;
        map.heights[p] = island_ground(states, p).height;
      }
      const std::set<Point> after = reach();
      CHECK(std::ranges::all_of(before, [&](Point p) { return after.contains(p) || std::ranges::contains(patch, p); }));
      CHECK(std::ranges::all_of(patch, [&](Point p) { return after.contains(p) || !map.walkable(p); }));
      CHECK(tiling_fault(map).value_or("") == no_fault);
      CHECK(rivers_drain(map, states));
    }
  }
  CHECK(changed > tried * 3 / 4);
}

TEST_CASE("any numbers are safe as an island's states") {
  Rng rng(1);
  IslandStates states({9, 9});
  for (int round = 0; round < 40; ++round) {
    for (std::int16_t& state : states)
      state = static_cast<std::int16_t>(rng.between(-200, round % 2 == 0 ? 2'000 : 32'767));
    const Point p{rng.between(-1, 9), rng.between(-1, 9)};
    CHECK(island_ground(states, p).height <= 4);
    CHECK(std::ranges::all_of(recollapse(states, p, rng.between(-1, 3), {}, rng),
                              [&](Point cell) { return states.contains(cell); }));
  }
}
