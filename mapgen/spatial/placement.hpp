#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mapgen/core/draft.hpp"

namespace mapgen {

struct Placement {
  int count = 1;
  /// The fewest moves from one thing to another, and to any marker, on open ground.
  int spacing = 1;
  /// The tiles to stand on, as for tiles_named(). Empty for any that is walkable.
  std::string on;
  /// Whether to stay out of passages, so that all the things could be solid and cut nothing off.
  bool keep_ways_open = false;
};

/// Random free cells: walkable, without a marker, and not in `avoid`. Fewer than asked for if no more fit.
std::vector<Point> scatter(const Map& map, Rng& rng, const Placement& placement, const BitGrid& avoid = {});

/// Adds a marker of that name on each cell that scatter() gives, leaving out fixed cells. Returns the cells.
std::vector<Point> place_things(Draft& draft, std::string_view name, const Placement& placement);

/// The cell nearest the centre that has no marker and nothing but walkable cells within `clearance` moves. If there is
/// none, the clearance shrinks until there is. It is not in `avoid`. Nothing if no walkable cell is free.
std::optional<Point> open_spawn(const Map& map, int clearance = 1, const BitGrid& avoid = {});

}  // namespace mapgen
