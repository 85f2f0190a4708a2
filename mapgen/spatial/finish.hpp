#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "mapgen/core/draft.hpp"
#include "mapgen/spatial/joining.hpp"

namespace mapgen {

/// One end of a dungeon: its marker and its tile.
struct Stairs {
  std::string_view name;
  Tile tile;
};
inline constexpr Stairs entrance_stairs{"entrance", tile::entrance};
inline constexpr Stairs exit_stairs{"exit", tile::exit};
inline constexpr std::array both_stairs{entrance_stairs, exit_stairs};

/// Where their marker is. Stairs that have only a tile are given one.
std::optional<Point> adopt_stairs(Map& map, Stairs stairs);

/// Makes it floor, or bridge over water.
void dig_tile(Map& map, Point p);

/// Makes the walkable cells one piece: fills pockets of fewer than `smallest_pocket` cells and tunnels to the rest.
/// Fixed cells and markers stay as they are; throws BadInput if they make
/// that impossible, as join_cells() does.
void join_components(Draft& draft, int smallest_pocket = 0, Tunnels tunnels = Tunnels::winding);

/// Joins to the entrance what can be joined by digging only in `ways`, such as the cells that were walkable before a
/// step. No new way opens past a lock then. What cannot be joined so stays as it is.
void rejoin_along(Draft& draft, const BitGrid& ways);

/// Adds the "entrance" and the "exit", as markers and tiles, where the draft has none yet. The entrance lies towards
/// the rim, and the exit on the free floor that takes the most steps from it. A fixed '<' or '>' is taken as it is.
void place_stairs(Draft& draft);

/// Why the map is not one connected piece with an entrance, an exit and locks that all open, or nothing if it is.
std::optional<std::string> dungeon_fault(const Map& map);

/// Throws BadInput, with the likely cause, unless two or more cells can be walked on.
void require_floor_for_stairs(const Draft& draft);

/// The last step of every dungeon: place_stairs(), then the check. Throws Failure rather than return a broken map,
/// and BadInput if fixed cells leave no floor for the stairs.
Map finish_dungeon(Draft&& draft);

}  // namespace mapgen
