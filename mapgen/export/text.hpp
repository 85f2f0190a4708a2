#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mapgen/core/map.hpp"

namespace mapgen {

/// The kinds of the tiles that occur in the map, by character. One that the legend lacks is called "unknown".
/// Throws BadInput for a tile that is not printable ASCII.
std::vector<TileKind> used_kinds(const Map& map);

/// Takes a text in pieces, for a map whose text would be too large to hold.
using TextSink = std::function<void(std::string_view)>;

/// All that `write` gives its sink, which is about one number for each tile of the map.
std::string gather_numbers(const Map& map, const std::function<void(const TextSink&)>& write);

/// A line a row and a number a tile: its character's code, which is also its id in the Tiled tile set.
std::string to_csv(const Map& map);
void write_csv(const Map& map, const TextSink& sink);

/// Each tile's code plus `offset`, with commas between tiles and `row_break` between rows.
void write_tile_codes(const Map& map, int offset, std::string_view row_break, const TextSink& sink);

/// Writes each number plus `offset` in decimal, with a comma after it, and returns the end. Needs four bytes a number.
char* write_numbers(std::span<const std::uint8_t> numbers, int offset, char* at);

/// The heights as a Wavefront mesh, with y up and one unit to a tile. Throws BadInput if the map has none,
/// or more than 2048x2048; in pieces it takes any size.
std::string to_obj(const Map& map);
void write_obj(const Map& map, const TextSink& sink);

/// Throws BadInput unless the map has heights.
void require_heights(const Map& map);

}  // namespace mapgen
