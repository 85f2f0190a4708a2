#pragma once

#include "game/rules/game.hpp"

namespace underweave {

/// One pass of the automaton. With `spores`, new patches also start, so that moss comes back after any fire.
void grow_moss(Game& game, const LivingRule& rule, bool spores);

/// Covers an area with grown moss at once, in the shapes of a cave.
void flood_with_moss(Game& game, const LivingRule& rule, mapgen::Rect area);

/// The effect `sow`, on one cell.
void sow(Game& game, Point p, TerrainId moss);

}  // namespace underweave
