#pragma once

#include <functional>
#include <span>

#include "mapgen/core/bit_grid.hpp"
#include "mapgen/core/layer.hpp"
#include "mapgen/core/rng.hpp"
#include "mapgen/core/topology.hpp"

namespace mapgen {

/// A winding tunnel bends and bulges like the cave around it. A straight one is one cell wide.
enum class Tunnels : std::uint8_t { winding, straight };

struct Joining {
  /// Pieces of fewer cells are filled, except the largest.
  int smallest_pocket = 0;
  Tunnels tunnels = Tunnels::winding;
  /// Cells that stay as they are, if any. A piece that holds one is never filled.
  const BitGrid* held = nullptr;
  /// As in Map, if there are any. No tunnel crosses one.
  const Layer<std::uint8_t>* cliffs = nullptr;
  /// Hears of each tunnel once it is dug.
  std::function<void(std::span<const Point>)> on_tunnel;
};

/// Makes the open cells one piece, by the shortest tunnels that do. What no tunnel can reach is filled; throws
/// BadInput if that would take a held cell, or if held cells cut off more than a nook: a tenth of the open cells.
void join_cells(const Topology& topology, BitGrid& open, const Joining& joining, Rng& rng);

}  // namespace mapgen
