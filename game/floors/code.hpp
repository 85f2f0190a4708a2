#pragma once

#include <string>
#include <string_view>

#include "game/content/content.hpp"
#include "mapgen/core/seed.hpp"

namespace underweave {

/// Raised whenever any seed's floors change, which they also do with mapgen's maps.
inline constexpr int floor_version = mapgen::generation_version + 0;

/// The short code that rebuilds a floor: version, seed, depth, the mods if there are any, and a check character,
/// as in "1-7-3-K". The seed is in Crockford's base 32.
std::string floor_code(const Content& content, const mapgen::Seed& seed, int depth);

struct FloorAddress {
  mapgen::Seed seed;
  int depth = 1;
};

/// Forgives letter case, spaces, and O, I and L for 0 and 1. Throws BadInput for a mistyped code, and for one from
/// another version or other mods.
FloorAddress parse_floor_code(const Content& content, std::string_view typed);

}  // namespace underweave
