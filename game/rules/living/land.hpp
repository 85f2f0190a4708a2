#pragma once

#include "game/rules/game.hpp"

// The Cartographer's tools.

namespace underweave {

/// The effect `recollapse`: an island's land within the radius is collapsed anew, under whatever monsters stand on it.
/// The player, items, villages and the stairs stay, and so does a safe walk to the exit.
void recollapse_land(Game& game, Point centre, int radius);

/// The effect `raise`: lifts a cell of any floor by one level. It makes no cliff.
void raise_ground(Game& game, Point p);

}  // namespace underweave
