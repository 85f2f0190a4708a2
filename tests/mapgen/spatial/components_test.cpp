#include "mapgen/spatial/components.hpp"

#include <array>
#include <set>

#include "mapgen/core/rng.hpp"
#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/flood.hpp"
#include "mapgen/spatial/joining.hpp"
#include "mapgen/spatial/maze_graph.hpp"
#include "mapgen/spatial/network.hpp"
#include "tests/mapgen/spatial/shapes.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

std::vector<Topology> shapes_across_words() {
  std::vector<Topology> shapes = assorted_shapes();
  for (const int width : {63, 64, 65, 128})
    for (const Grid grid : {Grid::square, Grid::hex})
      for (const bool wrap : {false, true}) shapes.push_back({{width, 6}, grid, wrap});
  return shapes;
}

BitGrid sprinkled(Size size, int percent, Rng& rng) {
  BitGrid cells(size);
  for_each_point(size, [&](Point p) {
    if (rng.chance(percent)) cells.set(p);
  });
  return cells;
}

Components flood_filled(const Topology& topology, const BitGrid& open, const Layer<std::uint8_t>& cliffs = {}) {
  Components found{Layer<int>(topology.size, -1), {}};
  open.for_each_set([&](Point start) {
    if (found.labels[start] >= 0) return;
    found.labels[start] = static_cast<int>(found.areas.size());
    found.areas.push_back(0);
    for (std::vector<Point> stack{start}; !stack.empty(); ++found.areas.back()) {
      const Point p = stack.back();
      stack.pop_back();
      for (const Direction side : topology.sides()) {
        const auto next = topology.step(p, side);
        if (!next || !open[*next] || found.labels[*next] >= 0) continue;
        if (!cliffs.empty() && (cliffs[p] & direction_bit(side)) + (cliffs[*next] & direction_bit(opposite(side))) != 0)
          continue;
        found.labels[*next] = found.labels[start];
        stack.push_back(*next);
      }
    }
  });
  return found;
}

}  // namespace

TEST_CASE("components agree with a flood fill on every shape, with and without cliffs") {
  Rng rng(1);
  for (const Topology& shape : shapes_across_words())
    for (const int percent : {0, 30, 50, 60, 85, 100}) {
      CAPTURE(shape.size.width, shape.size.height, shape.grid, shape.wrap, percent);
      const BitGrid open = sprinkled(shape.size, percent, rng);
      Layer<std::uint8_t> rugged(shape.size);
      for (std::uint8_t& cliffs : rugged) cliffs = static_cast<std::uint8_t>(1 << rng.below(8));
      for (const Layer<std::uint8_t>& cliffs : {Layer<std::uint8_t>(), rugged}) {
        const Components expected = flood_filled(shape, open, cliffs);
        const Components found = label_components(shape, open, cliffs);
        CHECK(found.labels == expected.labels);
        CHECK(found.areas == expected.areas);
        CHECK(count_components(shape, open, cliffs) == std::ssize(expected.areas));
      }
    }
}

TEST_CASE("joining leaves one piece and every held cell as it was") {
  Rng rng(2);
  for (const Topology& shape : shapes_across_words())
    for (const int percent : {3, 10, 30, 45, 60})
      for (const Tunnels tunnels : {Tunnels::winding, Tunnels::straight}) {
        CAPTURE(shape.size.width, shape.size.height, shape.grid, shape.wrap, percent, tunnels);
        const BitGrid before = sprinkled(shape.size, percent, rng);
        const BitGrid held = sprinkled(shape.size, 8, rng);
        BitGrid open = before;
        if (!error_of([&] { join_cells(shape, open, {rng.below(4), tunnels, &held}, rng); }).empty()) {
          // A refusal is right only if held cells stay apart with everything else dug out.
          const Components dug_out = flood_filled(shape, inverted(without(held, before)));
          std::set<int> apart;
          without(held, inverted(before)).for_each_set([&](Point p) { apart.insert(dug_out.labels[p]); });
          CHECK(apart.size() > 1);
          continue;
        }
        CHECK(std::ssize(flood_filled(shape, open).areas) == std::min(before.count(), 1));
        CHECK(without(held, open) == without(held, before));
      }
}

TEST_CASE("cropping, inverting and painting keep each cell") {
  Rng rng(3);
  const BitGrid cells = sprinkled({200, 5}, 50, rng);
  for (const Rect area : {Rect{0, 0, 200, 5}, Rect{63, 1, 66, 3}, Rect{64, 4, 64, 1}, Rect{130, 0, 70, 2}}) {
    Draft draft({area.size()}, 1);
    paint_cells(draft, inverted(cropped(cells, area)), tile::wall, tile::floor);
    BitGrid expected(area.size());
    for_each_point(area, [&](Point p) {
      if (cells[p]) expected.set(p - Point{area.x, area.y});
    });
    CHECK(walkable_cells(draft.map) == expected);
    CHECK(cropped(cells, area) == expected);
  }
}

TEST_CASE("a grid with no cells has nothing in it") {
  for (const Size size : {Size{}, Size{0, 5}, Size{5, 0}}) {
    BitGrid cells = inverted(cropped(BitGrid({5, 5}), {0, 0, size.width, size.height}));
    set_border(cells);
    CHECK(cells == BitGrid(size));
    CHECK(count_components({size}, cells) == 0);
  }
  CHECK(maze_branches({}).empty());
  CHECK(maze_path({}, {}, {}).empty());
}

TEST_CASE("a grid that is too long, or unlike its topology, is refused") {
  for (const Size size : {Size{70'000, 2}, Size{2, 70'000}}) {
    CHECK(mentions(error_of([&] { label_components({size}, inverted(BitGrid(size))); }), "1 to 16385"));
    const Walkways ways = walkways({size}, Layer<Footing>(size), Steps::sides);
    CHECK(mentions(error_of([&] { neighbour_routes(ways, std::array{Point{}}); }), "1 to 16385"));
  }
  const Size longest{max_side, 2};
  CHECK(label_components({longest}, inverted(BitGrid(longest))).areas == std::vector{2 * max_side});
  CHECK(mentions(error_of([] { count_components({{50, 50}}, BitGrid({5, 5})); }), "size of its topology"));
}

TEST_CASE("walkable cells and floods follow the legend, on maps of any width") {
  Rng rng(9);
  // The last two lie on either side of what a flood numbers in sixteen bits.
  for (const Size size :
       {Size{1, 1}, Size{3, 2}, Size{15, 3}, Size{16, 3}, Size{65, 5}, Size{253, 254}, Size{254, 255}}) {
    CAPTURE(size.width, size.height);
    Map map = Draft({size}, 1).map;
    for (int i = 0; i < 300; ++i) map.legend.define({static_cast<Tile>(rng.between(' ', '~')), "kind", rng.chance(90)});
    map.legend.define({tile::floor, "floor", true});
    for (Tile& tile : map.tiles) tile = static_cast<Tile>(rng.between(28, 130));
    const Point last{size.width - 1, size.height - 1};
    for (int x = 0; x < size.width; ++x) map.tiles[{x, last.y}] = tile::floor;
    BitGrid expected(size);
    for_each_point(size, [&](Point p) {
      if (const TileKind* kind = map.legend.find(map.tiles[p]); kind != nullptr && kind->walkable) expected.set(p);
    });
    REQUIRE(walkable_cells(map) == expected);
    const Components pieces = label_components(map.topology, expected);
    int offered = 0;
    const Flood reach =
        flood(map, last, [&](Point p) { return (offered += pieces.labels[p] == pieces.labels[last] ? 1 : 2) < 0; });
    CHECK(offered == pieces.areas[pieces.labels[last]]);
    CHECK(reach.complete == (pieces.areas.size() == 1));
  }
}
