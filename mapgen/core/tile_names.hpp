#pragma once

#include <string>
#include <string_view>

#include "mapgen/core/legend.hpp"

namespace mapgen {

/// The tile that a character or a name means. Throws BadInput if the legend has none such.
Tile tile_named(const Legend& legend, const std::string& name);

/// The characters of the tiles that a text means: ".,", "floor" or "floor, corridor", or several such on a line each.
/// Throws BadInput for anything that the legend lacks.
std::string tiles_named(const Legend& legend, std::string_view text);

}  // namespace mapgen
