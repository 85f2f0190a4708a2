#pragma once

#include "mapgen/core/bit_grid.hpp"
#include "mapgen/core/topology.hpp"

namespace mapgen {

/// The cells from which a step in that direction lands on a set cell.
BitGrid stepping_onto(const Topology& topology, const BitGrid& cells, Direction direction);

/// The cells set in both.
BitGrid common_cells(BitGrid cells, const BitGrid& others);

}  // namespace mapgen
