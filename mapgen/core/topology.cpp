#include "mapgen/core/topology.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace mapgen {
namespace {

/// numerator / denominator to the nearest integer, halves upward.
int rounded_quotient(std::int64_t numerator, std::int64_t denominator) {
  const std::int64_t shifted = 2 * numerator + denominator;
  return static_cast<int>(shifted / (2 * denominator) - (shifted % (2 * denominator) < 0 ? 1 : 0));
}

/// The hex that holds the axial position delta * i / steps.
Point hex_along(Point delta, int i, int steps) {
  // The nudge keeps a line that runs along an edge on one side of it.
  const std::int64_t scale = std::int64_t{16} * steps;
  const std::array exact{std::int64_t{16} * delta.x * i + 1, std::int64_t{16} * delta.y * i + 2,
                         std::int64_t{-16} * (delta.x + delta.y) * i - 3};
  std::array<int, 3> cube{};
  std::array<std::int64_t, 3> error{};
  for (int axis = 0; axis < 3; ++axis) {
    cube[axis] = rounded_quotient(exact[axis], scale);
    error[axis] = std::abs(cube[axis] * scale - exact[axis]);
  }
  cube[std::ranges::max_element(error) - error.begin()] -= cube[0] + cube[1] + cube[2];
  return {cube[0], cube[1]};
}

}  // namespace

void Topology::locate_all(Neighbours& steps) const {
  for (const Point p : std::exchange(steps, {}))
    if (auto cell = locate(p)) steps.push_back(*cell);
}

std::optional<Direction> Topology::direction(Point from, Point to) const {
  for (const Direction move : moves())
    if (step(from, move) == to) return move;
  return std::nullopt;
}

Point Topology::nearest_wrapped(Point from, Point to) const {
  const Point other{to.x + (to.x < from.x ? size.width : -size.width),
                    to.y + (to.y < from.y ? size.height : -size.height)};
  Point best = to;
  for (const Point image : {Point{other.x, to.y}, Point{to.x, other.y}, other})
    if (length_squared(offset(from, image)) < length_squared(offset(from, best))) best = image;
  return best;
}

std::vector<Point> Topology::disc(Point centre, int radius) const {
  // Hex rows are closer together than columns, so a disc spans more of them.
  const int reach = grid == Grid::hex ? radius + radius / 6 + 1 : radius;
  Rect box = Rect{centre.x, centre.y, 1, 1}.grown(reach);
  if (wrap) box = {box.x, box.y, std::min(box.width, size.width), std::min(box.height, size.height)};
  std::vector<Point> cells;
  for_each_point(box, [&](Point p) {
    if (auto cell = locate(p); cell && within(centre, *cell, radius)) cells.push_back(*cell);
  });
  return cells;
}

std::vector<Point> Topology::ray(Point from, Point towards, int count) const {
  const Point to = nearest_image(from, towards);
  const int steps = length(offset(from, to));
  std::vector<Point> cells;
  for (int i = 1; i <= count && steps > 0; ++i) {
    const Point p = grid == Grid::hex ? from_axial(to_axial(from) + hex_along(to_axial(to) - to_axial(from), i, steps))
                                      : from + Point{rounded_quotient(std::int64_t{to.x - from.x} * i, steps),
                                                     rounded_quotient(std::int64_t{to.y - from.y} * i, steps)};
    // A hex line between two cells of the outer column can graze the notch between them.
    const bool grazes = !wrap && i < steps && contains(from) && contains(to);
    auto cell = locate(grazes ? Point{std::clamp(p.x, 0, size.width - 1), p.y} : p);
    if (!cell) break;
    cells.push_back(*cell);
  }
  return cells;
}

}  // namespace mapgen
