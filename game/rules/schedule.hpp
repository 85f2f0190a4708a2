#pragma once

#include "game/rules/game.hpp"

namespace underweave {

/// Carries out a command, then runs the world until the player can act again.
Refusal perform(Game& game, const Command& command);

}  // namespace underweave
