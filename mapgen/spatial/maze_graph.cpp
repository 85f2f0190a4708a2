#include "mapgen/spatial/maze_graph.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <queue>
#include <utility>

namespace mapgen {
namespace {

template <class Visit>
void for_each_passage(const MazeGraph& maze, Point cell, Visit&& visit) {
  for (unsigned ways = maze.passages[cell]; ways != 0; ways &= ways - 1)
    if (auto next = maze.cells.step(cell, static_cast<Direction>(std::countr_zero(ways)))) visit(*next);
}

/// Searches outward, and tells `reach(cell, from)` of each way into a cell. That returns whether the cell is new.
/// `end(cell)` hears of each that leads to nothing new.
template <class Reach, class End>
void search_maze(const MazeGraph& maze, Point start, Reach&& reach, End&& end) {
  std::queue<Point> front;
  for (front.push(start); !front.empty(); front.pop()) {
    const Point cell = front.front();
    const std::size_t before = front.size();
    for_each_passage(maze, cell, [&](Point next) {
      if (reach(next, cell)) front.push(next);
    });
    if (front.size() == before) end(cell);
  }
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
  Layer<int> distances(maze.cells.size, -1);
  if (!maze.cells.contains(from)) return distances;
  distances[from] = 0;
  const auto reach = [&](Point next, Point cell) {
    if (distances[next] >= 0) return false;
    distances[next] = distances[cell] + 1;
    return true;
  };
  search_maze(maze, from, reach, [](Point) {});
  return distances;
}

std::vector<Point> maze_path(const MazeGraph& maze, Point from, Point to) {
  const Layer<int> distances = maze_distances(maze, to);
  if (!distances.contains(from) || distances[from] < 0) return {};
  std::vector<Point> path{from};
  for (int left = distances[from]; left > 0; --left) path.push_back(step_nearer(maze, distances, path.back()));
  return path;
}

Layer<int> maze_branches(const MazeGraph& maze) {
  // For each cell, the one that the search came from. Once a branch has claimed it, the branch.
  constexpr int unreached = -1;
  const auto claimed_by = [](int branch) { return -2 - branch; };
  Layer<int> cells(maze.cells.size, unreached);
  if (!maze.cells.contains(maze.root)) return cells;
  cells[maze.root] = maze.cells.index(maze.root);
  const auto reach = [&](Point next, Point cell) {
    if (cells[next] != unreached) return false;
    cells[next] = maze.cells.index(cell);
    return true;
  };
  std::vector<int> tips;
  search_maze(maze, maze.root, reach, [&](Point tip) { tips.push_back(maze.cells.index(tip)); });
  // Farthest first, each tip claims the way back to the nearest branch, and gives its place to that way's length.
  std::ranges::reverse(tips);
  std::vector<int> lengths = std::move(tips);
  for (int branch = 0; branch < std::ssize(lengths); ++branch)
    for (int cell = std::exchange(lengths[branch], 0); cells[cell] >= 0; ++lengths[branch])
      cell = std::exchange(cells[cell], claimed_by(branch));
  // A counting sort, longest first, turns each length into its branch's rank.
  std::vector<int> longer(static_cast<std::size_t>(std::ranges::max(lengths)) + 1);
  for (const int length : lengths) ++longer[length];
  std::exclusive_scan(longer.rbegin(), longer.rend(), longer.rbegin(), 0);
  for (int& length : lengths) length = longer[length]++;
  for (int& cell : cells)
    if (cell != unreached) cell = lengths[claimed_by(cell)];
  return cells;
}

}  // namespace mapgen
