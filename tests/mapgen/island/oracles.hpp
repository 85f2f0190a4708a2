#pragma once

#include <cstdlib>
#include <set>
#include <vector>

#include "mapgen/generators/island.hpp"

/// The cells that a walker gets to, told from heights alone.
template <class Walkable, class Height>
std::set<mapgen::Point> walk_from(const mapgen::Topology& topology, mapgen::Point start, Walkable walkable,
                                  Height height) {
  std::set<mapgen::Point> reached{start};
  for (std::vector<mapgen::Point> open{start}; !open.empty();) {
    const mapgen::Point p = open.back();
    open.pop_back();
    for (const mapgen::Point next : topology.neighbours(p))
      if (walkable(next) && std::abs(height(next) - height(p)) <= 1 && reached.insert(next).second)
        open.push_back(next);
  }
  return reached;
}

/// Whether water from every river cell, never rising, comes to a lake or a coast.
inline bool rivers_drain(const mapgen::Map& map, const mapgen::IslandStates& states) {
  bool drains = true;
  mapgen::for_each_point(map.size(), [&](mapgen::Point p) {
    int steps = 0;
    for (auto ground = island_ground(states, p); ground.downstream && drains; ++steps) {
      p = map.topology.step(p, *ground.downstream).value();
      const auto next = island_ground(states, p);
      drains = next.height <= ground.height && steps < map.size().area();
      ground = next;
    }
    if (steps == 0) return;
    const mapgen::Tiling::State& end = map.tiling->states[states[p]];
    drains =
        drains && (end.tile == "lake" || std::set<std::string>(end.edges.begin(), end.edges.end()).contains("coast"));
  });
  return drains;
}
