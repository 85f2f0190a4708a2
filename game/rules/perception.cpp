#include "game/rules/perception.hpp"

#include <algorithm>

#include "game/rules/minds.hpp"
#include "game/rules/terrain.hpp"
#include "mapgen/spatial/sight.hpp"

namespace underweave {
namespace {

constexpr int noticed_in_light = 9;
constexpr int noticed_in_dark = 6;

/// One can look over a rise of a single level.
std::uint8_t eye_level(const Game& game, Point p) { return static_cast<std::uint8_t>(game.ground().height(p) + 1); }

void refresh_line_of_sight(Game& game) {
  Derived& derived = game.derived;
  const Point eye = game.player().at;
  const int range = game.floor().sight_range + 2 * game.ground().height(eye);
  if (derived.eye == eye && derived.eye_range == range) return;
  for (const Point p : derived.in_line_of_sight) derived.exposure[p] = derived.sight[p] = 0;
  mapgen::field_of_view(game.topology(), derived.skyline, eye, range, derived.in_line_of_sight, eye_level(game, eye));
  for (const Point p : derived.in_line_of_sight) derived.exposure[p] = 1;
  derived.eye = eye;
  derived.eye_range = range;
  derived.light_is_stale = true;
}

int glow_at(const Game& game, Point p) {
  int radius = game.terrain(p).light;
  if (const Cloud* cloud = game.cloud_at(p)) radius = std::max(radius, game.content[cloud->kind].light);
  if (const Actor* actor = game.actor_at(p); actor != nullptr && !actor->is_player())
    radius = std::max(radius, std::min(12, game.profile(*actor).stats.light));
  return radius;
}

/// Light spreads from each glowing cell through the cells in line of sight, an octagon at a time.
void spread_glow(Game& game) {
  Layer<std::uint8_t>& exposure = game.derived.exposure;
  std::vector<Point> glowing;
  for (const Point p : game.derived.in_line_of_sight) {
    const int radius = glow_at(game, p);
    exposure[p] = static_cast<std::uint8_t>(radius > 0 ? radius + 2 : 1);
    if (radius > 0) glowing.push_back(p);
  }
  for (std::size_t i = 0; i < glowing.size(); ++i) {
    const Point p = glowing[i];
    const auto dimmer = static_cast<std::uint8_t>(exposure[p] - 1);
    for (const Point next : dimmer % 2 == 0 ? game.topology().around(p) : game.topology().neighbours(p)) {
      if (exposure[next] == 0 || exposure[next] >= dimmer) continue;
      exposure[next] = dimmer;
      if (dimmer > 2) glowing.push_back(next);
    }
  }
}

}  // namespace

const Layer<std::uint8_t>& player_sight(Game& game) {
  refresh_line_of_sight(game);
  Derived& derived = game.derived;
  if (!derived.light_is_stale) return derived.sight;
  // Glow matters only in the dark.
  if (std::ranges::any_of(derived.in_line_of_sight, [&](Point p) { return game.floor().lit[p] == 0; }))
    spread_glow(game);
  const Profile profile = game.profile(game.player());
  const bool blind = profile.has(Trait::blind);
  const int lantern = blind                            ? 1
                      : profile.has(Trait::nightsight) ? derived.eye_range
                                                       : std::clamp(profile.stats.light, 1, 99);
  for (const Point p : derived.in_line_of_sight) {
    const bool lit = game.floor().lit[p] != 0;
    const bool shown = (!blind && (lit || derived.exposure[p] > 1)) || game.topology().within(derived.eye, p, lantern);
    derived.sight[p] = !shown ? sight::none : lit ? sight::bright : sight::dim;
  }
  derived.light_is_stale = false;
  return derived.sight;
}

bool in_view(Game& game, Point p) {
  refresh_line_of_sight(game);
  if (game.derived.exposure[p] == 0) return false;
  // A fire makes the light stale hundreds of times in a turn, and most cells are seen whatever it does.
  const bool plain_to_see = game.derived.light_is_stale && (game.floor().lit[p] != 0 || glow_at(game, p) > 0);
  return (plain_to_see && !game.traits(game.player()).has(Trait::blind)) || player_sight(game)[p] != sight::none;
}

bool is_concealed(const Game& game, const Actor& actor) {
  if (actor.side == Side::player) return false;
  const Flags<Trait> traits = game.traits(actor);
  if (traits.has(Trait::mimic)) return actor.exposed == 0;
  if (!traits.has_any({Trait::invisible, Trait::lurks}) || game.topology().distance(actor.at, game.player().at) <= 1)
    return false;
  // Gas shows the outline of anything, and water that of the invisible.
  if (game.cloud_at(actor.at) != nullptr || actor.exposed > 0) return false;
  const TerrainDef& terrain = game.terrain(actor.at);
  if (traits.has(Trait::invisible)) return !terrain.is(TerrainFlag::wet);
  return terrain.flags.has_any({TerrainFlag::cover, TerrainFlag::wet});
}

bool can_see(Game& game, const Actor& actor) {
  return actor.is_player() || (in_view(game, actor.at) && !is_concealed(game, actor));
}

bool line_of_sight(Game& game, Point from, Point to) {
  if (from == game.player().at || to == game.player().at) {
    refresh_line_of_sight(game);
    return game.derived.exposure[from == game.player().at ? to : from] != 0;
  }
  Point last = from;
  for (const Point p : game.topology().line(from, to)) {
    if (pinched(game.ground(), last, p) || (p != to && game.derived.skyline[p] > eye_level(game, from))) return false;
    last = p;
  }
  return true;
}

bool is_lit(Game& game, Point p) {
  if (game.floor().lit[p] != 0 || game.terrain(p).light > 0) return true;
  player_sight(game);
  return game.derived.exposure[p] > 1;
}

int noticed_within(Game& game) {
  const Actor& player = game.player();
  const Profile profile = game.profile(player);
  if (profile.has(Trait::invisible)) return 1;
  const int cover = game.terrain(player.at).is(TerrainFlag::cover) ? 2 : 0;
  return std::max(1, (is_lit(game, player.at) ? noticed_in_light : noticed_in_dark) - profile.stats.stealth - cover);
}

void make_noise(Game& game, Point at, int loudness) {
  const auto could_hear = [&](const Actor& monster) {
    return game.topology().distance(at, monster.at) <= loudness && monster.alive() && monster.side == Side::monsters &&
           (monster.mood <= Mood::wandering ||
            (monster.mood == Mood::hunting && game.traits(monster).has(Trait::blind)));
  };
  if (std::ranges::none_of(game.floor().monsters, could_hear)) return;
  const Profile sound{.traits = {Trait::flies}, .immune = {Element::fire}};
  // A sound made in a wall comes out on every side.
  const std::vector<Point> sources = game.topology().disc(at, game.terrain(at).walkable() ? 0 : 1);
  const Layer<int>& steps = game.derived.pathfinder.distances_from(walkways_for(game, sound), sources, loudness);
  for (Actor& monster : game.floor().monsters)
    if (could_hear(monster) && steps[monster.at] <= loudness) hear(game, monster, at, loudness - steps[monster.at]);
}

void learn(Game& game, Point p) {
  const TerrainId disguise = game.terrain(p).disguise;
  game.world.known_terrain[p] = disguise ? disguise : game.floor().terrain[p];
  std::erase_if(game.world.known_loot, [p](const Loot& loot) { return loot.at == p; });
  if (const Loot* loot = game.loot_at(p)) game.world.known_loot.push_back(*loot);
}

void remember(Game& game) {
  game.derived.light_is_stale = true;
  const Layer<std::uint8_t>& seen = player_sight(game);
  World& world = game.world;
  for (const Point p : game.derived.in_line_of_sight) {
    if (seen[p] == sight::none) continue;
    const TerrainId disguise = game.terrain(p).disguise;
    world.known_terrain[p] = disguise ? disguise : world.floor.terrain[p];
  }
  std::erase_if(world.known_loot, [&](const Loot& loot) { return seen[loot.at] != sight::none; });
  for (const Loot& loot : world.floor.loot)
    if (seen[loot.at] != sight::none) world.known_loot.push_back(loot);
  for (const Actor& monster : world.floor.monsters)
    if (seen[monster.at] != sight::none && monster.exposed == 0 && game.def(monster).traits.has(Trait::mimic) &&
        game.loot_at(monster.at) == nullptr)
      world.known_loot.push_back({.item = {game.content.tuning.lure}, .at = monster.at});
}

void search(Game& game, int radius) {
  const Point here = game.player().at;
  const Layer<std::uint8_t>& seen = player_sight(game);
  std::vector<Point> hidden;
  for (const Point p : game.derived.in_line_of_sight)
    if (game.terrain(p).disguise && seen[p] != sight::none && game.actor_at(p) == nullptr) hidden.push_back(p);
  std::ranges::sort(hidden);
  for (const Point p : hidden) {
    const int distance = game.topology().distance(here, p);
    const bool obvious = distance <= 1 && !game.terrain(p).walkable();
    if (distance <= radius && (obvious || game.rng().chance(50))) uncover(game, p);
  }
}

}  // namespace underweave
