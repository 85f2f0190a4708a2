#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "mapgen/generators/island/edges.hpp"
#include "mapgen/generators/wfc.hpp"
#include "mapgen/spatial/paths.hpp"

// These read only what a saved island has too: tiles, heights, markers, and the kind and level of each edge.

namespace mapgen {
namespace isle {
namespace {

using Fault = std::optional<std::string>;

bool on_island(const Map& map, Point p) { return map.topology.contains(p) && map.tiling->cells[p] >= 0; }

const Tiling::State& tile_at(const Map& map, Point p) { return map.tiling->states[map.tiling->cells[p]]; }

std::uint8_t sides_of_kind(const Tiling::State& state, std::string_view kind) {
  std::uint8_t sides = 0;
  for (int side = 0; side < 6; ++side) sides |= state.edges[side] == kind ? side_bit(side) : std::uint8_t{0};
  return sides;
}

/// Spreads from the cells in `found` along edges of a kind, wherever `passes(from, side)` allows.
template <class Passes>
BitGrid follow(const Map& map, std::vector<Point> found, std::string_view kind, Passes passes) {
  BitGrid reached(map.size());
  for (const Point p : found) reached.set(p);
  for (std::size_t i = 0; i < found.size(); ++i) {
    const Point p = found[i];
    for (int side = 0; side < 6; ++side) {
      const Point next = beside(p, side);
      if (tile_at(map, p).edges[side] != kind || !on_island(map, next) || reached[next] || !passes(p, next)) continue;
      reached.set(next);
      found.push_back(next);
    }
  }
  return reached;
}

Fault shore_fault(const Map& map) {
  const auto is_sea = [&](Point p) { return sides_of_kind(tile_at(map, p), "water") == 63 && map.heights[p] == 0; };
  for (int y = 0; y < map.size().height; ++y) {
    // A hexagon's rim is the ends of each row, and all of its first and last.
    const bool outer_row =
        !on_island(map, {map.size().width / 2, y - 1}) || !on_island(map, {map.size().width / 2, y + 1});
    for (int x = 0; x < map.size().width; ++x) {
      const bool rim =
          on_island(map, {x, y}) && (outer_row || !on_island(map, {x - 1, y}) || !on_island(map, {x + 1, y}));
      if (rim && !is_sea({x, y})) return fmt::format("the rim at {},{} is not sea at level 0", x, y);
    }
  }
  return std::nullopt;
}

/// Upstream from the mouths and lakes, never going down nor under a mountain, must come to every river cell.
Fault river_fault(const Map& map) {
  std::vector<Point> rivers;
  std::vector<Point> ends;
  for_each_point(map.size(), [&](Point p) {
    if (map.tiles[p] == tile::water || !on_island(map, p) || sides_of_kind(tile_at(map, p), "river") == 0) return;
    rivers.push_back(p);
    if (tile_at(map, p).tile == collapse::mountain_name) return;
    if (tile_at(map, p).tile == "lake" || sides_of_kind(tile_at(map, p), "coast") != 0) ends.push_back(p);
  });
  if (rivers.empty()) return "the island has no river";
  const BitGrid drained = follow(map, ends, "river", [&](Point from, Point to) {
    return map.heights[to] >= map.heights[from] && tile_at(map, to).tile != collapse::mountain_name;
  });
  for (const Point p : rivers)
    if (!drained[p]) return fmt::format("the river at {},{} does not run down to the sea or a lake", p.x, p.y);
  return std::nullopt;
}

Fault road_fault(const Map& map, Point landing) {
  const BitGrid joined = follow(map, {landing}, "road", [&](Point from, Point to) {
    return map.walkable(to) && std::abs(map.heights[to] - map.heights[from]) <= 1;
  });
  for (const Marker& marker : map.markers)
    if ((marker.name == "village" || marker.name == "exit") && !(map.topology.contains(marker.at) && joined[marker.at]))
      return fmt::format("no road leads from the landing to the {} at {},{}", marker.name, marker.at.x, marker.at.y);
  return std::nullopt;
}

Fault reach_fault(const Map& map, Point landing, const BitGrid& fixed) {
  Pathfinder finder;
  const Layer<int>& distances = finder.distances_from(walkways(map), {&landing, 1});
  Fault fault;
  unsigned levels = 0;
  for_each_point(map.size(), [&](Point p) {
    if (distances[p] != unreachable)
      levels |= 1U << (map.heights[p] & 31U);
    else if (map.walkable(p) && !fault && (fixed.empty() || !fixed[p]))
      fault = fmt::format("the cell {},{} cannot be reached from the landing", p.x, p.y);
  });
  if (!fault && std::popcount(levels) < 3) return "the island has fewer than three levels to walk on";
  return fault;
}

}  // namespace

Fault land_fault(const Map& map, const BitGrid& fixed) {
  const auto landing = map.marker("entrance");
  if (!landing || !on_island(map, *landing) || !map.marker("exit")) return "the island lacks an entrance or an exit";
  if (std::ranges::count(map.markers, "village", &Marker::name) < 3) return "the island has fewer than three villages";
  if (Fault fault = shore_fault(map)) return fault;
  if (Fault fault = river_fault(map)) return fault;
  if (Fault fault = road_fault(map, *landing)) return fault;
  return reach_fault(map, *landing, fixed);
}

}  // namespace isle

std::optional<std::string> island_fault(const Map& map) {
  if (map.topology.grid != Grid::hex || map.heights.empty()) return "the map has no hexes with levels";
  if (auto fault = tiling_fault(map)) return fault;
  return isle::land_fault(map, {});
}

}  // namespace mapgen
