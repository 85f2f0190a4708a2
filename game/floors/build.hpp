#pragma once

#include <string>

#include "game/world/floor.hpp"
#include "mapgen/core/seed.hpp"

namespace underweave {

/// The populated floor at a depth: a pure function of its arguments and the generation version.
Floor build_floor(const Content& content, const mapgen::Seed& seed, int depth);

/// The short code that rebuilds that floor.
std::string floor_code(const Content& content, const mapgen::Seed& seed, int depth);

}  // namespace underweave
