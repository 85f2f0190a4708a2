#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>

#include "mapgen/spatial/bit_cells.hpp"

namespace mapgen {

/// Map::walkable() for sixteen tiles at once, by comparing them with each walkable kind.
class TileSieve {
 public:
  explicit TileSieve(const Map& map) : tiles_(map.tiles.cells()) {
    for (const Tile kind : map.legend.walkable_tiles()) kinds_[count_++] = Lanes{} + static_cast<std::int8_t>(kind);
  }

  /// From that index on, into the next rows if need be; 0 past the end of the map.
  Verdicts operator()(int first) const {
    Lanes tiles{};
    if (const std::span rest = tiles_.subspan(first); rest.size() >= sizeof tiles) [[likely]]
      std::memcpy(&tiles, rest.data(), sizeof tiles);
    else
      tiles = last_tiles(rest);
    Lanes found{};
    for (int kind = 0; kind < count_; ++kind) found -= tiles == kinds_[kind];
    return std::bit_cast<Verdicts>(found);
  }

  static constexpr std::size_t block = 4 * sizeof(Verdicts);
  /// Turns copies of tiles, in whole blocks, into 1 where they are walkable and 0 elsewhere.
  void sift(std::span<std::uint8_t> copies) const {
    for (std::uint8_t* at = copies.data(); at != std::to_address(copies.end()); at += block) {
      std::array<Lanes, block / sizeof(Lanes)> tiles;
      std::memcpy(&tiles, at, block);
      decltype(tiles) found{};
      for (int kind = 0; kind < count_; ++kind)
#pragma GCC unroll 4
        for (std::size_t i = 0; i < tiles.size(); ++i) found[i] -= tiles[i] == kinds_[kind];
      std::memcpy(at, &found, block);
    }
  }

 private:
  using Lanes [[gnu::vector_size(sizeof(Verdicts))]] = std::int8_t;

  static Lanes last_tiles(std::span<const Tile> rest) {
    Lanes tiles{};
    std::memcpy(&tiles, rest.data(), rest.size());
    return tiles;
  }

  std::span<const Tile> tiles_;
  int count_ = 0;
  /// Only the first `count_` are set.
  std::array<Lanes, '~' - ' ' + 1> kinds_;
};

}  // namespace mapgen
