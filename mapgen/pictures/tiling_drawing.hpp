#pragma once

#include "mapgen/core/map.hpp"
#include "mapgen/pictures/drawing.hpp"

namespace mapgen::pictures {

/// A flat tiling, by its edges. One that fills a whole tile is ground, unless it also runs through a ground that
/// was listed before it, as a road with a crossing does. From each tile's middle
/// an arm runs to every other edge, so that roads, pipes and coasts join up.
Painting tiling_arms(const Map& map, const Tiling& tiling);

}  // namespace mapgen::pictures
