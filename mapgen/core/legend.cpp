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

bool is_standard(Tile tile) { return std::ranges::contains(standard_kinds(), tile, &TileKind::tile); }

std::optional<Tile> spare_tile(std::string_view name, const std::function<bool(Tile)>& taken) {
  std::string liked;
  for (const char letter : lowercase(name))
    if (letter >= 'a' && letter <= 'z') liked += {letter, static_cast<char>(letter - 'a' + 'A')};
  for (Tile tile = '~'; tile > ' '; --tile) liked += tile;
  for (const Tile tile : liked)
    if (!is_standard(tile) && tile != tile::lock && tile != tile::key && !taken(tile)) return tile;
  return std::nullopt;
}

Legend::Legend(const std::vector<TileKind>& standard) {
  for (const TileKind& kind : standard) note_walkable(kind.tile, kind.walkable);
}

Legend::Legend() {
  static const Legend standard(standard_kinds());
  *this = standard;
}

void Legend::note_walkable(Tile tile, bool walkable) {
  if (std::exchange(walkable_[static_cast<unsigned char>(tile)], walkable) == walkable) return;
  const auto place = std::ranges::lower_bound(walkable_tiles_, tile);
  if (walkable)
    walkable_tiles_.insert(place, tile);
  else
    walkable_tiles_.erase(place);
}

void Legend::define(TileKind kind) {
  if (kind.tile < ' ' || kind.tile > '~')
    throw BadInput(fmt::format("the tile '{}' needs a printable ASCII character", printable(kind.name)));
  note_walkable(kind.tile, kind.walkable);
  if (const auto old = std::ranges::find(defined_, kind.tile, &TileKind::tile); old != defined_.end())
    *old = std::move(kind);
  else
    defined_.push_back(std::move(kind));
}

bool Legend::defines(Tile tile) const { return std::ranges::contains(defined_, tile, &TileKind::tile); }

void Legend::exchange(Tile one, Tile other) {
  for (TileKind& kind : defined_) kind.tile = kind.tile == one ? other : kind.tile == other ? one : kind.tile;
  const bool was_walkable = walkable(one);
  note_walkable(one, walkable(other));
  note_walkable(other, was_walkable);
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
