#include "mapgen/pipeline/plan_steps.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/core/tile_names.hpp"
#include "mapgen/spatial/finish.hpp"
#include "mapgen/spatial/locks.hpp"
#include "mapgen/spatial/paths.hpp"

namespace mapgen {
namespace {

/// Fixes the cells of the markers from that index on, with the tile of that name if there is one.
void fix_markers(Draft& draft, std::size_t first, const std::string& tile_name = "") {
  const std::optional<Tile> tile =
      tile_name.empty() ? std::nullopt : std::optional(tile_named(draft.map.legend, tile_name));
  for (const Marker& marker : std::span(draft.map.markers).subspan(first)) {
    if (tile) draft.put(marker.at, *tile);
    draft.fix(marker.at, draft.map.tiles[marker.at]);
  }
}

/// A step may place the entrance or the exit by naming its marker so, if the map can have it there.
void check_named_stairs(const Map& map, const std::string& name) {
  const auto at = map.marker(name);
  if (!at || (name != "entrance" && name != "exit")) return;
  if (std::ranges::count(map.markers, name, &Marker::name) > 1)
    throw BadInput(fmt::format("a map has only one {}; choose another name", name));
  if (!map.walkable(*at) || map.tiles[*at] == (name == "exit" ? tile::entrance : tile::exit))
    throw BadInput(fmt::format("the {} cannot stand on '{}'; choose another tile or place", name, map.tiles[*at]));
}

/// The walkable cell nearest the room's middle that is not marked.
std::optional<Point> room_middle(const Map& map, const Room& room, const BitGrid& marked) {
  std::optional<Point> best;
  const auto offset = [&](Point p) { return map.topology.distance_squared(p, room.bounds.centre()); };
  for_each_point(room.bounds, [&](Point p) {
    if (map.topology.contains(p) && map.walkable(p) && (!best || offset(p) < offset(*best)) && !marked[p]) best = p;
  });
  return best;
}

std::optional<Point> claim_room(Draft& draft, const MarkOptions& options) {
  Map& map = draft.map;
  Layer<int> distances;
  if (options.where == Whereabouts::farthest_room) {
    add_stairs(draft);
    const Point entrance = map.marker("entrance").value_or(Point{});
    distances = Pathfinder().distances_from(walkways(map), {&entrance, 1});
  }
  BitGrid marked(map.size());
  for (const Marker& marker : map.markers)
    if (map.topology.contains(marker.at)) marked.set(marker.at);
  Room* best = nullptr;
  int best_score = -1;
  for (Room& room : map.rooms) {
    const auto middle = room_middle(map, room, marked);
    const int score = !middle ? -1 : distances.empty() ? room.bounds.size().area() : distances[*middle];
    if (score <= best_score) continue;
    best = &room;
    best_score = score;
  }
  if (best == nullptr) return std::nullopt;
  best->kind = options.name;
  return room_middle(map, *best, marked);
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
    if (tiles.find(draft.map.tiles[p]) != std::string::npos) draft.fix(p, draft.map.tiles[p]);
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
  if (!options.tile.empty() && !draft.map.legend.walkable(tile_named(draft.map.legend, options.tile)))
    placement.keep_ways_open = true;
  place_things(draft, options.name, placement);
  fix_markers(draft, first, options.tile);
  check_named_stairs(draft.map, options.name);
}

Options describe(MarkOptions& options) {
  return {text_option("name", options.name, "NAME", "The marker, and the room's new kind"),
          marker_tile_option(options.tile),
          choice_option("where", options.where, {"centre", "largest-room", "farthest-room"},
                        "An open spot near the centre, or the middle of a room")};
}

void mark_place(Draft& draft, const MarkOptions& options) {
  const bool in_room = options.where != Whereabouts::centre;
  const auto place = in_room ? claim_room(draft, options) : open_spawn(draft.map);
  if (!place)
    throw BadInput(fmt::format("there is no {} to mark as '{}'; put this step after one that makes some",
                               in_room ? "room" : "free floor", printable(options.name)));
  draft.map.markers.push_back({options.name, *place});
  fix_markers(draft, draft.map.markers.size() - 1, options.tile);
  check_named_stairs(draft.map, options.name);
}

}  // namespace mapgen
