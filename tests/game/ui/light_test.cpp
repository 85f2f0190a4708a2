#include "game/ui/map/light.hpp"

#include <algorithm>
#include <vector>

#include "tests/support/catch.hpp"

using namespace underweave;

namespace {

/// The glow on each cell of a floor that is all in sight, from creatures that carry lights of that radius.
Layer<int> glow_from(const Topology& topology, const std::vector<Point>& sources, int radius) {
  PlayerView view{.topology = topology, .terrain = Layer<TerrainId>(topology.size)};
  view.sight.reset(topology.size, sight::dim);
  for (const Point at : sources) view.actors.push_back({.kind = {0}, .at = at, .profile = {{.light = radius}}});
  Light light;
  light.cast(shipped_content(), view);
  Layer<int> glow(topology.size);
  mapgen::for_each_point(topology.size, [&](Point p) { glow[p] = light.at(p).glow; });
  return glow;
}

}  // namespace

TEST_CASE("a light is brightest where it stands, and reaches as far as its radius") {
  const int radius = GENERATE(1, 3, 7, 8, 12);
  const Topology floor{{40, 30}};
  const Point source = GENERATE(Point{0, 0}, Point{20, 15}, Point{39, 29});
  const Layer<int> glow = glow_from(floor, {source}, radius);
  CHECK(glow[source] == Light::full_glow);
  int wrong = 0;
  mapgen::for_each_point(floor.size,
                         [&](Point p) { wrong += (glow[p] > 0) != floor.within(source, p, radius) ? 1 : 0; });
  CHECK(wrong == 0);
}

TEST_CASE("light crosses the seam of a torus, and the stronger of two lights shows") {
  const Topology torus{{30, 28}, GENERATE(mapgen::Grid::square, mapgen::Grid::hex), true};
  const int radius = GENERATE(2, 12);
  const Layer<int> middle = glow_from(torus, {{14, 14}}, radius);
  const Layer<int> both = glow_from(torus, {{14, 14}, {0, 0}}, radius);
  Layer<int> expected(torus.size);
  mapgen::for_each_point(
      torus.size, [&](Point p) { expected[p] = std::max(middle[p], middle[Point{(p.x + 14) % 30, (p.y + 14) % 28}]); });
  CHECK(both == expected);
}
