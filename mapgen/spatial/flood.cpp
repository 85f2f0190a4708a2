#include "mapgen/spatial/flood.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <vector>

#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/pieces.hpp"

namespace mapgen {
namespace {

/// A breadth-first search whose queue holds little more than the front. `spread(cell, tail)` writes a cell's new
/// neighbours, six at most, from `tail` on and returns the new tail. `note(cell)` is offered the visited cells,
/// latest first within each batch, until it takes one.
template <class Cell, class Spread, class Note>
void flood_in_batches(Cell from, Spread spread, Note note) {
  std::vector<Cell> queue(1024);
  queue[0] = from;
  for (std::size_t waiting = 1; waiting > 0;) {
    if (waiting > queue.size() / 4) queue.resize(queue.size() * 4);
    Cell* const first = queue.data();
    const Cell* const limit = first + queue.size() - 8;
    Cell* head = first;
    Cell* tail = first + waiting;
    while (head < tail && tail < limit) tail = spread(*head++, tail);
    for (const Cell* seen = head; seen > first && !note(seen[-1]);) --seen;
    waiting = static_cast<std::size_t>(std::copy(head, tail, first) - first);
  }
}

/// Bounded squares with no cliffs: a padded byte a cell, and no branches.
Flood flood_plain(const Map& map, Point from, const std::function<bool(Point)>& wanted) {
  const int width = map.size().width;
  const int stride = width + 1;
  std::vector<std::uint8_t> unseen(static_cast<std::size_t>(stride) * (map.size().height + 2));
  std::uint8_t* const cells = unseen.data() + stride;
  const Legend& legend = map.legend;
  for (int y = 0; y < map.size().height; ++y) {
    const Tile* tiles = map.tiles.row(y).data();
    std::uint8_t* row = cells + y * stride;
#pragma GCC unroll 8
    for (int x = 0; x < width; ++x) row[x] = static_cast<std::uint8_t>(legend.walkable(tiles[x]));
  }

  Flood result;
  const auto spread = [cells, stride](int cell, int* tail) {
    std::uint8_t* const here = cells + cell;
    const int east = here[1];
    const int west = here[-1];
    const int north = here[-stride];
    const int south = here[stride];
    here[1] = here[-1] = here[-stride] = here[stride] = 0;
    tail[0] = cell + 1;
    tail[east] = cell - 1;
    tail[east + west] = cell - stride;
    tail[east + west + north] = cell + stride;
    return tail + (east + west + north + south);
  };
  const auto note = [&](int cell) {
    const Point p{cell % stride, cell / stride};
    return wanted(p) && (result.farthest = p);
  };
  cells[from.y * stride + from.x] = 0;
  flood_in_batches(from.y * stride + from.x, spread, note);
  result.complete = std::memchr(unseen.data(), 1, unseen.size()) == nullptr;
  return result;
}

Flood flood_any(const Map& map, Point from, const std::function<bool(Point)>& wanted) {
  BitGrid unseen = walkable_cells(map);
  const Topology topology = map.topology;
  Flood result;
  const auto sides = topology.sides();
  std::array<std::array<Point, 6>, 2> steps{};
  for (const int parity : {0, 1})
    std::ranges::transform(sides, steps[parity].begin(), [&](Direction side) { return topology.delta(parity, side); });
  const Rect inner = Rect{0, 0, topology.size.width, topology.size.height}.grown(-1);
  const auto spread = [&, cliffless = map.cliffs.empty()](Point p, Point* tail) {
    if (cliffless && inner.contains(p)) {
      for (const Point step : std::span(steps[p.y & 1]).first(sides.size())) {
        const Point next = p + step;
        *tail = next;
        tail += static_cast<int>(unseen[next]);
        unseen.clear(next);
      }
      return tail;
    }
    for (const Direction side : sides) {
      const auto next = topology.step(p, side);
      if (!next || !unseen[*next] || cliff_between(map.cliffs, p, side, *next)) continue;
      unseen.clear(*next);
      *tail++ = *next;
    }
    return tail;
  };
  unseen.clear(from);
  flood_in_batches(from, spread, [&](Point p) { return wanted(p) && (result.farthest = p); });
  result.complete = std::ranges::all_of(unseen.words(), [](BitGrid::Word word) { return word == 0; });
  return result;
}

}  // namespace

Flood flood(const Map& map, Point from, const std::function<bool(Point)>& wanted) {
  const bool plain = map.topology.grid == Grid::square && !map.topology.wrap && map.cliffs.empty();
  return plain ? flood_plain(map, from, wanted) : flood_any(map, from, wanted);
}

}  // namespace mapgen
