#include "mapgen/spatial/components.hpp"

#include <algorithm>

#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/pieces.hpp"

namespace mapgen {

BitGrid walkable_cells(const Map& map) {
  return cells_where(map.tiles, [&legend = map.legend](Tile tile) { return legend.walkable(tile); });
}

int count_components(const Topology& topology, const BitGrid& open, const Layer<std::uint8_t>& cliffs) {
  return Pieces(topology, open, cliffs).count();
}

Components label_components(const Topology& topology, const BitGrid& open, const Layer<std::uint8_t>& cliffs) {
  const Pieces pieces(topology, open, cliffs);
  Components components{Layer<int>(topology.size, -1), pieces.areas()};
  pieces.for_each_run([&](int piece, int y, int begin, int end) {
    std::ranges::fill(components.labels.row(y).subspan(begin, end - begin), piece);
  });
  return components;
}

}  // namespace mapgen
