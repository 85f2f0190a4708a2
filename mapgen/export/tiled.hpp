#pragma once

#include <string>
#include <string_view>

#include "mapgen/core/map.hpp"
#include "mapgen/export/text.hpp"

namespace mapgen {

/// A tile set is 16 tiles wide and 8 high, and a tile's id is its character's code. Ids are then the same for every
/// map, and any roguelike font sheet can stand in for the image.
inline constexpr Size tile_set_layout{16, 8};

/// Of one tile of the image, in pixels.
constexpr Size tiled_tile_size(Grid grid) { return grid == Grid::hex ? Size{28, 32} : Size{16, 16}; }

/// The map for Tiled, in XML and in JSON: a layer of tiles, and markers and rooms as objects. `image` is the path of
/// the tile set's picture, relative to the map's file; tile_set_png() draws one.
std::string to_tmx(const Map& map, std::string_view image);
std::string to_tmj(const Map& map, std::string_view image);

/// The same in pieces.
void write_tmx(const Map& map, std::string_view image, const TextSink& sink);
void write_tmj(const Map& map, std::string_view image, const TextSink& sink);

}  // namespace mapgen
