#pragma once

#include <iterator>
#include <string>
#include <type_traits>
#include <vector>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/error.hpp"

/// To and from grids of your own tile type: nested as grid[y][x], or flat and row by row.
/// `convert` takes a Tile, or a Tile and whether it is walkable, and returns yours; `passable` takes yours.
namespace mapgen {

/// Your grid, with its size. It refers to the container, which may be any that has [] and a size.
template <class Cells, bool nested>
struct GridView {
  Cells& cells;
  Size size;

  decltype(auto) operator[](Point p) const {
    if constexpr (nested)
      return cells[p.y][p.x];
    else
      return cells[p.y * size.width + p.x];
  }
};

/// Throws BadInput if the rows differ in length.
template <class Rows>
GridView<Rows, true> nested_grid(Rows& rows) {
  const Size size{std::empty(rows) ? 0 : static_cast<int>(std::size(rows[0])), static_cast<int>(std::size(rows))};
  for (const auto& row : rows)
    if (std::ssize(row) != size.width) throw BadInput("the grid's rows differ in length; make them all alike");
  return {rows, size};
}

/// Throws BadInput unless the cells make whole rows.
template <class Cells>
GridView<Cells, false> flat_grid(Cells& cells, int width) {
  if (width < 1 || std::ssize(cells) % width != 0)
    throw BadInput("the grid's cells do not make whole rows of " + std::to_string(width));
  return {cells, {width, static_cast<int>(std::ssize(cells) / width)}};
}

/// One tile of the map as your type.
template <class Convert>
auto converted(const Map& map, Point p, Convert& convert) {
  if constexpr (std::is_invocable_v<Convert&, Tile, bool>)
    return convert(map.tiles[p], map.walkable(p));
  else
    return convert(map.tiles[p]);
}

template <class Convert>
auto to_flat(const Map& map, Convert convert) {
  std::vector<decltype(converted(map, {}, convert))> cells;
  cells.reserve(map.tiles.cells().size());
  for_each_point(map.size(), [&](Point p) { cells.push_back(converted(map, p, convert)); });
  return cells;
}

template <class Convert>
auto to_nested(const Map& map, Convert convert) {
  std::vector<std::vector<decltype(converted(map, {}, convert))>> rows(map.size().height);
  for (auto& row : rows) row.reserve(map.size().width);
  for_each_point(map.size(), [&](Point p) { rows[p.y].push_back(converted(map, p, convert)); });
  return rows;
}

/// Writes the map into a grid that you already have. Throws BadInput unless it has the map's size.
template <class View, class Convert>
void copy_to(const Map& map, View grid, Convert convert) {
  if (grid.size != map.size()) throw BadInput("the grid and the map differ in size; give the options the grid's size");
  for_each_point(map.size(), [&](Point p) { grid[p] = converted(map, p, convert); });
}

/// Your grid as floor and wall, for any step or helper to work on.
template <class View, class Passable>
Draft draft_of(View grid, Passable passable, const Seed& seed = {}, Grid shape = Grid::square, bool wrap = false) {
  Draft draft({grid.size, shape, wrap}, seed);
  for_each_point(grid.size, [&](Point p) { draft.map.tiles[p] = passable(grid[p]) ? tile::floor : tile::wall; });
  return draft;
}

/// Runs a step on your grid in place. Only the cells that it changes are written, so the rest keep their detail.
template <class View, class Passable, class Convert, class Work>
void edit_grid(View grid, Passable passable, Convert convert, const Seed& seed, Work step, Grid shape = Grid::square,
               bool wrap = false) {
  Draft draft = draft_of(grid, passable, seed, shape, wrap);
  const Layer<Tile> before = draft.map.tiles;
  step(draft);
  for_each_point(grid.size, [&](Point p) {
    if (draft.map.tiles[p] != before[p]) grid[p] = converted(draft.map, p, convert);
  });
}

}  // namespace mapgen
