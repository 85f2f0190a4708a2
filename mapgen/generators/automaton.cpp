#include "mapgen/generators/automaton.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace mapgen::automaton_detail {
namespace {

using Word = BitGrid::Word;

constexpr Word all_or_none(bool all) { return all ? ~Word{0} : 0; }

/// A two-bit sum for each bit position.
struct Sum {
  Word ones = 0;
  Word twos = 0;
};

Sum add(Word a, Word b, Word c) { return {a ^ b ^ c, (a & b) | (c & (a ^ b))}; }

/// A few rows at a time, so that their sums stay in the cache.
class Band {
 public:
  static constexpr int most_rows = 64;

  Band(const Topology& topology, const BitGrid& alive, AutomatonRule rule)
      : topology_(topology),
        alive_(alive),
        outside_(all_or_none(rule.outside_alive)),
        stride_(alive.stride()),
        plane_size_(stride_ * (std::min(most_rows, alive.size().height) + 2) + 1),
        planes_(static_cast<std::size_t>(plane_size_) * plane_count) {
    for (int bit = 0; bit < 4; ++bit) {
      birth_[bit] = all_or_none((std::clamp(rule.birth, 0, 15) >> bit & 1) != 0);
      survival_[bit] = all_or_none((std::clamp(rule.survival, 0, 15) >> bit & 1) != 0);
    }
  }

  void pass(int first, int rows, Word* out) {
    for (int row = 0; row < rows + 2; ++row) spread_row(first + row - 1, &planes_[row * stride_]);
    const int words = rows * stride_;
    for (int w = 0; w < words; w += 2) {
      // Two at a time, which compilers do in one register.
      std::array<Word, 2> next{};
      for (int i = 0; i < 2; ++i) next[i] = decide(&planes_[stride_ + w] + i);
      out[w] = next[0];
      if (w + 1 < words) out[w + 1] = next[1];
    }
  }

 private:
  /// A cell, its neighbours in the row, and what the three add to the count of a cell above or below.
  enum Plane { here, west, east, ones, twos, plane_count };

  /// The row may be one beyond the map's.
  void spread_row(int row, Word* out) const {
    const auto [width, height] = alive_.size();
    const bool wrap = topology_.wrap;
    const int y = row < 0 ? height - 1 : (row == height ? 0 : row);
    const Word* words = alive_.row(y).data();
    const bool beyond = y != row && !wrap;
    // A hex touches only two of the three cells above it, and below.
    const Word west_counts = all_or_none(topology_.grid == Grid::square || (row & 1) != 0);
    const Word east_counts = all_or_none(topology_.grid == Grid::square || (row & 1) == 0);
    const Word last = ((wrap ? words[0] : outside_) & 1U) << ((width - 1) & 63);
    const int stride = stride_;
    const int size = plane_size_;
    Word carry = wrap ? static_cast<Word>(alive_[{width - 1, y}]) : outside_ & 1U;
    for (int w = 0; w < stride; ++w) {
      const Word word = words[w];
      const Word left = word << 1 | carry;
      const Word right = word >> 1 | (w + 1 < stride ? words[w + 1] << 63 : last);
      const auto sum = beyond ? add(outside_ & west_counts, outside_, outside_ & east_counts)
                              : add(left & west_counts, word, right & east_counts);
      carry = word >> 63;
      out[here * size + w] = word;
      out[west * size + w] = left;
      out[east * size + w] = right;
      out[ones * size + w] = sum.ones;
      out[twos * size + w] = sum.twos;
    }
  }

  Word decide(const Word* cells) const {
    const auto load = [&](Plane plane, int rows_down) { return cells[plane * plane_size_ + rows_down * stride_]; };
    const auto low = add(load(ones, -1), load(ones, 1), load(west, 0) ^ load(east, 0));
    const auto high = add(load(twos, -1), load(twos, 1), load(west, 0) & load(east, 0));
    const Word carry = low.twos & high.ones;
    const std::array<Word, 4> count{low.ones, low.twos ^ high.ones, high.twos ^ carry, high.twos & carry};
    // The count reaches the threshold if taking one from the other borrows nothing.
    Word enough = ~Word{0};
#pragma GCC unroll 4
    for (int bit = 0; bit < 4; ++bit) {
      const Word needed = birth_[bit] ^ ((birth_[bit] ^ survival_[bit]) & load(here, 0));
      enough = add(count[bit], ~needed, enough).twos;
    }
    return enough;
  }

  const Topology& topology_;
  const BitGrid& alive_;
  Word outside_;
  int stride_;
  int plane_size_;
  std::vector<Word> planes_;
  /// Each bit of the threshold, repeated for every cell.
  std::array<Word, 4> birth_{};
  std::array<Word, 4> survival_{};
};

}  // namespace
}  // namespace mapgen::automaton_detail

namespace mapgen {

BitGrid automaton_pass(const Topology& topology, const BitGrid& alive, AutomatonRule rule) {
  using automaton_detail::Band;
  BitGrid next(alive.size());
  if (next.empty()) return next;
  const int height = alive.size().height;
  Band band(topology, alive, rule);
  for (int y = 0; y < height; y += Band::most_rows)
    band.pass(y, std::min(Band::most_rows, height - y), next.row(y).data());
  for (int y = 0; y < height; ++y) next.row(y).back() &= next.last_word_mask();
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
