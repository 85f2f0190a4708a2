#include "mapgen/generators/rooms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "mapgen/core/error.hpp"
#include "mapgen/core/repainting.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/generators/brushes.hpp"
#include "mapgen/generators/rooms/plan.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/finish.hpp"
#include "mapgen/spatial/locks.hpp"

namespace mapgen {
namespace {

constexpr Size least_rooms_size{7, 7};

Option prefab_file_option(RoomsOptions& options) {
  return {"prefabs", "A text or TOML file of rooms drawn by hand", "FILE", [&options] { return options.prefab_file; },
          [&options](std::string_view path) {
            if (path == options.prefab_file) return;
            options.prefabs = path.empty() ? std::vector<Prefab>() : load_prefabs(std::string(path));
            options.prefab_file = path;
          }};
}

Option dead_ends_option(int& count) {
  return {
      "remove-dead-ends", "How many dead ends are filled in", "all|none|N",
      [&count] { return count == all_dead_ends ? "all" : std::to_string(count); },
      [&count](std::string_view typed) {
        const std::string word = lowercase(trimmed(typed));
        const int number = word == "all" ? all_dead_ends : word == "none" ? 0 : parse_number<int>(word).value_or(-1);
        if (number < 0)
          throw BadInput(fmt::format("remove-dead-ends takes all, none or a count, not '{}'", printable(typed)));
        count = number;
      }};
}

void list_planned_rooms(Map& map, const room_plan::Plan& plan) {
  constexpr std::array<std::string_view, 3> shapes{"rectangle", "round", "cross"};
  map.rooms.reserve(map.rooms.size() + plan.vaults.size() + plan.chambers.size());
  for (const room_plan::Vault& vault : plan.vaults) map.rooms.push_back(vault.room);
  for (const room_plan::Chamber& chamber : plan.chambers)
    map.rooms.push_back({plan.tiles(chamber.cells), std::string(shapes[static_cast<std::size_t>(chamber.shape)])});
}

std::vector<TileKind> prefab_kinds(const std::vector<Prefab>& prefabs) {
  std::vector<TileKind> kinds;
  for (const Prefab& prefab : prefabs)
    for (const TileKind& kind : prefab.tiles) {
      const auto earlier = std::ranges::find(kinds, kind.tile, &TileKind::tile);
      if (earlier == kinds.end())
        kinds.push_back(kind);
      else if (earlier->name != kind.name || earlier->walkable != kind.walkable)
        throw BadInput(fmt::format("the prefab '{}' defines '{}' unlike an earlier one; use another character",
                                   printable(prefab.name), printable({&kind.tile, 1})));
    }
  return kinds;
}

void build_planned_rooms(Draft& draft, const RoomsOptions& options) {
  const TileLoan loan(draft.map, prefab_kinds(options.prefabs));
  room_plan::Plan plan = room_plan::survey(draft, options.passage_width);
  place_vaults(draft, plan, options.prefabs);
  place_chambers(draft, plan, options);
  connect(draft, plan, options);
  // Without a room, the maze is all the dungeon there is.
  if (!plan.chambers.empty()) remove_dead_ends(draft, plan, options.remove_dead_ends);
  paint(draft, plan);
  if (plan.chambers.empty() && walkable_cells(draft.map).count() < 2)
    throw BadInput("what the map already holds leaves no space for rooms; enlarge it, or lower passage-width");
  list_planned_rooms(draft.map, plan);
  decorate(draft, plan, options);
  if (plan.inherited || !plan.joined) join_components(draft);
}

}  // namespace

Options describe(RoomsOptions& options) {
  return {
      size_option(options.size, least_rooms_size, brushes::largest_map, "In tiles"),
      number_option("min-room", options.min_room, 3, 99, "The shortest side of a room's floor"),
      number_option("max-room", options.max_room, 3, 99, "The longest side of a room's floor"),
      choice_option("placement", options.placement, {"attempts", "bsp"},
                    "By random tries, or by binary space partition"),
      number_option("attempts", options.attempts, 1, 1000, "Tries at placing a room, for each thousand tiles"),
      number_option("round", options.round, 0, 100, "Percentage of rooms that are round, from 5x5 up"),
      number_option("cross", options.cross, 0, 100, "Percentage of rooms that are crosses, from 7x7 up"),
      prefab_file_option(options),
      choice_option("corridors", options.corridors, {"maze", "straight", "l-shaped"}, "What runs between the rooms"),
      choice_option("algorithm", options.algorithm, {"wilson", "backtracker", "prim"}, "How the maze is made"),
      number_option("passage-width", options.passage_width, 1, 5, "Of corridors and doorways, in tiles"),
      number_option("loops", options.loops, 0, 100, "Percentage of rooms with a doorway more than they need"),
      dead_ends_option(options.remove_dead_ends),
      number_option("doors", options.doors, 0, 100, "Percentage of doorways that have a door"),
      number_option("pillars", options.pillars, 0, 100, "Percentage of large rectangular rooms with pillars"),
      number_option("pools", options.pools, 0, 100, "Percentage of large rooms with a pool"),
      number_option("traps", options.traps, 0, 100, "Percentage of rooms with a trap"),
      number_option("streams", options.streams, 0, 20,
                    "Streams for corridors to bridge; at most one to 14 tiles of the shorter side"),
      number_option("locks", options.locks, 0, 100, "Locked doors, each with a key; fewer if there are too few rooms"),
  };
}

void carve_rooms(Draft& draft, const RoomsOptions& options) {
  check_options(options);
  brushes::require_plain_draft(draft, "rooms", least_rooms_size);
  if (options.min_room > options.max_room)
    throw BadInput(fmt::format("min-room {} is above max-room {}; lower the one or raise the other", options.min_room,
                               options.max_room));
  const int streams = std::min({options.streams, draft.size().width / 14, draft.size().height / 14});
  for (int i = 0; i < streams; ++i) room_plan::pour_stream(draft);
  build_planned_rooms(draft, options);
  add_locks(draft, options.locks);
}

Map rooms(const Seed& seed, const RoomsOptions& options, Watcher watcher) {
  return brushes::generate("rooms", carve_rooms, seed, options, std::move(watcher));
}

}  // namespace mapgen
