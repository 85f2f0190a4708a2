#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"

namespace mapgen {

enum class Landscape : std::uint8_t {
  varied,
  /// Low and open, with deep bays.
  coast,
  /// Steep, with cliffs, falls and peaks.
  highlands,
  /// Ragged land among inlets, stacks and skerries.
  storm
};

struct IslandOptions {
  /// In hexes, from the centre to the rim of the sea. The map is 2 * radius + 1 tiles each way.
  int radius = 37;
  Landscape landscape = Landscape::varied;
  /// The share of open land under trees, in percent.
  int forest = 32;
  /// Unless 0x0, the map's size instead: the island is then the largest that fits, in the middle.
  Size size;

  friend bool operator==(const IslandOptions&, const IslandOptions&) = default;
};

Options describe(IslandOptions& options);

/// An island's tiles, besides tile::water (named "sea"), tile::bridge, tile::entrance, tile::exit and, outside the
/// hexagon, tile::nothing. Each has its name here in the legend.
namespace island_tile {
// Walkable:
inline constexpr Tile grass = '.';
inline constexpr Tile beach = ',';
inline constexpr Tile forest = 'T';
inline constexpr Tile field = '"';
inline constexpr Tile road = ':';
inline constexpr Tile river = 'w';
/// The road cell at a village's heart, where its marker is.
inline constexpr Tile village = 'V';
// Not walkable:
inline constexpr Tile lake = 'o';
/// A river that no walker can get to.
inline constexpr Tile torrent = 'W';
inline constexpr Tile house = 'n';
inline constexpr Tile crag = '^';
/// Land that no walker can get to.
inline constexpr Tile thicket = '&';
inline constexpr Tile mountain = 'M';
}  // namespace island_tile

/// A hex island. Map::heights run from 0 to 4; a walker climbs one level, and two or more are a cliff. Every walkable
/// cell can be reached. The markers are "entrance" (the landing), "exit" and three or more "village".
Map island(const Seed& seed, const IslandOptions& options = {}, Watcher watcher = {});

/// The kernel: fills the largest hexagon that a bounded hex draft holds, whatever `options.radius` says.
void raise_island(Draft& draft, const IslandOptions& options);

/// The first of island()'s promises that a map breaks, or nothing.
std::optional<std::string> island_fault(const Map& map);

/// An island as one number a cell: a copy of Map::tiling->cells. A number means the same on every island.
using IslandStates = Layer<std::int16_t>;

/// The bare ground of a cell, without forests, villages and stairs.
struct IslandGround {
  Tile tile = tile::nothing;
  std::uint8_t height = 0;
  /// As in Map::cliffs.
  std::uint8_t cliffs = 0;
  /// Where the water goes, on a river or under a bridge.
  std::optional<Direction> downstream;
};

/// Any numbers are safe to pass.
IslandGround island_ground(const IslandStates& states, Point p);

/// Collapses the land within `radius` steps of `centre` anew, and returns those cells; read island_ground() for them,
/// and for their neighbours' cliffs. The cells in `keep` stay as they are. Roads and rivers keep their courses,
/// no way through the patch is lost, and all its walkable ground joins such a way.
/// Returns nothing and changes nothing if it finds no such patch.
std::vector<Point> recollapse(IslandStates& states, Point centre, int radius, std::span<const Point> keep, Rng& rng);

}  // namespace mapgen
