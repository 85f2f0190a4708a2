#pragma once

#include "game/rules/game.hpp"

namespace underweave {

/// Uses, or winds up, the first of a monster's abilities that is ready and worth using. Returns whether it did.
bool try_ability(Game& game, Actor& monster, Actor& foe);

/// Lands the blow that the monster marked on its last action.
void finish_windup(Game& game, Actor& monster);

}  // namespace underweave
