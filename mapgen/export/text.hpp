#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "mapgen/core/map.hpp"

namespace mapgen {

/// The kinds of the tiles that occur in the map, by character. One that the legend lacks is called "unknown".
std::vector<TileKind> used_kinds(const Map& map);

/// A line a row and a number a tile: its character's code, which is also its id in the Tiled tile set.
/// `offset` is added to each.
std::string to_csv(const Map& map, int offset = 0);

/// Writes each number plus `offset` in decimal, with a comma after it, and returns the end. Needs four bytes a number.
char* write_numbers(std::span<const std::uint8_t> numbers, int offset, char* at);

/// The heights as a Wavefront mesh, with y up and one unit to a tile. Throws BadInput if the map has none.
std::string to_obj(const Map& map);

/// Throws BadInput unless the map has heights.
void require_heights(const Map& map);

}  // namespace mapgen
