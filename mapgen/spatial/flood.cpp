#include "mapgen/spatial/flood.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/padded_grid.hpp"
#include "mapgen/spatial/pieces.hpp"
#include "mapgen/spatial/tile_sieve.hpp"

namespace mapgen {
namespace {

/// Above this many tiles, a byte for each would take too much memory.
constexpr int most_flooded_bytes = 100'000'000;
/// In the margin of a torus.
constexpr std::uint8_t seam = 2;

/// A byte a cell, 1 where it is walkable.
std::vector<std::uint8_t> padded_walkable(const Map& map, const PaddedGrid& grid) {
  const auto [width, height] = map.size();
  std::vector<std::uint8_t> cells((grid.size() / TileSieve::block + 1) * TileSieve::block);
  std::uint8_t* const first = cells.data();
  const Tile* tiles = map.tiles.cells().data();
  const PaddedGrid rows = grid;
  for (int y = 0; y < height; ++y, tiles += width) std::memcpy(first + rows.row_start(y), tiles, width);
  TileSieve(map).sift(cells);
  if (!map.topology.wrap) return cells;
  for (int y = 0, margin = 0; y <= height; margin = rows.row_start(y++) + width)
    std::fill(first + margin, first + (y < height ? rows.row_start(y) : rows.size()), seam);
  return cells;
}

/// For each set of the offsets, a word whose first lanes hold that set. Adding a cell to every lane then queues all
/// its new neighbours with one store.
template <class Cell, std::size_t lanes>
std::array<std::uint64_t, 1U << lanes> offset_lanes(const int* offsets) {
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

/// Queues the unseen neighbours of a cell and marks them seen, with no branch except at a seam.
template <class Cell, std::size_t sides>
class Spreader {
 public:
  Spreader(const PaddedGrid& grid, std::uint8_t* unseen) : grid_(grid), unseen_(unseen) {
    using enum Direction;
    const std::array order = sides == 4 ? std::array{east, west, north, south, east, east}
                                        : std::array{east, north_east, north_west, west, south_west, south_east};
    for (std::size_t side = 0; side < sides; ++side) offsets_[side] = grid.offset(order[side]);
    for (std::size_t group = 0; group < groups; ++group)
      sets_[group] = offset_lanes<Cell, lanes>(&offsets_[lanes * group]);
  }

  /// Returns the new tail, and may write up to eight cells from the old one.
  template <bool wrap>
  Cell* spread(Cell cell, Cell* tail) const {
    std::uint8_t* const here = unseen_ + cell;
    std::array<unsigned, lanes * groups> fresh{};
    unsigned any = 0;
#pragma GCC unroll 6
    for (std::size_t side = 0; side < sides; ++side) any |= fresh[side] = here[offsets_[side]];
    if (wrap && (any & seam) != 0) [[unlikely]]
      return cross_seam(cell, tail);
#pragma GCC unroll 6
    for (std::size_t side = 0; side < sides; ++side) here[offsets_[side]] = 0;
#pragma GCC unroll 3
    for (std::size_t group = 0; group < groups; ++group) {
      unsigned set = 0;
      unsigned count = 0;
#pragma GCC unroll 4
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        set += fresh[lanes * group + lane] << lane;
        count += fresh[lanes * group + lane];
      }
      const std::uint64_t word = sets_[group][set] + cell * (~std::uint64_t{0} / std::numeric_limits<Cell>::max());
      std::memcpy(tail, &word, sizeof word);
      tail += count;
    }
    return tail;
  }

 private:
  static constexpr std::size_t lanes = sizeof(std::uint64_t) / sizeof(Cell);
  static constexpr std::size_t groups = (sides + lanes - 1) / lanes;

  Cell* cross_seam(Cell cell, Cell* tail) const {
    for (std::size_t side = 0; side < sides; ++side) {
      const int next = cell + offsets_[side];
      *tail = static_cast<Cell>(unseen_[next] == seam ? grid_.wrapped(next) : next);
      tail += std::exchange(unseen_[*tail], 0);
    }
    return tail;
  }

  const PaddedGrid& grid_;
  std::uint8_t* unseen_;
  std::array<int, lanes * groups> offsets_{};
  std::array<std::array<std::uint64_t, 1U << lanes>, groups> sets_;
};

/// With no cliffs. The queue holds little more than the front. `Cell` must hold any index of the grid.
template <class Cell, std::size_t sides, bool wrap>
Flood flood_bytes(const Map& map, const PaddedGrid& grid, Point from, const std::function<bool(Point)>& wanted) {
  std::vector<std::uint8_t> unseen = padded_walkable(map, grid);
  const Spreader<Cell, sides> spreader(grid, unseen.data());
  std::vector<Cell> queue(std::min(map.size().area() + 16, 2048));
  queue[0] = static_cast<Cell>(grid.index(from));
  unseen[queue[0]] = 0;
  Flood result;
  for (std::size_t waiting = 1; waiting > 0;) {
    if (waiting > queue.size() / 4) queue.resize(queue.size() * 4);
    Cell* const first = queue.data();
    const Cell* const limit = first + queue.size() - 8;
    Cell* head = first;
    Cell* tail = first + waiting;
    while (head < tail && tail < limit) tail = spreader.template spread<wrap>(*head++, tail);
    for (const Cell* seen = head; seen > first;)
      if (const Point p = grid.point(static_cast<int>(*--seen)); wanted(p)) {
        result.farthest = p;
        break;
      }
    waiting = static_cast<std::size_t>(std::copy(head, tail, first) - first);
  }
  result.complete = std::memchr(unseen.data(), 1, unseen.size()) == nullptr;
  return result;
}

template <class Cell>
Flood flood_bytes(const Map& map, const PaddedGrid& grid, Point from, const std::function<bool(Point)>& wanted) {
  if (map.topology.grid == Grid::hex) return flood_bytes<Cell, 6, true>(map, grid, from, wanted);
  return (map.topology.wrap ? flood_bytes<Cell, 4, true> : flood_bytes<Cell, 4, false>)(map, grid, from, wanted);
}

}  // namespace

void flood_in_rings(const Map& map, BitGrid& unseen, Point from, const RingVisitor& visit) {
  const Topology topology = map.topology;
  const auto sides = topology.sides();
  std::array<std::array<Point, 6>, 2> steps{};
  for (const int parity : {0, 1})
    std::ranges::transform(sides, steps[parity].begin(), [&](Direction side) { return topology.delta(parity, side); });
  const Rect plain = map.cliffs.empty() ? Rect{1, 1, topology.size.width - 2, topology.size.height - 2} : Rect{};
  unseen.clear(from);
  std::vector<Point> ring{from};
  std::vector<Point> next;
  for (std::size_t count = 1; count > 0; ring.swap(next)) {
    visit(std::span(ring).first(count));
    next.resize(std::max(next.size(), 6 * count + 1));
    Point* tail = next.data();
    const auto offer = [&](Point p) {
      *tail = p;
      tail += static_cast<int>(unseen[p]);
      unseen.clear(p);
    };
    for (const Point p : std::span(ring).first(count)) {
      if (plain.contains(p)) {
        for (const Point step : std::span(steps[p.y & 1]).first(sides.size())) offer(p + step);
        continue;
      }
      for (const Direction side : sides)
        if (auto to = topology.step(p, side); to && !cliff_between(map.cliffs, p, side, *to)) offer(*to);
    }
    count = static_cast<std::size_t>(tail - next.data());
  }
}

Flood flood(const Map& map, Point from, const std::function<bool(Point)>& wanted) {
  if (const PaddedGrid grid(map.topology); map.cliffs.empty() && grid.size() <= most_flooded_bytes)
    return grid.size() <= std::numeric_limits<std::uint16_t>::max()
               ? flood_bytes<std::uint16_t>(map, grid, from, wanted)
               : flood_bytes<std::uint32_t>(map, grid, from, wanted);
  BitGrid unseen = walkable_cells(map);
  Flood result;
  flood_in_rings(map, unseen, from, [&](std::span<const Point> ring) {
    if (const auto last = std::find_if(ring.rbegin(), ring.rend(), std::cref(wanted)); last != ring.rend())
      result.farthest = *last;
  });
  result.complete = unseen.count() == 0;
  return result;
}

}  // namespace mapgen
