#pragma once

#include <cstdint>
#include <vector>

#include "game/protocol/player_view.hpp"

namespace underweave {

/// A change that a floor has announced, in one cell.
struct Portent {
  /// An index into FloorDef::living.
  int rule = 0;
  Point at;
  OmenKind kind = OmenKind::blow;
  /// It comes about once World::turn has reached this.
  int due = 0;
  FIELDS(rule, at, kind, due)
};

/// The state of a floor's living rules. A maze's passages, moss and plots are read from the terrain itself.
struct Living {
  /// One of FloorDef::phases, from 1; 0 before the first.
  int phase = 0;
  std::vector<Portent> portents;
  /// The maze's cells, of which there are none on a floor without one, and where they lie among the tiles.
  int maze_columns = 0;
  int maze_rows = 0;
  int maze_width = 1;
  Point maze_corner;
  /// What wave function collapse chose for each cell of an island.
  Layer<std::int16_t> island;
  /// Tools have brought the River's moss, or the Wanderer's thread, to this floor.
  bool sown = false;
  bool threaded = false;
  FIELDS(phase, portents, maze_columns, maze_rows, maze_width, maze_corner, island, sown, threaded)
};

}  // namespace underweave
