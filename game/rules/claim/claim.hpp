#pragma once

#include "game/rules/actions.hpp"

// Where the Claim meets the other rules. Each may be called on any floor.

namespace underweave {

/// Verb::claim: plants the player's banner and plays the round out, or between rounds starts the next.
Acted claim_action(Game& game);

/// One turn of a round; between rounds, the start of the next.
void claim_turn(Game& game);

void observe_claim(Game& game, PlayerView& view);

}  // namespace underweave
