#include "mapgen/spatial/components.hpp"

#include <algorithm>
#include <span>

#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/pieces.hpp"
#include "mapgen/spatial/tile_sieve.hpp"

namespace mapgen {

BitGrid walkable_cells(const Map& map) { return cells_by_verdict(map.size(), TileSieve(map)); }

int count_components(const Topology& topology, const BitGrid& open, const Layer<std::uint8_t>& cliffs) {
  return Pieces(topology, open, cliffs).count();
}

Components label_components(const Topology& topology, const BitGrid& open, const Layer<std::uint8_t>& cliffs) {
  const Pieces pieces(topology, open, cliffs);
  Components components{Layer<int>(topology.size, -1), pieces.areas()};
  pieces.for_each_run([&](int piece, int y, int begin, int end) {
    const std::span<int> rest = components.labels.cells().subspan(topology.index({begin, y}));
    const int length = end - begin;
    if (length > 8 || rest.size() < 16) {
      std::fill_n(rest.begin(), length, piece);
      return;
    }
    // A short run's length is hard to foresee, so this writes too much and wipes what follows, which is still to come.
    std::fill_n(rest.begin(), 8, piece);
    std::fill_n(rest.begin() + length, 8, -1);
  });
  return components;
}

}  // namespace mapgen
