#pragma once

#include <vector>

#include "mapgen/core/document.hpp"
#include "mapgen/core/legend.hpp"

namespace mapgen {

/// A string "#rrggbb". Throws BadDocument.
Colour read_colour(const Node& node);

/// The table's `[[tile]]` entries, if it has any: `char` and `name`, and optionally `walkable` and `colour`.
/// Throws BadDocument.
std::vector<TileKind> read_tile_kinds(const Node& table);

}  // namespace mapgen
