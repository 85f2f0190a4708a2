#pragma once

#include <cstdint>

#include "mapgen/core/bit_grid.hpp"
#include "mapgen/core/layer.hpp"
#include "mapgen/core/legend.hpp"
#include "mapgen/core/rng.hpp"

// The ground of an endless world before chunks are made whole. It is a pure function of the seed and the position,
// and knows nothing of chunks, so it has no seams.
namespace mapgen::endless {

constexpr std::uint64_t hash_at(std::uint64_t seed, Point p) {
  return scramble(scramble(seed + static_cast<std::uint64_t>(p.x)) + static_cast<std::uint64_t>(p.y));
}

/// The open cells of the caves in a window.
BitGrid cave_ground(std::uint64_t seed, Rect window);

/// The rooms and corridors in a window.
Layer<Tile> dungeon_ground(std::uint64_t seed, Rect window);

}  // namespace mapgen::endless
