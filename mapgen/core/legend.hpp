#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "mapgen/core/colour.hpp"

namespace mapgen {

/// A tile is the printable ASCII character that shows it.
using Tile = char;

/// The tiles that every legend starts with.
namespace tile {
inline constexpr Tile wall = '#';
inline constexpr Tile floor = '.';
inline constexpr Tile corridor = ',';
inline constexpr Tile door = '+';
inline constexpr Tile entrance = '<';
inline constexpr Tile exit = '>';
inline constexpr Tile water = '~';
inline constexpr Tile bridge = '=';
inline constexpr Tile nothing = ' ';
}  // namespace tile

struct TileKind {
  Tile tile = tile::nothing;
  std::string name;
  bool walkable = false;
  Colour colour = rgb(0x999999);

  friend bool operator==(const TileKind&, const TileKind&) = default;
};

/// What a map's tiles mean: the standard ones, and any that a generator or a user defines.
class Legend {
 public:
  Legend();

  /// Adds a kind, or replaces the one with its character. Throws BadInput unless that is printable ASCII.
  void define(TileKind kind);
  /// Keeps a meaning that the character already has. Throws BadInput if only one of the two is walkable.
  void define_unless_known(TileKind kind);
  /// Null for a character with no meaning here.
  const TileKind* find(Tile tile) const;
  /// Every kind, by character.
  std::vector<TileKind> kinds() const;

  bool walkable(Tile tile) const { return walkable_[static_cast<unsigned char>(tile)]; }
  /// The characters of the walkable kinds, in ascending order.
  std::string_view walkable_tiles() const { return walkable_tiles_; }

  friend bool operator==(const Legend&, const Legend&) = default;

 private:
  explicit Legend(const std::vector<TileKind>& standard);
  void note_walkable(const TileKind& kind);

  std::vector<TileKind> defined_;
  std::array<bool, 256> walkable_{};
  std::string walkable_tiles_;
};

}  // namespace mapgen
