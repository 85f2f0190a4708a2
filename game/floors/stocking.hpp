#pragma once

#include <vector>

#include "game/floors/site.hpp"

namespace underweave {

/// Puts a guardian beside the stairs, and seals them. Returns whether there was room.
bool post_guardian(Site& site, MonsterId guardian);

/// The floor's groups of monsters, well away from the entrance.
void stock_monsters(Site& site);

/// Lays out these items, and the floor's chance finds. Returns whether there was room for the former.
bool stock_items(Site& site, const std::vector<ItemId>& certain);

}  // namespace underweave
