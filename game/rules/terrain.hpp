#pragma once

#include <optional>

#include "game/rules/game.hpp"

namespace underweave {

/// The one route by which terrain changes. With `turns`, it goes back to what it was after so many.
/// Does nothing if it would wall in a creature or an item, or open a chasm in bedrock. Returns whether it changed.
bool set_terrain(Game& game, Point p, TerrainId terrain, int turns = 0);

/// Ends temporary terrain now. Returns whether there was any.
bool restore_terrain(Game& game, Point p);

/// Adds gas or fire to a cell. Of two kinds in one cell, the denser stays; fire always takes the place of gas.
void add_cloud(Game& game, Point p, TerrainId kind, int density);
void remove_cloud(Game& game, Point p);

/// Lets the terrain, the cloud and the creature in a cell react to an element.
void touch(Game& game, Point p, Element element);
/// False if touching the cell with the element of that trigger would surely do nothing.
inline bool feels(const Game& game, Point p, Trigger reaction) {
  const int cell = game.topology().index(p);
  return game.derived.occupants[cell] != 0 || game.derived.triggers_at[cell].has(reaction);
}

/// Turns a secret door or a hidden trap into what it is.
void uncover(Game& game, Point p);

/// One turn of the floor: terrain acts and reverts, fire burns, gas drifts, rivers carry.
void environment_turn(Game& game);

}  // namespace underweave
