#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "mapgen/core/error.hpp"
#include "mapgen/generators/maze/wilson.hpp"
#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/padded_grid.hpp"
#include "mapgen/spatial/pieces.hpp"

namespace mapgen::weaving {
namespace {

/// A woven cell's exit leads towards the root, which has none.
constexpr std::uint8_t rooted = woven | 8;
/// Marks a cell on Prim's frontier.
constexpr std::uint8_t listed = 1;

/// For a set of directions, and a number below 60 (which 1 to 6 all divide), the mark of a cell that leaves by one.
constexpr auto nth_exit = [] {
  std::array<std::array<std::uint8_t, 60>, 256> table{};
  table[0].fill(rooted);
  for (unsigned set = 1; set < 256; ++set) {
    unsigned left = 0;
    for (std::uint8_t& mark : table[set]) {
      if (left == 0) left = set;
      mark = static_cast<std::uint8_t>(woven | std::countr_zero(left));
      left &= left - 1;
    }
  }
  return table;
}();

template <bool hex>
constexpr auto side_numbers = [] {
  if constexpr (hex)
    return std::array{0U, 1U, 3U, 4U, 5U, 7U};
  else
    return std::array{0U, 2U, 4U, 6U};
}();

/// Grows a tree of passages.
class Weaver {
 public:
  Weaver(const Topology& cells, const BitGrid& mask, Rng& rng, const MazeWatcher& watcher)
      : cells_(cells),
        mask_(mask),
        cup_(rng),
        watcher_(watcher),
        hex_(cells.grid == Grid::hex),
        grid_(cells),
        marks_(grid_.size() + 2 * lanes, outside) {
    for (const Direction side : cells.sides()) offsets_[static_cast<std::size_t>(side)] = grid_.offset(side);
    root_ = cells.size.centre();
    if (mask.empty()) {
      for (int y = 0; y < cells.size.height; ++y) std::fill_n(&marks_[grid_.index({0, y})], cells.size.width, 0);
      return;
    }
    spread_cells<std::uint8_t>(mask, 0, outside, marks_, [grid = grid_](int y) { return grid.row_start(y); });
    if (mask[root_]) return;
    if (const auto first = std::ranges::find(marks_, 0); first != marks_.end())
      root_ = grid_.point(static_cast<int>(first - marks_.begin()));
  }

  MazeGraph weave(MazeAlgorithm algorithm) {
    switch (algorithm) {
      case MazeAlgorithm::wilson:
        plant_roots();
        if (watcher_)
          grow_everywhere(marks_,
                          [this](int cell) { hex_ ? walk_to_maze<3, true>(cell) : walk_to_maze<2, true>(cell); });
        else if (hex_)
          grow_everywhere(marks_, [this](int cell) { walk_to_maze<3, false>(cell); });
        else
          grow_everywhere(marks_, [this](int cell) { walk_to_maze<2, false>(cell); });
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
  template <class Grow>
  void grow_from_root(Grow grow) {
    if (marks_[grid_.index(root_)] == 0) grow(grid_.index(root_));
    grow_everywhere(marks_, grow);
  }

  /// The cell that a step leads to; a cell that is `outside` if there is none.
  int step(int cell, unsigned direction) const {
    const int next = cell + offsets_[direction];
    return cells_.wrap && marks_[next] == outside ? grid_.wrapped(next) : next;
  }

  /// The directions of the neighbours that are still to be woven.
  template <bool hex>
  unsigned free_neighbours(int cell) const {
    const auto is_free = [&](unsigned direction) {
      return static_cast<unsigned>(marks_[step(cell, direction)] == 0) << direction;
    };
    return is_free(0) | is_free(4) |
           (hex ? is_free(1) | is_free(3) | is_free(5) | is_free(7) : is_free(2) | is_free(6));
  }

  void plant_roots() {
    if (mask_.empty()) {
      marks_[grid_.index(root_)] = rooted;
      return;
    }
    const Pieces pieces(cells_, mask_);
    std::vector<bool> planted(pieces.areas().size());
    const auto plant = [&](int piece, Point p) {
      if (!planted[piece]) marks_[grid_.index(p)] = rooted;
      planted[piece] = true;
    };
    if (mask_[root_]) plant(pieces.at(root_), root_);
    pieces.for_each_run([&](int piece, int y, int begin, int) { plant(piece, {begin, y}); });
  }

  template <int bits, bool watched>
  void walk_to_maze(int start) {
    std::uint8_t* const marks = marks_.data();
    const auto walk = [this, marks](int cell, unsigned direction) {
      const int next = cell + offsets_[direction];
      if (marks[next] != outside) [[likely]]
        return next;
      return marks[step(cell, direction)] == outside ? cell : step(cell, direction);
    };
    walk_to_tree<bits>(marks, start, cup_, walk, [&](int head) {
      if (watched) show(trail_.follow(marks, start, head, walk), trail_.nodes);
    });
    weave_walk(marks, start, walk);
    if (watched) show("the walk joins the maze", {start});
  }

  template <bool hex>
  void backtrack(int start) {
    marks_[start] = rooted;
    for (int cell = start;;) {
      if (const unsigned ways = free_neighbours<hex>(cell); ways != 0) {
        const unsigned direction = nth_exit[ways][Dice(cup_.draw()).below(60)] & exit_bits;
        cell = step(cell, direction);
        marks_[cell] = static_cast<std::uint8_t>(woven | (direction ^ 4U));
        if (watcher_) show("digging on", {cell});
      } else if (cell == start) {
        return;
      } else {
        cell = step(cell, marks_[cell] & exit_bits);
      }
    }
  }

  /// Which neighbours are woven or free is a coin toss, so that takes no branch.
  template <bool hex, bool wrap>
  void prim(int start) {
    std::uint8_t* const marks = marks_.data();

    const std::array<int, 8> offsets = offsets_;
    const bool watched = static_cast<bool>(watcher_);
    frontier_.resize(std::max<std::size_t>(frontier_.size(), 128));
    frontier_[0] = start;
    for (std::size_t waiting = 1; waiting > 0;) {
      if (frontier_.size() < waiting + 8) frontier_.resize(2 * waiting);
      int* const frontier = frontier_.data();
      const std::uint64_t dice = cup_.draw();
      int& chosen = frontier[(dice >> 32) * waiting >> 32];
      const int cell = chosen;
      chosen = frontier[--waiting];
      unsigned ways = 0;
#pragma GCC unroll 6
      for (const unsigned side : side_numbers<hex>) {
        const int next = wrap ? step(cell, side) : cell + offsets[side];
        const unsigned state = marks[next];
        ways |= (state / woven & 1U) << side;
        frontier[waiting] = next;
        const unsigned fresh = state == 0 ? 1 : 0;
        waiting += fresh;
        marks[next] = static_cast<std::uint8_t>(state + fresh * listed);
      }
      marks[cell] = nth_exit[ways][(dice & 0xffff'ffffU) * 60 >> 32];
      if (watched) show("a frontier cell joins", {cell});
    }
  }

  /// A passage is the exit of the cell at one end of it.
  template <bool hex>
  void find_passages(Layer<std::uint8_t>& passages) const {
    for (int y = 0; y < cells_.size.height; ++y)
      fill_row<1>(passages.row(y), [marks = &marks_[grid_.row_start(y)], offsets = offsets_](int x) {
        unsigned ways = 0;
#pragma GCC unroll 6
        for (const unsigned side : side_numbers<hex>)
          ways |= joined(marks[x], static_cast<Direction>(side), marks[x + offsets[side]]) ? 1U << side : 0U;
        return static_cast<std::uint8_t>(ways);
      });
  }

  MazeGraph graph() const {
    MazeGraph maze{cells_, Layer<std::uint8_t>(cells_.size), root_};
    hex_ ? find_passages<true>(maze.passages) : find_passages<false>(maze.passages);
    if (!cells_.wrap) return maze;
    const auto [width, height] = cells_.size;
    for (const Rect edge :
         {Rect{0, 0, width, 1}, {0, height - 1, width, 1}, {0, 0, 1, height}, {width - 1, 0, 1, height}})
      for_each_point(edge, [&](Point p) {
        if (const std::uint8_t mark = marks_[grid_.index(p)]; (mark & ~exit_bits) == woven)
          set_passage(maze, p, static_cast<Direction>(mark & exit_bits), true);
      });
    return maze;
  }

  void show(std::string_view caption, const std::vector<int>& cells) const {
    std::vector<Point> points(cells.size());
    std::ranges::transform(cells, points.begin(), [this](int cell) { return grid_.point(cell); });
    watcher_({graph(), caption, points});
  }

  const Topology cells_;
  const BitGrid& mask_;
  DiceCup cup_;
  const MazeWatcher& watcher_;
  bool hex_;
  PaddedGrid grid_;
  std::array<int, 8> offsets_{};
  std::vector<std::uint8_t> marks_;

  std::vector<int> frontier_;
  Point root_;
  Trail trail_;
};

}  // namespace
}  // namespace mapgen::weaving

namespace mapgen {

MazeGraph weave_maze(const Topology& cells, MazeAlgorithm algorithm, Rng& rng, const BitGrid& mask,
                     const MazeWatcher& watcher) {
  if (cells.size.width < 1 || cells.size.height < 1) return {};
  check_topology(cells);
  if (!mask.empty() && mask.size() != cells.size) throw BadInput("a maze's mask must have the size of its cells");
  // Hexes have twice as many corners as cells, so their walls are the quicker way only on a strip.
  const auto [shorter, longer] = std::minmax(cells.size.width, cells.size.height);
  if (algorithm == MazeAlgorithm::wilson && !cells.wrap && mask.empty() &&
      (cells.grid == Grid::square || longer >= 4 * shorter))
    return weaving::raise_walls(cells, rng, watcher);
  return weaving::Weaver(cells, mask, rng, watcher).weave(algorithm);
}

}  // namespace mapgen
