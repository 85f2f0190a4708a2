#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#include "mapgen/core/bit_grid.hpp"
#include "mapgen/core/draft.hpp"
#include "mapgen/core/layer.hpp"

namespace mapgen {

/// Whether each of sixteen cells in a row passed a test, as 1 or 0.
using Verdicts = std::array<std::uint8_t, 16>;

/// The cells that pass. `judge(index)` gives the Verdicts from that cell on, in reading order; those beyond the
/// row's end are ignored.
template <class Judge>
BitGrid cells_by_verdict(Size size, Judge&& judge) {
  constexpr std::uint64_t gather =
      std::endian::native == std::endian::little ? 0x0102040810204080U : 0x8040201008040201U;
  BitGrid cells(size);
  for (int y = 0; y < size.height && !cells.empty(); ++y) {
    const std::span row = cells.row(y);
    for (int x = 0; x < size.width; x += 16) {
      const auto eights = std::bit_cast<std::array<std::uint64_t, 2>>(judge(y * size.width + x));
      row[x >> 6] |= (eights[0] * gather >> 56 | eights[1] * gather >> 56 << 8) << (x & 63);
    }
    row.back() &= cells.last_word_mask();
  }
  return cells;
}

/// The cells whose value passes the test, which may be asked about a cell more than once.
template <class T, class Test>
BitGrid cells_where(const Layer<T>& layer, Test&& test) {
  return cells_by_verdict(layer.size(), [&test, values = layer.cells()](int first) {
    const std::span<const T> rest = values.subspan(first);
    Verdicts passed{};
    // With a fixed count, compilers vectorise a simple test.
    if (rest.size() >= passed.size()) [[likely]]
      for (std::size_t i = 0; i < passed.size(); ++i) passed[i] = test(rest[i]) ? 1 : 0;
    else
      for (std::size_t i = 0; i < rest.size(); ++i) passed[i] = test(rest[i]) ? 1 : 0;
    return passed;
  });
}

/// Calls `visit(word, bits)` for the words of a BitGrid that a block of cells covers.
template <class Bits, class Visit>
void for_each_word(Bits& grid, Rect cells, Visit visit) {
  const int stride = grid.stride();
  for (int x = cells.x; x < cells.right(); x = (x | 63) + 1) {
    const BitGrid::Word bits = ~BitGrid::Word{0} >> (64 - std::min(64, cells.right() - x)) << (x & 63);
    auto* const column = grid.words().data() + (x >> 6);
    for (int y = cells.y; y < cells.bottom(); ++y) visit(column[y * stride], bits);
  }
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

/// Writes a byte for each cell: `on` if it is set, and `off` if not. Row `y` starts at `bytes[row_start(y)]`, and up to
/// seven bytes after each, if there is room for them, become `off` too.
template <class Byte, class RowStart>
void spread_cells(const BitGrid& cells, Byte on, Byte off, std::span<Byte> bytes, RowStart row_start) {
  static constexpr auto masks = [] {
    std::array<std::uint64_t, 256> table{};
    for (unsigned set = 0; set < 256; ++set)
      for (unsigned bit = 0; bit < 8; ++bit)
        if ((set >> bit & 1U) != 0)
          table[set] |= std::uint64_t{0xff} << 8 * (std::endian::native == std::endian::little ? bit : 7 - bit);
    return table;
  }();
  const auto eight_of = [](Byte byte) { return 0x0101010101010101U * static_cast<unsigned char>(byte); };
  const std::uint64_t none = eight_of(off);
  const std::uint64_t change = eight_of(on) ^ none;
  cells.with_stride([=, size = cells.size(), words = cells.words().data()](auto stride) {
    for (int y = 0; y < size.height; ++y) {
      std::size_t at = row_start(y);
      const std::size_t row_end = at + size.width;
      for (int w = 0; w < stride; ++w) {
        BitGrid::Word bits = words[y * stride + w];
        const std::size_t end = w + 1 < stride ? at + 64 : row_end;
        do {
          const std::uint64_t eight = none ^ (change & masks[bits & 0xffU]);
          if (at + 8 <= bytes.size()) [[likely]]
            std::memcpy(&bytes[at], &eight, 8);
          else
            std::copy_n(std::bit_cast<std::array<Byte, 8>>(eight).begin(), bytes.size() - at, &bytes[at]);
          bits >>= 8;
        } while ((at += 8) < end);
      }
    }
  });
}

/// Gives every cell that is not fixed the tile `on` if it is set, and `off` if not.
void paint_cells(Draft& draft, const BitGrid& cells, Tile on, Tile off);

}  // namespace mapgen
