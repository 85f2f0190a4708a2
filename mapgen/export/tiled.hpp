#pragma once

#include <string>
#include <string_view>

#include "mapgen/core/map.hpp"
#include "mapgen/export/text.hpp"

namespace mapgen {

/// A tile set is 16 tiles wide and 8 high, and a tile's id is its character's code. Ids are then the same for every
/// map, and any roguelike font sheet can stand in for the image.
inline constexpr Size tile_set_layout{16, 8};

/// A map with heights or cliffs has two more blocks of 256 tiles below those: one for each value of Map::heights, and
/// one for each of Map::cliffs. These are their first ids.
inline constexpr int first_height_tile = tile_set_layout.area();
inline constexpr int first_cliff_tile = first_height_tile + 256;

/// In tiles, with those blocks if the map needs them.
inline Size tile_set_size(const Map& map) {
  const bool level = map.heights.empty() && map.cliffs.empty();
  return level ? tile_set_layout : Size{tile_set_layout.width, (first_cliff_tile + 256) / tile_set_layout.width};
}

/// Of one tile of the image, in pixels.
constexpr Size tiled_tile_size(Grid grid) { return grid == Grid::hex ? Size{28, 32} : Size{16, 16}; }

/// The map for Tiled, in XML and in JSON: a layer of tiles, layers of heights and cliffs if it has them, and markers
/// and rooms as objects. `image` is the path of the tile set's picture, relative to the map's file; tile_set_png()
/// draws one.
std::string to_tmx(const Map& map, std::string_view image);
std::string to_tmj(const Map& map, std::string_view image);

/// The same in pieces.
void write_tmx(const Map& map, std::string_view image, const TextSink& sink);
void write_tmj(const Map& map, std::string_view image, const TextSink& sink);

}  // namespace mapgen
