#pragma once

#include "mapgen/generators/terrain.hpp"

namespace mapgen {

/// The heights at which terrain changes.
struct TerrainLevels {
  /// Lower cells are water.
  int sea = 0;
  /// Cells this high are peaks.
  int peaks = field_top + 1;
};

/// What paint_terrain() and join_terrain() paint with.
std::span<const TileKind> terrain_kinds();

/// The cells between the sea and the peaks.
BitGrid valley_cells(const Field& heights, TerrainLevels levels);

/// Writes the legend, the heights and the tiles. Open cells become land, and the others water or peaks.
void paint_terrain(Draft& draft, const Field& heights, TerrainLevels levels, const BitGrid& open);

/// Joins the valleys by passes and bridges, and then paints them. Lesser pockets sink or rise out of reach.
void join_terrain(Draft& draft, Field& heights, TerrainLevels levels, BitGrid open, int smallest_pocket,
                  const BitGrid& held);

}  // namespace mapgen
