#pragma once

#include <array>
#include <optional>
#include <string>

#include "game/world/floor.hpp"
#include "mapgen/core/bit_grid.hpp"
#include "mapgen/spatial/paths.hpp"

// Who can get where on a floor.

namespace underweave {

/// The cells whose terrain `accept(const TerrainDef&)` takes.
template <class Accept>
mapgen::BitGrid cells_where(const Content& content, const Floor& floor, Accept&& accept) {
  std::array<std::uint8_t, 256> accepted{};
  for (std::size_t i = 0; i < content.terrain.size(); ++i) accepted[i] = accept(content.terrain[i]) ? 1 : 0;
  mapgen::BitGrid cells(floor.topology.size);
  for (int y = 0; y < floor.topology.size.height; ++y) {
    const auto terrain = floor.terrain.row(y);
    const auto words = cells.row(y);
    for (std::size_t x = 0; x < terrain.size(); ++x)
      words[x / 64] |= std::uint64_t{accepted[terrain[x].index]} << (x % 64);
  }
  return cells;
}

/// The key that an obstacle takes, or none.
ItemId key_for(const TerrainDef& terrain);

/// Safe ground, or a lock.
bool is_way(const TerrainDef& terrain);

/// The steps between such cells.
mapgen::Walkways safe_ways(const Content& content, const Floor& floor);

/// For Floor::sealed: the ground that a lock, a gate or a wall parts from the entrance.
Layer<std::uint8_t> sealed_cells(const Content& content, const Floor& floor);

/// The first promise that a new floor breaks: a safe walk from the entrance to the exit, with no secret door, swim or
/// trap; every key within such a walk before any lock is opened; and no item or creature on top of another.
std::optional<std::string> floor_fault(const Content& content, const Floor& floor);

}  // namespace underweave
