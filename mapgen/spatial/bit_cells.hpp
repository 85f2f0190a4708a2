#pragma once

#include <algorithm>

#include "mapgen/core/bit_grid.hpp"
#include "mapgen/core/draft.hpp"
#include "mapgen/core/layer.hpp"

namespace mapgen {

/// The cells whose value passes the test.
template <class T, class Test>
BitGrid cells_where(const Layer<T>& layer, Test&& test) {
  BitGrid cells(layer.size());
  BitGrid::Word* word = cells.words().data();
  for (int y = 0; y < layer.size().height; ++y) {
    const T* value = layer.row(y).data();
    for (int left = layer.size().width; left > 0; left -= 64) {
      const int count = std::min(left, 64);
      BitGrid::Word bits = 0;
      int x = 0;
      for (; x + 8 <= count; x += 8) {
        unsigned byte = 0;
#pragma GCC unroll 8
        for (int bit = 7; bit >= 0; --bit) byte = byte * 2 + static_cast<unsigned>(test(value[x + bit]));
        bits |= BitGrid::Word{byte} << x;
      }
      for (; x < count; ++x) bits |= static_cast<BitGrid::Word>(test(value[x])) << x;
      *word++ = bits;
      value += count;
    }
  }
  return cells;
}

/// The cells that are not set.
BitGrid inverted(BitGrid cells);

/// The cells set in `cells` but not in `others`.
BitGrid without(BitGrid cells, const BitGrid& others);

/// The part within `area`, which must lie inside the grid.
BitGrid cropped(const BitGrid& cells, Rect area);

/// Sets the outermost rows and columns.
void set_border(BitGrid& cells);

/// Makes `cells` agree with `source` wherever `mask` is set. An empty mask changes nothing.
void copy_cells(BitGrid& cells, const BitGrid& source, const BitGrid& mask);

/// Gives every cell that is not fixed the tile `on` if it is set, and `off` if not.
void paint_cells(Draft& draft, const BitGrid& cells, Tile on, Tile off);

}  // namespace mapgen
