#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "mapgen/core/bit_grid.hpp"
#include "mapgen/core/map.hpp"
#include "mapgen/core/rng.hpp"

namespace mapgen {

/// One moment of a generator's work.
struct Frame {
  const Map& map;
  std::string_view caption;
  /// The cells that the step is about.
  std::span<const Point> focus;
};

/// Sees each step. Watching never changes the map.
using Watcher = std::function<void(const Frame&)>;

/// The longest side of any map, in tiles.
inline constexpr int max_side = 16'385;

/// Throws BadInput for a side outside 1..max_side, or a torus that cannot close.
void check_topology(const Topology& topology);

/// Throws BadInput unless a layer of that size covers the topology exactly. `what` names the layer.
void check_layer(const Topology& topology, Size size, std::string_view what);

/// A map in the making: what every generator and every step of a recipe works on.
struct Draft {
  /// All wall. Throws as check_topology() does.
  Draft(Topology topology, Seed seed);

  Map map;
  Rng rng;
  /// Cells that no step may change. Empty until the first is fixed.
  BitGrid fixed;
  Watcher watcher;

  Size size() const { return map.size(); }
  bool is_fixed(Point p) const { return !fixed.empty() && fixed[p]; }
  /// Sets a tile for good. This and put() throw BadInput for a cell outside the map.
  void fix(Point p, Tile tile);
  /// Sets a tile unless it is fixed.
  void put(Point p, Tile tile) {
    if (!map.topology.contains(p)) refuse_cell(p);
    if (!is_fixed(p)) map.tiles[p] = tile;
  }

  /// Ask first where preparing a frame costs anything.
  bool watched() const { return static_cast<bool>(watcher); }
  void show(std::string_view caption, std::span<const Point> focus = {}) const {
    if (watcher) watcher({map, caption, focus});
  }

 private:
  [[noreturn]] void refuse_cell(Point p) const;
};

}  // namespace mapgen
