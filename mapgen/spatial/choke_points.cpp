#include "mapgen/spatial/choke_points.hpp"

#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/network.hpp"

namespace mapgen {

std::vector<Point> choke_points(const Topology& topology, const BitGrid& open) {
  std::vector<Point> cells;
  std::vector<Link> links;
  Layer<int> nodes(topology.size, -1);
  open.for_each_set([&](Point p) {
    nodes[p] = static_cast<int>(cells.size());
    cells.push_back(p);
    for (const Point next : topology.neighbours(p))
      if (nodes[next] >= 0) links.push_back({nodes[next], nodes[p]});
  });
  std::vector<Point> chokes;
  for (const int node : cut_nodes(static_cast<int>(cells.size()), links)) chokes.push_back(cells[node]);
  return chokes;
}

std::vector<Point> choke_points(const Map& map) { return choke_points(map.topology, walkable_cells(map)); }

bool has_way_round(const Map& map, Point p) {
  const auto ring = map.topology.moves();
  const auto count = static_cast<unsigned>(ring.size());
  unsigned open = 0;
  for (unsigned i = 0; i < count; ++i)
    if (const auto next = map.topology.step(p, ring[i]); next && map.walkable(*next)) open |= 1U << i;
  const auto turned = [count](unsigned bits, unsigned by) { return bits >> by | bits << (count - by); };
  // Counts the open sides at which a stretch of the ring ends.
  const unsigned ends =
      map.topology.grid == Grid::hex ? open & ~turned(open, 1) : open & 0x55U & ~(turned(open, 1) & turned(open, 2));
  return (ends & (ends - 1)) == 0;
}

}  // namespace mapgen
