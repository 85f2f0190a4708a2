#pragma once

#include <functional>
#include <vector>

#include "game/world/floor.hpp"
#include "mapgen/core/map.hpp"

namespace underweave {

/// The whole of a floor whose definition has a `claim`, with round one about to start. Its exit is a shut hatch
/// until the Claim is over. `roll_prize` gives an item worth winning at that depth.
Floor build_host_floor(const Content& content, FloorId def, int depth, Rng rng,
                       const std::function<Item(Rng&)>& roll_prize);

/// One of mapgen's split maps for each round, before any plot swaps. Empty on another builder's floor.
std::vector<mapgen::Map> claim_boards(const Content& content, const Floor& floor);

}  // namespace underweave
