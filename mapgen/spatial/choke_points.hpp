#pragma once

#include <vector>

#include "mapgen/core/bit_grid.hpp"
#include "mapgen/core/map.hpp"

namespace mapgen {

/// The open cells whose closing would split their piece (4 neighbours; 6 on hex), in reading order.
std::vector<Point> choke_points(const Topology& topology, const BitGrid& open);
std::vector<Point> choke_points(const Map& map);

/// Whether the walkable cells that share a side with `p` reach each other through the ring around it. If so, blocking
/// `p` cuts nothing off. Takes constant time.
bool has_way_round(const Map& map, Point p);

}  // namespace mapgen
