#pragma once

#include <optional>
#include <string>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"

namespace mapgen {

enum class WorldKind : std::uint8_t { caves, dungeons, terrain };

inline constexpr int chunk_side = 128;

struct WorldOptions {
  /// Of the window.
  Size size{80, 50};
  /// The window's top left tile, within 2,000,000,000 of the origin.
  Point at;
  WorldKind kind = WorldKind::caves;

  friend bool operator==(const WorldOptions&, const WorldOptions&) = default;
};

Options describe(WorldOptions& options);

/// The tiles from chunk_side * chunk on: one connected piece, with a way through each of its four edges.
Map world_chunk(const Seed& seed, WorldKind kind, Point chunk, Watcher watcher = {});

/// Copies the window at `options.at` of the world that the draft's seed names into the cells that are not fixed.
void carve_world(Draft& draft, const WorldOptions& options);

/// Why the chunk under the window's first tile lacks a way through each of its edges, or nothing if it has them.
std::optional<std::string> world_fault(const Map& map, const WorldOptions& options);

/// A window of an endless world. The world is connected, but a window alone need not be; it has no markers.
Map world(const Seed& seed, const WorldOptions& options = {}, Watcher watcher = {});

}  // namespace mapgen
