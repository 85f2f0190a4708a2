#include "mapgen/spatial/maze_graph.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace mapgen {
namespace {

template <class Visit>
void for_each_passage(const MazeGraph& maze, Point cell, Visit&& visit) {
  for (unsigned ways = maze.passages[cell]; ways != 0; ways &= ways - 1)
    if (const auto next = maze.cells.step(cell, static_cast<Direction>(std::countr_zero(ways)))) visit(*next);
}

/// Fills `distances`, and returns the cells that were reached, nearest first.
std::vector<int> search_maze(const MazeGraph& maze, Point from, Layer<int>& distances) {
  distances.reset(maze.cells.size, -1);
  distances[from] = 0;
  std::vector<int> order{maze.cells.index(from)};
  order.reserve(distances.cells().size());
  for (std::size_t head = 0; head < order.size(); ++head) {
    const Point cell = maze.cells.point(order[head]);
    for_each_passage(maze, cell, [&](Point next) {
      if (distances[next] >= 0) return;
      distances[next] = distances[cell] + 1;
      order.push_back(maze.cells.index(next));
    });
  }
  return order;
}

/// A neighbour one step nearer the source, or the cell itself at the source.
Point step_nearer(const MazeGraph& maze, const Layer<int>& distances, Point cell) {
  Point nearer = cell;
  for_each_passage(maze, cell, [&](Point next) {
    if (distances[next] < distances[nearer]) nearer = next;
  });
  return nearer;
}

}  // namespace

void set_passage(MazeGraph& maze, Point cell, Direction side, bool open) {
  const auto set = [&](Point p, Direction direction) {
    const std::uint8_t bit = direction_bit(direction);
    maze.passages[p] = static_cast<std::uint8_t>(open ? maze.passages[p] | bit : maze.passages[p] & ~bit);
  };
  set(maze.cells.step(cell, side).value(), opposite(side));
  set(cell, side);
}

Layer<int> maze_distances(const MazeGraph& maze, Point from) {
  Layer<int> distances;
  search_maze(maze, from, distances);
  return distances;
}

std::vector<Point> maze_path(const MazeGraph& maze, Point from, Point to) {
  const Layer<int> distances = maze_distances(maze, to);
  if (distances[from] < 0) return {};
  std::vector<Point> path{from};
  for (int left = distances[from]; left > 0; --left) path.push_back(step_nearer(maze, distances, path.back()));
  return path;
}

Layer<int> maze_branches(const MazeGraph& maze) {
  Layer<int> distances;
  const std::vector<int> order = search_maze(maze, maze.root, distances);
  struct Branch {
    int length = 0;
    int found = 0;
  };
  // Farthest cells first, each claims the way back to the nearest branch.
  Layer<int> labels(maze.cells.size, -1);
  std::vector<Branch> branches;
  for (auto tip = order.rbegin(); tip != order.rend(); ++tip) {
    Branch branch{0, static_cast<int>(branches.size())};
    for (Point cell = maze.cells.point(*tip); labels[cell] < 0; cell = step_nearer(maze, distances, cell)) {
      labels[cell] = branch.found;
      ++branch.length;
    }
    if (branch.length > 0) branches.push_back(branch);
  }
  std::ranges::stable_sort(branches, std::greater{}, &Branch::length);
  std::vector<int> ranks(branches.size());
  for (std::size_t rank = 0; rank < branches.size(); ++rank) ranks[branches[rank].found] = static_cast<int>(rank);
  for (int& label : labels)
    if (label >= 0) label = ranks[label];
  return labels;
}

}  // namespace mapgen
