#pragma once

#include "mapgen/core/bit_grid.hpp"
#include "mapgen/core/rng.hpp"
#include "mapgen/core/topology.hpp"

namespace mapgen {

/// Counts are of the live cells among the 8 around a cell (6 on hex).
struct AutomatonRule {
  /// A dead cell comes alive with at least this many.
  int birth = 5;
  /// A live cell stays alive with at least this many.
  int survival = 4;
  /// Whether the cells beyond the edge of a bounded map count as alive.
  bool outside_alive = false;
};

/// One pass of a cellular automaton over every cell at once.
BitGrid automaton_pass(const Topology& topology, const BitGrid& alive, AutomatonRule rule);

/// Several passes, which is quicker than one at a time. The cells set in `held`, unless it is empty, never change.
BitGrid automaton_passes(const Topology& topology, BitGrid alive, AutomatonRule rule, int passes,
                         const BitGrid& held = {});

/// Each cell set with a chance of `percent`, to the nearest 1/256.
BitGrid random_cells(Size size, int percent, Rng& rng);
/// The same for 64 cells.
BitGrid::Word random_word(int percent, Rng& rng);

}  // namespace mapgen
