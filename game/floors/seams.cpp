#include "game/floors/seams.hpp"

#include "mapgen/spatial/maze_graph.hpp"

namespace underweave {

mapgen::MazeLayout layout_of(const Floor& floor) {
  const Living& living = floor.living;
  return {{{living.maze_columns, living.maze_rows}, floor.topology.grid, floor.topology.wrap}, living.maze_width};
}

mapgen::MazeGraph maze_of(const Content& content, const Floor& floor) {
  const mapgen::MazeLayout layout = layout_of(floor);
  mapgen::MazeGraph maze{.cells = layout.cells,
                         .passages = Layer<std::uint8_t>(layout.cells.size),
                         .root = maze_cell_at(floor, floor.exit),
                         .width = layout.width};
  const auto sides = layout.cells.sides();
  mapgen::for_each_point(layout.cells.size, [&](Point cell) {
    const Point middle = layout.tile_of(cell) + floor.living.maze_corner;
    for (const Direction side : sides.first(sides.size() / 2)) {
      std::optional<Point> tile = layout.cells.step(cell, side) ? std::optional(middle) : std::nullopt;
      for (int step = 1; tile && step < layout.pitch(); ++step) {
        tile = floor.topology.step(*tile, side);
        if (tile && !content[floor.terrain[*tile]].walkable()) tile.reset();
      }
      if (tile) mapgen::set_passage(maze, cell, side, true);
    }
  });
  return maze;
}

std::vector<Point> seam_tiles(const Floor& floor, Seam seam) {
  std::vector<Point> tiles = layout_of(floor).wall_tiles(seam.cell, seam.side);
  for (Point& p : tiles) p = p + floor.living.maze_corner;
  return tiles;
}

Point maze_cell_at(const Floor& floor, Point tile) { return layout_of(floor).cell_of(tile - floor.living.maze_corner); }

}  // namespace underweave
