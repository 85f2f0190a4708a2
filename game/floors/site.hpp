#pragma once

#include <optional>
#include <vector>

#include "game/world/floor.hpp"
#include "mapgen/core/bit_grid.hpp"
#include "mapgen/core/map.hpp"

namespace underweave {

/// A floor in the making.
struct Site {
  const Content& content;
  const FloorDef& def;
  Rng rng;
  /// What the recipe made.
  mapgen::Map map;
  Floor floor;
  /// The cells of vaults, which nothing else changes or fills.
  mapgen::BitGrid vaulted;
  /// The cells that hold a creature or an item.
  mapgen::BitGrid taken;
  /// The safe walk from the entrance to each cell as the map was made, with every lock open.
  Layer<int> steps;
  /// The number of the offer that is being laid out, and what is in it or on the same shelves so far.
  int offer = 0;
  std::vector<ItemId> shown;

  const Topology& topology() const { return floor.topology; }
  const TerrainDef& terrain(Point p) const { return content[floor.terrain[p]]; }

  /// Starts on a new vault or room, whose prizes are one choice.
  void begin_display() {
    ++offer;
    shown.clear();
  }
};

/// Lays a spot's terrain, creature and item in a cell.
void put(Site& site, Point p, const Spot& spot);

void add_loot(Site& site, Loot loot);
void add_creature(Site& site, Actor actor);

/// Safe ground for a creature or an item: free, outside vaults, and neither a doorway nor stairs.
bool is_vacant(const Site& site, Point p);

/// Whether a corner or a dead end holds the cell.
bool is_nook(const Site& site, Point p);

/// Takes a random cell that `accept` takes out of `cells`, with those that it turned down on the way.
template <class Accept>
std::optional<Point> draw_cell(std::vector<Point>& cells, Rng& rng, Accept&& accept) {
  while (!cells.empty()) {
    std::swap(rng.pick(cells), cells.back());
    const Point p = cells.back();
    cells.pop_back();
    if (accept(p)) return p;
  }
  return std::nullopt;
}

}  // namespace underweave
