#pragma once

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"
#include "mapgen/generators/noise.hpp"

namespace mapgen {

/// Where the heights come from.
enum class Relief : std::uint8_t { noise, diamond_square, voronoi };

/// `land` runs off the edges, `island` sinks into the sea before them, and `wrap` is a seamless torus.
enum class Landform : std::uint8_t { land, island, wrap };

/// The tiles of terrain, with tile::water and tile::bridge. Peaks and water cannot be walked.
namespace tile {
inline constexpr Tile deep_water = 'w';
inline constexpr Tile shore = ':';
inline constexpr Tile meadow = '.';
inline constexpr Tile upland = 'n';
inline constexpr Tile peak = '^';
}  // namespace tile

struct TerrainOptions {
  Size size{80, 50};
  Relief method = Relief::noise;
  Landform form = Landform::land;
  /// The width of the largest features in tiles; 0 suits it to the map.
  int scale = 0;
  int octaves = 5;
  int roughness = 50;
  /// The percentage of the map under water; an island has this share of the rest under water too.
  int water = 25;
  /// The percentage of the land that is too high to walk.
  int peaks = 15;
  /// Automaton passes over the walkable ground.
  int smoothing = 1;

  friend bool operator==(const TerrainOptions&, const TerrainOptions&) = default;
};

Options describe(TerrainOptions& options);

/// The bare heights that the options ask for, over that topology.
Field terrain_heights(const Topology& topology, const TerrainOptions& options, Rng& rng);

/// Fills Map::heights, and turns every cell that is not fixed into water, valley or peak. Passes and bridges join
/// the valleys.
void carve_terrain(Draft& draft, const TerrainOptions& options);

/// Connected land with heights, an entrance and an exit.
Map terrain(const Seed& seed, const TerrainOptions& options = {}, Watcher watcher = {});

}  // namespace mapgen
