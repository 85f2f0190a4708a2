#pragma once

#include <vector>

#include "game/world/floor.hpp"
#include "mapgen/spatial/maze_layout.hpp"

// A floor's maze in mapgen's terms. It is read from the terrain, so that it cannot fall out of step with it.

namespace underweave {

inline bool has_maze(const Floor& floor) { return floor.living.maze_columns > 0; }

/// Its tiles count from Living::maze_corner.
mapgen::MazeLayout layout_of(const Floor& floor);

/// Two cells are joined where the tiles straight between them can be walked.
mapgen::MazeGraph maze_of(const Content& content, const Floor& floor);

/// The wall, or the passage, between a cell and its neighbour.
struct Seam {
  Point cell;
  Direction side = Direction::east;
};

/// On the floor.
std::vector<Point> seam_tiles(const Floor& floor, Seam seam);

/// The cell nearest a tile of the floor.
Point maze_cell_at(const Floor& floor, Point tile);

}  // namespace underweave
