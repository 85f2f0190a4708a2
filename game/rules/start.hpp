#pragma once

#include "game/rules/game.hpp"
#include "game/rules/play.hpp"

namespace underweave {

/// Fills an empty game: the player, the kit, this run's guises and the first floor.
void start_run(Game& game, const Setup& setup, Floor floor);

}  // namespace underweave
