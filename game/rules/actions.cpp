#include "game/rules/actions.hpp"

#include <algorithm>

#include "game/content/wording.hpp"
#include "game/rules/abilities.hpp"
#include "game/rules/claim/claim.hpp"
#include "game/rules/descent.hpp"
#include "game/rules/inventory.hpp"
#include "game/rules/item_actions.hpp"
#include "game/rules/melee.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/perception.hpp"
#include "game/rules/statuses.hpp"
#include "game/rules/steering.hpp"
#include "game/rules/terrain.hpp"

namespace underweave {
namespace {

constexpr int passing_search = 2;
constexpr int careful_search = 5;
constexpr int no_time = 0;

void take_in_passing(Game& game) {
  const Loot* loot = game.loot_at(game.player().at);
  if (loot == nullptr || loot->price != 0 || loot->offer != 0 || loot->discarded || game.falling || game.over()) return;
  if (const Refusal refusal = take_loot(game)) say(game, *refusal);
}

/// Walking into a lock, a lever or a secret door.
Acted work_obstacle(Game& game, Point p) {
  const TerrainDef& terrain = game.terrain(p);
  if (terrain.disguise) {
    uncover(game, p);
    return turn_length;
  }
  const Ability* bump = find_ability(terrain.abilities, Trigger::bump);
  if (bump == nullptr) return "The " + terrain.name + " is in the way.";
  if (bump->costs) {
    auto& items = game.player().items;
    const auto key = std::ranges::find(items, bump->costs, &Item::kind);
    if (key == items.end())
      return "The " + terrain.name + " needs " + with_article(game.content[bump->costs].name) + ".";
    take_out(game, *key);
  }
  trigger_terrain(game, game.floor().terrain[p], p, Trigger::bump, &game.player());
  return turn_length;
}

/// Walking into a creature that is no foe.
Acted meet(Game& game, Actor& other) {
  Actor& player = game.player();
  const Flags<Trait> traits = game.traits(other);
  if (traits.has(Trait::captive)) {
    shake_off(game, other, Trait::captive);
    record_deed(game, "Freed " + one(game.def(other)));
    say_that(game, other, "is free, and follows you", Tone::good);
    other.side = Side::player;
    return turn_length;
  }
  if (game.traits(player).has(Trait::held)) return "You are held fast.";
  if (!game.terrain(other.at).walkable() || !game.terrain(player.at).walkable())
    return clause(game, other, "is in the way.");
  swap_actors(game, player, other);
  take_in_passing(game);
  return turn_length;
}

Acted move(Game& game, Direction direction) {
  Actor& player = game.player();
  const Profile profile = game.profile(player);
  if (!game.topology().step(player.at, direction)) return "There is no way in that direction.";
  auto to = step_across(game.ground(), player.at, direction, profile.has(Trait::flies));
  if (!to) return game.floor().cliffs.empty() ? "The gap is too narrow." : "The cliff is too steep.";
  const std::vector<Actor*> targets = targets_of(game, player, direction);
  if (targets.empty()) {
    if (Actor* other = game.actor_at(*to)) return meet(game, *other);
    if (!game.terrain(*to).admits(profile.traits)) return work_obstacle(game, *to);
    if (profile.has(Trait::held)) {
      say(game, "You struggle, but are held fast.");
      return turn_length;
    }
  }
  int time = turn_length;
  if (profile.has(Trait::confused) && game.rng().chance(50)) {
    say(game, "You stumble.");
    const auto astray = stagger(game, player, profile);
    if (astray && !profile.has(Trait::held)) time = walk(game, player, *astray);
  } else if (!targets.empty()) {
    return attack(game, player, targets);
  } else {
    time = advance(game, player, direction);
  }
  take_in_passing(game);
  search(game, passing_search);
  return time;
}

Acted descend(Game& game) {
  if (!game.terrain(game.player().at).is(TerrainFlag::stairs)) return "There is no way down here.";
  ++game.world.turn;
  leave_floor(game);
  return no_time;
}

Acted resign(Game& game) {
  game.world.outcome = Outcome::resigned;
  game.world.cause = "giving up";
  game.world.choosing = {};
  record_deed(game, "Gave up");
  return no_time;
}

}  // namespace

Acted player_action(Game& game, const Command& command) {
  if (game.world.choosing && command.verb != Verb::choose && command.verb != Verb::resign)
    return "Choose an item first.";
  switch (command.verb) {
    case Verb::wait:
      trigger(game, game.player(), Trigger::wait);
      search(game, careful_search);
      return turn_length;
    case Verb::move: return move(game, command.direction);
    case Verb::descend: return descend(game);
    case Verb::take:
      if (const Refusal refusal = take_loot(game)) return *refusal;
      return turn_length;
    case Verb::drop:
    case Verb::equip:
    case Verb::use:
    case Verb::hurl:
    case Verb::choose: return item_action(game, command);
    case Verb::claim: return claim_action(game);
    case Verb::resign: return resign(game);
  }
  return "That is not a command.";
}

}  // namespace underweave
