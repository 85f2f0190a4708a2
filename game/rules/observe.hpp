#pragma once

#include "game/rules/game.hpp"

namespace underweave {

/// Fills `view` with what the player knows, reusing its storage. Leaves the world as it is.
void observe(Game& game, PlayerView& view);

/// Makes the player know and see everything. For a copy of a game, never one in play.
void see_everything(Game& game);

}  // namespace underweave
