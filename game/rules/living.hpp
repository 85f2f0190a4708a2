#pragma once

#include "game/rules/game.hpp"

// Where a floor's own rule meets the rest.

namespace underweave {

/// Once a turn, after the environment.
void living_turn(Game& game);

/// Adds what the floor's rule shows: omens, the thread, the Claim.
void observe_living(Game& game, PlayerView& view);

/// Whether Floor::living is safe to play on. The rest of the floor must be.
bool is_living_sound(const Content& content, const Floor& floor);

}  // namespace underweave
