#pragma once

#include "mapgen/core/bit_grid.hpp"
#include "mapgen/core/map.hpp"

namespace mapgen {

/// The map's walkable cells.
BitGrid walkable_cells(const Map& map);

/// How many pieces the open cells form, through 4 neighbours (6 on hex). `cliffs` is as in Map, or empty.
int count_components(const Topology& topology, const BitGrid& open, const Layer<std::uint8_t>& cliffs = {});

struct Components {
  /// Each open cell's piece, numbered from 0 in reading order; -1 for a closed cell.
  Layer<int> labels;
  /// Cells in each piece.
  std::vector<int> areas;
};

Components label_components(const Topology& topology, const BitGrid& open, const Layer<std::uint8_t>& cliffs = {});

}  // namespace mapgen
