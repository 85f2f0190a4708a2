#pragma once

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"

namespace mapgen {

namespace town_tile {
inline constexpr Tile street = ':';
inline constexpr Tile grass = '"';
inline constexpr Tile tree = 'T';
inline constexpr Tile home = '.';
inline constexpr Tile shop = '_';
inline constexpr Tile inn = '-';
inline constexpr Tile bed = 'b';
inline constexpr Tile table = 't';
inline constexpr Tile counter = 'c';
inline constexpr Tile stall = 's';
}  // namespace town_tile

struct TownOptions {
  Size size{80, 50};
  /// Percentages of the buildings; the rest are homes. Above 0 there is at least one, where a town has three buildings.
  int shops = 20;
  int inns = 8;
  /// The percentage of plots that are left as gardens.
  int gardens = 12;
  /// Whether a canal runs down one main street.
  bool canal = true;

  friend bool operator==(const TownOptions&, const TownOptions&) = default;
};

Options describe(TownOptions& options);

/// Builds a walled town over the whole of a square, bounded draft.
void carve_town(Draft& draft, const TownOptions& options);

/// Map::rooms holds the "square" and each "home", "shop" and "inn". The entrance is at one end of the high street, and
/// the exit in a far home.
Map town(const Seed& seed, const TownOptions& options = {}, Watcher watcher = {});

}  // namespace mapgen
