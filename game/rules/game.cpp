#include "game/rules/game.hpp"

#include <algorithm>
#include <utility>

#include "game/floors/build.hpp"
#include "mapgen/spatial/sight.hpp"

namespace underweave {
namespace {

/// Trees and smoke stand this many levels tall, so that high ground sees over them.
constexpr int canopy_height = 2;

/// The traits that decide where a creature walks.
constexpr Flags<Trait> gait_traits{Trait::flies,  Trait::swims,     Trait::aquatic,
                                   Trait::phases, Trait::webwalker, Trait::heavy};

void seat_everyone(Game& game) {
  game.derived.occupants.reset(game.topology().size);
  game.for_each_actor([&](const Actor& actor) { game.seat(actor); });
}

Derived::Routes& routes_for(Game& game, const Profile& profile) {
  Profile gait{.immune = profile.immune};
  gait.traits.bits = profile.traits.bits & gait_traits.bits;
  for (Derived::Routes& known : game.derived.routes)
    if (known.traits == gait.traits && known.immune == gait.immune) return known;

  using mapgen::Footing;
  std::array<Footing, 256> footing_on{};
  for (std::size_t i = 0; i < game.content.terrain.size(); ++i) {
    const TerrainDef& terrain = game.content.terrain[i];
    const bool willing = terrain.admits(gait.traits) && terrain.hazard_to(gait) == Hazard::none;
    footing_on[i] = willing ? Footing::open : terrain.walkable() ? Footing::blocked : Footing::solid;
  }
  const Floor& floor = game.floor();
  Layer<Footing> footing(floor.topology.size);
  std::ranges::transform(floor.terrain, footing.begin(), [&](TerrainId terrain) { return footing_on[terrain.index]; });
  const Layer<std::uint8_t> no_cliffs;
  game.derived.routes.push_back({gait.traits, gait.immune,
                                 mapgen::walkways(floor.topology, footing, mapgen::Steps::sides_and_diagonals,
                                                  gait.has(Trait::flies) ? no_cliffs : floor.cliffs)});
  return game.derived.routes.back();
}

}  // namespace

const Loot* Game::loot_at(Point p) const {
  const auto found = std::ranges::find(floor().loot, p, &Loot::at);
  return found == floor().loot.end() ? nullptr : &*found;
}

void Game::seat(const Actor& actor) {
  derived.occupants[actor.at] =
      static_cast<std::uint8_t>(actor.is_player() ? 1 : 2 + (&actor - floor().monsters.data()));
}

bool are_foes(const Game& game, const Actor& one, const Actor& other) {
  if (&one == &other || one.side == Side::neutral || other.side == Side::neutral) return false;
  if (one.side != other.side) return true;
  const auto is_berserk = [&](const Actor& actor) {
    return !actor.statuses.empty() && game.traits(actor).has(Trait::berserk);
  };
  return is_berserk(one) || is_berserk(other);
}

void update_cell(Game& game, Point p) {
  const TerrainDef& terrain = game.terrain(p);
  const Cloud* cloud = game.cloud_at(p);
  const bool blocks = terrain.is(TerrainFlag::opaque) || (cloud && game.content[cloud->kind].is(TerrainFlag::opaque));
  const auto& heights = game.floor().heights;
  int height = heights.empty() ? 0 : heights[p];
  if (blocks) height = heights.empty() || terrain.stops_missiles() ? mapgen::opaque : height + canopy_height;
  Derived& derived = game.derived;
  derived.triggers_at[p] = derived.triggers[game.floor().terrain[p].index];
  if (cloud != nullptr) derived.triggers_at[p].add(derived.triggers[cloud->kind.index]);
  if (derived.exposure[p] == 0 && derived.skyline[p] == height) return;
  // Even a cell out of sight can matter, by closing the gap between two walls.
  if (derived.skyline[p] != height) derived.eye_range = -1;
  derived.skyline[p] = static_cast<std::uint8_t>(height);
  derived.light_is_stale = true;
}

void rebuild_derived(Game& game) {
  Floor& floor = game.floor();
  Derived& derived = game.derived;
  floor.monsters.reserve(max_monsters);
  seat_everyone(game);
  derived.cloud_index.reset(floor.topology.size);
  for (int i = 0; i < std::ssize(floor.clouds); ++i) derived.cloud_index[floor.clouds[i].at] = i + 1;
  for (auto* layer : {&derived.skyline, &derived.exposure, &derived.sight}) layer->reset(floor.topology.size);
  derived.in_line_of_sight.clear();
  derived.eye_range = -1;
  derived.triggers.assign(game.content.terrain.size(), {});
  for (std::size_t i = 0; i < derived.triggers.size(); ++i)
    for (const Ability& ability : game.content.terrain[i].abilities) derived.triggers[i].add(ability.on);
  derived.triggers_at.reset(floor.topology.size);
  derived.active_cells.clear();
  mapgen::for_each_point(floor.topology.size, [&](Point p) {
    update_cell(game, p);
    if (find_ability(game.terrain(p).abilities, Trigger::turn)) derived.active_cells.push_back(p);
  });
  std::ranges::sort(derived.active_cells);
  derived.routes.clear();
  derived.floor_code = floor_code(game.content, game.world.seed, floor.depth);
}

void bury_the_dead(Game& game) {
  if (std::erase_if(game.floor().monsters, [](const Actor& monster) { return !monster.alive(); }) > 0)
    seat_everyone(game);
}

const mapgen::Walkways& walkways_for(Game& game, const Profile& profile) { return routes_for(game, profile).ways; }

const Derived::Routes& routes_to_player(Game& game, const Profile& profile, Point from) {
  Derived::Routes& routes = routes_for(game, profile);
  const Point player = game.player().at;
  if (std::exchange(routes.player_at, player) != player) routes.reach = -1;
  // Most hunters are near, so the whole floor is searched only if the neighbourhood will not do.
  for (const int reach : {game.topology().distance(from, player) + 4, mapgen::unreachable}) {
    if (routes.reach >= 0 && routes.to_player[from] != mapgen::unreachable) break;
    if (reach <= routes.reach) continue;
    routes.to_player = game.derived.pathfinder.distances_to(routes.ways, {&player, 1}, reach);
    routes.reach = reach;
  }
  return routes;
}

}  // namespace underweave
