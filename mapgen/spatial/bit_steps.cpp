#include "mapgen/spatial/bit_steps.hpp"

#include <algorithm>

namespace mapgen {

BitGrid stepping_onto(const Topology& topology, const BitGrid& cells, Direction direction) {
  const auto [width, height] = topology.size;
  BitGrid starts(topology.size);
  const int last = cells.stride() - 1;
  for (int y = 0; y < height; ++y) {
    const Point delta = topology.delta(y, direction);
    auto landing = topology.locate({0, y + delta.y});
    if (!landing) continue;
    const auto from = cells.row(landing->y);
    const auto to = starts.row(y);
    if (delta.x == 0) {
      std::ranges::copy(from, to.begin());
    } else if (delta.x > 0) {
      for (int w = 0; w <= last; ++w) to[w] = from[w] >> 1 | (w < last ? from[w + 1] << 63 : 0);
      if (topology.wrap && cells[*landing]) starts.set({width - 1, y});
    } else {
      for (int w = 0; w <= last; ++w) to[w] = from[w] << 1 | (w > 0 ? from[w - 1] >> 63 : 0);
      to[last] &= cells.last_word_mask();
      if (topology.wrap && cells[{width - 1, landing->y}]) starts.set({0, y});
    }
  }
  return starts;
}

BitGrid common_cells(BitGrid cells, const BitGrid& others) {
  for (std::size_t i = 0; i < others.words().size(); ++i) cells.words()[i] &= others.words()[i];
  return cells;
}

}  // namespace mapgen
