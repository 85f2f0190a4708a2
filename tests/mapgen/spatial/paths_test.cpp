#include "mapgen/spatial/paths.hpp"

#include "mapgen/core/rng.hpp"
#include "tests/mapgen/spatial/shapes.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

Layer<Footing> random_footing(Size size, Rng& rng) {
  Layer<Footing> footing(size);
  for (Footing& cell : footing) cell = rng.chance(70) ? Footing::open : static_cast<Footing>(rng.between(1, 2));
  return footing;
}

bool may_step(const Topology& topology, const Layer<Footing>& footing, Steps steps, Point p, Direction direction) {
  const auto to = topology.step(p, direction);
  if (!to || footing[p] == Footing::solid || footing[*to] != Footing::open) return false;
  if (topology.grid == Grid::hex || static_cast<int>(direction) % 2 == 0) return true;
  return steps == Steps::sides_and_diagonals &&
         (footing[Point{to->x, p.y}] != Footing::solid || footing[Point{p.x, to->y}] != Footing::solid);
}

int entry_cost(const Walkways& ways, Point p) { return ways.costs.empty() ? 1 : ways.costs[p]; }

/// Relaxes every step until nothing changes.
Layer<int> relaxed_distances(const Walkways& ways, std::span<const Point> starts, bool outward, int limit) {
  Layer<int> best(ways.topology.size, unreachable);
  for (const Point start : starts) best[start] = 0;
  for (bool changed = true; changed;) {
    changed = false;
    for_each_point(ways.topology.size, [&](Point p) {
      for (const Direction direction : ways.topology.moves()) {
        if ((ways.exits[p] & direction_bit(direction)) == 0) continue;
        const Point to = *ways.topology.step(p, direction);
        const int known = best[outward ? p : to];
        int& other = best[outward ? to : p];
        if (known == unreachable || known + entry_cost(ways, to) >= other || known + entry_cost(ways, to) > limit)
          continue;
        other = known + entry_cost(ways, to);
        changed = true;
      }
    });
  }
  return best;
}

}  // namespace

TEST_CASE("walkways allow exactly the steps of the rule") {
  Rng rng(1);
  for (const Topology& topology : assorted_shapes()) {
    for (const Steps steps : {Steps::sides, Steps::sides_and_diagonals}) {
      const auto footing = random_footing(topology.size, rng);
      Layer<std::uint8_t> expected(topology.size);
      for_each_point(topology.size, [&](Point p) {
        for (const Direction direction : topology.moves())
          if (may_step(topology, footing, steps, p, direction)) expected[p] |= direction_bit(direction);
      });
      CHECK(walkways(topology, footing, steps).exits == expected);
    }
  }
}

TEST_CASE("a cliff marked on one side is a one-way step, and no diagonal gets round it") {
  const Topology topology{{2, 2}};
  Layer<std::uint8_t> cliffs(topology.size);
  cliffs[Point{0, 0}] = cliffs[Point{0, 1}] = direction_bit(Direction::east);
  const Walkways ways = walkways(topology, Layer<Footing>(topology.size), Steps::sides_and_diagonals, cliffs);
  Pathfinder finder;
  CHECK(finder.path(ways, {0, 0}, {1, 1}).empty());
  CHECK(finder.path(ways, {1, 1}, {0, 0}).size() == 1);
}

TEST_CASE("distances and paths agree with plain relaxation on every shape") {
  Rng rng(2);
  Pathfinder finder;
  for (int round = 0; round < 12; ++round) {
    for (const Topology& topology : assorted_shapes()) {
      Layer<std::uint8_t> cliffs(topology.size);
      for (std::uint8_t& cliff : cliffs) cliff = rng.chance(30) ? static_cast<std::uint8_t>(1 << rng.below(8)) : 0;
      Walkways ways = walkways(topology, random_footing(topology.size, rng), static_cast<Steps>(round % 2), cliffs);
      if (round % 3 != 0) ways.costs.reset(topology.size);
      for (std::uint8_t& cost : ways.costs) cost = static_cast<std::uint8_t>(rng.between(1, round % 3 == 1 ? 3 : 255));
      std::array<Point, 2> ends;
      for (Point& end : ends) end = topology.point(rng.below(topology.size.area()));
      const int limit = round < 6 ? unreachable : 4;
      CAPTURE(round, topology.size.width, topology.grid, topology.wrap);
      CHECK(finder.distances_from(ways, ends, limit) == relaxed_distances(ways, ends, true, limit));
      CHECK(finder.distances_to(ways, ends, limit) == relaxed_distances(ways, ends, false, limit));

      const int cheapest = relaxed_distances(ways, {ends.data(), 1}, true, unreachable)[ends[1]];
      Point at = ends[0];
      int paid = 0;
      for (const Point next : finder.path(ways, ends[0], ends[1])) {
        REQUIRE((ways.exits[at] & direction_bit(topology.direction(at, next).value())) != 0);
        paid += entry_cost(ways, next);
        at = next;
      }
      CHECK(paid == (cheapest == unreachable ? 0 : cheapest));
      CHECK(at == ends[cheapest == unreachable ? 0 : 1]);
    }
  }
}

TEST_CASE("no path leads off the map, even on a torus") {
  const Topology torus{{9, 9}, Grid::square, true};
  const Walkways ways = walkways(torus, Layer<Footing>(torus.size), Steps::sides_and_diagonals);
  for (const Point off : {Point{10, 4}, Point{4, -1}, Point{INT_MIN, INT_MAX}})
    CHECK(Pathfinder().path(ways, {4, 4}, off).empty());
}

TEST_CASE("a path over open ground is straight") {
  const Topology topology{{9, 9}};
  const Walkways ways = walkways(topology, Layer<Footing>(topology.size), Steps::sides_and_diagonals);
  CHECK(Pathfinder().path(ways, {1, 4}, {7, 4}) == topology.line({1, 4}, {7, 4}));
}

TEST_CASE("a front too wide for the first queue, on a map too large for the cache, gives the same distances") {
  const Topology topology{{640, 450}};
  Walkways ways = walkways(topology, Layer<Footing>(topology.size), Steps::sides_and_diagonals);
  const Point middle = topology.size.centre();
  Pathfinder finder;
  for (const int cost : {1, 255, 3}) {
    if (cost > 1) ways.costs.reset(topology.size, static_cast<std::uint8_t>(cost));
    // A search that stops early leaves cells waiting, which the next must not take up.
    CHECK(finder.path(ways, {0, 0}, {40, 0}).size() == 40);
    Layer<int> expected(topology.size);
    for_each_point(topology.size, [&](Point p) { expected[p] = cost * topology.distance(middle, p); });
    CHECK((finder.distances_from(ways, {&middle, 1}) == expected));
    CHECK((finder.distances_to(ways, {&middle, 1}) == expected));
  }
}
