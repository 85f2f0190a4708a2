#pragma once

#include <array>

#include "game/floors/code.hpp"
#include "game/world/floor.hpp"
#include "mapgen/core/map.hpp"

namespace underweave {

/// Which floor lies at each depth of a run, from depth 1.
std::array<FloorId, last_depth> floor_order(const Content& content, const mapgen::Seed& seed);

/// The populated floor at a depth: a pure function of its arguments and the generation version. Throws BadInput for
/// a depth outside the dungeon, and, with file and line, for a modded floor that cannot be built.
Floor build_floor(const Content& content, const mapgen::Seed& seed, int depth);

/// The same, with the floor chosen by the caller.
Floor build_floor(const Content& content, const mapgen::Seed& seed, int depth, FloorId def);

/// The map that a floor of that seed was made from, for any floor but the Host's.
mapgen::Map recipe_map(const Content& content, const mapgen::Seed& seed, const Floor& floor);

Floor build_tutorial(const Content& content);

/// Builds every floor once, to find the faults of a recipe. Throws BadInput with file and line.
void check_floors(const Content& content);

}  // namespace underweave
