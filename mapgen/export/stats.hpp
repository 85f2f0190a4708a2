#pragma once

#include <string>

#include "mapgen/core/map.hpp"

namespace mapgen {

/// Steps are between cells that share a side.
struct MapStats {
  int tiles = 0;
  int open = 0;
  int components = 0;
  /// Walkable tiles with one way out. In a maze, cells with one passage.
  int dead_ends = 0;
  /// Obstacles that can be walked around. In a maze, the passages beyond those of a perfect one.
  int loops = 0;
  /// The most steps between two tiles of the largest component, each by its shortest way.
  int longest_path = 0;
  /// False if the search was cut short on a large map, so that a longer path may exist.
  bool longest_path_exact = true;
};

MapStats map_stats(const Map& map);

/// One line, with no line end.
std::string stats_text(const MapStats& stats);
std::string stats_json(const MapStats& stats);

}  // namespace mapgen
