#include "game/rules/descent.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/floors/build.hpp"
#include "game/rules/harm.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/perception.hpp"
#include "game/rules/placing.hpp"
#include "game/rules/statuses.hpp"

namespace underweave {
namespace {

constexpr int calling_distance = 12;

/// The allies that are near or in sight.
std::vector<Actor> followers_of(Game& game) {
  std::vector<Actor> followers;
  for (const Actor& monster : game.floor().monsters) {
    if (!monster.alive() || monster.side != Side::player ||
        game.traits(monster).has_any({Trait::conjured, Trait::rooted}))
      continue;
    if (game.topology().distance(monster.at, game.player().at) <= calling_distance ||
        line_of_sight(game, game.player().at, monster.at))
      followers.push_back(monster);
    else
      say(game, "Your " + game.def(monster).name + " is left behind.", Tone::bad);
  }
  return followers;
}

/// A fall hurts, but never kills the player.
void land_from_above(Game& game, Actor& actor) {
  const int damage = game.content.tuning.fall_damage.roll(game.rng());
  const bool would_kill =
      damage_after_defences(game, actor, game.profile(actor), damage, Element::plain) >= actor.health;
  if (actor.is_player() && would_kill)
    actor.health = 1;
  else
    inflict(game, actor, {.amount = damage, .cause = "the fall"});
}

void land_what_fell(Game& game, bool beside_player) {
  const auto landing_place = [&] {
    return beside_player ? game.player().at : random_berth(game, {}, game.player().at).value_or(game.floor().exit);
  };
  for (Actor& monster : std::exchange(game.world.fallen, {})) {
    monster.at = landing_place();
    if (Actor* landed = add_monster(game, std::move(monster))) land_from_above(game, *landed);
  }
  for (const Item& item : std::exchange(game.world.fallen_items, {})) drop_item(game, item, landing_place());
}

}  // namespace

void arrive(Game& game, Floor floor) {
  World& world = game.world;
  Actor& player = world.player;
  world.floor = std::move(floor);
  world.arrived = player.ready = world.clock;
  world.known_terrain.reset(game.topology().size);
  world.known_loot.clear();
  for (Actor& monster : world.floor.monsters) {
    monster.id = world.next_id++;
    monster.ready = world.clock;
  }
  player.at = player.home = player.goal = world.floor.entrance;
  rebuild_derived(game);

  const FloorDef& def = game.content[world.floor.def];
  const bool fell = std::exchange(game.falling, false);
  if (fell) move_actor(game, player, random_berth(game, game.profile(player), world.floor.exit).value_or(player.at));
  game.events.push_back({.kind = EventKind::arrival, .text = def.description, .tone = Tone::story, .at = player.at});
  record_deed(game, fmt::format("{} {}", fell ? "Fell into" : "Entered", def.name));
  if (fell) land_from_above(game, player);
  land_what_fell(game, fell);
}

void leave_floor(Game& game) {
  World& world = game.world;
  if (world.scope == Scope::single_floor || world.floor.depth == last_depth) {
    game.falling = false;
    world.outcome = Outcome::won;
    world.cause = "the way down";
    return;
  }
  std::vector<Actor> followers = followers_of(game);
  // Keys fit only the locks of their own floor.
  std::erase_if(world.player.items, [&](const Item& item) { return game.content[item.kind].kind == ItemKind::key; });
  shake_off(game, world.player, Trait::held);
  // Their places mean nothing on the new floor.
  for (Event& event : game.events) event = {.text = event.text, .tone = event.tone};
  arrive(game, build_floor(game.content, world.seed, world.floor.depth + 1));
  for (Actor& follower : followers) {
    follower.at = world.player.at;
    add_monster(game, std::move(follower));
  }
}

}  // namespace underweave
