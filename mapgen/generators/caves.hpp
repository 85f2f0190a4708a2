#pragma once

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"

namespace mapgen {

struct CavesOptions {
  Size size{80, 50};
  Grid grid = Grid::square;
  bool wrap = false;
  /// The percentage of cells that start as rock.
  int fill = 47;
  int passes = 4;
  /// Floor turns to rock with this many rock cells among the 8 around it. Hex cells, with 6, need one fewer.
  int birth = 5;
  /// Rock stays with this many.
  int survival = 4;
  /// Pockets of fewer cells are filled; the rest are joined by tunnels.
  int pocket = 12;

  friend bool operator==(const CavesOptions&, const CavesOptions&) = default;
};

Options describe(CavesOptions& options);

/// Turns every cell that is not fixed into wall or floor, as one connected cave. The draft's topology counts, not
/// the options'.
void carve_caves(Draft& draft, const CavesOptions& options);

/// One connected cave with an entrance and an exit.
Map caves(const Seed& seed, const CavesOptions& options = {}, Watcher watcher = {});

}  // namespace mapgen
