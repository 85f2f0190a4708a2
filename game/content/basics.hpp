#pragma once

#include <cstdint>
#include <limits>
#include <string>

#include "game/content/fields.hpp"
#include "mapgen/core/colour.hpp"
#include "mapgen/core/layer.hpp"
#include "mapgen/core/rng.hpp"
#include "mapgen/core/topology.hpp"

namespace underweave {

using mapgen::Colour;
using mapgen::Direction;
using mapgen::Layer;
using mapgen::Point;
using mapgen::Rng;
using mapgen::Size;
using mapgen::Topology;

inline constexpr int last_depth = 16;
inline constexpr int floors_per_act = 5;

/// A definition's place in its table, or none. Files hold the definition's name instead.
template <class Def, class Index = std::uint16_t>
struct Id {
  using Definition = Def;
  static constexpr Index none = std::numeric_limits<Index>::max();

  Index index = none;

  constexpr explicit operator bool() const { return index != none; }
  friend constexpr bool operator==(Id, Id) = default;
};

using TerrainId = Id<struct TerrainDef, std::uint8_t>;
using StatusId = Id<struct StatusDef>;
using MonsterId = Id<struct MonsterDef>;
using ItemId = Id<struct ItemDef>;
using RuneId = Id<struct RuneDef>;

/// Both ends included. Written "2..5", or as one number.
struct Range {
  int low = 0;
  int high = 0;
  FIELDS(low, high)

  bool contains(int value) const { return value >= low && value <= high; }
  int roll(Rng& rng) const { return low == high ? low : rng.between(low, high); }
  /// To the nearest whole numbers.
  Range scaled(int percent) const { return {(low * percent + 50) / 100, (high * percent + 50) / 100}; }
  /// Twice the mean, which is a whole number.
  int sum() const { return low + high; }
  friend bool operator==(Range, Range) = default;
};

/// What every definition has.
struct Entry {
  std::string name;
  /// Prose without numbers; describe.hpp adds those from the data.
  std::string description;
  /// ASCII, for every terminal.
  char glyph = '?';
  /// One character that replaces the glyph where the terminal can show it. May be empty.
  std::string symbol;
  Colour colour = mapgen::rgb(0xcccccc);
  FIELDS(name, description, glyph, symbol, colour)

  /// "file:line", for messages.
  std::string origin;
};

NAMED_ENUM(FloorKind, rooms, caves, maze, island, split, loom)

NAMED_ENUM(Difficulty, gentle, normal, harsh)

}  // namespace underweave
