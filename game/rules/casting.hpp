#pragma once

#include "game/rules/game.hpp"

namespace underweave {

/// Uses, or winds up, the first of a monster's abilities that is ready and worth using. Returns whether it did.
bool try_ability(Game& game, Actor& monster, Actor& foe);

/// Counts down to the blow that the monster has marked, and lands it when it is due.
void continue_windup(Game& game, Actor& monster);

}  // namespace underweave
