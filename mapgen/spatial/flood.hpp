#pragma once

#include <functional>
#include <optional>
#include <span>

#include "mapgen/core/bit_grid.hpp"
#include "mapgen/core/map.hpp"

namespace mapgen {

struct Flood {
  /// Whether it reached every walkable cell.
  bool complete = false;
  /// The wanted cell that takes the most steps to reach, if any was reached.
  std::optional<Point> farthest;
};

/// Spreads from a walkable cell through sides, never over a cliff. It stores no distances, which makes it several
/// times quicker and smaller than a distance field.
Flood flood(const Map& map, Point from, const std::function<bool(Point)>& wanted);

using RingVisitor = std::function<void(std::span<const Point>)>;

/// The same spread through the cells set in `unseen`, which it clears, in a bit a cell. It shows the visitor `from`,
/// then the cells one step away, and so on.
void flood_in_rings(const Map& map, BitGrid& unseen, Point from, const RingVisitor& visit);

}  // namespace mapgen
