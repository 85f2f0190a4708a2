#pragma once

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"

namespace mapgen {

namespace ship_tile {
inline constexpr Tile hull = 'H';
inline constexpr Tile window = 'W';
inline constexpr Tile duct = ',';
inline constexpr Tile machine = 'M';
inline constexpr Tile core = '@';
inline constexpr Tile console = 'c';
inline constexpr Tile crate = 'x';
inline constexpr Tile bunk = 'b';
inline constexpr Tile table = 't';
inline constexpr Tile plant = '"';
inline constexpr Tile flame = '*';
inline constexpr Tile star = '`';
}  // namespace ship_tile

struct ShipOptions {
  Size size{80, 50};
  /// Tries at placing a pair of cabins, for each thousand tiles.
  int cabins = 150;
  /// The percentage of rooms that get a hatch more than they need.
  int loops = 80;

  friend bool operator==(const ShipOptions&, const ShipOptions&) = default;
};

Options describe(ShipOptions& options);

/// Builds a ship, bow to the east, over the whole of a square, bounded draft.
void carve_ship(Draft& draft, const ShipOptions& options);

/// Map::rooms holds the "engine room", the "reactor" and the "bridge", then each "cargo hold", "quarters", "sickbay",
/// "garden" and "mess". The entrance is in the engine room and the exit on the bridge.
Map ship(const Seed& seed, const ShipOptions& options = {}, Watcher watcher = {});

}  // namespace mapgen
