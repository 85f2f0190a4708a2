#pragma once

#include <span>
#include <utility>
#include <vector>

#include "mapgen/core/draft.hpp"

namespace mapgen {

/// Lends a step the characters of its tiles for as long as it lives, so that it can paint with constants.
///
/// A character has one meaning, and the first to define it keeps it. A tile of another name that had one of these
/// characters has it back afterwards, and the step's own then moves to a spare character. A tile of the same name, or
/// a standard tile that has been restyled, stays as it was defined.
class TileLoan {
 public:
  /// Throws BadInput if no character is spare.
  TileLoan(Map& map, std::span<const TileKind> kinds);
  TileLoan(const TileLoan&) = delete;
  TileLoan& operator=(const TileLoan&) = delete;
  ~TileLoan();

 private:
  Map& map_;
  std::vector<std::pair<Tile, Tile>> exchanged_;
};

/// For a generator that paints every cell but the fixed ones. Forgets what described the old ground, such as its
/// heights and rooms, and borrows the tiles.
[[nodiscard]] TileLoan start_repainting(Draft& draft, std::span<const TileKind> kinds);
/// The same, for one that needs only the standard tiles.
void start_repainting(Draft& draft);

/// Defines these for good. A tile of another name that had one of their characters moves to a spare one.
void impose_tiles(Map& map, std::span<const TileKind> kinds);

}  // namespace mapgen
