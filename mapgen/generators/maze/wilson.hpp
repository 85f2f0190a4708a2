#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <boost/endian/conversion.hpp>
#include <cstdint>
#include <vector>

#include "mapgen/generators/maze.hpp"

/// A tree that grows over a padded array with one byte, its mark, for each node; and Wilson's way of growing it.
namespace mapgen::weaving {

/// A mark's low bits are the Direction in which its node was last left.
inline constexpr std::uint8_t exit_bits = 7;
inline constexpr std::uint8_t woven = 64;
inline constexpr std::uint8_t outside = 128;

/// Random words, drawn in batches.
class DiceCup {
 public:
  explicit DiceCup(Rng& rng) : rng_(rng) {}

  std::uint64_t draw() {
    if (left_ == 0) {
      rng_.fill(words_);
      left_ = words_.size();
    }
    return words_[--left_];
  }

 private:
  Rng& rng_;
  std::array<std::uint64_t, 32> words_{};
  std::size_t left_ = 0;
};

/// Calls `grow` on each node that is neither woven nor outside when its turn comes. The last eight must be one or the
/// other.
template <class Grow>
void grow_everywhere(const std::vector<std::uint8_t>& marks, Grow grow) {
  const std::uint8_t* const first = marks.data();
  for (int node = 0, end = static_cast<int>(marks.size()) - 8; node < end;) {
    const std::uint64_t eight = boost::endian::load_little_u64(first + node);
    const std::uint64_t unwoven = ~(eight | eight >> 1) & 0x0101010101010101U * woven;
    node += std::countr_zero(unwoven) / 8;
    if (unwoven != 0) grow(node++);
  }
}

/// Walks at random until it meets a woven node. Keeping only each node's last exit erases the loops.
/// `step(node, direction)` gives the next node, or the same where there is no way: that leaves the real steps equally
/// likely. With 2 `bits` the directions are a square's sides, and with 3 all eight.
template <int bits, class Step, class Moved>
void walk_to_tree(std::uint8_t* marks, int node, DiceCup& cup, Step step, Moved moved) {
  std::uint64_t dice = cup.draw();
  for (int left = 64 / bits;; dice >>= bits, --left) {
    if (left == 0) [[unlikely]] {
      dice = cup.draw();
      left = 64 / bits;
    }
    const unsigned direction = static_cast<unsigned>(dice << (3 - bits)) & exit_bits;
    marks[node] = static_cast<std::uint8_t>(direction);
    const int next = step(node, direction);
    if ((marks[next] & woven) != 0) return;
    if (next != node) moved(next);
    node = next;
  }
}

/// Weaves what is left of the walk from `node`.
template <class Step>
void weave_walk(std::uint8_t* marks, int node, Step step) {
  unsigned direction = marks[node];
  do {
    marks[node] = static_cast<std::uint8_t>(direction | woven);
    node = step(node, direction);
    direction = marks[node];
  } while ((direction & woven) == 0);
}

/// Whether the tree runs between two nodes, the second of which lies `along` from the first. Each cannot be the other's
/// exit.
constexpr bool joined(std::uint8_t from, Direction along, std::uint8_t to) {
  const auto leaves = [](std::uint8_t mark, Direction exit) { return mark == (woven | static_cast<unsigned>(exit)); };
  return leaves(from, along) != leaves(to, opposite(along));
}

inline constexpr int lanes = 16;

/// Sets `row[x]` to `value(span * x)`. It asks for whole blocks of `lanes` values, which compilers vectorise.
template <int span, class Value>
void fill_row(std::span<std::uint8_t> row, Value value) {
  for (int x = 0, width = static_cast<int>(row.size()); x < width; x += lanes / span) {
    std::array<std::uint8_t, lanes> block;
    for (int i = 0; i < lanes; ++i) block[i] = value(span * x + i);
    for (int i = 0; i < std::min(lanes / span, width - x); ++i) row[x + i] = block[span * i];
  }
}

/// A watcher's view of the walk in progress.
class Trail {
 public:
  /// Follows the exits from `start` to `head`, and says what the last step did.
  template <class Step>
  std::string_view follow(const std::uint8_t* marks, int start, int head, Step step) {
    const std::size_t before = !nodes.empty() && nodes[0] == start ? nodes.size() : 0;
    nodes.assign(1, start);
    while (nodes.back() != head) nodes.push_back(step(nodes.back(), marks[nodes.back()]));
    return nodes.size() < before ? "a loop is erased" : "random walk";
  }

  std::vector<int> nodes;
};

/// Wilson's maze of a whole bounded grid, made by walks that build the walls.
MazeGraph raise_walls(const Topology& cells, Rng& rng, const MazeWatcher& watcher);

}  // namespace mapgen::weaving
