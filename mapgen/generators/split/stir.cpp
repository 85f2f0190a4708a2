#include <algorithm>

#include "mapgen/generators/split/board.hpp"

namespace mapgen::splitting {
namespace {

/// Tries for each plot. The first is enough for 9x5 to show the statistics of all its splits.
constexpr int small_board_tries = 1300;
constexpr int large_board_tries = 300;
constexpr int most_tries = 2'000'000;

/// Boards that fit one word, with a spare column so that no shift runs into the next row.
class SmallStirrer {
 public:
  static bool fits(Size size) { return (size.width + 1) * size.height <= 64; }

  SmallStirrer(Board& board, const SwapWatcher& watcher)
      : board_(board), watcher_(watcher), stride_(std::min(board.size.width + 1, 63)) {
    int count = 0;
    for_each_point(board.size, [&](Point p) {
      const Tile letter = board.plots[board.index(p)];
      if (letter == tile::nothing) return;
      const auto bit = static_cast<std::uint8_t>(p.y * stride_ + p.x);
      region_[bit] = static_cast<std::uint8_t>(letter - region_tile(0));
      plots_[region_[bit]] |= Word{1} << bit;
      picks_[count++] = bit;
    });
    for (std::size_t i = count; i < picks_.size(); ++i) picks_[i] = picks_[i - count];
    for (int region = 0; region < most_regions; ++region) store(region, plots_[region]);
  }

  void stir(int tries, Rng& rng) {
    std::array<std::uint64_t, 64> dice{};
    for (; tries > 0; tries -= 4 * static_cast<int>(dice.size())) {
      rng.fill(dice);
      for (const std::uint64_t word : dice) {
#pragma GCC unroll 4
        for (int shift = 0; shift < 64; shift += 16) {
          const int a = picks_[word >> shift & 0xffU];
          const int b = picks_[word >> (shift + 8) & 0xffU];
          if ((borders_[region_[a]] >> b & borders_[region_[b]] >> a & 1U) != 0) try_pair(a, b);
        }
      }
    }
    for_each_point(board_.size, [&](Point p) {
      Tile& letter = board_.plots[board_.index(p)];
      if (letter != tile::nothing) letter = region_tile(region_[p.y * stride_ + p.x]);
    });
  }

 private:
  using Word = std::uint64_t;

  Word grown(Word plots) const { return plots | plots << 1 | plots >> 1 | plots << stride_ | plots >> stride_; }

  /// A region of one plot can move anywhere.
  void store(int region, Word plots) {
    plots_[region] = plots;
    borders_[region] = ((plots & (plots - 1)) == 0 ? ~Word{0} : grown(plots)) & ~plots;
  }

  void try_pair(int a, int b) {
    const Word pair = Word{1} << a | Word{1} << b;
    const Word first = plots_[region_[a]] ^ pair;
    const Word second = plots_[region_[b]] ^ pair;
    Word reached_first = Word{1} << b;
    Word reached_second = Word{1} << a;
    for (Word before = 0; before != (reached_first | reached_second);) {
#pragma GCC unroll 5
      for (int step = 0; step < 5; ++step) {
        before = reached_first | reached_second;
        reached_first = grown(reached_first) & first;
        reached_second = grown(reached_second) & second;
      }
    }
    const bool kept = (reached_first | reached_second) == (first | second);
    if (kept) {
      store(region_[a], first);
      store(region_[b], second);
      std::swap(region_[a], region_[b]);
    }
    if (watcher_) watcher_({a % stride_, a / stride_}, {b % stride_, b / stride_}, kept);
  }

  Board& board_;
  const SwapWatcher& watcher_;
  int stride_;
  /// A plot for each value of a random byte.
  std::array<std::uint8_t, 256> picks_{};
  std::array<std::uint8_t, 64> region_{};
  std::array<Word, most_regions> plots_{};
  /// The plots that each region could take in.
  std::array<Word, most_regions> borders_{};
};

class LargeStirrer {
 public:
  LargeStirrer(Board& board, std::span<const int> areas, const SwapWatcher& watcher)
      : board_(board), areas_(areas), watcher_(watcher) {}

  /// The second plot is drawn from a window near the first: far pairs on a large board hardly ever swap.
  void stir(int tries, Rng& rng) {
    const auto [width, height] = board_.size;
    constexpr int window = 16;
    for (; tries > 0; --tries) {
      const std::uint64_t dice = rng();
      const auto below = [dice](int shift, int count) {
        return static_cast<int>(dice >> shift & 0xffffU) * count >> 16;
      };
      const auto near = [&](int from, int shift, int side) {
        const int span = std::min(side, window);
        const int to = from + below(shift, span) - span / 2;
        return to + (to < 0 ? side : 0) - (to >= side ? side : 0);
      };
      const Point a{below(0, width), below(16, height)};
      const Point b{near(a.x, 32, width), near(a.y, 48, height)};
      try_pair(board_.index(a), board_.index(b));
    }
  }

 private:
  bool takes_in(Tile region, int plot) const {
    const Tile* here = &board_.plots[plot];
    const auto is = [&](int offset) { return static_cast<int>(here[offset] == region); };
    return (is(1) | is(-1) | is(board_.stride) | is(-board_.stride)) != 0 || areas_[region - region_tile(0)] == 1;
  }

  void try_pair(int a, int b) {
    const Tile first = board_.plots[a];
    const Tile second = board_.plots[b];
    if (first == second || first == tile::nothing || second == tile::nothing) return;
    std::swap(board_.plots[a], board_.plots[b]);
    const bool borders = takes_in(first, b) && takes_in(second, a);
    const bool kept = borders && holds_without(first, a) && holds_without(second, b);
    if (!kept) std::swap(board_.plots[a], board_.plots[b]);
    if (borders && watcher_) watcher_(board_.point(a), board_.point(b), kept);
  }

  /// The region's plots in the 8x8 window that has `middle` at 3,3, as a byte to a row.
  std::uint64_t window_of(Tile region, int middle) const {
    constexpr std::uint64_t ones = 0x0101010101010101U;
    std::uint64_t window = 0;
    for (int row = 0; row < 8; ++row) {
      const auto* const first = &board_.plots[middle + (row - 3) * board_.stride - 3];
      std::uint64_t letters = 0;
#pragma GCC unroll 8
      for (int x = 0; x < 8; ++x) letters |= std::uint64_t{static_cast<std::uint8_t>(first[x])} << 8 * x;
      const std::uint64_t same = ~((letters ^ ones * static_cast<std::uint8_t>(region)) + ones * 0x7f) >> 7 & ones;
      window |= (same * 0x0102040810204080U >> 56) << 8 * row;
    }
    return window;
  }

  /// Whether the region's plots beside one that it lost still reach each other nearby. A swap that only a wider
  /// search could prove is refused, which bounds the work of a try.
  bool holds_without(Tile region, int lost) const {
    if (board_.arcs(lost, region) <= 1) return true;
    constexpr std::uint64_t first_column = 0x0101010101010101U;
    const auto grown = [](std::uint64_t plots) {
      return plots | (plots << 1 & ~first_column) | (plots & ~first_column) >> 1 | plots << 8 | plots >> 8;
    };
    const std::uint64_t window = window_of(region, lost);
    const std::uint64_t beside = grown(std::uint64_t{1} << 27) & window;
    std::uint64_t reached = beside & -beside;
    for (std::uint64_t before = 0; before != reached;) {
#pragma GCC unroll 6
      for (int step = 0; step < 6; ++step) reached = grown(before = reached) & window;
    }
    return (beside & ~reached) == 0;
  }

  Board& board_;
  std::span<const int> areas_;
  const SwapWatcher& watcher_;
};

}  // namespace

void stir_split(Board& board, std::span<const int> areas, Rng& rng, const SwapWatcher& watcher) {
  if (SmallStirrer::fits(board.size))
    SmallStirrer(board, watcher).stir(small_board_tries * board.size.area(), rng);
  else
    LargeStirrer(board, areas, watcher).stir(std::min(large_board_tries * board.size.area(), most_tries), rng);
}

}  // namespace mapgen::splitting
