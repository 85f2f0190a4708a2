#pragma once

#include "mapgen/core/map.hpp"
#include "mapgen/pictures/drawing.hpp"
#include "mapgen/pictures/picture.hpp"

namespace mapgen::pictures {

/// The map's maze as passages, or as walls if the options say so, at `pixels` to a cell.
Drawing maze_drawing(const Map& map, const PictureOptions& options, double pixels);

}  // namespace mapgen::pictures
