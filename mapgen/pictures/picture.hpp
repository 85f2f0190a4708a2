#pragma once

#include <span>
#include <string>

#include "mapgen/core/map.hpp"
#include "mapgen/core/options.hpp"
#include "mapgen/export/text.hpp"

namespace mapgen {

/// `best` is passages for a maze, a relief for an island, edges for another tiling, and tiles for the rest.
enum class PictureStyle : std::uint8_t { best, tiles, passages, walls, heights };

/// How a maze's cells are coloured: all alike, by distance from the root, or by branch, longest first.
enum class MazePaint : std::uint8_t { plain, distance, branch };

struct PictureOptions {
  PictureStyle draw = PictureStyle::best;
  /// Pixels to a tile, or to a maze cell; 0 suits it to the map.
  int pixels = 0;
  /// Maps across a contact sheet; 0 makes it about square.
  int columns = 0;
  /// Draws the way from the entrance to the exit.
  bool solution = false;
  MazePaint paint = MazePaint::plain;
  /// A maze passage's width as a percentage of its cell; 0 suits it to the style.
  int thickness = 0;
  /// How round a maze's bends are, in percent.
  int rounding = 50;
  /// Varies a maze's lines in width, so that from afar they show a ball, or the PNG file `halftone_image`.
  bool halftone = false;
  std::string halftone_image;
  /// For PNG, in percent: blur towards the top and bottom, and film grain.
  int miniature = 0;
  int grain = 0;
};

Options describe(PictureOptions& options);

enum class PictureFormat : std::uint8_t { png, svg };

/// The bytes of a picture file. Several maps, or one with strata, make a contact sheet with a label under each.
/// Throws BadInput for a style that a map lacks the parts for, or a picture too large to draw.
std::string draw_picture(std::span<const Map> maps, PictureFormat format, const PictureOptions& options = {});
/// The same in pieces, so that a large file is never held whole.
void write_picture(std::span<const Map> maps, PictureFormat format, const PictureOptions& options,
                   const TextSink& sink);

/// The image that to_tmx() and to_tmj() refer to.
std::string tile_set_png(const Map& map);

}  // namespace mapgen
