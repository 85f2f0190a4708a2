#include "mapgen/core/repainting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"

namespace mapgen {
namespace {

void exchange_tiles(Map& map, Tile one, Tile other) {
  for (Tile& tile : map.tiles) tile = tile == one ? other : tile == other ? one : tile;
  map.legend.exchange(one, other);
}

/// If the kind's character means something else, moves that to a spare character, and returns the spare one.
std::optional<Tile> make_way(Map& map, const TileKind& kind, std::span<const TileKind> wanted) {
  if (!map.legend.defines(kind.tile) || is_standard(kind.tile)) return std::nullopt;
  if (lowercase(map.legend.find(kind.tile)->name) == lowercase(kind.name)) return std::nullopt;
  // An earlier use of the same step has left its tile at another character.
  for (const TileKind& moved : map.legend.kinds())
    if (moved.name == kind.name && moved.walkable == kind.walkable && !is_standard(moved.tile) &&
        !std::ranges::contains(wanted, moved.tile, &TileKind::tile)) {
      exchange_tiles(map, kind.tile, moved.tile);
      return moved.tile;
    }
  const auto spare = spare_tile(kind.name, [&](Tile tile) {
    return map.legend.defines(tile) || std::ranges::contains(wanted, tile, &TileKind::tile) ||
           std::ranges::contains(map.tiles, tile);
  });
  if (!spare)
    throw BadInput(fmt::format("'{}' means both {} and {}, and no character is spare; use fewer kinds of tile",
                               kind.tile, printable(map.legend.find(kind.tile)->name), printable(kind.name)));
  exchange_tiles(map, kind.tile, *spare);
  return spare;
}

bool is_mostly_fixed(const Draft& draft, Rect area) {
  int fixed = 0;
  for_each_point(area, [&](Point p) { fixed += draft.size().contains(p) && draft.is_fixed(p) ? 1 : 0; });
  return 2 * fixed > area.size().area();
}

}  // namespace

TileLoan::TileLoan(Map& map, std::span<const TileKind> kinds) : map_(map) {
  for (const TileKind& kind : kinds) {
    if (const auto spare = make_way(map, kind, kinds)) exchanged_.emplace_back(kind.tile, *spare);
    if (!map.legend.defines(kind.tile)) map.legend.define(kind);
  }
}

TileLoan::~TileLoan() {
  for (; !exchanged_.empty(); exchanged_.pop_back())
    exchange_tiles(map_, exchanged_.back().first, exchanged_.back().second);
}

void start_repainting(Draft& draft) {
  Map& map = draft.map;
  std::erase_if(map.rooms, [&](const Room& room) { return !is_mostly_fixed(draft, room.bounds); });
  map.heights = map.cliffs = {};
  map.maze.reset();
  map.tiling.reset();
}

TileLoan start_repainting(Draft& draft, std::span<const TileKind> kinds) {
  start_repainting(draft);
  return {draft.map, kinds};
}

void impose_tiles(Map& map, std::span<const TileKind> kinds) {
  for (const TileKind& kind : kinds) {
    make_way(map, kind, kinds);
    map.legend.define(kind);
  }
}

}  // namespace mapgen
