#include "mapgen/spatial/bit_cells.hpp"

#include <array>
#include <cstring>

namespace mapgen {
namespace {

/// For each byte, its bits as eight bytes of all ones or all zeros, in memory order.
constexpr auto spread_bits = [] {
  std::array<std::uint64_t, 256> table{};
  for (unsigned byte = 0; byte < 256; ++byte)
    for (unsigned bit = 0; bit < 8; ++bit)
      if ((byte >> bit & 1U) != 0)
        table[byte] |= std::uint64_t{0xff} << 8 * (std::endian::native == std::endian::little ? bit : 7 - bit);
  return table;
}();

constexpr std::uint64_t eight_of(Tile tile) { return 0x0101010101010101U * static_cast<unsigned char>(tile); }

}  // namespace

BitGrid inverted(BitGrid cells) {
  for (BitGrid::Word& word : cells.words()) word = ~word;
  for (int y = 0; y < cells.size().height; ++y) cells.row(y).back() &= cells.last_word_mask();
  return cells;
}

BitGrid without(BitGrid cells, const BitGrid& others) {
  for (std::size_t i = 0; i < others.words().size(); ++i) cells.words()[i] &= ~others.words()[i];
  return cells;
}

BitGrid cropped(const BitGrid& cells, Rect area) {
  BitGrid part(area.size());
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
  const auto [width, height] = cells.size();
  for (const int y : {0, height - 1}) {
    std::ranges::fill(cells.row(y), ~BitGrid::Word{0});
    cells.row(y).back() = cells.last_word_mask();
  }
  for (int y = 0; y < height; ++y) {
    cells.set({0, y});
    cells.set({width - 1, y});
  }
}

void copy_cells(BitGrid& cells, const BitGrid& source, const BitGrid& mask) {
  for (std::size_t i = 0; i < mask.words().size(); ++i)
    cells.words()[i] ^= (cells.words()[i] ^ source.words()[i]) & mask.words()[i];
}

void paint_cells(Draft& draft, const BitGrid& cells, Tile on, Tile off) {
  const auto [width, height] = draft.size();
  if (!draft.fixed.empty()) return for_each_point(draft.size(), [&](Point p) { draft.put(p, cells[p] ? on : off); });
  for (int y = 0; y < height; ++y) {
    const BitGrid::Word* words = cells.row(y).data();
    Tile* tiles = draft.map.tiles.row(y).data();
    const auto paint = [&](int x, std::size_t count) {
      const std::uint64_t mask = spread_bits[words[x >> 6] >> (x & 63) & 0xffU];
      const std::uint64_t eight = (eight_of(on) & mask) | (eight_of(off) & ~mask);
      std::memcpy(tiles + x, &eight, count);
    };
    for (int x = 0; x + 8 <= width; x += 8) paint(x, 8);
    if (width % 8 != 0) paint(width / 8 * 8, width % 8);
  }
}

}  // namespace mapgen
