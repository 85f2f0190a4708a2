#pragma once

#include <cairo.h>

#include "mapgen/core/map.hpp"
#include "mapgen/pictures/drawing.hpp"

namespace mapgen::pictures {

// Each paints the extent of the map's Lattice, in its units.

/// Grounds as outlined regions, with doors, furniture and stairs standing on them.
Painting outlined_tiles(const Map& map);

/// One flat colour a tile, for when tiles are too small to show more.
Painting tile_colours(const Map& map);

/// Each region of a split in its colour, with a letter on every plot.
void paint_regions(cairo_t* cr, const Map& map);

/// Black for the lowest ground and white for the highest.
Painting height_greys(const Map& map);

}  // namespace mapgen::pictures
