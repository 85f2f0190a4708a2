#include "game/floors/build.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "game/floors/claim/host_floor.hpp"
#include "game/floors/dressing.hpp"
#include "game/floors/rolls.hpp"
#include "game/floors/stocking.hpp"
#include "game/floors/survey.hpp"
#include "game/floors/vaults.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/generators/island.hpp"
#include "mapgen/pipeline/recipe_file.hpp"
#include "mapgen/spatial/paths.hpp"

namespace underweave {
namespace {

using Fault = std::optional<std::string>;

constexpr int most_floor_attempts = 40;
constexpr int choosy_attempts = 8;
constexpr int longest_map_side = 200;

[[noreturn]] void refuse_floor(const FloorDef& def, std::string_view cause) {
  throw mapgen::BadDocument(fmt::format("{}: '{}' {}", def.origin, def.name, cause));
}

mapgen::Map drawn_map(const FloorDef& def) {
  mapgen::Map map{.topology = {def.drawing.size()}, .tiles = Layer<char>(def.drawing.size())};
  mapgen::for_each_point(map.size(), [&](Point p) {
    map.tiles[p] = def.drawing.at(p);
    if (map.tiles[p] == mapgen::tile::entrance) map.markers.push_back({"entrance", p});
    if (map.tiles[p] == mapgen::tile::exit) map.markers.push_back({"exit", p});
  });
  return map;
}

/// Runs the recipe. Its vaults are reserved by the step "vaults", or else in the rock that is left at the end.
mapgen::Map cooked_map(Site& site, const std::vector<VaultId>& wanted, std::vector<VaultSite>& vaults) {
  const auto reserve = [&](mapgen::Draft& draft) {
    if (vaults.empty()) vaults = reserve_vaults(site.content, wanted, draft);
  };
  mapgen::Registry registry = mapgen::Registry::standard();
  registry.add_step("vaults", "Keeps room for the floor's vaults", reserve);
  // A floor must not depend on a file that its save and its code know nothing of.
  const mapgen::Node& table = *site.def.recipe;
  if (const mapgen::Node* steps = table.find("step"))
    for (const mapgen::Node& step : steps->one_or_many()) {
      const mapgen::Node& use = step.at("use");
      for (const mapgen::Option& option : use.blame([&] { return registry.find(use.string()).create(); }).options)
        if (const mapgen::Node* file = step.find(option.name); file != nullptr && option.takes.starts_with("FILE"))
          file->fail("a floor's recipe cannot read files; draw the room as a vault instead");
    }
  mapgen::Recipe recipe = mapgen::load_recipe(table, registry);
  if (!wanted.empty()) recipe.then("vaults", reserve);
  // The reweaving needs the maze's cells, even if a later step has painted over some.
  std::optional<mapgen::MazeGraph> maze;
  recipe.hooks.emplace_back([&maze](const mapgen::Draft& draft, const std::string&) {
    if (draft.map.maze) maze = draft.map.maze;
  });
  mapgen::Map map = recipe.make(site.rng());
  map.maze = std::move(maze);
  return map;
}

void lay_ground(Site& site) {
  const mapgen::Map& map = site.map;
  Floor& floor = site.floor;
  floor.terrain.reset(map.size(), terrain_for(site.content, site.def, '.'));
  std::array<const Spot*, 128> spots{};
  mapgen::for_each_point(map.size(), [&](Point p) {
    const Spot*& spot = spots[map.tiles[p] & 127];
    if (spot == nullptr) spot = spot_for(site.content, site.def, map.tiles[p]);
    if (spot == nullptr)
      refuse_floor(site.def,
                   fmt::format("has a recipe that lays '{}', which means nothing; add it to 'tiles'", map.tiles[p]));
    put(site, p, *spot);
  });
  floor.terrain[floor.entrance] = terrain_for(site.content, site.def, mapgen::tile::entrance);
  floor.terrain[floor.exit] = terrain_for(site.content, site.def, mapgen::tile::exit);
  floor.lit.reset(map.size(), site.def.daylight ? 1 : 0);
  for (const mapgen::Room& room : map.rooms)
    if (site.rng.chance(site.def.lit_rooms))
      mapgen::for_each_point(room.bounds.grown(1), [&](Point p) {
        if (map.size().contains(p)) floor.lit[p] = 1;
      });
}

/// Keeps what the living rules need of the generator's own work.
void keep_the_workings(Site& site) {
  const mapgen::Map& map = site.map;
  Floor& floor = site.floor;
  Living& living = floor.living;
  if (const auto& hall = site.def.hall) {
    living.maze_columns = hall->columns;
    living.maze_rows = hall->rows;
    living.maze_width = hall->width;
    living.maze_corner = {hall->x, hall->y};
  } else if (map.maze && map.maze->cells.wrap == map.topology.wrap) {
    living.maze_columns = map.maze->cells.size.width;
    living.maze_rows = map.maze->cells.size.height;
    living.maze_width = map.maze->width;
  }
  if (site.def.kind != FloorKind::island) return;
  floor.heights = map.heights;
  for (std::uint8_t& height : floor.heights) height = std::min<std::uint8_t>(height, 15);
  floor.cliffs = map.cliffs;
  if (!map.tiling || map.cliffs.empty() || map.topology.grid != mapgen::Grid::hex) return;
  living.island = map.tiling->cells;
  floor.flow.reset(map.size());
  mapgen::for_each_point(map.size(), [&](Point p) {
    if (!site.terrain(p).is(TerrainFlag::current)) return;
    if (const auto way = mapgen::island_ground(living.island, p).downstream)
      floor.flow[p] = mapgen::direction_bit(*way);
  });
}

void measure_steps(Site& site) {
  site.steps = mapgen::Pathfinder().distances_from(safe_ways(site.content, site.floor), {&site.floor.entrance, 1});
}

Fault lay_out(Site& site, std::uint64_t seed, bool guarded) {
  std::vector<VaultSite> vaults;
  site.map = site.def.recipe ? cooked_map(site, choose_vaults(site, seed, guarded), vaults) : drawn_map(site.def);
  const Size size = site.map.size();
  const auto entrance = site.map.marker("entrance");
  const auto exit = site.map.marker("exit");
  if (!entrance || !exit) refuse_floor(site.def, "needs an entrance, '<', and an exit, '>'");
  if (std::min(size.width, size.height) < 3 || std::max(size.width, size.height) > longest_map_side)
    refuse_floor(site.def, fmt::format("needs sides of 3 to {} tiles", longest_map_side));
  site.floor.topology = site.map.topology;
  site.floor.entrance = *entrance;
  site.floor.exit = *exit;
  site.vaulted = site.taken = mapgen::BitGrid(size);
  if (!dig_to_vaults(site, vaults)) return "a vault's door leads nowhere";
  site.begin_display();
  lay_ground(site);
  keep_the_workings(site);
  for (const VaultSite& vault : vaults) furnish_vault(site, vault);
  measure_steps(site);
  return std::nullopt;
}

/// An arena stands wherever there was room, which may be too near the entrance to make a floor of it.
bool is_exit_far(const Site& site) {
  const int to_exit = site.steps[site.floor.exit];
  return std::ranges::all_of(site.steps,
                             [&](int steps) { return steps == mapgen::unreachable || steps / 3 * 2 <= to_exit; });
}

Fault attempt_floor(Site& site, std::uint64_t seed, bool choosy) {
  const Content& content = site.content;
  Floor& floor = site.floor;
  const bool in_a_run = site.def.weight > 0;
  const auto guardian = std::ranges::find(content.building.guardians, floor.depth, &Guardian::depth);
  const bool guarded = in_a_run && guardian != content.building.guardians.end();
  floor.bedrock = guarded || floor.depth == last_depth;
  if (Fault fault = lay_out(site, seed, guarded)) return fault;
  if (choosy && guarded && !floor.vaults.empty() && !is_exit_far(site)) return "its guardian is too near";
  if (guarded && !post_guardian(site, guardian->monster)) return "there is no room for its guardian";
  for (const VaultId vault : floor.vaults)
    for (const Dressing& need : content[vault].outside)
      if (!dress(site, need)) return fmt::format("there is no room for what '{}' needs outside", content[vault].name);
  for (const Dressing& dressing : site.def.dressing) dress(site, dressing);
  if (in_a_run)
    for (const Dressing& dressing : content.building.dressing) dress(site, dressing);
  measure_steps(site);
  stock_monsters(site);
  if (!stock_items(site, in_a_run ? quota_items(content, seed, floor.depth) : std::vector<ItemId>{}))
    return "there is no room for its items";
  floor.sealed = sealed_cells(content, floor);
  return floor_fault(content, floor);
}

/// The Host lays out its own floor. The depth's share of each quota waits along the foot of the hall.
Floor host_floor(const Content& content, std::uint64_t seed, int depth, FloorId def, Rng rng) {
  Floor floor = build_host_floor(content, def, depth, rng, [&](Rng& prizes) {
    return roll_item(content, depth, FloorKind::split, prizes, {Grade::fine}).value_or(Item{content.tuning.lure});
  });
  std::vector<Point> cells;
  mapgen::for_each_point(floor.topology.size, [&](Point p) {
    const bool taken =
        std::ranges::count(floor.loot, p, &Loot::at) + std::ranges::count(floor.monsters, p, &Actor::at) > 0;
    if (!taken && p != floor.entrance && p != floor.exit) cells.push_back(p);
  });
  for (const ItemId kind : quota_items(content, seed, depth)) {
    if (cells.empty()) break;
    floor.loot.push_back({make_item(content, kind), cells.back()});
    cells.pop_back();
  }
  return floor;
}

Rng floor_stream(const mapgen::Seed& seed, int depth) { return Rng(seed.value).stream("floor", depth); }

Site finished_site(const Content& content, const mapgen::Seed& seed, int depth, FloorId def) {
  Fault fault;
  for (int attempt = 0; attempt < most_floor_attempts; ++attempt) {
    Site site{content, content[def], floor_stream(seed, depth).stream("attempt", attempt)};
    site.floor = {.def = def, .depth = depth, .sight_range = content[def].sight};
    fault = attempt_floor(site, seed.value, attempt < choosy_attempts);
    if (!fault) return site;
  }
  refuse_floor(content[def], fmt::format("could not be built in {} tries: {}", most_floor_attempts, *fault));
}

}  // namespace

Floor build_floor(const Content& content, const mapgen::Seed& seed, int depth, FloorId def) {
  if (content[def].claim) return host_floor(content, seed.value, depth, def, floor_stream(seed, depth));
  return finished_site(content, seed, depth, def).floor;
}

mapgen::Map recipe_map(const Content& content, const mapgen::Seed& seed, const Floor& floor) {
  return finished_site(content, seed, floor.depth, floor.def).map;
}

Floor build_floor(const Content& content, const mapgen::Seed& seed, int depth) {
  if (depth < 1 || depth > last_depth)
    throw mapgen::BadInput(fmt::format("there is no depth {}; the dungeon runs from 1 to {}", depth, last_depth));
  return build_floor(content, seed, depth, floor_order(content, seed)[depth - 1]);
}

Floor build_tutorial(const Content& content) { return build_floor(content, 1, 1, content.building.tutorial); }

void check_floors(const Content& content) {
  for (const FloorId id : content.ids<FloorId>()) build_floor(content, 1, content[id].depths.high, id);
}

}  // namespace underweave
