#pragma once

#include <vector>

#include "mapgen/core/map.hpp"

namespace mapgen {

/// Where a maze's cells and walls lie among tiles. Tiles have the grid and the wrapping of the cells, and the open
/// tiles of two cells touch only through a passage between them.
struct MazeLayout {
  Topology cells;
  /// Of a passage, in tiles.
  int width = 1;

  /// Tiles from one cell to the next. Hex walls are thicker than the passages, or two passages that leave a cell side
  /// by side would merge and cut its corner.
  int pitch() const { return (cells.grid == Grid::hex ? 2 * width : width) + 1; }
  /// The smallest map that holds the maze.
  Topology tiles() const;
  /// The tile at the middle of a cell.
  Point tile_of(Point cell) const;
  /// The cell whose middle is nearest the tile.
  Point cell_of(Point tile) const;
  /// The tiles of a cell, which are always open.
  std::vector<Point> cell_tiles(Point cell) const;
  /// The tiles that a passage on that side opens: with a width of 1, one on squares and two on hexes.
  std::vector<Point> wall_tiles(Point cell, Direction side) const;
};

/// The layout of the most cells that fit in those tiles. It may have none.
MazeLayout fit_maze(const Topology& tiles, int width);

/// The layout of a map that has a maze.
MazeLayout maze_layout(const Map& map);

/// The maze's solution: the cells from the map's entrance to its exit. Empty if it lacks either.
std::vector<Point> maze_solution(const Map& map);

}  // namespace mapgen
