#pragma once

#include <optional>

#include "game/rules/game.hpp"

// How a monster picks its next step. Each gives a step into a free cell that it is willing to enter, or nothing.

namespace underweave {

/// How bad a cell is for a creature, by its terrain and its cloud.
Hazard danger_at(const Game& game, const Profile& profile, Point p);

/// Along a shortest walk to `goal`, which it remembers. With no walk there, as near as it can get.
std::optional<Direction> step_towards(Game& game, Actor& monster, const Profile& profile, Point goal);

std::optional<Direction> step_away(Game& game, const Actor& monster, const Profile& profile, Point threat);

/// Out of fire, gas or deep water.
std::optional<Direction> step_to_safety(Game& game, const Actor& monster, const Profile& profile);

/// With its right hand on the wall.
std::optional<Direction> step_along_wall(Game& game, const Actor& monster, const Profile& profile);

/// Anywhere but to certain death, willing or not.
std::optional<Direction> stagger(Game& game, const Actor& actor, const Profile& profile);

}  // namespace underweave
