#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "mapgen/generators/rooms.hpp"

/// The stages of the rooms generator. They work on a lattice of cells, each a passage wide, with a line of wall tiles
/// between neighbours, and touch no tile until paint().
namespace mapgen::room_plan {

enum class Shape : std::uint8_t { rectangle, round, cross };

struct Chamber {
  Rect cells;
  Shape shape = Shape::rectangle;
  /// Kept to one doorway where it can be, so that there is a door to lock.
  bool secluded = false;
  /// The direction_bit() of each side with a doorway.
  std::uint8_t open_sides = 0;
};

/// A way out of a chamber, through one side of one of its cells.
struct Doorway {
  Point cell;
  Direction side = Direction::east;
  bool door = false;
};

/// A place for a doorway on a prefab's outline.
struct DoorPlace {
  Point at;
  Point outward;
};

/// A prefab where it stands. The ring of cells around it is always corridor, so any of its doors can be reached.
struct Vault {
  const Prefab* prefab = nullptr;
  Rect cells;
  Room room;
  /// In map tiles.
  std::vector<DoorPlace> doorways;
};

/// In Plan::passages, marks a cell that is never a dead end.
inline constexpr std::uint8_t anchor = direction_bit(Direction::north_east);

struct Plan {
  /// Of a passage, in tiles.
  int width = 1;
  /// Whether the draft had anything in it.
  bool inherited = false;
  /// Cells where no further room may stand.
  BitGrid taken;
  /// Cells where a corridor may run.
  BitGrid open;
  std::vector<Chamber> chambers;
  std::vector<Vault> vaults;

  /// For each cell, the direction_bit() of each side that a passage leaves by.
  Layer<std::uint8_t> passages;
  std::vector<Doorway> doorways;
  /// Whether the passages are known to join everything.
  bool joined = false;

  Size size() const { return taken.size(); }
  int pitch() const { return width + 1; }
  /// The floor tiles of a block of cells.
  Rect tiles(Rect cells) const {
    return {1 + cells.x * pitch(), 1 + cells.y * pitch(), cells.width * pitch() - 1, cells.height * pitch() - 1};
  }
};

constexpr Point side_step(Direction side) {
  return {(side == Direction::east ? 1 : 0) - (side == Direction::west ? 1 : 0),
          (side == Direction::south ? 1 : 0) - (side == Direction::north ? 1 : 0)};
}

/// An empty plan that keeps clear of what the draft holds.
Plan survey(const Draft& draft, int passage_width);
/// Whether a room may stand on these cells, which must be on the lattice.
bool is_vacant(const Plan& plan, Rect cells);
void reserve(Plan& plan, Rect cells);
void add_chamber(Plan& plan, const Chamber& chamber);

std::vector<DoorPlace> door_places(const Prefab& prefab);
void place_vaults(Draft& draft, Plan& plan, const std::vector<Prefab>& prefabs);
void place_chambers(Draft& draft, Plan& plan, const RoomsOptions& options);

/// Lays the corridors and chooses the doorways.
void connect(Draft& draft, Plan& plan, const RoomsOptions& options);
void remove_dead_ends(Draft& draft, Plan& plan, int count);

void paint(Draft& draft, const Plan& plan);
/// Shows the watcher a copy of the map with the plan so far painted on it.
void show_plan(const Draft& draft, const Plan& plan, std::string_view caption);

void pour_stream(Draft& draft);
/// Pillars, pools and traps.
void decorate(Draft& draft, const Plan& plan, const RoomsOptions& options);

}  // namespace mapgen::room_plan
