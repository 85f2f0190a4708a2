#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "mapgen/core/error.hpp"
#include "mapgen/pipeline/recipe.hpp"
#include "mapgen/pipeline/upkeep.hpp"
#include "mapgen/spatial/finish.hpp"
#include "mapgen/spatial/lock_zones.hpp"

namespace mapgen {
namespace {

bool names_stairs(const Marker& marker) { return std::ranges::contains(both_stairs, marker.name, &Stairs::name); }

/// Stairs, locks and keys mean something only on the whole map.
bool is_local(const Marker& marker) {
  return !names_stairs(marker) && !marker_number(marker, "lock") && !marker_number(marker, "key");
}

Room moved(Room room, Point by) {
  room.bounds.x += by.x;
  room.bounds.y += by.y;
  return room;
}

/// A draft of the area's tiles. The rooms and markers that lie within it leave the whole for the part.
Draft take_part(Draft& whole, Rect area) {
  const Point corner{area.x, area.y};
  Draft part({area.size(), whole.map.topology.grid}, whole.map.seed);
  part.rng = whole.rng;
  part.watcher = whole.watcher;
  part.map.legend = whole.map.legend;
  // So that the part cannot restyle a standard tile that the whole has in use.
  for (const TileKind& kind : whole.map.legend.kinds())
    if (is_standard(kind.tile) && std::ranges::contains(whole.map.tiles, kind.tile)) part.map.legend.define(kind);
  for_each_point(area.size(), [&](Point p) {
    part.map.tiles[p] = whole.map.tiles[corner + p];
    if (whole.is_fixed(corner + p)) part.fix(p, part.map.tiles[p]);
  });
  std::erase_if(whole.map.markers, [&](const Marker& marker) {
    if (!area.contains(marker.at) || !is_local(marker)) return false;
    part.map.markers.push_back({marker.name, marker.at - corner});
    return true;
  });
  std::erase_if(whole.map.rooms, [&](const Room& room) {
    const Rect bounds = room.bounds;
    if (!area.contains({bounds.x, bounds.y}) || !area.contains({bounds.right() - 1, bounds.bottom() - 1})) return false;
    part.map.rooms.push_back(moved(room, Point{} - corner));
    return true;
  });
  return part;
}

/// A part numbers its locks and keys from 1.
std::string numbered_after(const Marker& marker, int last) {
  for (const char* kind : {"lock", "key"})
    if (const auto number = marker_number(marker, kind)) return fmt::format("{} {}", kind, last + *number);
  return marker.name;
}

/// Copies a part's tiles, and what it has that can be moved, to `corner` of the whole.
void merge_part(const Draft& part, Point corner, Draft& whole) {
  whole.rng = part.rng;
  whole.map.legend = part.map.legend;
  for_each_point(part.size(), [&](Point p) {
    whole.map.tiles[corner + p] = part.map.tiles[p];
    if (part.is_fixed(p)) whole.fix(corner + p, part.map.tiles[p]);
  });
  const int last_lock = part.map.marker("lock 1") && part.map.marker("key 1") ? last_lock_number(whole.map) : 0;
  for (const Marker& marker : part.map.markers) {
    const Point at = corner + marker.at;
    const bool leads_to_lost_level = marker.name == "shaft" && !part.map.strata.empty();
    if (const auto first = names_stairs(marker) ? whole.map.marker(marker.name) : std::nullopt) {
      if (first != at) lift_stairs(whole, at);
    } else if (!leads_to_lost_level) {
      whole.map.markers.push_back({numbered_after(marker, last_lock), at});
    }
  }
  for (const Room& room : part.map.rooms) whole.map.rooms.push_back(moved(room, corner));
}

}  // namespace

void apply_within(Draft& draft, Rect area, const std::function<void(Draft&)>& step) {
  const Point corner{area.x, area.y};
  if (!draft.size().contains(corner) || area.width > draft.size().width - area.x ||
      area.height > draft.size().height - area.y)
    throw BadInput(fmt::format("the area {},{},{},{} reaches outside the {}x{} map", area.x, area.y, area.width,
                               area.height, draft.size().width, draft.size().height));
  if (draft.map.topology.grid == Grid::hex && area.y % 2 != 0)
    throw BadInput("on hexes an area must start on an even row");
  Draft part = take_part(draft, area);
  step(part);
  merge_part(part, corner, draft);
}

}  // namespace mapgen
