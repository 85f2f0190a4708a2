#include "mapgen/export/stats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <initializer_list>
#include <span>
#include <vector>

#include "mapgen/spatial/bit_steps.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/flood.hpp"
#include "mapgen/spatial/paths.hpp"
#include "mapgen/spatial/pieces.hpp"

namespace mapgen {
namespace {

/// The walkable tiles and the steps between them, in a bit a tile: the largest maps leave no room for more.
struct StepGraph {
  const Map& map;
  BitGrid open = walkable_cells(map);

  /// The tiles from which a step through that side leads to one of `goals`, which must be open.
  BitGrid leading_to(const BitGrid& goals, Direction side) const {
    BitGrid starts = common_cells(stepping_onto(map.topology, goals, side), open);
    if (map.cliffs.empty()) return starts;
    starts.for_each_set([&](Point p) {
      if (cliff_between(map.cliffs, p, side, map.topology.step(p, side).value_or(p))) starts.clear(p);
    });
    return starts;
  }

  /// From how many tiles those steps can be taken, last first.
  int count_walks(std::initializer_list<Direction> steps) const {
    BitGrid starts = open;
    for (const Direction side : steps) starts = leading_to(starts, side);
    return starts.count();
  }

  /// The smallest circuits, which enclose nothing: squares of four tiles, or triangles of three hexes.
  int empty_circuits() const {
    using enum Direction;
    if (map.topology.grid == Grid::square) return count_walks({east, south, west, north});
    return count_walks({east, south_west, north_west}) + count_walks({east, north_west, south_west});
  }
};

struct Junctions {
  int links = 0;
  int dead_ends = 0;
};

Junctions tile_junctions(const StepGraph& graph) {
  BitGrid some(graph.open.size());
  BitGrid several(graph.open.size());
  int ends = 0;
  for (const Direction side : graph.map.topology.sides()) {
    const BitGrid starts = graph.leading_to(graph.open, side);
    ends += starts.count();
    for (std::size_t w = 0; w < starts.words().size(); ++w) {
      several.words()[w] |= some.words()[w] & starts.words()[w];
      some.words()[w] |= starts.words()[w];
    }
  }
  return {ends / 2, some.count() - several.count()};
}

Junctions maze_junctions(const MazeGraph& maze) {
  Junctions found;
  for (const std::uint8_t ways_out : maze.passages) {
    found.links += std::popcount(ways_out);
    found.dead_ends += std::has_single_bit(ways_out) ? 1 : 0;
  }
  return {found.links / 2, found.dead_ends};
}

struct Reach {
  int tiles = 0;
  int steps = -1;
  Point farthest;
};

/// Searches outward a ring at a time, and calls `visit(ring, steps)` for each.
template <class Visit>
Reach reach_from(const StepGraph& graph, Point from, Visit&& visit) {
  BitGrid unseen = graph.open;
  Reach reach;
  flood_in_rings(graph.map, unseen, from, [&](std::span<const Point> ring) {
    reach = {reach.tiles + static_cast<int>(ring.size()), reach.steps + 1, ring[0]};
    visit(ring, reach.steps);
  });
  return reach;
}

Reach reach_from(const StepGraph& graph, Point from) {
  return reach_from(graph, from, [](std::span<const Point>, int) {});
}

/// Counts the components, and searches the largest.
Reach reach_of_largest(const StepGraph& graph, MapStats& stats) {
  const auto first = std::ranges::find_if(graph.map.tiles, [&](Tile tile) { return graph.map.legend.walkable(tile); });
  const Reach reach = reach_from(graph, graph.map.topology.point(static_cast<int>(first - graph.map.tiles.begin())));
  stats.components = 1;
  if (reach.tiles == stats.open) return reach;
  const Pieces pieces(graph.map.topology, graph.open, graph.map.cliffs);
  stats.components = pieces.count();
  const auto largest = std::ranges::max_element(pieces.areas()) - pieces.areas().begin();
  if (largest == 0) return reach;
  Point start;
  pieces.for_each_run([&](int piece, int y, int begin, int) { start = piece == largest ? Point{begin, y} : start; });
  return reach_from(graph, start);
}

/// Narrows down the suspects: the tiles that might still be an end of a longer path. Two of them are no farther apart
/// than by way of any third tile, so a search from the middle of the map clears most, and one from a suspect itself.
class LongestPath {
 public:
  LongestPath(const StepGraph& graph, MapStats& stats)
      : graph_(graph), stats_(stats), suspects_(graph.open), remoteness_(graph.open.size()) {}

  void find(Point end, int searches) {
    for (Point other = search(end); searches > 0 && !stats_.longest_path_exact; searches -= 2) {
      search(other);
      if (!stats_.longest_path_exact) other = search(middle());
    }
  }

 private:
  struct Visit {
    Point at;
    int steps = 0;
  };

  /// Returns the farthest suspect.
  Point search(Point from) {
    met_.clear();
    const Reach reach = reach_from(graph_, from, [&](std::span<const Point> ring, int steps) {
      for (const Point p : ring) {
        remoteness_[p] = std::max(remoteness_[p], steps);
        if (suspects_[p]) met_.push_back({p, steps});
      }
    });
    stats_.longest_path = std::max(stats_.longest_path, reach.steps);
    const Visit farthest = met_.back();
    for (const Visit& visit : met_)
      if (visit.steps + farthest.steps <= stats_.longest_path) suspects_.clear(visit.at);
    stats_.longest_path_exact = 2 * farthest.steps <= stats_.longest_path;
    // No search is made twice.
    remoteness_[from] = unreachable;
    return farthest.at;
  }

  Point middle() const {
    const auto least = std::ranges::min_element(remoteness_, {}, [](int steps) { return steps - 1U; });
    return graph_.map.topology.point(static_cast<int>(least - remoteness_.begin()));
  }

  const StepGraph& graph_;
  MapStats& stats_;
  BitGrid suspects_;
  /// The steps to the farthest tile that was searched from; 0 in other components.
  Layer<int> remoteness_;
  std::vector<Visit> met_;
};

}  // namespace

MapStats map_stats(const Map& map) {
  const StepGraph graph{map};
  MapStats stats{.tiles = map.size().area(), .open = graph.open.count()};
  if (stats.open == 0) return stats;
  const Point end = reach_of_largest(graph, stats).farthest;
  const Junctions tiles = tile_junctions(graph);
  const int circuits = tiles.links - stats.open + stats.components;
  if (map.maze && map.generator == "maze") {
    const Junctions cells = maze_junctions(*map.maze);
    stats.dead_ends = cells.dead_ends;
    stats.loops = cells.links - map.maze->cells.size.area() + stats.components;
  } else {
    stats.dead_ends = tiles.dead_ends;
    stats.loops = std::max(0, circuits - graph.empty_circuits());
  }
  constexpr int most_work = 4'000'000;
  stats.longest_path_exact = circuits == 0;
  if (circuits == 0 || 2 * stats.tiles > most_work)
    stats.longest_path = reach_from(graph, end).steps;
  else
    LongestPath(graph, stats).find(end, most_work / stats.tiles);
  return stats;
}

std::string stats_text(const MapStats& stats) {
  return fmt::format("open {:.1f}%, components {}, dead ends {}, loops {}, longest path {}{}",
                     100.0 * stats.open / std::max(stats.tiles, 1), stats.components, stats.dead_ends, stats.loops,
                     stats.longest_path, stats.longest_path_exact ? "" : " or more");
}

std::string stats_json(const MapStats& stats) {
  return fmt::format(R"({{"open":{},"open_share":{:.4f},"components":{},"dead_ends":{},"loops":{},)"
                     R"("longest_path":{},"longest_path_exact":{}}})",
                     stats.open, 1.0 * stats.open / std::max(stats.tiles, 1), stats.components, stats.dead_ends,
                     stats.loops, stats.longest_path, stats.longest_path_exact);
}

}  // namespace mapgen
