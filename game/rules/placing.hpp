#pragma once

#include <functional>
#include <optional>

#include "game/rules/game.hpp"

namespace underweave {

/// The nearest cell that `accept` takes, searching outwards through what is not solid.
std::optional<Point> nearest_cell(const Game& game, Point from, const std::function<bool(Point)>& accept);

/// Whether a creature could be put there: the cell is free, admits it and does it no harm.
bool is_berth(const Game& game, const Profile& profile, Point p);

/// The fewest steps over free, safe cells that take the player out of `cells`; nothing if that is over `most`.
std::optional<int> steps_out_of(const Game& game, const std::vector<Point>& cells, int most);

/// A berth from which the exit can be walked to, outside locked rooms, and among the farthest from `away_from`.
std::optional<Point> random_berth(Game& game, const Profile& profile, Point away_from);

/// Brings a creature into play on the berth nearest its `at`. Null if there is no room.
Actor* add_monster(Game& game, Actor monster);

/// Takes a monster out of play without a death.
void remove_monster(Game& game, Actor& monster);

/// Lays an item on the nearest safe cell that holds none. A chasm takes it to the next floor, unless it is a key.
void drop_item(Game& game, Item item, Point at, bool discarded = false);

}  // namespace underweave
