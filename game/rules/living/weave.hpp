#pragma once

#include <vector>

#include "game/rules/game.hpp"

// The Wanderer's rule: one wall opens, and another on the loop that this makes shuts, so the maze stays one piece.

namespace underweave {

/// Marks such a pair near the player, if there is one that does not make the way out much longer.
void plan_reweaving(Game& game, const LivingRule& rule, int index);

/// Makes the change, unless it would close on anything or leave no safe walk to the exit.
void finish_reweaving(Game& game, const LivingRule& rule, const std::vector<Portent>& change);

/// The effect `reweave`: opens or shuts the maze at that tile now, and makes up for it as far away as can be.
/// On a floor without a maze it only shuts, and only for so many turns.
void reweave_at(Game& game, Point tile, TerrainId wall, int turns);

/// Fills PlayerView::thread.
void show_thread(Game& game, PlayerView& view);

}  // namespace underweave
