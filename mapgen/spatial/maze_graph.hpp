#pragma once

#include <vector>

#include "mapgen/core/map.hpp"

namespace mapgen {

inline bool has_passage(const MazeGraph& maze, Point cell, Direction side) {
  return (maze.passages[cell] & direction_bit(side)) != 0;
}

/// Opens or closes the wall on that side, for both cells. There must be a cell beyond it.
void set_passage(MazeGraph& maze, Point cell, Direction side, bool open);

/// The passages from `from` to each cell; -1 where there is no way.
Layer<int> maze_distances(const MazeGraph& maze, Point from);

/// A shortest way, both ends included. Empty if there is none.
std::vector<Point> maze_path(const MazeGraph& maze, Point from, Point to);

/// Each cell's branch: 0 is the longest way from the root, 1 the longest that leaves an earlier branch, and so on.
/// -1 where the root does not reach.
Layer<int> maze_branches(const MazeGraph& maze);

}  // namespace mapgen
