#include "mapgen/generators/automaton.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace mapgen::automaton_detail {
namespace {

using Word = BitGrid::Word;

constexpr Word all_or_none(bool all) { return all ? ~Word{0} : 0; }

/// 64 cells, and the cells to their west and east moved into the same bits.
struct Shifted {
  Word west = 0;
  Word here = 0;
  Word east = 0;
};

/// 64 two-bit sums.
struct Sum {
  Word ones = 0;
  Word twos = 0;
};

constexpr Sum add(Word a, Word b, Word c) { return {a ^ b ^ c, (a & b) | (c & (a ^ b))}; }

/// Rows first..last, which may be one beyond the map's.
void shift_rows(const Topology& topology, const BitGrid& alive, Word outside, int first, int last, Shifted* out) {
  const auto [width, height] = alive.size();
  const int stride = alive.stride();
  const bool wrap = topology.wrap;
  for (int row = first; row <= last; ++row, out += stride) {
    const int y = row < 0 ? height - 1 : (row == height ? 0 : row);
    if (y != row && !wrap) {
      std::fill_n(out, stride, Shifted{outside, outside, outside});
      continue;
    }
    const Word* words = alive.row(y).data();
    Word carry = wrap ? static_cast<Word>(alive[{width - 1, y}]) : outside & 1U;
    const Word beyond = (wrap ? words[0] : outside) & 1U;
    for (int w = 0; w < stride; ++w) {
      const Word next = w + 1 < stride ? words[w + 1] << 63 : beyond << ((width - 1) & 63);
      out[w] = {words[w] << 1 | carry, words[w], words[w] >> 1 | next};
      carry = words[w] >> 63;
    }
  }
}

/// A threshold from 0 to 15, a word for each of its bits.
std::array<Word, 4> bit_planes(int threshold) {
  const int value = std::clamp(threshold, 0, 15);
  return {all_or_none((value & 1) != 0), all_or_none((value & 2) != 0), all_or_none((value & 4) != 0),
          all_or_none((value & 8) != 0)};
}

}  // namespace
}  // namespace mapgen::automaton_detail

namespace mapgen {

BitGrid automaton_pass(const Topology& topology, const BitGrid& alive, AutomatonRule rule) {
  namespace detail = automaton_detail;
  using detail::Word;
  const auto birth = detail::bit_planes(rule.birth);
  const auto survival = detail::bit_planes(rule.survival);
  const int stride = alive.stride();
  const Word last_word_mask = alive.last_word_mask();
  BitGrid next(alive.size());
  Word* out = next.words().data();
  // A band of rows at a time, so that the shifted copy stays in the cache.
  constexpr int band = 64;
  const int height = alive.size().height;
  std::vector<detail::Shifted> rows(static_cast<std::size_t>(stride) * (std::min(band, height) + 2));
  for (int y = 0; y < height; ++y, out += stride) {
    if (y % band == 0)
      detail::shift_rows(topology, alive, detail::all_or_none(rule.outside_alive), y - 1, std::min(y + band, height),
                         rows.data());
    const detail::Shifted* row = &rows[(y % band + 1) * stride];
    // A hex touches only two of the three cells above it, and below.
    const Word west = detail::all_or_none(topology.grid == Grid::square || y % 2 == 0);
    const Word east = detail::all_or_none(topology.grid == Grid::square || y % 2 != 0);
    for (int w = 0; w < stride; ++w) {
      const auto above = detail::add(row[w - stride].west & west, row[w - stride].here, row[w - stride].east & east);
      const auto below = detail::add(row[w + stride].west & west, row[w + stride].here, row[w + stride].east & east);
      const auto low = detail::add(above.ones, below.ones, row[w].west ^ row[w].east);
      const auto high = detail::add(above.twos, below.twos, row[w].west & row[w].east);
      const Word carry = low.twos & high.ones;
      const std::array count{low.ones, low.twos ^ high.ones, high.twos ^ carry, high.twos & carry};
      Word enough = ~Word{0};
#pragma GCC unroll 4
      for (int bit = 0; bit < 4; ++bit) {
        const Word needed = birth[bit] ^ ((birth[bit] ^ survival[bit]) & row[w].here);
        enough = detail::add(count[bit], ~needed, enough).twos;
      }
      out[w] = enough;
    }
    out[stride - 1] &= last_word_mask;
  }
  return next;
}

BitGrid::Word random_word(int percent, Rng& rng) {
  if (percent >= 100) return ~BitGrid::Word{0};
  const int chance = (std::max(percent, 0) * 256 + 50) / 100;
  std::array<BitGrid::Word, 8> dice{};
  rng.fill(dice);
  // Each binary digit of the chance, lowest first, halves the odds so far and may add a half.
  BitGrid::Word bits = 0;
#pragma GCC unroll 8
  for (int digit = 0; digit < 8; ++digit) bits = (chance >> digit & 1) != 0 ? bits | dice[digit] : bits & dice[digit];
  return bits;
}

BitGrid random_cells(Size size, int percent, Rng& rng) {
  BitGrid cells(size);
  for (BitGrid::Word& word : cells.words()) word = random_word(percent, rng);
  for (int y = 0; y < size.height; ++y) cells.row(y).back() &= cells.last_word_mask();
  return cells;
}

}  // namespace mapgen
