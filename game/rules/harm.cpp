#include "game/rules/harm.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/content/wording.hpp"
#include "game/protocol/blows.hpp"
#include "game/rules/abilities.hpp"
#include "game/rules/minds.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/perception.hpp"
#include "game/rules/placing.hpp"
#include "game/rules/statuses.hpp"

namespace underweave {
namespace {

bool is_low_on_health(const Actor& actor) { return actor.health * 3 <= actor.max_health; }

void report_harm(Game& game, const Actor& victim, const Harm& harm, int amount) {
  if (!can_see(game, victim)) return;
  std::string text = harm.telling;
  if (text.empty() && (victim.is_player() || !harm.steady) && !harm.lingering)
    text = harm.source == &victim && !victim.is_player()
               ? clause(game, victim, "is hurt")
               : fmt::format("{} hurts {}", capitalised(harm.cause), name_for(game, victim));
  if (!text.empty()) text = amount > 0 ? fmt::format("{} ({}).", text, amount) : text + ", to no effect.";
  game.events.push_back({.kind = EventKind::hit,
                         .text = text,
                         .tone = victim.is_player() ? Tone::bad : Tone::plain,
                         .at = victim.at,
                         .from = harm.source != nullptr ? harm.source->at : victim.at,
                         .amount = amount,
                         .element = harm.element});
}

void end_the_run(Game& game, const std::string& cause) {
  trigger(game, game.player(), Trigger::death);
  if (game.player().alive() || game.over()) return;
  game.world.outcome = Outcome::died;
  game.world.cause = cause;
  game.events.push_back({.kind = EventKind::death, .text = "You die.", .tone = Tone::danger, .at = game.player().at});
  record_deed(game, "Killed by " + cause);
}

}  // namespace

int damage_after_defences(const Game& game, const Actor& victim, const Profile& profile, int amount, Element element) {
  int percent = percent_taken(profile, element);
  if (amount <= 0 || percent == 0) return 0;
  if (victim.is_player())
    percent = percent * game.content.tuning.damage_taken[static_cast<std::size_t>(game.world.difficulty)] / 100;
  else if (victim.side == Side::player)
    percent = percent * 100 / (100 + std::max(0, game.profile(game.player()).stats.command));
  return std::max(1, (amount * percent + 50) / 100);
}

int inflict(Game& game, Actor& victim, const Harm& harm) {
  if (!victim.alive() || game.over()) return 0;
  const int amount = damage_after_defences(game, victim, game.profile(victim), harm.amount, harm.element);
  if (amount == 0 && harm.telling.empty()) return 0;
  if (!harm.lingering) expose(victim);
  report_harm(game, victim, harm, amount);
  const int lost = std::min(amount, victim.health);
  const bool was_low = is_low_on_health(victim);
  victim.health -= lost;
  if (!victim.alive()) {
    const bool by_another = harm.source != nullptr && harm.source != &victim && !harm.source->is_player();
    slay(game, victim, by_another ? one(game.def(*harm.source)) : harm.cause);
    return lost;
  }
  if (victim.is_player() && !was_low && is_low_on_health(victim)) say(game, "You are badly hurt!", Tone::danger);
  shake_off(game, victim, Trait::fragile);
  if (harm.lingering) return lost;
  provoke(game, victim, harm.source);
  if (lost > 0) trigger(game, victim, Trigger::hurt, harm.source);
  return lost;
}

void slay(Game& game, Actor& victim, const std::string& cause) {
  victim.health = 0;
  if (victim.is_player()) return end_the_run(game, cause);
  const Flags<Trait> traits = game.traits(victim);
  if (can_see(game, victim)) {
    if (victim.side == Side::monsters && victim.master == 0) ++game.world.kills;
    const char* fate = traits.has(Trait::conjured) ? "vanishes" : traits.has(Trait::mindless) ? "is destroyed" : "dies";
    game.events.push_back({.kind = EventKind::death,
                           .text = clause(game, victim, fate) + ".",
                           .tone = victim.side == Side::player ? Tone::bad : Tone::good,
                           .at = victim.at,
                           .glyph = game.def(victim).glyph});
  }
  remove_monster(game, victim);

  if (traits.has(Trait::guardian)) record_deed(game, "Overcame " + the(game.def(victim)));
  trigger(game, victim, Trigger::death);
  for (const Item& item : std::exchange(victim.items, {})) drop_item(game, item, victim.at);
  if (traits.has(Trait::guardian))
    for (const Point p : game.topology().disc(victim.at, 2))
      learn(game, p);  // What it leaves is not to be searched for.
  game.for_each_actor([&](Actor& servant) {
    if (servant.master == victim.id && game.traits(servant).has(Trait::conjured)) slay(game, servant, cause);
  });
}

void heal(Game& game, Actor& actor, int amount) {
  // The player can be healed in the instant of death, by a ward.
  if (!actor.alive() && (!actor.is_player() || game.over())) return;
  actor.health = std::min(actor.max_health, actor.health + std::max(0, amount));
}

}  // namespace underweave
