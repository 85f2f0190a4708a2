#pragma once

#include "mapgen/core/map.hpp"
#include "mapgen/pictures/drawing.hpp"

namespace mapgen::pictures {

/// A flat tiling, by its edges. Those that fill whole tiles, as grass and sea do, are ground. From each tile's middle
/// an arm runs to every other edge, so that roads, pipes and coasts join up.
Painting tiling_arms(const Map& map, const Tiling& tiling);

}  // namespace mapgen::pictures
