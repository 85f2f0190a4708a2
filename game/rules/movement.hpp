#pragma once

#include <optional>

#include "game/rules/game.hpp"

namespace underweave {

/// The one route by which a creature changes cell, which must be free. Traps, water and chasms then act on it.
void move_actor(Game& game, Actor& actor, Point to);
void swap_actors(Game& game, Actor& one, Actor& other);

/// Lets the cell that a creature is in act on it as if it had just arrived.
void settle(Game& game, Actor& actor);

/// The cell that a creature could step into that way, whoever is there now and however harmful it is.
std::optional<Point> step_target(const Game& game, const Actor& actor, Direction direction);

/// One step into a free cell. Returns the time that it takes at ordinary speed.
int walk(Game& game, Actor& actor, Direction direction);

/// Shoves a creature up to `cells` along the line from `origin` through it; hitting something hurts.
void push(Game& game, Actor& actor, Point origin, int cells);

/// The same, towards `origin`.
void pull(Game& game, Actor& actor, Point origin, int cells);

/// Moves a creature to a cell without walking, as the player sees it.
void leap(Game& game, Actor& actor, Point to);

/// Unable to act: by a status, or as a fish out of water.
bool is_helpless(const Game& game, const Actor& actor, Flags<Trait> traits);

/// Out of its depth: in deep water, and unable to swim or fly.
bool is_floundering(const Game& game, const Actor& actor, Flags<Trait> traits);

}  // namespace underweave
