#pragma once

#include <functional>
#include <optional>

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

}  // namespace mapgen
