#pragma once

#include "game/content/claim_def.hpp"
#include "mapgen/core/map.hpp"

namespace underweave {

/// A round's board, for the dungeon and the party alike. The seed also deals the areas to the letters, so that no
/// letter is a clue.
mapgen::Map deal_board(const RoundDef& round, int seed);

}  // namespace underweave
