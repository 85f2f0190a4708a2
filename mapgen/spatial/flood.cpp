#include "mapgen/spatial/flood.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>
#include <span>
#include <vector>

#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/pieces.hpp"
#include "mapgen/spatial/tile_sieve.hpp"

namespace mapgen {
namespace {

/// A breadth-first search whose queue holds little more than the front. `spread(cell, tail)` writes a cell's new
/// neighbours, six at most, from `tail` on and returns the new tail. `note(cell)` is offered the visited cells,
/// latest first within each batch, until it takes one.
template <class Cell, class Spread, class Note>
void flood_in_batches(Cell from, int area, Spread spread, Note note) {
  std::vector<Cell> queue(std::min(area + 16, 2048));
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

/// A byte a cell, 1 where it is walkable, in rows one longer than the map's and with an empty row at each end.
std::vector<std::uint8_t> padded_walkable(const Map& map) {
  const auto [width, height] = map.size();
  const TileSieve sieve(map);
  std::vector<std::uint8_t> cells(static_cast<std::size_t>(width + 1) * (height + 2) + sizeof(Verdicts));
  std::uint8_t* row = cells.data() + width + 1;
  for (int y = 0; y < height; ++y, row += width + 1) {
    for (int x = 0; x < width; x += int{sizeof(Verdicts)}) {
      const Verdicts walkable = sieve(y * width + x);
      std::memcpy(row + x, &walkable, sizeof walkable);
    }
    row[width] = 0;
  }
  return cells;
}

/// For each set of the offsets, a word whose first lanes hold that set. Adding a cell to every lane then queues all
/// its new neighbours with one store.
template <class Cell, std::size_t lanes>
std::array<std::uint64_t, 1U << lanes> offset_lanes(std::array<int, lanes> offsets) {
  std::array<std::uint64_t, 1U << lanes> words{};
#pragma GCC unroll 16
  for (unsigned set = 0; set < words.size(); ++set) {
    std::size_t used = 0;
#pragma GCC unroll 4
    for (std::size_t side = 0; side < lanes; ++side)
      if ((set >> side & 1U) != 0) {
        const std::size_t lane = std::endian::native == std::endian::little ? used : lanes - 1 - used;
        words[set] += static_cast<std::uint64_t>(offsets[side]) << 8 * sizeof(Cell) * lane;
        ++used;
      }
  }
  return words;
}

/// Bounded squares with no cliffs, and no branches. `Cell` must hold any index of padded_walkable().
template <class Cell>
Flood flood_plain(const Map& map, Point from, const std::function<bool(Point)>& wanted) {
  std::vector<std::uint8_t> unseen = padded_walkable(map);
  const int stride = map.size().width + 1;
  const auto sets = [stride] {
    if constexpr (sizeof(Cell) == 2)
      return offset_lanes<Cell, 4>({1, -1, -stride, stride});
    else
      return std::array{offset_lanes<Cell, 2>({1, -1}), offset_lanes<Cell, 2>({-stride, stride})};
  }();
  const auto spread = [cells = unseen.data(), stride, &sets](Cell cell, Cell* tail) {
    std::uint8_t* const here = cells + cell;
    const unsigned east = here[1];
    const unsigned west = here[-1];
    const unsigned north = here[-stride];
    const unsigned south = here[stride];
    here[1] = here[-1] = here[-stride] = here[stride] = 0;
    const auto queue = [cell](Cell* place, std::uint64_t offsets) {
      const std::uint64_t word = offsets + cell * (~std::uint64_t{0} / std::numeric_limits<Cell>::max());
      std::memcpy(place, &word, sizeof word);
    };
    if constexpr (sizeof(Cell) == 2) {
      queue(tail, sets[east + 2 * west + 4 * (north + 2 * south)]);
    } else {
      queue(tail, sets[0][east + 2 * west]);
      queue(tail + east + west, sets[1][north + 2 * south]);
    }
    return tail + (east + west + north + south);
  };
  Flood result;
  const auto note = [&](int cell) {
    const Point p{cell % stride, cell / stride - 1};
    return wanted(p) && (result.farthest = p);
  };
  const auto start = static_cast<Cell>((from.y + 1) * stride + from.x);
  unseen[start] = 0;
  flood_in_batches(start, map.size().area(), spread, note);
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
  flood_in_batches(from, topology.size.area(), spread, [&](Point p) { return wanted(p) && (result.farthest = p); });
  result.complete = std::ranges::all_of(unseen.words(), [](BitGrid::Word word) { return word == 0; });
  return result;
}

}  // namespace

Flood flood(const Map& map, Point from, const std::function<bool(Point)>& wanted) {
  if (map.topology.grid != Grid::square || map.topology.wrap || !map.cliffs.empty())
    return flood_any(map, from, wanted);
  const bool small = (map.size().width + 1) * (map.size().height + 2) <= std::numeric_limits<std::uint16_t>::max();
  return small ? flood_plain<std::uint16_t>(map, from, wanted) : flood_plain<std::uint32_t>(map, from, wanted);
}

}  // namespace mapgen
