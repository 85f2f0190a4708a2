#pragma once

#include <memory>
#include <optional>
#include <string>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"
#include "mapgen/generators/wfc/tile_set.hpp"

namespace mapgen {

struct WfcOptions {
  Size size{48, 24};
  bool wrap = false;
  /// From collapse::parse_tile_set(); it decides the grid. Null for the islands' tiles.
  std::shared_ptr<const collapse::TileSet> tiles;

  friend bool operator==(const WfcOptions&, const WfcOptions&) = default;
};

Options describe(WfcOptions& options);

/// A map of any tile set, by wave function collapse alone: edges agree, and nothing else is promised.
Map wfc(const Seed& seed, const WfcOptions& options = {}, Watcher watcher = {});

/// The kernel. A fixed cell pins the tiles that have its glyph, if any do. Throws BadInput for a draft of another grid.
void collapse_tiles(Draft& draft, const WfcOptions& options);

/// The first pair of touching edges in Map::tiling that differ in kind or level, or nothing.
std::optional<std::string> tiling_fault(const Map& map);

}  // namespace mapgen
