#include "mapgen/core/legend.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"

namespace mapgen {
namespace {

const std::vector<TileKind>& standard_kinds() {
  static const std::vector<TileKind> kinds{
      {tile::wall, "wall", false, rgb(0x4a4458)},        {tile::floor, "floor", true, rgb(0xd9cdb4)},
      {tile::corridor, "corridor", true, rgb(0xa99c86)}, {tile::door, "door", true, rgb(0xc9803a)},
      {tile::entrance, "entrance", true, rgb(0x4cc26a)}, {tile::exit, "exit", true, rgb(0xe8534f)},
      {tile::water, "water", false, rgb(0x3f7fc4)},      {tile::bridge, "bridge", true, rgb(0xa5713f)},
      {tile::nothing, "nothing", false, rgb(0x14121a)},
  };
  return kinds;
}

}  // namespace

Legend::Legend(const std::vector<TileKind>& standard) {
  for (const TileKind& kind : standard) note_walkable(kind);
}

Legend::Legend() {
  static const Legend standard(standard_kinds());
  *this = standard;
}

void Legend::note_walkable(const TileKind& kind) {
  if (std::exchange(walkable_[static_cast<unsigned char>(kind.tile)], kind.walkable) == kind.walkable) return;
  const auto place = std::ranges::lower_bound(walkable_tiles_, kind.tile);
  if (kind.walkable)
    walkable_tiles_.insert(place, kind.tile);
  else
    walkable_tiles_.erase(place);
}

void Legend::define(TileKind kind) {
  if (kind.tile < ' ' || kind.tile > '~')
    throw BadInput(fmt::format("the tile '{}' needs a printable ASCII character", printable(kind.name)));
  note_walkable(kind);
  if (const auto old = std::ranges::find(defined_, kind.tile, &TileKind::tile); old != defined_.end())
    *old = std::move(kind);
  else
    defined_.push_back(std::move(kind));
}

void Legend::define_unless_known(TileKind kind) {
  const TileKind* const known = find(kind.tile);
  if (known == nullptr) return define(std::move(kind));
  if (known->walkable != kind.walkable)
    throw BadInput(fmt::format(
        "a {0} is drawn as '{1}', which already means {2}; use another character for that, or ask for no {0}s",
        printable(kind.name), kind.tile, printable(known->name)));
}

const TileKind* Legend::find(Tile tile) const {
  for (const auto* list : {&defined_, &standard_kinds()})
    if (const auto found = std::ranges::find(*list, tile, &TileKind::tile); found != list->end()) return &*found;
  return nullptr;
}

std::vector<TileKind> Legend::kinds() const {
  std::vector<TileKind> all;
  for (Tile tile = ' '; tile <= '~'; ++tile)
    if (const TileKind* kind = find(tile)) all.push_back(*kind);
  return all;
}

}  // namespace mapgen
