#pragma once

#include "game/rules/game.hpp"

namespace underweave {

/// The one route for statuses. Does nothing to a creature that is proof against it.
void afflict(Game& game, Actor& actor, StatusId status, int turns);

/// Removes one status, or with none given every harmful one. Its `end` abilities do not fire.
void cure(Game& game, Actor& actor, StatusId status);

/// Ends each status that gives this trait, as if it had run out.
void shake_off(Game& game, Actor& actor, Trait trait);

bool is_proof(const Game& game, const Actor& actor, StatusId status);

bool has_status(const Actor& actor, StatusId status);

/// One turn of a creature's body: `turn` abilities fire, statuses run down, wounds mend, items recharge.
void body_turn(Game& game, Actor& actor);

/// Turns left before the floor's weave tightens; 0 once it has.
int time_left(const Game& game);

}  // namespace underweave
