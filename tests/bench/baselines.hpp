#pragma once

#include <array>
#include <boost/graph/adjacency_list.hpp>
#include <string>

#include "mapgen/generators/caves.hpp"
#include "mapgen/spatial/components.hpp"
#include "tests/bench/harness/measure.hpp"

namespace bench {

using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;

inline Graph graph_of(const mapgen::BitGrid& open) {
  const mapgen::Topology shape{open.size()};
  Graph graph(shape.size.area());
  open.for_each_set([&](mapgen::Point p) {
    for (const mapgen::Point next : {p + mapgen::Point{1, 0}, p + mapgen::Point{0, 1}})
      if (shape.contains(next) && open[next]) boost::add_edge(shape.index(p), shape.index(next), graph);
  });
  return graph;
}

inline mapgen::BitGrid cave_cells(mapgen::Size size) { return walkable_cells(mapgen::caves(1, {size})); }

using SizedBody = void (*)(State&, mapgen::Size);

/// Ours at each size, then the plain way to write it, then Boost.Graph's, which takes gigabytes at the third size.
inline void add_compared(const std::string& name, SizedBody ours, SizedBody plain, SizedBody by_boost = nullptr,
                         const std::array<mapgen::Size, 3>& three = sizes) {
  for (const mapgen::Size size : three) {
    const std::string sized = name + "/" + size_text(size);
    add(sized, [=](State& state) { ours(state, size); });
    add(sized + "/plain", [=](State& state) { plain(state, size); });
    if (by_boost != nullptr && size != three.back())
      add(sized + "/boost", [=](State& state) { by_boost(state, size); });
  }
}

}  // namespace bench
