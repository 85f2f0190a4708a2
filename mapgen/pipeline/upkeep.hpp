#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mapgen/core/draft.hpp"

/// What a recipe does between its steps, so that one step does not undo what another made.
namespace mapgen {

/// Fixes the stairs. A marker alone on floor or rock is given its tile, and in a `dungeon` a tile alone its marker.
void fix_stairs(Draft& draft, bool dungeon);

/// Turns the stairs at `p` to floor, and frees the cell. Their marker is the caller's to remove.
void lift_stairs(Draft& draft, Point p);

/// Notes how a draft stands before a step, and puts it in order afterwards.
class Upkeep {
 public:
  /// Fixes the locks and keys. In a `dungeon` with locks, the ways that the step blocks will be reopened.
  Upkeep(Draft& draft, bool dungeon);

  /// Stairs move to where the step put new ones, and what it painted over is forgotten: a maze's graph, or a village's
  /// marker.
  void after_step();

 private:
  void move_stairs(std::size_t which);

  Draft& draft_;
  bool dungeon_;
  bool reopens_;
  BitGrid walkable_;
  std::optional<MazeGraph> maze_;
  /// The markers that only name the tile under them.
  std::map<Point, std::string> labels_;
  /// For each of both_stairs, where its marker was, and then every cell that had its tile.
  std::array<std::optional<Point>, 2> stairs_;
  std::array<std::vector<int>, 2> stair_tiles_;
};

/// Digs beside each solid thing, a marker on a fixed cell, that no walkable cell touches. Joining then leads there.
void unearth_things(Draft& draft);

/// Throws BadInput if there is still such a thing.
void require_things_in_reach(const Draft& draft);

}  // namespace mapgen
