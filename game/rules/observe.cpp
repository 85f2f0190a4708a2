#include "game/rules/observe.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "game/rules/inventory.hpp"
#include "game/rules/item_actions.hpp"
#include "game/rules/living.hpp"
#include "game/rules/melee.hpp"
#include "game/rules/minds.hpp"
#include "game/rules/perception.hpp"
#include "game/rules/play.hpp"
#include "game/rules/statuses.hpp"

namespace underweave {
namespace {

void copy_known(const Layer<std::uint8_t>& all, const Layer<TerrainId>& known, Layer<std::uint8_t>& part) {
  part = all;
  if (part.empty()) return;
  std::ranges::transform(all, known, part.begin(),
                         [](std::uint8_t value, TerrainId id) { return id ? value : std::uint8_t{0}; });
}

SeenActor see_actor(const Game& game, const Actor& actor) {
  return {actor.id,   actor.kind, actor.at,       actor.health,       actor.max_health,
          actor.side, actor.mood, actor.statuses, game.profile(actor)};
}

SeenItem see_loot(const Game& game, const Loot& loot) {
  SeenItem seen = see_item(game, loot.item);
  // Wares and prizes are labelled.
  if (loot.price > 0 || loot.offer != 0) {
    seen.item = loot.item.kind;
    seen.look.clear();
  }
  seen.at = loot.at;
  seen.price = loot.price;
  seen.offer = loot.offer;
  seen.discarded = loot.discarded;
  return seen;
}

void observe_monsters(Game& game, PlayerView& view) {
  const Actor& player = game.player();
  const bool telepathic = view.you.profile.has(Trait::telepathic);
  view.actors.clear();
  view.omens.clear();
  // By distance, and then by id.
  std::vector<std::pair<std::int64_t, const Actor*>> known;
  for (const Actor& monster : game.floor().monsters) {
    if (monster.windup)
      for (const Point p :
           with_conductors(game.ground(), game.def(monster).abilities[monster.windup->ability], monster.windup->cells))
        if (view.sight[p] != sight::none) view.omens.push_back({p, OmenKind::blow, monster.windup->turns});
    const bool seen = view.sight[monster.at] != sight::none && !is_concealed(game, monster);
    // A guardian that is working its floor gives itself away through every thread.
    const bool at_work = game.floor().living.phase > 1 && game.def(monster).traits.has(Trait::guardian);
    if (seen || at_work || (telepathic && !game.traits(monster).has(Trait::mindless)))
      known.emplace_back(std::int64_t{view.topology.distance_squared(player.at, monster.at)} << 32 | monster.id,
                         &monster);
  }
  std::ranges::sort(known, {}, [](const auto& entry) { return entry.first; });
  for (const auto& [order, monster] : known) {
    SeenActor& actor = view.actors.emplace_back(see_actor(game, *monster));
    actor.sensed = view.sight[actor.at] == sight::none;
    actor.attack = odds_of(game, player, view.you.profile, *monster, actor.profile);
    actor.threat = odds_of(game, *monster, actor.profile, player, view.you.profile);
  }
}

void observe_belongings(const Game& game, PlayerView& view) {
  view.pack.clear();
  view.pocket.clear();
  for (const Item& item : game.player().items)
    (game.content[item.kind].pocketed() ? view.pocket : view.pack).push_back(see_item(game, item));
  view.coins = game.world.coins;
  view.identified.clear();
  for (const Guise& guise : game.world.guises)
    if (guise.known) view.identified.push_back(guise.item);
  view.choice = pending_choice(game);
}

}  // namespace

void observe(Game& game, PlayerView& view) {
  const World& world = game.world;
  const Floor& floor = world.floor;
  view.seed = world.seed;
  view.floor_code = game.derived.floor_code;
  view.floor = floor.def;
  view.depth = floor.depth;
  view.turn = world.turn;
  view.outcome = world.outcome;
  view.cause = world.cause;
  view.score = score_of(world);

  view.topology = floor.topology;
  view.terrain = world.known_terrain;
  view.sight = player_sight(game);
  copy_known(floor.heights, view.terrain, view.heights);
  copy_known(floor.cliffs, view.terrain, view.cliffs);
  copy_known(floor.flow, view.terrain, view.flow);
  view.clouds.clear();
  for (const Cloud& cloud : floor.clouds)
    if (view.sight[cloud.at] != sight::none) view.clouds.push_back(cloud);
  view.items.clear();
  for (const Loot& loot : world.known_loot) view.items.push_back(see_loot(game, loot));

  view.you = see_actor(game, world.player);
  observe_monsters(game, view);
  std::ranges::sort(view.items, {}, &SeenItem::at);
  observe_belongings(game, view);
  view.noticed_within = noticed_within(game);
  view.time_left = time_left(game);
  view.events = game.events;
  view.thread = {};
  view.claim.reset();
  observe_living(game, view);
}

void see_everything(Game& game) {
  player_sight(game);
  game.derived.sight.fill(sight::bright);
  game.world.known_terrain = game.floor().terrain;
  game.world.known_loot = game.floor().loot;
  for (Guise& guise : game.world.guises) guise.known = true;
  for (Actor& monster : game.floor().monsters) expose(monster);
}

}  // namespace underweave
