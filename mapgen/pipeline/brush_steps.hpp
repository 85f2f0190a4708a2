#pragma once

#include <optional>
#include <string>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"
#include "mapgen/core/tile_names.hpp"

/// Steps that paint tiles. None touches a fixed cell; any may cut the map in pieces, which a recipe joins again.
namespace mapgen {

struct Brush {
  /// A character of the draft's legend, or its name.
  std::string tile = "water";
  /// The tiles that may be painted over, as for tiles_named(); empty for all.
  std::string on;
  /// Whether what is painted is fixed against all later steps.
  bool fixed = false;
};

struct FillOptions {
  Brush brush{"floor"};
  /// The percentage of cells that are painted.
  int chance = 100;
  /// If not empty, only cells beside one of these tiles are.
  std::string near;
};
Options describe(FillOptions& options);
void fill_tiles(Draft& draft, const FillOptions& options);

struct BorderOptions {
  Brush brush{"wall", "", true};
  int width = 1;
};
Options describe(BorderOptions& options);
void lay_border(Draft& draft, const BorderOptions& options);

struct PatchesOptions {
  Brush brush{"water", "."};
  /// The percentage of the map that lies within a patch.
  int share = 20;
  /// The width of the largest patches, in tiles.
  int scale = 12;
};
Options describe(PatchesOptions& options);
void lay_patches(Draft& draft, const PatchesOptions& options);

struct RiverOptions {
  Brush brush{"water"};
  int width = 3;
  /// Whether it runs from top to bottom, not from side to side.
  bool down = true;
  /// The tiles that become bridges where it meets them.
  std::string bridges = ",+";
};
Options describe(RiverOptions& options);
void lay_river(Draft& draft, const RiverOptions& options);

struct StampOptions {
  /// A line to a row; a space leaves the map as it is.
  std::string rows;
  /// Of its top left corner; without it, the stamp lies in the middle.
  std::optional<Point> at;
  bool fixed = true;
  /// If not empty, it joins Map::rooms as a room of this kind.
  std::string room;
};
Options describe(StampOptions& options);
void stamp_rows(Draft& draft, const StampOptions& options);

}  // namespace mapgen
