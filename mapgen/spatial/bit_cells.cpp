#include "mapgen/spatial/bit_cells.hpp"

namespace mapgen {

BitGrid inverted(BitGrid cells) {
  if (cells.empty()) return cells;
  cells.with_stride([words = cells.words(), mask = cells.last_word_mask()](auto stride) {
    for (BitGrid::Word& word : words) word = ~word;
    for (std::size_t last = stride - 1; last < words.size(); last += stride) words[last] &= mask;
  });
  return cells;
}

BitGrid without(BitGrid cells, const BitGrid& others) {
  for (std::size_t i = 0; i < others.words().size(); ++i) cells.words()[i] &= ~others.words()[i];
  return cells;
}

BitGrid cropped(const BitGrid& cells, Rect area) {
  BitGrid part(area.size());
  if (part.empty()) return part;
  const int shift = area.x & 63;
  for (int y = 0; y < area.height; ++y) {
    const auto from = cells.row(area.y + y).subspan(area.x >> 6);
    const auto to = part.row(y);
    for (std::size_t w = 0; w < to.size(); ++w)
      to[w] = from[w] >> shift | (shift != 0 && w + 1 < from.size() ? from[w + 1] << (64 - shift) : 0);
    to.back() &= part.last_word_mask();
  }
  return part;
}

void set_border(BitGrid& cells) {
  if (cells.empty()) return;
  const auto [width, height] = cells.size();
  for (const int y : {0, height - 1}) {
    std::ranges::fill(cells.row(y), ~BitGrid::Word{0});
    cells.row(y).back() = cells.last_word_mask();
  }
  cells.with_stride(
      [rows = height, words = cells.words().data(), last = BitGrid::Word{1} << ((width - 1) & 63)](auto stride) {
        for (int y = 0; y < rows; ++y) {
          words[y * stride] |= 1U;
          words[y * stride + stride - 1] |= last;
        }
      });
}

void copy_cells(BitGrid& cells, const BitGrid& source, const BitGrid& mask) {
  for (std::size_t i = 0; i < mask.words().size(); ++i)
    cells.words()[i] ^= (cells.words()[i] ^ source.words()[i]) & mask.words()[i];
}

void paint_cells(Draft& draft, const BitGrid& cells, Tile on, Tile off) {
  if (!draft.fixed.empty()) return for_each_point(draft.size(), [&](Point p) { draft.put(p, cells[p] ? on : off); });
  spread_cells(cells, on, off, draft.map.tiles.cells(), [width = draft.size().width](int y) { return y * width; });
}

}  // namespace mapgen
