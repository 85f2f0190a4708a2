#pragma once

#include <array>
#include <functional>
#include <optional>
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

/// These two are defined when a door is locked, and no other tile is ever moved to their characters.
inline constexpr Tile lock = 'L';
inline constexpr Tile key = 'k';
}  // namespace tile

/// Whether every legend starts with it.
bool is_standard(Tile tile);

/// A character for a tile of that name, from the name itself if possible: neither standard nor `taken`.
std::optional<Tile> spare_tile(std::string_view name, const std::function<bool(Tile)>& taken);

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
  /// Whether define() has given the character a meaning.
  bool defines(Tile tile) const;
  /// Gives each of two characters the other's meaning, or its lack of one. Neither may be standard.
  void exchange(Tile one, Tile other);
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
  void note_walkable(Tile tile, bool walkable);

  std::vector<TileKind> defined_;
  std::array<bool, 256> walkable_{};
  std::string walkable_tiles_;
};

}  // namespace mapgen
