#include "game/rules/statuses.hpp"

#include <algorithm>

#include "game/content/resistance.hpp"
#include "game/rules/abilities.hpp"
#include "game/rules/harm.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/narration.hpp"

namespace underweave {
namespace {

constexpr int longest_status = 999;
/// The warning that the player has before flight ends.
constexpr int sinking_turns = 5;

/// Removes the statuses that `ends` picks, and lets the creature feel their loss.
template <class Ends>
void end_statuses(Game& game, Actor& actor, bool ran_out, Ends ends) {
  std::vector<StatusId> ended;
  std::erase_if(actor.statuses, [&](const Affliction& affliction) {
    if (ends(affliction)) ended.push_back(affliction.status);
    return ends(affliction);
  });
  for (const StatusId status : ended) {
    const StatusDef& def = game.content[status];
    if (actor.is_player() && !def.quiet) say(game, "You are no longer " + def.name + ".");
    if (ran_out)
      fire_all(game, def.abilities, Trigger::end, {.owner = &actor, .at = actor.at, .entry = &def, .lingering = true});
    if (def.traits.has(Trait::flies)) settle(game, actor);
  }
}

void mend(Game& game, Actor& actor, const Stats& stats) {
  constexpr int one_point = 10'000;
  if (stats.mending <= 0 || (actor.is_player() && time_left(game) == 0)) return;
  actor.mending += stats.mending * actor.max_health;
  heal(game, actor, actor.mending / one_point);
  actor.mending %= one_point;
}

void recharge_items(Game& game, Actor& actor, const Stats& stats) {
  for (Item& item : actor.items) {
    const ItemDef& def = game.content[item.kind];
    if (def.recharge == 0 || item.charges >= def.charges_at(item.level)) continue;
    item.progress += std::max(0, 100 + stats.recharge);
    if (item.progress < def.recharge_at(item.level) * 100) continue;
    item.progress = 0;
    ++item.charges;
  }
}

}  // namespace

bool has_status(const Actor& actor, StatusId status) {
  return std::ranges::contains(actor.statuses, status, &Affliction::status);
}

bool is_proof(const Game& game, const Actor& actor, StatusId status) {
  bool proof = withstands(game.content[status], game.profile(actor));
  for_each_power(game.content, actor,
                 [&](const Powers& powers, int) { proof = proof || std::ranges::contains(powers.proof, status); });
  return proof;
}

void afflict(Game& game, Actor& actor, StatusId status, int turns) {
  const StatusDef& def = game.content[status];
  if (!actor.alive() || turns == 0 || is_proof(game, actor, status)) return;
  turns = turns_on(def, game.traits(actor), turns);
  const auto held = std::ranges::find(actor.statuses, status, &Affliction::status);
  if (held != actor.statuses.end()) {
    // Being helpless is never prolonged, so that nobody is held for good.
    if (held->turns != Affliction::lasting && !def.traits.has(Trait::helpless))
      held->turns = std::min(longest_status, def.stacks ? held->turns + turns : std::max(held->turns, turns));
    return;
  }
  const Tone tone = !actor.is_player()                               ? Tone::plain
                    : def.harmful || def.traits.has(Trait::helpless) ? Tone::danger
                                                                     : Tone::good;
  if (!def.quiet) say_that(game, actor, "is " + def.name, tone);
  actor.statuses.push_back({status, std::min(longest_status, turns)});
  if (def.traits.has_any({Trait::helpless, Trait::confused, Trait::silenced})) actor.windup.reset();
}

void cure(Game& game, Actor& actor, StatusId status) {
  end_statuses(game, actor, false, [&](const Affliction& affliction) {
    return status ? affliction.status == status : game.content[affliction.status].harmful;
  });
}

void shake_off(Game& game, Actor& actor, Trait trait) {
  end_statuses(game, actor, true,
               [&](const Affliction& affliction) { return game.content[affliction.status].traits.has(trait); });
}

void body_turn(Game& game, Actor& actor) {
  trigger(game, actor, Trigger::turn);
  if (!actor.alive()) return;
  if (actor.exposed > 0 && !game.def(actor).traits.has(Trait::mimic)) --actor.exposed;
  if (!actor.statuses.empty()) {
    for (Affliction& affliction : actor.statuses) {
      if (affliction.turns > 0) --affliction.turns;
      if (affliction.turns == sinking_turns && actor.is_player() &&
          game.content[affliction.status].traits.has(Trait::flies))
        say(game, "You begin to sink: find safe ground.", Tone::danger);
    }
    end_statuses(game, actor, true, [](const Affliction& affliction) { return affliction.turns == 0; });
  }
  if (actor.health == actor.max_health && !actor.is_player()) return;
  const Stats stats = game.profile(actor).stats;
  mend(game, actor, stats);
  recharge_items(game, actor, stats);
}

int time_left(const Game& game) {
  return std::max(0, game.content.tuning.floor_time - (game.world.clock - game.world.arrived) / turn_length);
}

}  // namespace underweave
