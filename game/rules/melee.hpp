#pragma once

#include <vector>

#include "game/rules/game.hpp"

namespace underweave {

/// What one creature's next blow would do to another, given the profile of each.
Odds odds_of(const Game& game, const Actor& attacker, const Profile& mine, const Actor& victim, const Profile& theirs);

/// The foes that an attack in that direction would strike, by the attacker's way of striking.
std::vector<Actor*> targets_of(Game& game, const Actor& attacker, Direction direction);

/// Strikes each of them. Returns the time that it takes at ordinary speed.
int attack(Game& game, Actor& attacker, const std::vector<Actor*>& targets);

/// One step, with the blows that a lunge or a whirl makes of it. Returns the time that it takes.
int advance(Game& game, Actor& actor, Direction direction);

/// A blow from afar, of `percent` of the attacker's strength.
void shoot(Game& game, Actor& attacker, Actor& victim, int percent);

/// A thrown item meets a creature. Returns whether it hit.
bool strike_with_missile(Game& game, Actor& thrower, Actor& victim, const Item& missile);

}  // namespace underweave
