#include "mapgen/pipeline/upkeep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/finish.hpp"
#include "mapgen/spatial/locks.hpp"

namespace mapgen {
namespace {

std::vector<int> indices_of_tile(const Map& map, Tile tile) {
  const std::string_view tiles(map.tiles.cells().data(), map.tiles.cells().size());
  std::vector<int> cells;
  for (std::size_t at = tiles.find(tile); at != std::string_view::npos; at = tiles.find(tile, at + 1))
    cells.push_back(static_cast<int>(at));
  return cells;
}

bool labels_its_tile(const Map& map, const Marker& marker) {
  const TileKind* const kind = map.legend.find(map.tiles[marker.at]);
  return kind != nullptr && kind->name == marker.name;
}

bool is_buried(const Draft& draft, Point p) {
  const Map& map = draft.map;
  return map.topology.contains(p) && draft.is_fixed(p) && !map.walkable(p) &&
         std::ranges::none_of(map.topology.neighbours(p), [&](Point next) { return map.walkable(next); });
}

}  // namespace

void fix_stairs(Draft& draft, bool dungeon) {
  Map& map = draft.map;
  for (const auto& [name, stairs] : both_stairs) {
    const auto at = dungeon ? adopt_stairs(map, {name, stairs}) : map.marker(name);
    if (!at) continue;
    if (!map.topology.contains(*at) || !map.walkable(*at) || map.tiles[*at] == tile::floor) draft.put(*at, stairs);
    if (!map.walkable(*at))
      throw BadInput(fmt::format("the {} at {},{} is on a fixed tile that cannot be walked; put it elsewhere", name,
                                 at->x, at->y));
    draft.fix(*at, map.tiles[*at]);
  }
}

void lift_stairs(Draft& draft, Point p) {
  Tile& lifted = draft.map.tiles[p];
  if (lifted != tile::entrance && lifted != tile::exit) return;
  lifted = tile::floor;
  if (!draft.fixed.empty()) draft.fixed.clear(p);
}

Upkeep::Upkeep(Draft& draft, bool dungeon)
    : draft_(draft), dungeon_(dungeon), reopens_(fix_locks(draft) && dungeon), maze_(draft.map.maze) {
  for (const Marker& marker : draft.map.markers)
    if (draft.size().contains(marker.at) && !draft.is_fixed(marker.at) && labels_its_tile(draft.map, marker))
      labels_.emplace(marker.at, marker.name);
  if (reopens_ || maze_) walkable_ = walkable_cells(draft.map);
  for (std::size_t which = 0; which < both_stairs.size(); ++which) {
    stairs_[which] = draft.map.marker(both_stairs[which].name);
    if (stairs_[which]) stair_tiles_[which] = indices_of_tile(draft.map, both_stairs[which].tile);
  }
}

void Upkeep::after_step() {
  for (std::size_t which = 0; which < both_stairs.size(); ++which) move_stairs(which);
  fix_stairs(draft_, dungeon_);
  std::erase_if(draft_.map.markers, [&](const Marker& marker) {
    const auto label = labels_.find(marker.at);
    return label != labels_.end() && label->second == marker.name && !labels_its_tile(draft_.map, marker);
  });
  if (reopens_) rejoin_along(draft_, walkable_);
  if (maze_ && maze_ == draft_.map.maze && walkable_ != walkable_cells(draft_.map)) draft_.map.maze.reset();
}

void Upkeep::move_stairs(std::size_t which) {
  Map& map = draft_.map;
  const Stairs stairs = both_stairs[which];
  const std::optional<Point> old = stairs_[which];
  std::optional<Point> fresh;
  if (old)
    for (const int cell : indices_of_tile(map, stairs.tile))
      if (!fresh && !std::ranges::binary_search(stair_tiles_[which], cell)) fresh = map.topology.point(cell);
  std::vector<Point> places;
  for (const Marker& marker : map.markers)
    if (marker.name == stairs.name) places.push_back(marker.at);
  if (places.empty() || (places.size() == 1 && (!fresh || fresh == places[0]))) return;
  if (places.size() > 2) throw BadInput(fmt::format("a map has only one {}; choose another name", stairs.name));
  if (stairs.tile == tile::exit && !map.strata.empty())
    throw BadInput("a mine's exit is the shaft to its next level, and cannot move; place the exit before the mine");
  const Point to = places.size() == 2 ? places[1] : fresh.value_or(Point{});
  if (to != places[0] && map.topology.contains(places[0])) lift_stairs(draft_, places[0]);
  std::erase_if(map.markers, [&](const Marker& marker) { return marker.name == stairs.name; });
  map.markers.push_back({std::string(stairs.name), to});
}

void unearth_things(Draft& draft) {
  Map& map = draft.map;
  const Rect inner = Rect{0, 0, map.size().width, map.size().height}.grown(map.topology.wrap ? 0 : -1);
  for (const Marker& thing : map.markers) {
    if (!is_buried(draft, thing.at)) continue;
    // Rock beside it was never a way, so whatever was painted there later comes first.
    const auto cost = [&](Point p) {
      return draft.is_fixed(p) || !inner.contains(p) ? 2 : map.tiles[p] == tile::wall ? 1 : 0;
    };
    const Neighbours beside = map.topology.neighbours(thing.at);
    const auto way = std::ranges::min_element(beside, {}, cost);
    if (way != beside.end() && cost(*way) < 2) dig_tile(map, *way);
  }
}

void require_things_in_reach(const Draft& draft) {
  for (const Marker& thing : draft.map.markers)
    if (is_buried(draft, thing.at))
      throw BadInput(fmt::format("no way can be dug to the {} at {},{}; paint fixed cells before it is placed",
                                 printable(thing.name), thing.at.x, thing.at.y));
}

}  // namespace mapgen
