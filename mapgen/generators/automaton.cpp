#include "mapgen/generators/automaton.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>
#include <vector>

#include "mapgen/spatial/padded_grid.hpp"

namespace mapgen::automaton_detail {
namespace {

using Word = BitGrid::Word;
using Words [[gnu::vector_size(2 * sizeof(Word))]] = Word;

constexpr Word all_or_none(bool all) { return all ? ~Word{0} : 0; }

/// A two-bit sum for each bit position.
struct Sum {
  Words ones;
  Words twos;
};

Sum add(Words a, Words b, Words c) { return {a ^ b ^ c, (a & b) | (c & (a ^ b))}; }

Words load(const Word* words) {
  Words pair;
  std::memcpy(&pair, words, sizeof pair);
  return pair;
}

void store(Word* words, Words pair) { std::memcpy(words, &pair, sizeof pair); }

/// The bits that lie `offset` bits on from these.
inline Words shifted(const Word* words, int offset) {
  const Word* const first = words + (offset >> 6);
  return load(first) >> (offset & 63) | load(first + 1) << 1 << (~offset & 63);
}

/// All the rows of a PaddedGrid in one string of bits, so that a narrow map wastes no words.
class Ribbon {
 public:
  Ribbon(const Topology& topology, const BitGrid& alive, AutomatonRule rule, const BitGrid& held)
      : grid_(topology),
        hex_(topology.grid == Grid::hex),
        up_(grid_.offset(hex_ ? Direction::north_west : Direction::north)),
        down_(grid_.offset(hex_ ? Direction::south_west : Direction::south)),
        first_(row_start(0) / 64),
        end_((row_start(topology.size.height) + 63) / 64),
        plane_size_(grid_.size() / 64 + 8),
        planes_(static_cast<std::size_t>(plane_size_) * plane_count) {
    for (int bit = 0; bit < 4; ++bit) {
      birth_[bit] = Words{} + all_or_none((std::clamp(rule.birth, 0, 15) >> bit & 1) != 0);
      survival_[bit] = Words{} + all_or_none((std::clamp(rule.survival, 0, 15) >> bit & 1) != 0);
    }
    const Word outside = all_or_none(rule.outside_alive && !topology.wrap);
    for (int y = 0; y < topology.size.height; ++y) {
      flip_row(cells, y, alive, [&](int w) { return alive.row(y)[w] ^ outside; });
      flip_row(free, y, alive, [&](int w) { return held.empty() ? ~Word{0} : ~held.row(y)[w]; });
    }
    for (int w = 0; w < plane_size_; ++w) plane(cells)[w] ^= outside;
    if (topology.wrap) wrap_margin(alive);
  }

  /// A torus's margin is good for one pass only.
  void pass() {
    Word* const now = plane(cells);
    Word* const low = plane(ones);
    Word* const high = plane(twos);
    const Word* const may_change = plane(free);
    // What a cell and those beside it add to the count of a cell above or below. A hex touches two of the three.
    const Words west_counts = Words{} + all_or_none(!hex_);
    for (int w = 1; w + 2 < plane_size_; w += 2) {
      const Sum sum = add(shifted(now + w, -1) & west_counts, load(now + w), shifted(now + w, 1));
      store(low + w, sum.ones);
      store(high + w, sum.twos);
    }
    const int up = up_;
    const int down = down_;
    Words west = shifted(now + first_, -1);
    for (int w = first_, end = end_; w < end; w += 2) {
      const Words here = load(now + w);
      const Words east = shifted(now + w, 1);
      const Words next = decide(here, add(shifted(low + w, up), shifted(low + w, down), west ^ east),
                                add(shifted(high + w, up), shifted(high + w, down), west & east));
      west = shifted(now + w + 2, -1);
      store(now + w, here ^ ((here ^ next) & load(may_change + w)));
    }
  }

  void copy_to(BitGrid& alive) {
    for (int y = 0; y < alive.size().height; ++y) {
      const Word* from = plane(cells) + (row_start(y) >> 6);
      const int shift = row_start(y) & 63;
      for (Word& word : alive.row(y)) {
        word = from[0] >> shift | from[1] << 1 << (63 - shift);
        ++from;
      }
      alive.row(y).back() &= alive.last_word_mask();
    }
  }

 private:
  enum Plane { cells, free, ones, twos, plane_count };

  Word* plane(Plane which) { return planes_.data() + static_cast<std::size_t>(which) * plane_size_; }
  /// Words before the first, and after the last, are read but play no part.
  int row_start(int y) const { return 128 + grid_.row_start(y); }

  template <class Source>
  void flip_row(Plane which, int y, const BitGrid& shape, Source word_at) {
    Word* const to = plane(which) + (row_start(y) >> 6);
    const int shift = row_start(y) & 63;
    const int last = shape.stride() - 1;
    Word carry = 0;
    for (int w = 0; w <= last; ++w) {
      const Word word = word_at(w) & (w == last ? shape.last_word_mask() : ~Word{0});
      to[w] ^= word << shift | carry;
      carry = word >> 1 >> (63 - shift);
    }
    to[last + 1] ^= carry;
  }

  void wrap_margin(const BitGrid& alive) {
    const auto [width, height] = alive.size();
    for (int y = -1; y <= height; ++y) {
      const int source = (y + height) % height;
      if (y != source) flip_row(cells, y, alive, [&](int w) { return alive.row(source)[w]; });
      for (const int x : {-1, width}) {
        const int bit = row_start(y) + x;
        plane(cells)[bit >> 6] |= static_cast<Word>(alive[{x < 0 ? width - 1 : 0, source}]) << (bit & 63);
      }
    }
  }

  /// `low` and `high` sum the ones and the twos of each cell's neighbours.
  Words decide(Words here, Sum low, Sum high) const {
    const Words carry = low.twos & high.ones;
    const std::array<Words, 4> count{low.ones, low.twos ^ high.ones, high.twos ^ carry, high.twos & carry};
    // The count reaches the threshold if taking one from the other borrows nothing.
    Words enough = ~Words{};
#pragma GCC unroll 4
    for (int bit = 0; bit < 4; ++bit)
      enough = add(count[bit], ~(birth_[bit] ^ ((birth_[bit] ^ survival_[bit]) & here)), enough).twos;
    return enough;
  }

  PaddedGrid grid_;
  bool hex_;
  int up_;
  int down_;
  /// The words that hold cells.
  int first_;
  int end_;
  int plane_size_;
  std::vector<Word> planes_;
  /// Each bit of the threshold, repeated for every cell.
  std::array<Words, 4> birth_{};
  std::array<Words, 4> survival_{};
};

}  // namespace
}  // namespace mapgen::automaton_detail

namespace mapgen {

BitGrid automaton_passes(const Topology& topology, BitGrid alive, AutomatonRule rule, int passes, const BitGrid& held) {
  while (passes > 0 && !alive.empty()) {
    automaton_detail::Ribbon ribbon(topology, alive, rule, held);
    do {
      ribbon.pass();
    } while (--passes > 0 && !topology.wrap);
    ribbon.copy_to(alive);
  }
  return alive;
}

BitGrid automaton_pass(const Topology& topology, const BitGrid& alive, AutomatonRule rule) {
  return automaton_passes(topology, alive, rule, 1);
}

BitGrid::Word random_word(int percent, Rng& rng) {
  if (percent >= 100) return ~BitGrid::Word{0};
  const auto chance = static_cast<unsigned>((std::max(percent, 0) * 256 + 50) / 100);
  // Each binary digit of the chance, from its lowest 1 up, halves the odds so far and may add a half.
  const int lowest = std::countr_zero(chance | 256U);
  std::array<BitGrid::Word, 8> dice;
  rng.fill(std::span(dice).subspan(lowest));
  BitGrid::Word bits = 0;
  for (int digit = lowest; digit < 8; ++digit)
    bits = (chance >> digit & 1U) != 0 ? bits | dice[digit] : bits & dice[digit];
  return bits;
}

BitGrid random_cells(Size size, int percent, Rng& rng) {
  BitGrid cells(size);
  // The ends of several rows share one word.
  const int end_width = std::countr_one(cells.last_word_mask());
  BitGrid::Word spare = 0;
  for (int y = 0, used = 64; y < size.height && !cells.empty(); ++y, used += end_width) {
    const std::span row = cells.row(y);
    for (BitGrid::Word& word : row.first(row.size() - 1)) word = random_word(percent, rng);
    if (used + end_width > 64) {
      spare = random_word(percent, rng);
      used = 0;
    }
    row.back() = spare >> used & cells.last_word_mask();
  }
  return cells;
}

}  // namespace mapgen
