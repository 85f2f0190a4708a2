#pragma once

#include <string>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"
#include "mapgen/spatial/joining.hpp"
#include "mapgen/spatial/placement.hpp"

/// Steps that read the map's plan, to mend it or to put things on it.
namespace mapgen {

struct FixOptions {
  /// The tiles that no later step may change, as for tiles_named().
  std::string tiles = "~";
};
Options describe(FixOptions& options);
void fix_tiles(Draft& draft, const FixOptions& options);

struct JoinOptions {
  /// Pieces of fewer cells are filled.
  int pocket = 0;
  Tunnels tunnels = Tunnels::winding;
};
Options describe(JoinOptions& options);
void join_pieces(Draft& draft, const JoinOptions& options);

/// Joins the map if need be, then adds the entrance and a far exit, both fixed.
void add_stairs(Draft& draft);

struct LocksOptions {
  int count = 2;
};
Options describe(LocksOptions& options);
/// add_stairs(), then add_locks(). The locks and keys are fixed.
void lock_doors(Draft& draft, const LocksOptions& options);

struct ScatterOptions {
  /// The marker that each thing gets.
  std::string name = "thing";
  /// Its tile, if it is to have one.
  std::string tile;
  Placement placement{.count = 8, .spacing = 4};
};
Options describe(ScatterOptions& options);
void scatter_things(Draft& draft, const ScatterOptions& options);

enum class Whereabouts : std::uint8_t { centre, largest_room, farthest_room };

struct MarkOptions {
  std::string name = "boss";
  std::string tile;
  /// An open spot near the map's centre, or the middle of a room, which then takes `name` as its kind and is
  /// not marked again. With a tile, the place is not a fixed cell.
  /// `farthest_room` is by steps from the entrance, and adds the stairs if there are none.
  Whereabouts where = Whereabouts::centre;
};
Options describe(MarkOptions& options);
void mark_place(Draft& draft, const MarkOptions& options);

}  // namespace mapgen
