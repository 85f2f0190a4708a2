#pragma once

#include <climits>
#include <cstdint>
#include <string>
#include <vector>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"
#include "mapgen/generators/maze.hpp"
#include "mapgen/generators/prefab.hpp"

namespace mapgen {

namespace tile {
inline constexpr Tile pillar = 'O';
inline constexpr Tile trap = '^';
}  // namespace tile

enum class RoomPlacement : std::uint8_t { attempts, bsp };

/// A maze fills the space between the rooms; the others run between the nearest points of neighbouring rooms.
enum class Corridors : std::uint8_t { maze, straight, l_shaped };

inline constexpr int all_dead_ends = INT_MAX;

struct RoomsOptions {
  Size size{80, 50};
  /// The range of a room's sides, in floor tiles.
  int min_room = 5;
  int max_room = 11;
  RoomPlacement placement = RoomPlacement::attempts;
  /// Tries at placing a room, for each thousand tiles.
  int attempts = 40;
  /// Percentages of the rooms that are large enough for the shape; the rest are rectangles.
  int round = 20;
  int cross = 15;
  /// Placed before the other rooms. Each copy is in Map::rooms under its name, with its orientation.
  std::vector<Prefab> prefabs;
  /// Where the option "prefabs" read them from. Setting this field reads nothing: see load_prefabs().
  std::string prefab_file;

  Corridors corridors = Corridors::maze;
  MazeAlgorithm algorithm = MazeAlgorithm::prim;
  int passage_width = 1;
  /// The percentage of rooms that get a doorway more than they need.
  int loops = 70;
  /// How many dead ends are filled in.
  int remove_dead_ends = all_dead_ends;
  /// The percentage of doorways that have a door.
  int doors = 80;

  /// Percentages of the rooms that are large enough.
  int pillars = 25;
  int pools = 15;
  int traps = 10;
  /// Streams across the map, which corridors cross on bridges.
  int streams = 0;
  /// Locked doors, each with a key: see add_locks().
  int locks = 0;

  friend bool operator==(const RoomsOptions&, const RoomsOptions&) = default;
};

Options describe(RoomsOptions& options);

/// Digs connected rooms and corridors into a square, bounded draft, and adds them to Map::rooms. Rooms keep clear of
/// whatever is there already, and a corridor that meets water which is not fixed becomes a bridge.
void carve_rooms(Draft& draft, const RoomsOptions& options);

/// Rooms of the kinds "rectangle", "round" and "cross", and prefabs, with an entrance and an exit.
Map rooms(const Seed& seed, const RoomsOptions& options = {}, Watcher watcher = {});

}  // namespace mapgen
