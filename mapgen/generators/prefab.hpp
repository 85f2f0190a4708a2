#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mapgen/core/map.hpp"
#include "mapgen/core/text_file.hpp"

namespace mapgen {

/// A room drawn in text, with its walls. A space is outside the room. A `door` on the outline is a place for a
/// doorway: those that are not used are walled up. Everything walkable inside must be one piece.
struct Prefab {
  /// Becomes Room::kind.
  std::string name;
  /// Short rows count as padded with spaces.
  std::vector<std::string> rows;
  /// What its own characters mean. They join the map's legend.
  std::vector<TileKind> tiles;
  Tile door = tile::door;
  /// How many to place. A copy that finds no space is left out.
  int copies = 1;
  /// The most doorways that one copy gets; it gets at least one.
  int doorways = 2;
  /// Whether it may be turned and mirrored.
  bool turn = true;

  Size size() const;
  /// The character in a column and row of the text.
  Tile at(Point p) const;

  friend bool operator==(const Prefab&, const Prefab&) = default;
};

inline constexpr int max_prefab_side = 128;
inline constexpr std::size_t max_prefab_file_bytes = 256 << 10;

/// Why it cannot be placed, or nothing if it can.
std::optional<std::string> prefab_fault(const Prefab& prefab);

/// Where a column and row of a prefab's text lies on the map, given the room that it became.
Point prefab_point(const Room& room, Point in_text);

/// Reads TOML if the name ends in ".toml", and otherwise bare drawings with blank lines between them. Throws BadInput
/// with the file and line.
std::vector<Prefab> parse_prefabs(TextFile file);
std::vector<Prefab> load_prefabs(const std::string& path);

}  // namespace mapgen
