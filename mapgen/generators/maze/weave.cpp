#include <algorithm>
#include <array>
#include <bit>
#include <boost/endian/conversion.hpp>
#include <vector>

#include "mapgen/core/error.hpp"
#include "mapgen/generators/maze.hpp"
#include "mapgen/spatial/pieces.hpp"

namespace mapgen::weaving {
namespace {

/// A cell's state; 0 if it is none of these.
constexpr std::uint8_t listed = 1;
constexpr std::uint8_t woven = 2;
constexpr std::uint8_t outside = 4;

/// For a set of directions, and a number below 60 (which 1 to 6 all divide), one of the set.
constexpr auto nth_direction = [] {
  std::array<std::array<std::uint8_t, 60>, 256> table{};
  for (unsigned set = 1; set < 256; ++set) {
    unsigned left = 0;
    for (std::uint8_t& direction : table[set]) {
      if (left == 0) left = set;
      direction = static_cast<std::uint8_t>(std::countr_zero(left));
      left &= left - 1;
    }
  }
  return table;
}();

/// The cells in one padded array. Hex rows are skewed, so that on either grid a step is one fixed offset.
class Weaver {
 public:
  Weaver(const Topology& cells, const BitGrid& mask, Rng& rng, const MazeWatcher& watcher)
      : cells_(cells),
        mask_(mask),
        rng_(rng),
        watcher_(watcher),
        hex_(cells.grid == Grid::hex),
        stride_(cells.size.width + 3),
        states_(static_cast<std::size_t>(stride_) * (cells.size.height + 2) + 8, outside),
        exits_(states_.size()),
        passages_(states_.size()) {
    for (const Direction side : cells.sides())
      offsets_[static_cast<std::size_t>(side)] = index(cells.delta(0, side)) - index({0, 0});
    root_ = cells.size.centre();
    if (mask.empty()) {
      for (int y = 0; y < cells.size.height; ++y) std::fill_n(&states_[index({0, y})], cells.size.width, 0);
      return;
    }
    for (int y = 0; y < cells.size.height; ++y) {
      std::uint8_t* const row = &states_[row_start(y)];
      for (int w = 0; w < mask.stride(); ++w)
        for (BitGrid::Word bits = mask.row(y)[w]; bits != 0; bits &= bits - 1) row[64 * w + std::countr_zero(bits)] = 0;
    }
    if (const auto first = std::ranges::find(states_, 0); !mask[root_] && first != states_.end())
      root_ = point(static_cast<int>(first - states_.begin()));
  }

  MazeGraph weave(MazeAlgorithm algorithm) {
    switch (algorithm) {
      case MazeAlgorithm::wilson:
        plant_roots();
        if (watcher_)
          grow_everywhere([this](int cell) { hex_ ? walk_to_maze<3, true>(cell) : walk_to_maze<2, true>(cell); });
        else if (hex_)
          grow_everywhere([this](int cell) { walk_to_maze<3, false>(cell); });
        else
          grow_everywhere([this](int cell) { walk_to_maze<2, false>(cell); });
        break;
      case MazeAlgorithm::backtracker:
        grow_from_root([this](int cell) { hex_ ? backtrack<true>(cell) : backtrack<false>(cell); });
        break;
      case MazeAlgorithm::prim:
        if (cells_.wrap)
          grow_from_root([this](int cell) { hex_ ? prim<true, true>(cell) : prim<false, true>(cell); });
        else
          grow_from_root([this](int cell) { hex_ ? prim<true, false>(cell) : prim<false, false>(cell); });
        break;
    }
    return graph();
  }

 private:
  int row_start(int y) const { return (y + 1) * stride_ + 1 - (hex_ ? y >> 1 : 0); }
  int index(Point p) const { return row_start(p.y) + p.x; }
  Point point(int cell) const {
    int y = hex_ ? 2 * cell / (2 * stride_ - 1) : cell / stride_;
    while (row_start(y) - 1 > cell) --y;
    return {cell - row_start(y), y};
  }

  /// Calls `grow` on each cell that is still not woven when its turn comes.
  template <class Grow>
  void grow_everywhere(Grow grow) {
    const std::uint8_t* const states = states_.data();
    const int end = index({cells_.size.width, cells_.size.height - 1});
    for (int cell = 0; cell < end;) {
      const std::uint64_t eight = boost::endian::load_little_u64(states + cell);
      const std::uint64_t unwoven = ~(eight | eight >> 1) & 0x0101010101010101U * woven;
      cell += std::countr_zero(unwoven) / 8;
      if (unwoven != 0) grow(cell++);
    }
  }

  template <class Grow>
  void grow_from_root(Grow grow) {
    if (states_[index(root_)] == 0) grow(index(root_));
    grow_everywhere(grow);
  }

  /// The cell that a step leads to; a cell that is `outside` if there is none.
  int step(int cell, unsigned direction) const {
    const int next = cell + offsets_[direction];
    return cells_.wrap && states_[next] == outside ? wrapped(next) : next;
  }
  int wrapped(int cell) const { return index(*cells_.locate(point(cell))); }

  void join(int cell, unsigned direction, int next) {
    passages_[cell] |= static_cast<std::uint8_t>(1U << direction);
    passages_[next] |= static_cast<std::uint8_t>(1U << (direction ^ 4U));
  }

  /// The directions of the neighbours that are still to be woven.
  template <bool hex>
  unsigned free_neighbours(int cell) const {
    const auto is_free = [&](unsigned direction) {
      return static_cast<unsigned>(states_[step(cell, direction)] == 0) << direction;
    };
    return is_free(0) | is_free(4) |
           (hex ? is_free(1) | is_free(3) | is_free(5) | is_free(7) : is_free(2) | is_free(6));
  }

  std::uint64_t draw() {
    if (dice_left_ == 0) {
      rng_.fill(dice_);
      dice_left_ = dice_.size();
    }
    return dice_[--dice_left_];
  }
  unsigned roll(unsigned count) { return static_cast<unsigned>((draw() >> 32) * count >> 32); }

  void plant_roots() {
    if (mask_.empty()) {
      states_[index(root_)] = woven;
      return;
    }
    const Pieces pieces(cells_, mask_);
    std::vector<bool> planted(pieces.areas().size());
    const auto plant = [&](int piece, Point p) {
      if (!planted[piece]) states_[index(p)] = woven;
      planted[piece] = true;
    };
    if (mask_[root_]) plant(pieces.at(root_), root_);
    pieces.for_each_run([&](int piece, int y, int begin, int) { plant(piece, {begin, y}); });
  }

  /// Wilson's step. Keeping only each cell's last exit erases the loops. A step into a wall, or north or south on
  /// hex, stays put, which leaves the real steps equally likely.
  template <int bits, bool watched>
  void walk_to_maze(int start) {
    std::uint8_t* const states = states_.data();
    std::uint8_t* const exits = exits_.data();
    std::uint64_t dice = draw();
    for (int cell = start, left = 64 / bits;; dice >>= bits, --left) {
      if (left == 0) [[unlikely]] {
        dice = draw();
        left = 64 / bits;
      }
      const unsigned direction = static_cast<unsigned>(dice << (3 - bits)) & 7U;
      exits[cell] = static_cast<std::uint8_t>(direction);
      int next = cell + offsets_[direction];
      if (states[next] != 0) [[unlikely]] {
        if (cells_.wrap && states[next] == outside) next = wrapped(next);
        if (states[next] == woven) break;
        if (states[next] == outside) continue;
      }
      if (watched && next != cell) show_walk(start, next);
      cell = next;
    }
    int cell = start;
    do {
      const unsigned direction = exits[cell];
      const int next = step(cell, direction);
      states[cell] = woven;
      join(cell, direction, next);
      cell = next;
    } while (states[cell] != woven);
    if (watched) show("the walk joins the maze", start);
  }

  template <bool hex>
  void backtrack(int start) {
    states_[start] = woven;
    for (int cell = start;;) {
      if (const unsigned ways = free_neighbours<hex>(cell); ways != 0) {
        const unsigned direction = nth_direction[ways][roll(60)];
        const int next = step(cell, direction);
        states_[next] = woven;
        exits_[next] = static_cast<std::uint8_t>(direction ^ 4U);
        join(cell, direction, next);
        cell = next;
        if (watcher_) show("digging on", cell);
      } else if (cell == start) {
        return;
      } else {
        cell = step(cell, exits_[cell]);
      }
    }
  }

  /// Which neighbours are woven or free is a coin toss, so that takes no branch.
  template <bool hex, bool wrap>
  void prim(int start) {
    constexpr std::array<unsigned, 6> sides =
        hex ? std::array{0U, 1U, 3U, 4U, 5U, 7U} : std::array{0U, 2U, 4U, 6U, 0U, 0U};
    std::uint8_t* const states = states_.data();
    std::uint8_t* const passages = passages_.data();
    const std::array<int, 8> offsets = offsets_;
    const bool watched = static_cast<bool>(watcher_);
    frontier_.resize(std::max<std::size_t>(frontier_.size(), 256));
    frontier_[0] = start;
    for (std::size_t waiting = 1; waiting > 0;) {
      if (frontier_.size() < waiting + 8) frontier_.resize(2 * waiting);
      int* const frontier = frontier_.data();
      int& chosen = frontier[roll(static_cast<unsigned>(waiting))];
      const int cell = chosen;
      chosen = frontier[--waiting];
      unsigned ways = 0;
#pragma GCC unroll 6
      for (std::size_t side = 0; side < (hex ? 6 : 4); ++side) {
        const int next = wrap ? step(cell, sides[side]) : cell + offsets[sides[side]];
        const unsigned state = states[next];
        ways |= (state / woven & 1U) << sides[side];
        frontier[waiting] = next;
        const unsigned fresh = state == 0 ? 1 : 0;
        waiting += fresh;
        states[next] = static_cast<std::uint8_t>(state + fresh * listed);
      }
      if (ways != 0) {
        const unsigned direction = nth_direction[ways][roll(60)];
        passages[cell] |= static_cast<std::uint8_t>(1U << direction);
        passages[wrap ? step(cell, direction) : cell + offsets[direction]] |=
            static_cast<std::uint8_t>(1U << (direction ^ 4U));
      }
      states[cell] = woven;
      if (watched) show("a frontier cell joins", cell);
    }
  }

  MazeGraph graph() const {
    MazeGraph maze{cells_, Layer<std::uint8_t>(cells_.size), root_};
    for (int y = 0; y < cells_.size.height; ++y)
      std::copy_n(&passages_[index({0, y})], cells_.size.width, maze.passages.row(y).begin());
    return maze;
  }

  void show(std::string_view caption, int cell) {
    const Point p = point(cell);
    watcher_(graph(), caption, {&p, 1});
    walked_ = 0;
  }

  void show_walk(int start, int head) {
    std::vector<Point> walk{point(start)};
    for (int cell = start; cell != head;) {
      cell = step(cell, exits_[cell]);
      walk.push_back(point(cell));
    }
    watcher_(graph(), walk.size() < walked_ ? "a loop is erased" : "random walk", walk);
    walked_ = walk.size();
  }

  const Topology cells_;
  const BitGrid& mask_;
  Rng& rng_;
  const MazeWatcher& watcher_;
  bool hex_;
  int stride_;
  std::array<int, 8> offsets_{};
  std::vector<std::uint8_t> states_;
  /// The Direction in which Wilson's walk last left each cell, or the backtracker's way back.
  std::vector<std::uint8_t> exits_;
  std::vector<std::uint8_t> passages_;
  std::vector<int> frontier_;
  Point root_;
  std::array<std::uint64_t, 64> dice_{};
  std::size_t dice_left_ = 0;
  std::size_t walked_ = 0;
};

}  // namespace
}  // namespace mapgen::weaving

namespace mapgen {

MazeGraph weave_maze(const Topology& cells, MazeAlgorithm algorithm, Rng& rng, const BitGrid& mask,
                     const MazeWatcher& watcher) {
  if (cells.size.width < 1 || cells.size.height < 1) return {};
  check_topology(cells);
  if (!mask.empty() && mask.size() != cells.size) throw BadInput("a maze's mask must have the size of its cells");
  return weaving::Weaver(cells, mask, rng, watcher).weave(algorithm);
}

}  // namespace mapgen
