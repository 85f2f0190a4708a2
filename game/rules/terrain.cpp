#include "game/rules/terrain.hpp"

#include <algorithm>

#include "game/content/wording.hpp"
#include "game/rules/abilities.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/placing.hpp"

namespace underweave {
namespace {

constexpr int max_density = 999;

bool walks_alike(const TerrainDef& a, const TerrainDef& b) {
  return a.walkable() == b.walkable() && a.hazard == Hazard::none && b.hazard == Hazard::none &&
         a.is(TerrainFlag::wet) == b.is(TerrainFlag::wet) && a.is(TerrainFlag::woven) == b.is(TerrainFlag::woven);
}

bool can_lie_on(const TerrainDef& cloud, const TerrainDef& ground) {
  return !ground.stops_missiles() &&
         (cloud.is(TerrainFlag::drifts) || !ground.flags.has_any({TerrainFlag::wet, TerrainFlag::chasm}));
}

/// A wall on the map's rim stays, unless it was only put there for a while.
bool is_outer_wall(const Game& game, Point p) {
  return !game.terrain(p).walkable() && game.topology().around(p).size() < std::ssize(game.topology().moves()) &&
         !std::ranges::contains(game.floor().reversions, p, &Reversion::at);
}

void track_activity(Game& game, Point p) {
  std::vector<Point>& active = game.derived.active_cells;
  const auto place = std::ranges::lower_bound(active, p);
  const bool listed = place != active.end() && *place == p;
  const bool acts = find_ability(game.terrain(p).abilities, Trigger::turn) != nullptr;
  if (acts && !listed) active.insert(place, p);
  if (listed && !acts) active.erase(place);
}

/// Temporary terrain laid over temporary terrain still goes back to the first.
void plan_reversion(Game& game, Point p, TerrainId before, int turns) {
  auto& reversions = game.floor().reversions;
  if (const auto earlier = std::ranges::find(reversions, p, &Reversion::at); earlier != reversions.end()) {
    before = earlier->to;
    reversions.erase(earlier);
  }
  if (turns > 0) reversions.push_back({p, before, game.world.clock + turns * turn_length});
}

/// Keeps an item from lying where nobody could fetch it.
void dislodge_loot(Game& game, Point p) {
  auto& loot = game.floor().loot;
  const auto found = std::ranges::find(loot, p, &Loot::at);
  if (found == loot.end() || found->price != 0 || found->offer != 0) return;
  const Loot lying = *found;
  loot.erase(found);
  drop_item(game, lying.item, p, lying.discarded);
}

}  // namespace

bool set_terrain(Game& game, Point p, TerrainId terrain, int turns) {
  const TerrainId before = game.floor().terrain[p];
  const TerrainDef& def = game.content[terrain];
  Actor* occupant = game.actor_at(p);
  if (terrain == before) return false;
  if (!def.walkable() && (occupant != nullptr || game.loot_at(p) != nullptr)) return false;
  if (def.is(TerrainFlag::chasm) && game.floor().bedrock) return false;
  if (def.walkable() && is_outer_wall(game, p)) return false;

  game.floor().terrain[p] = terrain;
  plan_reversion(game, p, before, turns);
  if (!walks_alike(def, game.content[before])) game.derived.routes.clear();
  if (const Cloud* cloud = game.cloud_at(p); cloud && !can_lie_on(game.content[cloud->kind], def))
    remove_cloud(game, p);
  update_cell(game, p);
  track_activity(game, p);
  if (def.hazard >= Hazard::harmful || def.is(TerrainFlag::deep)) dislodge_loot(game, p);
  if (occupant != nullptr && def.hazard != Hazard::none) settle(game, *occupant);
  return true;
}

bool restore_terrain(Game& game, Point p) {
  const auto found = std::ranges::find(game.floor().reversions, p, &Reversion::at);
  if (found == game.floor().reversions.end()) return false;
  const TerrainId original = found->to;
  // The player knew that it would not last, so the map is not left showing it.
  if (TerrainId& known = game.world.known_terrain[p]; known == game.floor().terrain[p]) known = original;
  if (original != game.floor().terrain[p]) return set_terrain(game, p, original);
  game.floor().reversions.erase(found);
  return true;
}

void add_cloud(Game& game, Point p, TerrainId kind, int density) {
  const TerrainDef& def = game.content[kind];
  if (density <= 0 || !can_lie_on(def, game.terrain(p))) return;
  auto& clouds = game.floor().clouds;
  if (game.cloud_at(p) == nullptr) {
    clouds.push_back({p, kind, 0});
    game.derived.cloud_index[p] = static_cast<int>(clouds.size());
  }
  Cloud& cloud = clouds[game.derived.cloud_index[p] - 1];
  const bool drifts = def.is(TerrainFlag::drifts);
  if (cloud.kind == kind)
    cloud.density = std::min(max_density, drifts ? cloud.density + density : std::max(cloud.density, density));
  else if (!drifts || (game.content[cloud.kind].is(TerrainFlag::drifts) && density > cloud.density))
    cloud = {p, kind, std::min(max_density, density)};
  update_cell(game, p);
}

void remove_cloud(Game& game, Point p) {
  const int index = game.derived.cloud_index[p];
  if (index == 0) return;
  auto& clouds = game.floor().clouds;
  clouds[index - 1] = clouds.back();
  game.derived.cloud_index[clouds.back().at] = index;
  game.derived.cloud_index[p] = 0;
  clouds.pop_back();
  update_cell(game, p);
}

void touch(Game& game, Point p, Element element) {
  if (element == Element::plain) return;
  const Trigger reaction = trigger_of(element);
  if (const Cloud* cloud = game.cloud_at(p)) trigger_terrain(game, cloud->kind, p, reaction);
  trigger_terrain(game, game.floor().terrain[p], p, reaction);
  if (Actor* actor = game.actor_at(p)) trigger(game, *actor, reaction);
}

void uncover(Game& game, Point p) {
  const TerrainId found = game.terrain(p).found_as;
  if (!found) return;
  const Tone tone = game.content[found].hazard == Hazard::none ? Tone::good : Tone::plain;
  if (set_terrain(game, p, found)) say_at(game, p, "You find " + with_article(game.content[found].name) + ".", tone);
}

}  // namespace underweave
