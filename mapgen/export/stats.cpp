#include "mapgen/export/stats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/paths.hpp"

namespace mapgen {
namespace {

/// Steps between walkable tiles only, each possible both ways.
Walkways two_way_walkways(const Map& map) {
  Walkways ways = walkways(map);
  for_each_point(map.size(), [&](Point p) {
    if (!map.walkable(p)) ways.exits[p] = 0;
  });
  if (map.cliffs.empty()) return ways;
  for_each_point(map.size(), [&](Point p) {
    for (const Direction side : map.topology.sides())
      if ((ways.exits[p] & direction_bit(side)) != 0)
        ways.exits[map.topology.step(p, side).value_or(p)] |= direction_bit(opposite(side));
  });
  return ways;
}

/// The smallest circuits, which enclose nothing: squares of four tiles, or triangles of three hexes.
int empty_circuits(const Walkways& ways) {
  using enum Direction;
  const auto goes = [&](Point from, std::initializer_list<Direction> circuit) {
    for (const Direction side : circuit) {
      if ((ways.exits[from] & direction_bit(side)) == 0) return 0;
      from = ways.topology.step(from, side).value_or(from);
    }
    return 1;
  };
  int count = 0;
  for_each_point(ways.topology.size, [&](Point p) {
    count += ways.topology.grid == Grid::square
                 ? goes(p, {east, south, west, north})
                 : goes(p, {east, south_west, north_west}) + goes(p, {east, north_west, south_west});
  });
  return count;
}

/// Sets dead ends and loops from each cell's set of ways out.
void count_junctions(const Layer<std::uint8_t>& exits, int cells, MapStats& stats) {
  int ends = 0;
  for (const std::uint8_t ways_out : exits) {
    ends += std::popcount(ways_out);
    stats.dead_ends += std::has_single_bit(ways_out) ? 1 : 0;
  }
  stats.loops = ends / 2 - cells + stats.components;
}

/// Each search bounds how far every tile is from its farthest; the answer is exact once no bound exceeds it.
void find_longest_path(const Walkways& ways, Point start, bool is_tree, MapStats& stats) {
  Pathfinder finder;
  const auto farthest = [&](Point from) {
    const Layer<int>& distances = finder.distances_from(ways, {&from, 1});
    const auto far = std::ranges::max_element(distances, {}, [](int d) { return d == unreachable ? -1 : d; });
    stats.longest_path = std::max(stats.longest_path, *far);
    return std::pair<const Layer<int>&, Point>(distances,
                                               ways.topology.point(static_cast<int>(far - distances.begin())));
  };
  start = farthest(farthest(start).second).second;
  constexpr int most_work = 8'000'000;
  const int rounds = most_work / stats.tiles;
  stats.longest_path_exact = is_tree;
  if (is_tree || rounds == 0) return;

  Layer<int> bounds(ways.topology.size, unreachable);
  const auto tighten = [&](Point from) {
    const auto [distances, far] = farthest(from);
    for (int cell = 0; cell < stats.tiles; ++cell)
      bounds[cell] = distances[cell] == unreachable ? 0 : std::min(bounds[cell], distances[cell] + distances[far]);
    const std::vector<Point> back = descend(ways, distances, far, from);
    return back.empty() ? from : back[back.size() / 2];
  };
  for (int round = 0; round < rounds && !stats.longest_path_exact; ++round) {
    tighten(tighten(start));
    const auto loosest = std::ranges::max_element(bounds);
    stats.longest_path_exact = *loosest <= stats.longest_path;
    start = ways.topology.point(static_cast<int>(loosest - bounds.begin()));
  }
}

}  // namespace

MapStats map_stats(const Map& map) {
  MapStats stats{.tiles = map.size().area()};
  Point start;
  {
    const Components pieces = label_components(map.topology, walkable_cells(map), map.cliffs);
    if (pieces.areas.empty()) return stats;
    stats.components = static_cast<int>(pieces.areas.size());
    for (const int area : pieces.areas) stats.open += area;
    const auto largest = std::ranges::max_element(pieces.areas) - pieces.areas.begin();
    start = map.topology.point(static_cast<int>(std::ranges::find(pieces.labels, largest) - pieces.labels.begin()));
  }
  const Walkways ways = two_way_walkways(map);
  count_junctions(ways.exits, stats.open, stats);
  const bool is_tree = stats.loops == 0;
  stats.loops = std::max(0, stats.loops - empty_circuits(ways));
  if (map.maze && map.generator == "maze") {
    stats.dead_ends = 0;
    count_junctions(map.maze->passages, map.maze->cells.size.area(), stats);
  }
  find_longest_path(ways, start, is_tree, stats);
  return stats;
}

std::string stats_text(const MapStats& stats) {
  return fmt::format("open {:.1f}%, components {}, dead ends {}, loops {}, longest path {}{}",
                     100.0 * stats.open / stats.tiles, stats.components, stats.dead_ends, stats.loops,
                     stats.longest_path, stats.longest_path_exact ? "" : " or more");
}

std::string stats_json(const MapStats& stats) {
  return fmt::format(R"({{"open":{},"open_share":{:.4f},"components":{},"dead_ends":{},"loops":{},)"
                     R"("longest_path":{},"longest_path_exact":{}}})",
                     stats.open, 1.0 * stats.open / stats.tiles, stats.components, stats.dead_ends, stats.loops,
                     stats.longest_path, stats.longest_path_exact);
}

}  // namespace mapgen
