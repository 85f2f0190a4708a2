#pragma once

#include "mapgen/core/map.hpp"
#include "mapgen/pictures/drawing.hpp"

namespace mapgen::pictures {

/// Whether the map is made of the islands' tiles, with sea all round.
bool is_island(const Map& map);

/// The island in relief, seen from the south, with `pixels` to the width of a hex; if that is 0, about `room` wide.
Drawing island_drawing(const Map& map, int pixels, double room, bool solution);

}  // namespace mapgen::pictures
