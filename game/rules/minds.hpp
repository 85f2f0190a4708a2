#pragma once

#include "game/rules/game.hpp"

namespace underweave {

/// Fills Derived::brawlers. Call it before the monsters act.
void find_brawlers(Game& game);
/// Lets a monster decide and act. Returns the time that it took at ordinary speed.
int monster_action(Game& game, Actor& monster);

/// A monster was hurt or attacked: it wakes, and hunts whoever did it.
void provoke(Game& game, Actor& monster, Actor* by);

/// A sound reaches a monster that is idle, or that hunts by ear, with `strength` steps still in it.
void hear(Game& game, Actor& monster, Point source, int strength);

/// A hidden creature gives itself away.
inline void expose(Actor& actor) { actor.exposed = 3; }

}  // namespace underweave
