#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "mapgen/core/map.hpp"
#include "mapgen/core/text_file.hpp"

namespace mapgen::collapse {

/// A label is an edge's kind, end and level. A set has one bit for each.
using LabelSet = std::uint64_t;
inline constexpr int max_labels = 64;
inline constexpr LabelSet any_label = ~LabelSet{0};

using StateIndex = std::int16_t;
inline constexpr int max_states = 8'192;
inline constexpr int max_levels = 16;

/// What hides a cell that nothing fits. A set may have a tile of its own with this name or glyph.
inline constexpr std::string_view mountain_name = "mountain";
inline constexpr Tile mountain_glyph = 'M';

/// A plain edge meets its like; `in` meets `out`, and `left` meets `right`.
enum class End : std::uint8_t { plain, in, out, left, right };

struct Label {
  /// Empty for a bit that is not in use.
  std::string kind;
  End end = End::plain;
  int level = 0;
};

struct TileType {
  std::string name;
  int weight = 1;
  /// Whether it may not touch its own kind.
  bool alone = false;
};

/// A tile at one rotation and level.
struct State {
  std::int16_t tile = 0;
  /// Steps anticlockwise.
  std::uint8_t rotation = 0;
  /// Of its lowest edge.
  std::uint8_t level = 0;
  Tile glyph = tile::floor;
  /// In the order of Topology::sides(); a square has four.
  std::array<std::uint8_t, 6> labels{};
};

struct Pin {
  Point at;
  /// In ascending order.
  std::vector<StateIndex> states;
};

struct TileSet {
  /// The file that it came from.
  std::string path;
  Grid grid = Grid::square;
  std::array<Label, max_labels> labels;
  /// The even bits of the labels that come in pairs; each one's partner is the next bit.
  LabelSet pairs = 0;
  /// What may face the edge of a bounded map.
  LabelSet border = any_label;
  std::vector<TileType> tiles;
  std::vector<State> states;
  std::vector<Pin> pins;
  Legend legend;

  int sides() const { return grid == Grid::hex ? 6 : 4; }
  int facing(int side) const { return side < sides() / 2 ? side + sides() / 2 : side - sides() / 2; }
  /// The labels that may touch any of these.
  LabelSet partners(LabelSet set) const { return (set & ~(pairs * 3)) | (set & pairs) << 1 | (set >> 1 & pairs); }
  /// The label of that kind, end and level; none if no tile has it.
  LabelSet label(std::string_view kind, End end, int level) const;
};

/// Reads the format of docs/generators/island.md. Throws BadInput with the file and line, also for an edge that has
/// no partner.
TileSet parse_tile_set(const TextFile& file);

/// The islands' tile set, read on first use.
const TileSet& island_tiles();

}  // namespace mapgen::collapse
