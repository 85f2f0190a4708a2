#pragma once

#include <cairo.h>

#include "mapgen/pictures/tile_forms.hpp"

namespace mapgen::pictures {

/// Draws the tiles of one way as lines: a river, a road, or else rails. Over natural ground they are eased into curves.
void paint_way(cairo_t* cr, const Map& map, const TileForms& forms, const TileKind& way);

}  // namespace mapgen::pictures
