#pragma once

#include "game/rules/game.hpp"

namespace underweave {

/// Makes `floor` the present one and puts the player on it: at its entrance, or anywhere after a fall.
void arrive(Game& game, Floor floor);

/// Takes the player, nearby allies and whatever fell down to the next floor. It ends a run of a single floor.
/// No reference to a monster may be held across it.
void leave_floor(Game& game);

}  // namespace underweave
