#pragma once

#include "mapgen/core/legend.hpp"
#include "mapgen/pictures/shapes.hpp"

namespace mapgen::pictures {

/// What a kind's name says of how it is drawn: ore is set in rock, a way is a line, and roads lead to settlements.
enum class Role : std::uint8_t { other, ore, way, settlement };
Role role_of(const TileKind& kind);

/// A small mark that stands for a kind of tile on a drawn map: a tree, a peak, a tuft.
using Motif = void (*)(cairo_t* cr, Spot centre, Colour colour);

/// Chosen by the kind's name. Null if it has none.
Motif motif_of(const TileKind& kind);

/// A thing that stands alone on a tile: its motif, or else its character on a counter of its colour.
void draw_token(cairo_t* cr, Spot centre, const TileKind& kind);

}  // namespace mapgen::pictures
