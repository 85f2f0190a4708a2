#pragma once

#include <functional>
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

/// One step into a free cell, with any slide over ice. Returns the time that it takes at ordinary speed.
int walk(Game& game, Actor& actor, Direction direction);

/// Shoves a creature up to `cells` along the line from `origin` through it; hitting something hurts.
void push(Game& game, Actor& actor, Point origin, int cells);

/// The nearest cell that `accept` takes, searching outwards through what is not solid.
std::optional<Point> nearest_cell(const Game& game, Point from, const std::function<bool(Point)>& accept);

/// Whether a creature could be put there: the cell is free, admits it and does it no harm.
bool is_berth(const Game& game, const Profile& profile, Point p);

/// A berth from which the exit can be walked to, outside locked rooms, and far from `away_from` if there is one.
std::optional<Point> random_berth(Game& game, const Profile& profile, Point away_from);

/// Brings a creature into play on the berth nearest its `at`. Null if there is no room.
Actor* add_monster(Game& game, Actor monster);

/// Takes a monster out of play without a death.
void remove_monster(Game& game, Actor& monster);

}  // namespace underweave
