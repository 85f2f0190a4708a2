#include <algorithm>
#include <array>
#include <vector>

#include "mapgen/generators/maze/wilson.hpp"

// The walls of a perfect maze are a tree too: it joins the corners between the cells to the rim, and each such tree is
// one maze. So a uniform tree of walls is a uniform maze. A walk finds the rim much sooner than a single root, and on a
// long strip in a time that does not grow with its length.
namespace mapgen::weaving {
namespace {

/// The corners, in rows between the rows of cells. Hexes are laid out as bricks, two corners long: a corner with an
/// even index has a wall to its south and none to its north, and an odd one the reverse.
template <bool hex>
class WallRaiser {
 public:
  WallRaiser(const Topology& cells, Rng& rng, const MazeWatcher& watcher)
      : cells_(cells),
        cup_(rng),
        watcher_(watcher),
        stride_(hex ? 2 * cells.size.width + 3 : cells.size.width + 1),
        marks_(static_cast<std::size_t>(stride_) * (cells.size.height + 1) + 2 * lanes, rim) {
    for (int y = 1; y < cells.size.height; ++y)
      std::fill_n(&marks_[y * stride_ + span], span * (cells.size.width - 1), 0);
  }

  MazeGraph raise() {
    const std::array offsets{1, 1, hex ? 0 : -stride_, -stride_, -1, -1, stride_, 0};
    const auto step = [&offsets](int corner, unsigned direction) {
      return corner + offsets[direction + (hex ? corner & 1 : 0)];
    };
    std::uint8_t* const marks = marks_.data();
    const auto build_from = [&](int start, auto moved) {
      walk_to_tree<2>(marks, start, cup_, step, moved);
      weave_walk(marks, start, step);
    };
    if (!watcher_) {
      grow_everywhere(marks_, [&](int start) { build_from(start, [](int) {}); });
      return graph();
    }
    Trail trail;
    grow_everywhere(marks_, [&](int start) {
      trail.nodes.assign(1, start);
      build_from(start, [&](int head) { show(trail.follow(marks, start, head, step), trail.nodes); });
      trail.nodes.push_back(step(trail.nodes.back(), marks[trail.nodes.back()] & exit_bits));
      show("the walk becomes a wall", trail.nodes);
    });
    return graph();
  }

 private:
  /// Corners along a cell's top.
  static constexpr int span = hex ? 2 : 1;

  /// Woven, with an exit that no wall has.
  static constexpr std::uint8_t rim = woven | static_cast<std::uint8_t>(Direction::north_east);

  /// The side's bit, unless a wall runs from the one corner to the other, which lies `along` from it.
  static std::uint8_t gap(Direction side, std::uint8_t from, Direction along, std::uint8_t to) {
    return joined(from, along, to) ? 0 : direction_bit(side);
  }

  static std::uint8_t passages_within(const std::uint8_t* top, const std::uint8_t* bottom) {
    using enum Direction;
    unsigned ways = gap(west, top[0], south, bottom[0]) | gap(east, top[span], south, bottom[span]);
    if constexpr (hex)
      ways |= gap(north_west, top[0], east, top[1]) | gap(north_east, top[1], east, top[2]) |
              gap(south_west, bottom[0], east, bottom[1]) | gap(south_east, bottom[1], east, bottom[2]);
    else
      ways |= gap(north, top[0], east, top[1]) | gap(south, bottom[0], east, bottom[1]);
    return static_cast<std::uint8_t>(ways);
  }

  MazeGraph graph() const {
    constexpr std::uint8_t upward = 0b0000'1110;
    constexpr std::uint8_t downward = 0b1110'0000;
    const auto [width, height] = cells_.size;
    MazeGraph maze{cells_, Layer<std::uint8_t>(cells_.size), cells_.size.centre()};
    for (int y = 0; y < height; ++y) {
      const bool shifted = hex && y % 2 != 0;
      const std::uint8_t* const top = &marks_[y * stride_ + (shifted ? 1 : 0)];
      const std::uint8_t* const bottom = top + stride_;
      const auto inward = static_cast<std::uint8_t>(~((y == 0 ? upward : 0) | (y == height - 1 ? downward : 0)));
      const std::span row = maze.passages.row(y);
      fill_row<span>(row,
                     [=](int x) { return static_cast<std::uint8_t>(passages_within(top + x, bottom + x) & inward); });
      row[0] &= shifted ? 0b1110'1111 : 0b1100'0111;
      row[width - 1] &= shifted ? 0b0111'1100 : 0b1111'1110;
    }
    return maze;
  }

  void show(std::string_view caption, const std::vector<int>& corners) const {
    std::vector<MazeWall> walls;
    for (std::size_t i = 1; i < corners.size(); ++i) {
      const auto [first, second] = std::minmax(corners[i - 1], corners[i]);
      const int y = first / stride_;
      const int column = first % stride_ - (hex ? y % 2 : 0);
      const Direction top = !hex ? Direction::north : column % 2 == 0 ? Direction::north_west : Direction::north_east;
      walls.push_back({{column / span, y}, second == first + 1 ? top : Direction::west});
    }
    watcher_({graph(), caption, {}, walls});
  }

  const Topology cells_;
  DiceCup cup_;
  const MazeWatcher& watcher_;
  int stride_;
  std::vector<std::uint8_t> marks_;
};

}  // namespace

MazeGraph raise_walls(const Topology& cells, Rng& rng, const MazeWatcher& watcher) {
  if (cells.grid == Grid::hex) return WallRaiser<true>(cells, rng, watcher).raise();
  return WallRaiser<false>(cells, rng, watcher).raise();
}

}  // namespace mapgen::weaving
