#pragma once

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"

namespace mapgen {

namespace realm_tile {
inline constexpr Tile deep_sea = 'w';
inline constexpr Tile sea = '~';
inline constexpr Tile beach = ':';
inline constexpr Tile plain = '.';
inline constexpr Tile desert = 'd';
inline constexpr Tile forest = 'T';
inline constexpr Tile marsh = '"';
inline constexpr Tile hills = 'n';
inline constexpr Tile mountain = '^';
inline constexpr Tile peak = 'A';
inline constexpr Tile river = 'r';
inline constexpr Tile road = ',';
inline constexpr Tile village = 'v';
inline constexpr Tile town = 'o';
inline constexpr Tile city = '@';
}  // namespace realm_tile

struct RealmOptions {
  Size size{80, 50};
  /// The percentage of the map that lies under the sea, before outlying islands sink.
  int sea = 40;
  /// The percentage of the land that is hills and mountains.
  int highlands = 25;
  /// 0 is all desert and plain, 100 all forest and marsh.
  int moisture = 50;
  /// Springs for each ten thousand tiles.
  int rivers = 20;
  /// The usual distance between settlements, in tiles.
  int spacing = 14;

  friend bool operator==(const RealmOptions&, const RealmOptions&) = default;
};

Options describe(RealmOptions& options);

/// Lays a land over the whole of a square, bounded draft, and fills Map::heights.
void carve_realm(Draft& draft, const RealmOptions& options);

/// One landmass, with each "city", "town" and "village" as a marker, all joined by roads.
Map realm(const Seed& seed, const RealmOptions& options = {}, Watcher watcher = {});

}  // namespace mapgen
