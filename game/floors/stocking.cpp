#include "game/floors/stocking.hpp"

#include <algorithm>

#include "game/floors/rolls.hpp"
#include "game/floors/survey.hpp"
#include "mapgen/spatial/paths.hpp"
#include "mapgen/spatial/sight.hpp"

namespace underweave {
namespace {

/// No monster starts in sight of the entrance, within so many steps of it, or so near as the crow flies.
constexpr int quiet_steps = 12;
constexpr int quiet_radius = 7;
constexpr int group_radius = 3;
/// Each group or item takes the best of this many cells.
constexpr int stocking_choices = 5;

std::vector<Point> vacant_cells(const Site& site) {
  std::vector<Point> cells;
  mapgen::for_each_point(site.topology().size, [&](Point p) {
    if (site.steps[p] != mapgen::unreachable && is_vacant(site, p)) cells.push_back(p);
  });
  return cells;
}

mapgen::BitGrid seen_on_arrival(const Site& site) {
  const Floor& floor = site.floor;
  Layer<std::uint8_t> skyline(floor.topology.size);
  cells_where(site.content, floor, [](const TerrainDef& terrain) {
    return terrain.is(TerrainFlag::opaque);
  }).for_each_set([&](Point p) { skyline[p] = mapgen::opaque; });
  std::vector<Point> cells;
  mapgen::field_of_view(floor.topology, skyline, floor.entrance, floor.sight_range, cells);
  mapgen::BitGrid seen(floor.topology.size);
  for (const Point p : cells) seen.set(p);
  return seen;
}

template <class Thing>
int distance_to_nearest(const Site& site, const std::vector<Thing>& things, Point p) {
  int nearest = site.topology().distance(site.floor.entrance, p);
  for (const Thing& thing : things) nearest = std::min(nearest, site.topology().distance(thing.at, p));
  return nearest;
}

/// Of a few free cells, the one with the highest `score`.
template <class Score>
std::optional<Point> best_of_a_few(Site& site, std::vector<Point>& cells, Score&& score) {
  std::vector<Point> few;
  while (std::ssize(few) < stocking_choices)
    if (const auto p = draw_cell(cells, site.rng, [&](Point cell) { return !site.taken[cell]; }))
      few.push_back(*p);
    else
      break;
  if (few.empty()) return std::nullopt;
  cells.append_range(few);
  return *std::ranges::max_element(few, {}, score);
}

/// Fills the cells nearest `centre` that its members can walk to and live in.
void place_group(Site& site, std::vector<MonsterId> members, Point centre, Mood mood) {
  std::vector<Point> cells{centre};
  for (std::size_t i = 0; i < cells.size() && !members.empty(); ++i) {
    const Point p = cells[i];
    const MonsterDef& def = site.content[members.front()];
    const bool at_home = def.lair ? site.floor.terrain[p] == def.lair && !site.taken[p]
                                  : is_vacant(site, p) && site.terrain(p).admits(def.traits);
    if (at_home) {
      add_creature(site, make_actor(site.content, members.front(), p, mood));
      members.erase(members.begin());
    }
    for (const Point next : site.topology().neighbours(p))
      if (site.terrain(next).walkable() && !site.vaulted[next] && site.topology().within(centre, next, group_radius) &&
          !std::ranges::contains(cells, next))
        cells.push_back(next);
  }
}

int scaled_count(Site& site, const std::vector<Range>& by_depth, int percent) {
  const int usual = by_depth[site.floor.depth - 1].roll(site.rng);
  return (usual * percent + site.rng.below(100)) / 100;
}

}  // namespace

bool post_guardian(Site& site, MonsterId guardian) {
  Floor& floor = site.floor;
  if (floor.depth < last_depth) floor.terrain[floor.exit] = site.content.building.seal;
  if (std::ranges::contains(floor.monsters, guardian, &Actor::kind)) return true;
  if (site.taken[floor.exit]) return false;
  add_creature(site, make_actor(site.content, guardian, floor.exit, Mood::wandering));
  place_group(site, site.content[guardian].escort, floor.exit, Mood::asleep);
  return true;
}

void stock_monsters(Site& site) {
  const Content& content = site.content;
  const Floor& floor = site.floor;
  const mapgen::BitGrid seen = seen_on_arrival(site);
  const auto is_quiet = [&](Point p) {
    return seen[p] || site.steps[p] < quiet_steps || floor.topology.within(floor.entrance, p, quiet_radius);
  };
  std::vector<Point> ground = vacant_cells(site);
  std::erase_if(ground, is_quiet);
  std::vector<std::vector<Point>> lairs(content.terrain.size());
  std::vector<std::uint8_t> is_lair(content.terrain.size());
  for (const MonsterDef& def : content.monsters)
    if (def.lair) is_lair[def.lair.index] = 1;
  mapgen::for_each_point(floor.topology.size, [&](Point p) {
    if (is_lair[floor.terrain[p].index] == 0 || site.vaulted[p] || is_quiet(p)) return;
    // Far out in a lake or the sea it would never be met.
    if (std::ranges::any_of(floor.topology.neighbours(p), [&](Point next) { return site.terrain(next).safe(); }))
      lairs[floor.terrain[p].index].push_back(p);
  });

  MonsterId last;
  for (int groups = scaled_count(site, content.building.monster_groups, site.def.monsters); groups > 0; --groups) {
    const MonsterId kind = roll_monster(content, floor.depth, site.def.kind, site.rng, [&](const MonsterDef& def) {
      return (!last || &def != &content[last]) && (!def.lair || !lairs[def.lair.index].empty());
    });
    last = kind;
    if (!kind) continue;
    const MonsterDef& def = content[kind];
    const auto centre = best_of_a_few(site, def.lair ? lairs[def.lair.index] : ground,
                                      [&](Point p) { return distance_to_nearest(site, floor.monsters, p); });
    if (!centre) continue;
    std::vector<MonsterId> members(def.group.roll(site.rng), kind);
    members.append_range(def.escort);
    const bool on_watch = def.traits.has_any({Trait::lurks, Trait::mimic, Trait::rooted, Trait::wall_follower});
    const bool asleep = site.rng.chance(content.building.asleep) && !on_watch;
    place_group(site, std::move(members), *centre, asleep ? Mood::asleep : Mood::wandering);
  }
}

bool stock_items(Site& site, const std::vector<ItemId>& certain) {
  constexpr int nook_appeal = 6;
  const Content& content = site.content;
  std::vector<Point> cells = vacant_cells(site);
  const auto lay = [&](const Item& item) {
    const auto at = best_of_a_few(site, cells, [&](Point p) {
      return distance_to_nearest(site, site.floor.loot, p) + (is_nook(site, p) ? nook_appeal : 0);
    });
    if (at) add_loot(site, {item, *at});
    return at.has_value();
  };
  for (const ItemId kind : certain)
    if (!lay(make_item(content, kind, 0, content[kind].stacks() ? content[kind].stack.roll(site.rng) : 1)))
      return false;
  for (int finds = scaled_count(site, content.building.finds, site.def.items); finds > 0; --finds)
    if (const auto item = roll_item(content, site.floor.depth, site.def.kind, site.rng)) lay(*item);
  return true;
}

}  // namespace underweave
