#pragma once

#include <chrono>

#include "mapgen/core/map.hpp"
#include "mapgen/screen/canvas.hpp"

namespace mapgen::cli {

/// Whether island_cell() can show the map, finished or in the making.
bool has_island_relief(const Map& map);

/// One of the two columns of a hex, lit from the north-west. `time` moves the water. Off the map is open sea.
Cell island_cell(const Map& map, Point p, bool right_half, std::chrono::milliseconds time);

}  // namespace mapgen::cli
