#include "mapgen/pipeline/plan_steps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/core/tile_names.hpp"
#include "mapgen/spatial/finish.hpp"
#include "mapgen/spatial/locks.hpp"
#include "mapgen/spatial/paths.hpp"

namespace mapgen {
namespace {

/// The tile of that name. With none, a marker named as stairs has theirs, and any other leaves the ground as it is.
std::optional<Tile> tile_for_marker(const Legend& legend, const std::string& marker, const std::string& tile_name) {
  const auto* const stairs = std::ranges::find(both_stairs, marker, &Stairs::name);
  if (tile_name.empty()) return stairs != both_stairs.end() ? std::optional(stairs->tile) : std::nullopt;
  const Tile chosen = tile_named(legend, tile_name);
  const bool is_stairs_tile = std::ranges::contains(both_stairs, chosen, &Stairs::tile);
  if (stairs != both_stairs.end() && (!legend.walkable(chosen) || (is_stairs_tile && chosen != stairs->tile)))
    throw BadInput(fmt::format("the {} cannot stand on '{}'; choose another tile", marker, chosen));
  return chosen;
}

/// Fixes the cells of the markers from that index on.
void fix_markers(Draft& draft, std::size_t first, std::optional<Tile> tile = {}) {
  for (const Marker& marker : std::span(draft.map.markers).subspan(first))
    draft.fix(marker.at, tile.value_or(draft.map.tiles[marker.at]));
}

/// The walkable cell nearest the room's middle that is not `taken`.
std::optional<Point> room_middle(const Map& map, const Room& room, const BitGrid& taken) {
  std::optional<Point> best;
  const auto offset = [&](Point p) { return map.topology.distance_squared(p, room.bounds.centre()); };
  for_each_point(room.bounds, [&](Point p) {
    if (map.topology.contains(p) && map.walkable(p) && (!best || offset(p) < offset(*best)) && !taken[p]) best = p;
  });
  return best;
}

/// Passes over the rooms that an earlier mark named, and the fixed cells if it `paints`.
std::optional<Point> claim_room(Draft& draft, const MarkOptions& options, bool paints) {
  Map& map = draft.map;
  Layer<int> distances;
  if (options.where == Whereabouts::farthest_room) {
    add_stairs(draft);
    const Point entrance = map.marker("entrance").value_or(Point{});
    distances = Pathfinder().distances_from(walkways(map), {&entrance, 1});
  }
  BitGrid taken = paints && !draft.fixed.empty() ? draft.fixed : BitGrid(map.size());
  std::multimap<std::string_view, Point> marks;
  for (const Marker& marker : map.markers) {
    if (map.topology.contains(marker.at)) taken.set(marker.at);
    marks.emplace(marker.name, marker.at);
  }
  const auto is_named = [&](const Room& room) {
    const auto [first, last] = marks.equal_range(room.kind);
    return std::any_of(first, last, [&](const auto& mark) { return room.bounds.contains(mark.second); });
  };
  Room* best = nullptr;
  int best_score = -1;
  for (Room& room : map.rooms) {
    const auto middle = room_middle(map, room, taken);
    const int score = !middle ? -1 : distances.empty() ? room.bounds.size().area() : distances[*middle];
    if (score <= best_score || is_named(room)) continue;
    best = &room;
    best_score = score;
  }
  if (best == nullptr) return std::nullopt;
  best->kind = options.name;
  return room_middle(map, *best, taken);
}

Option marker_tile_option(std::string& tile) {
  return text_option("tile", tile, "TILE", "A tile to put there: a character, or its name in the legend");
}

}  // namespace

Options describe(FixOptions& options) {
  return {
      text_option("tiles", options.tiles, "TILES", "The tiles, as characters or names, that no later step may change")};
}

void fix_tiles(Draft& draft, const FixOptions& options) {
  const std::string tiles = tiles_named(draft.map.legend, options.tiles);
  for_each_point(draft.size(), [&](Point p) {
    if (tiles.contains(draft.map.tiles[p])) draft.fix(p, draft.map.tiles[p]);
  });
}

Options describe(JoinOptions& options) {
  return {number_option("pocket", options.pocket, 0, 1'000'000, "Pieces of fewer tiles are filled"),
          choice_option("tunnels", options.tunnels, {"winding", "straight"}, "The shape of the tunnels")};
}

void join_pieces(Draft& draft, const JoinOptions& options) { join_components(draft, options.pocket, options.tunnels); }

void add_stairs(Draft& draft) {
  const std::size_t first = draft.map.markers.size();
  join_components(draft, 0, Tunnels::straight);
  place_stairs(draft);
  if (!draft.map.marker("entrance") || !draft.map.marker("exit")) {
    require_floor_for_stairs(draft);
    throw BadInput("markers take up all the floor, and leave none for stairs; place fewer");
  }
  fix_markers(draft, first);
}

Options describe(LocksOptions& options) {
  return {number_option("count", options.count, 0, 64, "The most doors to lock")};
}

void lock_doors(Draft& draft, const LocksOptions& options) {
  add_stairs(draft);
  add_locks(draft, options.count);
  fix_locks(draft);
}

Options describe(ScatterOptions& options) {
  Placement& placement = options.placement;
  return {text_option("name", options.name, "NAME", "The marker that each thing gets"),
          marker_tile_option(options.tile),
          number_option("count", placement.count, 0, 100'000, "How many, if they fit"),
          number_option("spacing", placement.spacing, 1, 1000, "The fewest moves from one to another"),
          text_option("on", placement.on, "TILES", "The tiles to stand on, as characters or names; empty for any"),
          flag_option("keep-ways-open", placement.keep_ways_open, "Stay out of passages, as solid things always do")};
}

void scatter_things(Draft& draft, const ScatterOptions& options) {
  const std::size_t first = draft.map.markers.size();
  Placement placement = options.placement;
  const std::string ground = tiles_named(draft.map.legend, placement.on);
  if (!ground.empty() && ground.find_first_of(draft.map.legend.walkable_tiles()) == std::string::npos)
    throw BadInput(
        fmt::format("things stand only on walkable tiles, and '{}' is none; to paint on it, use fill", ground));
  if (placement.count > 1 && std::ranges::contains(both_stairs, options.name, &Stairs::name))
    throw BadInput(fmt::format("a map has only one {}; set count = 1, or choose another name", options.name));
  const std::optional<Tile> tile = tile_for_marker(draft.map.legend, options.name, options.tile);
  if (tile && !draft.map.legend.walkable(*tile)) placement.keep_ways_open = true;
  place_things(draft, options.name, placement);
  fix_markers(draft, first, tile);
}

Options describe(MarkOptions& options) {
  return {text_option("name", options.name, "NAME", "The marker, and the room's new kind"),
          marker_tile_option(options.tile),
          choice_option("where", options.where, {"centre", "largest-room", "farthest-room"},
                        "An open spot near the centre, or the middle of a room")};
}

void mark_place(Draft& draft, const MarkOptions& options) {
  const bool in_room = options.where != Whereabouts::centre;
  const std::optional<Tile> tile = tile_for_marker(draft.map.legend, options.name, options.tile);
  const auto place =
      in_room ? claim_room(draft, options, tile.has_value()) : open_spawn(draft.map, 1, tile ? draft.fixed : BitGrid());
  if (!place)
    throw BadInput(fmt::format("there is no {} to mark as '{}'; put this step after one that makes some, not fixed",
                               in_room ? "unmarked room" : "free floor", printable(options.name)));
  draft.map.markers.push_back({options.name, *place});
  fix_markers(draft, draft.map.markers.size() - 1, tile);
}

}  // namespace mapgen
