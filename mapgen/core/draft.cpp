#include "mapgen/core/draft.hpp"

#include <fmt/format.h>

#include "mapgen/core/error.hpp"

namespace mapgen {

void check_topology(const Topology& topology) {
  const auto [width, height] = topology.size;
  if (width < 1 || height < 1 || width > max_side || height > max_side)
    throw BadInput(
        fmt::format("a map of {}x{} tiles is not possible; each side takes 1 to {}", width, height, max_side));
  if (topology.wrap && (width < 3 || height < 3))
    throw BadInput(fmt::format("a torus of {}x{} is too small; each side needs 3 or more", width, height));
  if (topology.wrap && topology.grid == Grid::hex && height % 2 != 0)
    throw BadInput(fmt::format("a hex torus needs an even height, not {}", height));
}

void check_layer(const Topology& topology, Size size, std::string_view what) {
  if (size == topology.size) return;
  throw BadInput(fmt::format("{} must have the size of its topology, {}x{}, not {}x{}", what, topology.size.width,
                             topology.size.height, size.width, size.height));
}

Draft::Draft(Topology topology, Seed seed) : rng(seed.value) {
  check_topology(topology);
  map.seed = std::move(seed);
  map.topology = topology;
  map.tiles.reset(topology.size, tile::wall);
}

void Draft::refuse_cell(Point p) const {
  throw BadInput(fmt::format("the cell {},{} is outside the {}x{} map", p.x, p.y, size().width, size().height));
}

void Draft::fix(Point p, Tile tile) {
  if (!map.topology.contains(p)) refuse_cell(p);
  if (fixed.empty()) fixed = BitGrid(size());
  fixed.set(p);
  map.tiles[p] = tile;
}

}  // namespace mapgen
