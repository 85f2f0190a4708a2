#pragma once

#include <cstdint>
#include <vector>

#include "mapgen/core/layer.hpp"
#include "mapgen/core/topology.hpp"

namespace mapgen {

/// The value in a `heights` layer of a cell that nobody sees past.
inline constexpr std::uint8_t opaque = 255;

/// Replaces `seen` with the cells in view within() the radius, each once, `from` included.
///
/// A cell hides what is behind it if its height is above `eye`; it is itself seen. With heights of 0 and `opaque`,
/// sight between clear cells is symmetric, and never slips diagonally between two opaque cells.
/// On a torus a cell is looked at the short way round.
void field_of_view(const Topology& topology, const Layer<std::uint8_t>& heights, Point from, int radius,
                   std::vector<Point>& seen, std::uint8_t eye = 0);

}  // namespace mapgen
