#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <span>
#include <vector>

#include "mapgen/core/geometry.hpp"

namespace mapgen {

enum class Grid : std::uint8_t { square, hex };

/// Up to eight cells, without allocation.
class Neighbours {
 public:
  Neighbours() = default;
  /// The first `count` of those offsets from a cell.
  Neighbours(Point centre, const std::array<Point, 8>& offsets, int count) : count_(count) {
    for (std::size_t i = 0; i < offsets.size(); ++i) points_[i] = centre + offsets[i];
  }

  void push_back(Point p) { points_[count_++] = p; }
  const Point* begin() const { return points_.data(); }
  const Point* end() const { return points_.data() + count_; }
  int size() const { return count_; }
  Point operator[](int i) const { return points_[i]; }

 private:
  std::array<Point, 8> points_;
  int count_ = 0;
};

/// Hex cells in axial coordinates (x is q, y is r), where steps are the same on every row.
constexpr Point to_axial(Point p) { return {p.x - (p.y >> 1), p.y}; }
constexpr Point from_axial(Point a) { return {a.x + (a.y >> 1), a.y}; }

/// The shape of a map: square or pointy-top hex cells, bounded or wrapped into a torus.
/// A hex torus needs an even height.
struct Topology {
  Size size;
  Grid grid = Grid::square;
  bool wrap = false;

  bool contains(Point p) const { return size.contains(p); }
  int index(Point p) const { return p.y * size.width + p.x; }
  Point point(int cell) const { return {cell % size.width, cell / size.width}; }

  /// The 4 or 6 directions in which cells share a side. These decide what is connected.
  std::span<const Direction> sides() const {
    return grid == Grid::hex ? std::span<const Direction>(hex_sides) : square_sides;
  }
  /// The 8 or 6 directions in which a walker can move.
  std::span<const Direction> moves() const {
    return grid == Grid::hex ? std::span<const Direction>(hex_sides) : square_moves;
  }

  /// The cell that `p` names: wrapped on a torus, nothing if it is off a bounded map.
  std::optional<Point> locate(Point p) const {
    if (contains(p)) return p;
    if (!wrap) return std::nullopt;
    return Point{(p.x % size.width + size.width) % size.width, (p.y % size.height + size.height) % size.height};
  }

  /// The change of column and row for one step from a cell of row `y`.
  Point delta(int y, Direction direction) const {
    Point d = square_deltas[static_cast<std::size_t>(direction)];
    if (grid == Grid::hex && d.y != 0) d.x = (d.x > 0 ? 0 : -1) + (y & 1);
    return d;
  }

  /// Nothing at the edge of a bounded map, or north and south on hex.
  /// Do not keep the result in a const variable: GCC then holds it in memory, and a loop takes three times as long.
  [[gnu::always_inline]] std::optional<Point> step(Point from, Direction direction) const {
    if (grid == Grid::hex && (direction == Direction::north || direction == Direction::south)) return std::nullopt;
    return locate(from + delta(from.y, direction));
  }

  /// The cells that share a side with `p`, in the order of sides().
  Neighbours neighbours(Point p) const { return steps_from(p, side_deltas, 4); }
  /// The cells one move from `p`, in the order of moves().
  Neighbours around(Point p) const { return steps_from(p, square_deltas, 8); }
  /// The move from one cell to the other, if there is one.
  std::optional<Direction> direction(Point from, Point to) const;

  /// The copy of `to` that lies nearest `from` when a torus is unrolled; it may be off the map.
  Point nearest_image(Point from, Point to) const { return wrap ? nearest_wrapped(from, to) : to; }
  /// The fewest moves between two cells on open ground.
  [[gnu::always_inline]] int distance(Point a, Point b) const { return length(offset(a, nearest_image(a, b))); }
  /// The squared straight-line distance between centres, in cells.
  int distance_squared(Point a, Point b) const { return length_squared(offset(a, nearest_image(a, b))); }
  /// Whether `p` is in the round disc of that radius. Radius 1 is a cell and all around it.
  bool within(Point centre, Point p, int radius) const { return distance_squared(centre, p) <= radius * (radius + 1); }
  /// Every cell within() the radius, each once.
  std::vector<Point> disc(Point centre, int radius) const;

  /// The first `count` cells, one move apart, from `from` (left out) through `towards` and beyond.
  /// Stops early at the edge of a bounded map.
  std::vector<Point> ray(Point from, Point towards, int count) const;
  /// The ray that ends on `to`.
  std::vector<Point> line(Point from, Point to) const { return ray(from, to, distance(from, to)); }

  friend bool operator==(const Topology&, const Topology&) = default;

 private:
  static constexpr std::array square_sides{Direction::east, Direction::north, Direction::west, Direction::south};
  static constexpr std::array square_moves{Direction::east,       Direction::north_east, Direction::north,
                                           Direction::north_west, Direction::west,       Direction::south_west,
                                           Direction::south,      Direction::south_east};
  static constexpr std::array hex_sides{Direction::east, Direction::north_east, Direction::north_west,
                                        Direction::west, Direction::south_west, Direction::south_east};
  static constexpr std::array<Point, 8> square_deltas{
      {{1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

  static constexpr std::array<Point, 8> side_deltas{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};
  /// From an even row and from an odd one.
  static constexpr std::array<std::array<Point, 8>, 2> hex_deltas{
      {{{{1, 0}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}}}, {{{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {0, 1}, {1, 1}}}}};

  /// `deltas` and their count are for squares.
  Neighbours steps_from(Point p, const std::array<Point, 8>& deltas, int count) const {
    const bool hex = grid == Grid::hex;
    Neighbours steps(p, hex ? hex_deltas[p.y & 1] : deltas, hex ? 6 : count);
    if (p.x <= 0 || p.y <= 0 || p.x + 1 >= size.width || p.y + 1 >= size.height) locate_all(steps);
    return steps;
  }
  void locate_all(Neighbours& steps) const;
  Point nearest_wrapped(Point from, Point to) const;
  /// Axial on hexes.
  Point offset(Point a, Point b) const { return grid == Grid::hex ? to_axial(b) - to_axial(a) : b - a; }
  int length(Point d) const {
    return std::max(std::max(std::abs(d.x), std::abs(d.y)), grid == Grid::hex ? std::abs(d.x + d.y) : 0);
  }
  int length_squared(Point d) const { return d.x * d.x + d.y * d.y + (grid == Grid::hex ? d.x * d.y : 0); }
};

}  // namespace mapgen
