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

/// Each bit of a count, repeated for every cell.
using Threshold = std::array<Words, 4>;

[[gnu::always_inline]] inline Threshold threshold(int count) {
  const auto bit = [bits = std::clamp(count, 0, 15)](int place) {
    return Words{} + all_or_none((bits >> place & 1) != 0);
  };
  return {bit(0), bit(1), bit(2), bit(3)};
}

/// `low` and `high` sum the ones and the twos of each cell's neighbours.
[[gnu::always_inline]] inline Words decide(Words here, const Threshold& birth, const Threshold& survival, Sum low,
                                           Sum high) {
  const Words carry = low.twos & high.ones;
  const std::array<Words, 4> count{low.ones, low.twos ^ high.ones, high.twos ^ carry, high.twos & carry};
  // The count reaches the threshold if taking one from the other borrows nothing.
  Words enough = ~Words{};
#pragma GCC unroll 4
  for (int bit = 0; bit < 4; ++bit)
    enough = add(count[bit], ~(birth[bit] ^ ((birth[bit] ^ survival[bit]) & here)), enough).twos;
  return enough;
}

/// All the rows of a PaddedGrid in one string of bits, so that a narrow map wastes no words.
class Ribbon {
 public:
  Ribbon(const Topology& topology, const BitGrid& alive, AutomatonRule rule, const BitGrid& held)
      : rule_(rule),
        grid_(topology),
        hex_(topology.grid == Grid::hex),
        up_(grid_.offset(hex_ ? Direction::north_west : Direction::north)),
        down_(grid_.offset(hex_ ? Direction::south_west : Direction::south)),
        first_(row_start(0) / 64),
        end_((row_start(topology.size.height) + 63) / 64),
        plane_size_(grid_.size() / 64 + 8),
        planes_(static_cast<std::size_t>(plane_size_) * plane_count) {
    const Word outside = all_or_none(rule.outside_alive && !topology.wrap);
    flip_rows(cells, alive, outside);
    held.empty() ? flip_rows(free, BitGrid(alive.size()), ~Word{0}) : flip_rows(free, held, ~Word{0});
    for (int w = 0; w < plane_size_; ++w) plane(cells)[w] ^= outside;
    if (topology.wrap) wrap_margin(alive);
  }

  /// A torus's margin is good for one pass only.
  void pass() {
    // With the usual rule known to the compiler, most of decide() falls away.
    !hex_&& rule_.birth == 5 && rule_.survival == 4 ? pass(5, 4, false) : pass(rule_.birth, rule_.survival, hex_);
  }

  void copy_to(BitGrid& alive) {
    alive.with_stride(
        [&, ribbon = plane(cells), to = alive.words().data(), mask = alive.last_word_mask()](auto stride) {
          for (int y = 0; y < alive.size().height; ++y) {
            const Word* const from = ribbon + (row_start(y) >> 6);
            const int shift = row_start(y) & 63;
            for (int w = 0; w < stride; ++w)
              to[y * stride + w] =
                  (from[w] >> shift | from[w + 1] << 1 << (63 - shift)) & (w + 1 < stride ? ~Word{0} : mask);
          }
        });
  }

 private:
  enum Plane : std::uint8_t { cells, free, ones, twos, plane_count };

  [[gnu::always_inline]] void pass(int birth, int survival, bool hex) {
    const Threshold born = threshold(birth);
    const Threshold kept = threshold(survival);
    Word* const now = plane(cells);
    Word* const low = plane(ones);
    Word* const high = plane(twos);
    const Word* const may_change = plane(free);
    // What a cell and those beside it add to the count of a cell above or below. A hex touches two of the three.
    const Words west_counts = Words{} + all_or_none(!hex);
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
      const Words next = decide(here, born, kept, add(shifted(low + w, up), shifted(low + w, down), west ^ east),
                                add(shifted(high + w, up), shifted(high + w, down), west & east));
      west = shifted(now + w + 2, -1);
      store(now + w, here ^ ((here ^ next) & load(may_change + w)));
    }
  }

  Word* plane(Plane which) { return planes_.data() + static_cast<std::size_t>(which) * plane_size_; }
  /// Words before the first, and after the last, are read but play no part.
  int row_start(int y) const { return 128 + grid_.row_start(y); }

  /// Flips the cells of row `y` that are set in `words`, or with `invert` those that are not.
  void flip_row(Word* ribbon, int y, const Word* words, auto stride, Word last_mask, Word invert) const {
    Word* const to = ribbon + (row_start(y) >> 6);
    const int shift = row_start(y) & 63;
    Word carry = 0;
    for (int w = 0; w < stride; ++w) {
      const Word word = (words[w] ^ invert) & (w + 1 < stride ? ~Word{0} : last_mask);
      to[w] ^= word << shift | carry;
      carry = word >> 1 >> (63 - shift);
    }
    to[+stride] ^= carry;
  }

  void flip_rows(Plane which, const BitGrid& grid, Word invert) {
    grid.with_stride(
        [&, ribbon = plane(which), words = grid.words().data(), mask = grid.last_word_mask()](auto stride) {
          for (int y = 0; y < grid.size().height; ++y) flip_row(ribbon, y, words + y * stride, stride, mask, invert);
        });
  }

  void wrap_margin(const BitGrid& alive) {
    const auto [width, height] = alive.size();
    for (int y = -1; y <= height; ++y) {
      const int source = (y + height) % height;
      if (y != source) flip_row(plane(cells), y, alive.row(source).data(), alive.stride(), alive.last_word_mask(), 0);
      for (const int x : {-1, width}) {
        const int bit = row_start(y) + x;
        plane(cells)[bit >> 6] |= static_cast<Word>(alive[{x < 0 ? width - 1 : 0, source}]) << (bit & 63);
      }
    }
  }

  AutomatonRule rule_;
  PaddedGrid grid_;
  bool hex_;
  int up_;
  int down_;
  /// The words that hold cells.
  int first_;
  int end_;
  int plane_size_;
  std::vector<Word> planes_;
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
  if (cells.empty()) return cells;
  // The ends of several rows share one word.
  const int end_width = std::countr_one(cells.last_word_mask());
  cells.with_stride([&, word = cells.words().data(), mask = cells.last_word_mask()](auto stride) mutable {
    BitGrid::Word spare = 0;
    for (int y = 0, used = 64; y < size.height; ++y, used += end_width) {
      for (int w = 1; w < stride; ++w) *word++ = random_word(percent, rng);
      if (used + end_width > 64) {
        spare = random_word(percent, rng);
        used = 0;
      }
      *word++ = spare >> used & mask;
    }
  });
  return cells;
}

}  // namespace mapgen
