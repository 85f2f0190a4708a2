#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mapgen/core/layer.hpp"
#include "mapgen/core/legend.hpp"
#include "mapgen/core/seed.hpp"
#include "mapgen/core/topology.hpp"

namespace mapgen {

/// A named place: "entrance", "exit", "key 1", "village".
struct Marker {
  std::string name;
  Point at;

  friend bool operator==(const Marker&, const Marker&) = default;
};

/// A room or a building. `kind` is its shape or its use: "round", "inn".
struct Room {
  /// Of its floor, without the walls.
  Rect bounds;
  std::string kind;
  /// How a prefab lies: mirrored left to right if 4 is set, then turned clockwise by `orientation % 4` quarters.
  int orientation = 0;

  friend bool operator==(const Room&, const Room&) = default;
};

/// A maze in its own terms, before it is drawn in tiles.
struct MazeGraph {
  Topology cells;
  /// For each cell, the direction_bit() of each side that a passage leaves by.
  Layer<std::uint8_t> passages;
  Point root;
  /// Of a passage once it is drawn, in tiles.
  int width = 1;

  friend bool operator==(const MazeGraph&, const MazeGraph&) = default;
};

/// What wave function collapse chose.
struct Tiling {
  /// One tile of the set at one rotation and level. Edges follow Topology::sides().
  struct State {
    std::string tile;
    std::array<std::string, 6> edges;
    std::array<int, 6> levels{};

    friend bool operator==(const State&, const State&) = default;
  };
  struct Repairs {
    int backtracks = 0;
    int unfixed = 0;
    int resolved = 0;
    int hidden = 0;

    friend bool operator==(const Repairs&, const Repairs&) = default;
  };

  std::vector<State> states;
  /// An index into `states`, or -1 outside the solved area.
  Layer<std::int16_t> cells;
  Repairs repairs;

  friend bool operator==(const Tiling&, const Tiling&) = default;
};

/// A generated map. The members from `rooms` on are filled by the generators that have such a thing.
struct Map {
  std::string generator;
  Seed seed;
  Topology topology;
  Layer<Tile> tiles;
  Legend legend;
  std::vector<Marker> markers;

  std::vector<Room> rooms;
  Layer<std::uint8_t> heights;
  /// For each cell, the direction_bit() of each side that cannot be crossed although both tiles are walkable.
  Layer<std::uint8_t> cliffs;
  std::optional<MazeGraph> maze;
  std::optional<Tiling> tiling;
  std::vector<Map> strata;

  Size size() const { return topology.size; }
  bool walkable(Point p) const { return legend.walkable(tiles[p]); }
  /// The first marker of that name.
  std::optional<Point> marker(std::string_view name) const;
  /// The tiles, a line to a row.
  std::string text() const;

  friend bool operator==(const Map&, const Map&) = default;
};

/// A digest of the whole map, the same on every machine. The seed and the generator's name are no part of it.
std::uint64_t hash_map(const Map& map);

}  // namespace mapgen
