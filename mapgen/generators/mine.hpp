#pragma once

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"

namespace mapgen {

namespace mine_tile {
inline constexpr Tile rail = ':';
inline constexpr Tile pillar = 'O';
inline constexpr Tile prop = 'I';
inline constexpr Tile rubble = ';';
inline constexpr Tile copper = '%';
inline constexpr Tile silver = '*';
inline constexpr Tile gold = '$';
}  // namespace mine_tile

struct MineOptions {
  Size size{80, 50};
  /// Levels in all, the top one included.
  int strata = 3;
  /// The percentage of workings that are pillared halls; above 0 there is at least one. The rest are rough stopes.
  int halls = 30;
  /// Veins of ore for each hundred workings.
  int veins = 150;
  /// The percentage of spare drifts that are dug too.
  int loops = 40;

  friend bool operator==(const MineOptions&, const MineOptions&) = default;
};

Options describe(MineOptions& options);

/// Digs the top level, with its stairs, into a square, bounded draft, and the deeper ones into Map::strata.
void carve_mine(Draft& draft, const MineOptions& options);

/// Each "exit" but the deepest is also a "shaft", right above the next entrance. Map::rooms: "hall" and "stope".
Map mine(const Seed& seed, const MineOptions& options = {}, Watcher watcher = {});

}  // namespace mapgen
