#pragma once

#include "game/rules/game.hpp"
#include "mapgen/core/bit_grid.hpp"

// What every rule that moves walls or land must do.

namespace underweave {

/// The cells of a floor that anyone can walk on unharmed.
mapgen::BitGrid safe_cells(const Game& game);

/// Whether the player could walk to the exit if these were the safe cells and the cliffs.
bool leaves_a_safe_walk(const Game& game, mapgen::BitGrid safe, const Layer<std::uint8_t>& cliffs);

/// Changes a cell for good, and on the player's map too if it is there, so that no walk is planned on a stale one.
bool remake_cell(Game& game, Point p, TerrainId terrain);

/// Brings sight and routes up to date after heights or cliffs have changed.
void resurvey(Game& game);

}  // namespace underweave
