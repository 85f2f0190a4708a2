#pragma once

#include <algorithm>
#include <array>

#include "mapgen/generators/island/plan.hpp"
#include "mapgen/generators/wfc/solver.hpp"

namespace mapgen::isle {

using collapse::LabelSet;

/// The labels of the islands' tile set, by kind at any level, and by level of any kind.
struct EdgeKinds {
  LabelSet grass = 0;
  LabelSet water = 0;
  LabelSet land_on_left = 0;
  LabelSet land_on_right = 0;
  LabelSet road = 0;
  LabelSet inflow = 0;
  LabelSet outflow = 0;
  std::array<LabelSet, top_level + 1> level{};

  LabelSet routes() const { return road | inflow | outflow; }
  /// Either end may lie past the levels that exist.
  LabelSet levels(int low, int high) const {
    LabelSet set = 0;
    for (int at = std::max(low, 0); at <= std::min(high, top_level); ++at) set |= level[at];
    return set;
  }
};

const EdgeKinds& edge_kinds();

/// Null for a number that is outside the island or a mountain.
const collapse::State* state_of(int number);

/// Tiles for a plan.
collapse::Solution collapse_plan(Draft& draft, const Plan& plan, Rng& rng);

/// Puts the tiles on the draft, with villages, woods and stairs, and closes what no walker can reach.
void dress(Draft& draft, const Plan& plan, const IslandStates& states, int forest_percent, Rng& rng);

std::span<const TileKind> island_kinds();

/// island_fault() but for the edges, which the solver vouches for. Fixed cells, if any, need not be in reach.
std::optional<std::string> land_fault(const Map& map, const BitGrid& fixed);

}  // namespace mapgen::isle
