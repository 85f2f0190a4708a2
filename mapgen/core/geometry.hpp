#pragma once

#include <compare>
#include <cstdint>

namespace mapgen {

/// A column and a row. On hex grids odd rows sit half a cell to the right.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr auto operator<=>(Point a, Point b) { return a.x != b.x ? a.x <=> b.x : a.y <=> b.y; }
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct Size {
  int width = 0;
  int height = 0;

  constexpr int area() const { return width * height; }
  constexpr bool contains(Point p) const { return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height; }
  constexpr Point centre() const { return {width / 2, height / 2}; }
  friend constexpr bool operator==(Size, Size) = default;
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  /// One past the last column and row.
  constexpr int right() const { return x + width; }
  constexpr int bottom() const { return y + height; }
  constexpr Size size() const { return {width, height}; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
  constexpr bool contains(Point p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }
  constexpr bool overlaps(Rect other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
  /// A negative margin shrinks.
  constexpr Rect grown(int margin) const { return {x - margin, y - margin, width + 2 * margin, height + 2 * margin}; }
  friend constexpr bool operator==(Rect, Rect) = default;
};

/// Anticlockwise from east. Hex grids have no north or south.
enum class Direction : std::uint8_t { east, north_east, north, north_west, west, south_west, south, south_east };

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>((static_cast<int>(direction) + 4) % 8);
}

/// The direction's bit in a one-byte set of directions.
constexpr std::uint8_t direction_bit(Direction direction) {
  return static_cast<std::uint8_t>(1U << static_cast<unsigned>(direction));
}

/// Calls `visit(Point)` for each cell, row by row.
template <class Visit>
constexpr void for_each_point(Rect area, Visit&& visit) {
  for (int y = area.y; y < area.bottom(); ++y)
    for (int x = area.x; x < area.right(); ++x) visit(Point{x, y});
}

template <class Visit>
constexpr void for_each_point(Size size, Visit&& visit) {
  for_each_point(Rect{0, 0, size.width, size.height}, visit);
}

}  // namespace mapgen
