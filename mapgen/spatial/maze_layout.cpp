#include "mapgen/spatial/maze_layout.hpp"

#include <algorithm>

#include "mapgen/spatial/maze_graph.hpp"

namespace mapgen {
namespace {

/// Tiles from a cell's first row or column to its middle.
int half_passage(const MazeLayout& layout) { return (layout.width - 1) / 2; }

/// A square or a hexagon as wide as a passage, around a tile.
std::vector<Point> passage_brush(const MazeLayout& layout, Point middle) {
  const int low = -half_passage(layout);
  std::vector<Point> brush;
  for_each_point(Rect{low, low, layout.width, layout.width}, [&](Point d) {
    if (layout.cells.grid == Grid::square)
      brush.push_back(middle + d);
    else if (d.x + d.y >= low && d.x + d.y < low + layout.width)
      brush.push_back(from_axial(to_axial(middle) + d));
  });
  return brush;
}

std::vector<Point> wrapped_tiles(const MazeLayout& layout, std::vector<Point> tiles) {
  if (layout.cells.wrap)
    for (Point& p : tiles) p = *layout.tiles().locate(p);
  return tiles;
}

/// The tiles that a bounded maze needs beyond its cells' pitch.
Size maze_rim(const MazeLayout& layout) {
  return layout.cells.grid == Grid::hex ? Size{2, 1 - layout.width} : Size{1, 1};
}

}  // namespace

Topology MazeLayout::tiles() const {
  const Size rim = cells.wrap ? Size{} : maze_rim(*this);
  return {{cells.size.width * pitch() + rim.width, cells.size.height * pitch() + rim.height}, cells.grid, cells.wrap};
}

Point MazeLayout::tile_of(Point cell) const {
  const Point first{1 + half_passage(*this), 1 + half_passage(*this)};
  if (cells.grid == Grid::square) return first + Point{cell.x * pitch(), cell.y * pitch()};
  const Point axial = to_axial(cell);
  const Point tile = from_axial(to_axial(first) + Point{axial.x * pitch(), axial.y * pitch()});
  return cells.wrap ? *tiles().locate(tile) : tile;
}

Point MazeLayout::cell_of(Point tile) const {
  const Topology map = tiles();
  Point nearest{std::clamp(tile.x / pitch(), 0, cells.size.width - 1),
                std::clamp(tile.y / pitch(), 0, cells.size.height - 1)};
  for (const Point cell : cells.around(nearest))
    if (map.distance_squared(tile, tile_of(cell)) < map.distance_squared(tile, tile_of(nearest))) nearest = cell;
  return nearest;
}

std::vector<Point> MazeLayout::cell_tiles(Point cell) const {
  return wrapped_tiles(*this, passage_brush(*this, tile_of(cell)));
}

std::vector<Point> MazeLayout::wall_tiles(Point cell, Direction side) const {
  Point middle = tile_of(cell);
  std::vector<Point> ends = passage_brush(*this, middle);
  std::vector<Point> swept;
  for (int step = 1; step <= pitch(); ++step) {
    middle = middle + cells.delta(middle.y, side);
    for (const Point p : passage_brush(*this, middle)) (step == pitch() ? ends : swept).push_back(p);
  }
  std::ranges::sort(swept);
  swept.erase(std::unique(swept.begin(), swept.end()), swept.end());
  std::erase_if(swept, [&](Point p) { return std::ranges::contains(ends, p); });
  return wrapped_tiles(*this, std::move(swept));
}

MazeLayout fit_maze(const Topology& tiles, int width) {
  MazeLayout layout{tiles, width};
  const int pitch = layout.pitch();
  layout.cells.size = {tiles.size.width / pitch, tiles.size.height / pitch};
  const auto [columns, rows] = layout.cells.size;
  const bool closes = columns >= 3 && rows >= 3 && (tiles.grid == Grid::square || rows % 2 == 0);
  if (tiles.wrap && closes && layout.tiles() == tiles) return layout;
  const Size rim = maze_rim(layout);
  layout.cells = {{(tiles.size.width - rim.width) / pitch, (tiles.size.height - rim.height) / pitch}, tiles.grid};
  return layout;
}

MazeLayout maze_layout(const Map& map) { return {map.maze.value().cells, map.maze->width}; }

std::vector<Point> maze_solution(const Map& map) {
  const auto entrance = map.marker("entrance");
  const auto exit = map.marker("exit");
  if (!map.maze || !entrance || !exit) return {};
  const MazeLayout layout = maze_layout(map);
  return maze_path(*map.maze, layout.cell_of(*entrance), layout.cell_of(*exit));
}

}  // namespace mapgen
