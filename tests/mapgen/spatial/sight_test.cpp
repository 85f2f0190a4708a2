#include "mapgen/spatial/sight.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <set>

#include "mapgen/core/rng.hpp"
#include "tests/mapgen/spatial/shapes.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

std::set<Point> view_from(const Topology& topology, const Layer<std::uint8_t>& heights, Point from, int radius,
                          std::uint8_t eye = 0) {
  std::vector<Point> seen;
  field_of_view(topology, heights, from, radius, seen, eye);
  std::set<Point> distinct(seen.begin(), seen.end());
  REQUIRE(distinct.size() == seen.size());
  return distinct;
}

/// Walks the line to `to`, which may lie off an unrolled torus, rounding each step with a nudge.
bool nudged_line_is_clear(const Topology& topology, const Layer<std::uint8_t>& heights, Point from, Point to,
                          double nudge) {
  const bool hex = topology.grid == Grid::hex;
  const auto hides = [&](Point p) { return !topology.locate(p) || heights[*topology.locate(p)] != 0; };
  const Point d = hex ? to_axial(to) - to_axial(from) : to - from;
  const int steps = std::max({std::abs(d.x), std::abs(d.y), hex ? std::abs(d.x + d.y) : 0});
  Point last = from;
  for (int i = 1; i <= steps; ++i) {
    const Point offset{static_cast<int>(std::lround(1.0 * d.x * i / steps + nudge)),
                       static_cast<int>(std::lround(1.0 * d.y * i / steps - nudge))};
    const Point p = hex ? from_axial(to_axial(from) + offset) : from + offset;
    if (hides(p) || (!hex && hides({p.x, last.y}) && hides({last.x, p.y}))) return false;
    last = p;
  }
  return true;
}

bool in_plain_sight(const Topology& topology, const Layer<std::uint8_t>& heights, Point from, Point to) {
  const Topology flat{topology.size, topology.grid, false};
  const int copies = topology.wrap ? 1 : 0;
  for (int y = -copies; y <= copies; ++y) {
    for (int x = -copies; x <= copies; ++x) {
      const Point image{to.x + x * topology.size.width, to.y + y * topology.size.height};
      if (flat.distance_squared(from, image) != topology.distance_squared(from, to)) continue;
      for (const double nudge : {-1e-6, 1e-6})
        if (nudged_line_is_clear(topology, heights, from, image, nudge)) return true;
    }
  }
  return false;
}

}  // namespace

TEST_CASE("sight is symmetric and agrees with walking each line, on every shape") {
  Rng rng(3);
  for (const Topology& topology : assorted_shapes()) {
    for (const int percent : {12, 35}) {
      const int radius = percent == 12 ? 7 : 30;
      Layer<std::uint8_t> heights(topology.size);
      for (std::uint8_t& height : heights) height = rng.chance(percent) ? opaque : 0;
      Layer<std::set<Point>> views(topology.size);
      for_each_point(topology.size, [&](Point p) { views[p] = view_from(topology, heights, p, radius); });
      int wrong = 0;
      for_each_point(topology.size, [&](Point a) {
        for_each_point(topology.size, [&](Point b) {
          if (heights[a] != 0 || heights[b] != 0) return;
          const bool expected = topology.within(a, b, radius) && in_plain_sight(topology, heights, a, b);
          if (views[a].contains(b) != expected || views[b].contains(a) != expected) ++wrong;
        });
      });
      CAPTURE(topology.size.width, topology.grid, topology.wrap, percent);
      CHECK(wrong == 0);
    }
  }
}

TEST_CASE("on open ground the view is the disc") {
  for (const Topology& topology : assorted_shapes()) {
    for (const int radius : {0, 1, 4, 60}) {
      const auto disc = topology.disc(topology.size.centre(), radius);
      CHECK(view_from(topology, Layer<std::uint8_t>(topology.size), topology.size.centre(),
                      radius == 60 ? INT_MAX : radius) == std::set<Point>(disc.begin(), disc.end()));
    }
  }
}

TEST_CASE("a room shows all its walls, corners too") {
  const Topology topology{{9, 7}};
  Layer<std::uint8_t> heights(topology.size, opaque);
  for_each_point(Rect{1, 1, 7, 5}, [&](Point p) { heights[p] = 0; });
  for_each_point(Rect{1, 1, 7, 5}, [&](Point p) { CHECK(view_from(topology, heights, p, 20).size() == 63); });
}

TEST_CASE("a diagonal wall leaks no sight") {
  const Topology topology{{9, 9}};
  Layer<std::uint8_t> heights(topology.size);
  for (int i = 0; i < 9; ++i) heights[Point{i, i}] = opaque;
  for_each_point(topology.size, [&](Point from) {
    if (from.x <= from.y) return;
    CHECK(std::ranges::all_of(view_from(topology, heights, from, 20), [](Point p) { return p.x >= p.y; }));
  });
}

TEST_CASE("a higher eye sees over a ridge") {
  const Topology topology{{5, 1}, Grid::hex};
  Layer<std::uint8_t> heights(topology.size);
  heights[Point{2, 0}] = 2;
  CHECK(view_from(topology, heights, {0, 0}, 9, 1).size() == 3);
  CHECK(view_from(topology, heights, {0, 0}, 9, 2).size() == 5);
}
