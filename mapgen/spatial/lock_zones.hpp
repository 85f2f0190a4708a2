#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mapgen/core/bit_grid.hpp"
#include "mapgen/core/map.hpp"

namespace mapgen {

/// Door tiles that touch, which open and lock as one.
struct Gate {
  std::vector<Point> tiles;
  /// The open cells beside it.
  std::vector<Point> thresholds;
};

BitGrid cells_of_tile(const Map& map, Tile wanted);

/// The gates that `cells` form, which are taken out of `open`.
std::vector<Gate> take_gates(const Topology& topology, const BitGrid& cells, BitGrid& open);

/// The indices of the gates that are the only way to somewhere. `open` is without their tiles.
std::vector<int> sole_gates(const Topology& topology, const BitGrid& open, const std::vector<Gate>& gates);

/// The N of a marker named "lock N", if `kind` is "lock", or "key N".
std::optional<int> marker_number(const Marker& marker, std::string_view kind);

/// The highest N among the markers "lock N" and "key N", or 0.
int last_lock_number(const Map& map);

/// The locks that a map's markers name. The three lists run in step.
struct Locks {
  explicit Locks(const Map& map);

  std::vector<int> numbers;
  std::vector<Gate> gates;
  std::vector<std::optional<Point>> keys;
  /// The walkable cells, without the gates. Empty if there are none.
  BitGrid open;
};

struct LockFault {
  std::string what;
  Point at;
};

/// The first marker "lock N" that a walker from the entrance can never open, for want of the marker "key N".
std::optional<LockFault> lock_fault(const Map& map);

/// For a map with the tiles of locks and keys but no markers, where any key opens any lock and is used up: a lock that
/// no order of spending opens. Finds too few keys in all, or on the way to some lock.
std::optional<LockFault> unmarked_lock_fault(const Map& map);

}  // namespace mapgen
