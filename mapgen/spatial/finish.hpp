#pragma once

#include <optional>
#include <string>

#include "mapgen/core/draft.hpp"

namespace mapgen {

/// Makes the walkable cells one piece: fills pockets of fewer than `smallest_pocket` cells and tunnels to the rest.
/// Fixed cells stay as they are; throws BadInput if they make that impossible.
void join_components(Draft& draft, int smallest_pocket = 0);

/// Adds the "entrance" and a far "exit", as markers and tiles, where the draft has none yet.
void place_stairs(Draft& draft);

/// Why the map is not one connected piece with an entrance and an exit on it, or nothing if it is.
std::optional<std::string> dungeon_fault(const Map& map);

/// The last step of every dungeon: place_stairs(), then the check. Throws Failure rather than return a broken map.
Map finish_dungeon(Draft&& draft);

}  // namespace mapgen
