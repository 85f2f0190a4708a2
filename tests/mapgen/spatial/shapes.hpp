#pragma once

#include <vector>

#include "mapgen/core/topology.hpp"

/// Both grids, bounded and wrapped, from a sliver to wider than one batch of cells.
inline std::vector<mapgen::Topology> assorted_shapes() {
  using mapgen::Grid;
  std::vector<mapgen::Topology> shapes;
  for (const Grid grid : {Grid::square, Grid::hex}) {
    for (const mapgen::Size size : {mapgen::Size{3, 4}, {8, 10}, {19, 8}})
      for (const bool wrap : {false, true}) shapes.push_back({size, grid, wrap});
    for (const mapgen::Size size : {mapgen::Size{1, 1}, {1, 7}, {2, 5}, {33, 1}}) shapes.push_back({size, grid, false});
  }
  return shapes;
}
