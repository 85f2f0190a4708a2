#pragma once

#include <array>
#include <functional>
#include <span>
#include <string_view>

#include "mapgen/core/draft.hpp"
#include "mapgen/generators/wfc/tile_set.hpp"

namespace mapgen::collapse {

/// What one side of a cell may show.
struct SideWish {
  /// Always holds.
  LabelSet required = any_label;
  /// Holds unless the cell is in a patch that is solved again.
  LabelSet expected = any_label;
  /// Makes a state eight times as likely.
  LabelSet favoured = 0;
};

struct Wish {
  std::array<SideWish, 6> sides;
  /// If there are any, the cell takes one of these states, which must ascend, and is never hidden.
  std::span<const StateIndex> pinned;
};

/// Values of a cell besides an index into TileSet::states.
inline constexpr StateIndex no_state = -1;
inline constexpr StateIndex hidden_state = max_states;

struct Solution {
  /// no_state outside the area, and in the unsettled cells of a watcher's frame.
  Layer<StateIndex> cells;
  Tiling::Repairs repairs;
};

using Spectator = std::function<void(const Solution&, std::string_view caption, std::span<const Point> focus)>;

struct Puzzle {
  Topology topology;
  /// The cells to fill.
  BitGrid area;
  /// Asked several times for a cell, and must always answer alike.
  std::function<Wish(Point)> wish;
  /// Optional: sees a few hundred moments of the collapse, and every repair.
  Spectator watch;
  /// Settles the cells row by row, instead of those with the fewest choices first.
  bool in_reading_order = false;
};

inline constexpr int max_backtracks = 500;

/// Fills the area so that touching edges agree. On a contradiction it backtracks, then unfixes the cell's neighbours,
/// then solves a patch of radius 2 again without what is only `expected`, and last hides the cell.
/// Work is bounded by a multiple of the area. Throws BadInput for pins that cannot all hold.
Solution solve(const TileSet& set, const Puzzle& puzzle, Rng& rng);

/// Sets the glyph and height of each cell, sparing fixed tiles.
void paint(Draft& draft, const TileSet& set, const Layer<StateIndex>& cells);

/// Paints each moment and shows it to the draft's watcher; empty if it has none.
Spectator watch_on(Draft& draft, const TileSet& set);

/// All of the set's states in order, then one for each hidden cell, with the edges of its neighbours.
Tiling to_tiling(const TileSet& set, const Topology& topology, const Solution& solution);

}  // namespace mapgen::collapse
