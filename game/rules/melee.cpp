#include "game/rules/melee.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/content/describe.hpp"
#include "game/content/wording.hpp"
#include "game/protocol/blows.hpp"
#include "game/rules/abilities.hpp"
#include "game/rules/harm.hpp"
#include "game/rules/minds.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/perception.hpp"

namespace underweave {
namespace {

constexpr int base_accuracy = 85;
constexpr int least_accuracy = 20;
constexpr int fight_loudness = 4;

struct Swing {
  Range damage;
  int percent = 100;
  bool sure = false;
  /// A thrown item, whose own abilities count in place of the thrower's.
  const Item* missile = nullptr;
};

struct StrikeOdds {
  int hit_percent;
  /// After armour, before the victim's other defences.
  Range damage;
  bool unwary;
};

Range blow_of(const Game& game, const Actor& actor) {
  for (const Item& item : actor.items)
    if (const ItemDef& def = game.content[item.kind]; item.worn && def.kind == ItemKind::weapon)
      return damage_at(game.content, def, item.level);
  return game.def(actor).damage;
}

StrikeOdds strike_odds(const Game& game, const Actor& attacker, const Profile& mine, const Actor& victim,
                       const Profile& theirs, const Swing& swing) {
  const bool unaware = victim.side == Side::monsters && (victim.mood == Mood::asleep || victim.mood == Mood::wandering);
  const bool unwary = unaware || is_helpless(game, victim, theirs.traits);
  const bool pinned = unwary || theirs.has(Trait::held) || is_floundering(game, victim, theirs.traits);
  const bool serves = attacker.side == Side::player && !attacker.is_player();
  const bool backstabs = mine.has(Trait::backstabs) && swing.missile == nullptr;
  const Range damage =
      blow_damage(swing.damage, {.percent = swing.percent,
                                 .might = mine.stats.might + (serves ? game.profile(game.player()).stats.command : 0),
                                 .rise = game.ground().height(attacker.at) - game.ground().height(victim.at),
                                 .times = !unwary     ? 1
                                          : backstabs ? 4
                                                      : 2,
                                 .armour = theirs.stats.armour});
  const int accuracy = std::clamp(base_accuracy + mine.stats.accuracy - theirs.stats.dodge, least_accuracy, 100);
  return {swing.sure || pinned ? 100 : accuracy, damage, unwary};
}

std::string telling_of(Game& game, const Actor& attacker, const Actor& victim, const Swing& swing,
                       std::string_view verb) {
  if (!can_see(game, attacker) && !can_see(game, victim)) return {};
  const std::string subject = swing.missile != nullptr
                                  ? fmt::format("The {} {}", game.content[swing.missile->kind].name, verb)
                                  : clause(game, attacker, verb);
  return fmt::format("{} {}", subject, name_for(game, victim));
}

/// Returns whether it hit.
bool strike(Game& game, Actor& attacker, Actor& victim, const Swing& swing) {
  if (!attacker.alive() || !victim.alive() || game.over()) return false;
  const StrikeOdds prospect = strike_odds(game, attacker, game.profile(attacker), victim, game.profile(victim), swing);
  expose(attacker);
  if (prospect.hit_percent < 100 && !game.rng().chance(prospect.hit_percent)) {
    if (const std::string text = telling_of(game, attacker, victim, swing, "misses"); !text.empty())
      game.events.push_back({.kind = EventKind::miss, .text = text + ".", .at = victim.at, .from = attacker.at});
    provoke(game, victim, &attacker);
    return false;
  }
  std::string telling = telling_of(game, attacker, victim, swing, swing.missile ? "hits" : game.def(attacker).blow);
  if (prospect.unwary && !telling.empty()) telling += " off guard";
  const int dealt =
      inflict(game, victim,
              {.amount = prospect.damage.roll(game.rng()), .source = &attacker, .cause = "a blow", .telling = telling});
  if (swing.missile != nullptr) {
    const ItemDef& def = game.content[swing.missile->kind];
    fire_all(game, def.abilities, Trigger::hit,
             {.owner = &attacker, .at = attacker.at, .other = &victim, .level = swing.missile->level, .entry = &def});
  } else {
    if (const int leech = game.profile(attacker).stats.leech; leech > 0)
      heal(game, attacker, (dealt * leech + game.rng().below(100)) / 100);
    trigger(game, attacker, victim.alive() ? Trigger::hit : Trigger::kill, &victim);
  }
  if (!victim.alive()) return true;
  if (game.topology().distance(attacker.at, victim.at) <= 1) trigger(game, victim, Trigger::struck, &attacker);
  // A blow that kills outright is silent.
  if (attacker.is_player() || victim.is_player()) make_noise(game, victim.at, fight_loudness);
  return true;
}

Actor* foe_at(Game& game, const Actor& attacker, std::optional<Point> p) {
  Actor* actor = p ? game.actor_at(*p) : nullptr;
  return actor != nullptr && are_foes(game, attacker, *actor) ? actor : nullptr;
}

/// The player never swings at what is out of arm's length and unseen.
Actor* distant_foe_at(Game& game, const Actor& attacker, std::optional<Point> p) {
  Actor* foe = foe_at(game, attacker, p);
  return foe != nullptr && (!attacker.is_player() || can_see(game, *foe)) ? foe : nullptr;
}

int with_throwing(const Game& game, const Actor& actor, int percent) {
  return percent * throwing_percent(game.profile(actor).stats) / 100;
}

}  // namespace

Odds odds_of(const Game& game, const Actor& attacker, const Profile& mine, const Actor& victim, const Profile& theirs) {
  const StrikeOdds prospect = strike_odds(game, attacker, mine, victim, theirs, {blow_of(game, attacker)});
  const Range damage{damage_after_defences(game, victim, theirs, prospect.damage.low, Element::plain),
                     damage_after_defences(game, victim, theirs, prospect.damage.high, Element::plain)};
  if (damage.high == 0) return {prospect.hit_percent, damage, 0};
  // Only the first blow can catch it off guard. Sums are twice the mean.
  const int later = std::max(2, damage.sum() / (!prospect.unwary ? 1 : mine.has(Trait::backstabs) ? 4 : 2));
  return {prospect.hit_percent, damage, 1 + (std::max(0, 2 * victim.health - damage.sum()) + later - 1) / later};
}

std::vector<Actor*> targets_of(Game& game, const Actor& attacker, Direction direction) {
  const Flags<Trait> traits = game.traits(attacker);
  const bool flying = traits.has(Trait::flies);
  std::vector<Actor*> targets;
  const mapgen::Neighbours line = striking_line(game.ground(), attacker.at, direction, traits);
  for (const Point p : line) {
    if (Actor* foe = p == line[0] ? foe_at(game, attacker, p) : distant_foe_at(game, attacker, p))
      targets.push_back(foe);
    const Actor* met = game.actor_at(p);
    const bool overlooked = met != nullptr && targets.empty() && attacker.is_player() && !can_see(game, *met);
    if (met != nullptr && !overlooked && !traits.has(Trait::pierces)) break;
  }
  if (traits.has(Trait::sweeps) && !targets.empty())
    for (const Direction other : game.topology().moves())
      if (Actor* foe = foe_at(game, attacker, step_across(game.ground(), attacker.at, other, flying));
          foe != nullptr && !std::ranges::contains(targets, foe))
        targets.push_back(foe);
  return targets;
}

int attack(Game& game, Actor& attacker, const std::vector<Actor*>& targets) {
  const Flags<Trait> traits = game.traits(attacker);
  for (Actor* victim : targets)
    for (int blows = blows_per_attack(traits); blows > 0; --blows)
      strike(game, attacker, *victim, {blow_of(game, attacker)});
  return turn_length * attack_time(traits) / 100;
}

int advance(Game& game, Actor& actor, Direction direction) {
  const Point from = actor.at;
  const Flags<Trait> traits = game.traits(actor);
  const int time = walk(game, actor, direction);
  if (!traits.has_any({Trait::lunges, Trait::whirls}) || game.topology().step(from, direction) != actor.at) return time;
  for (const Direction side : game.topology().moves()) {
    Actor* foe = distant_foe_at(game, actor, step_across(game.ground(), actor.at, side));
    if (foe == nullptr) continue;
    if (traits.has(Trait::lunges) && side == direction)
      strike(game, actor, *foe, {.damage = blow_of(game, actor), .percent = 200, .sure = true});
    else if (traits.has(Trait::whirls) && game.topology().distance(from, foe->at) == 1)
      strike(game, actor, *foe, {blow_of(game, actor)});
  }
  return time;
}

void shoot(Game& game, Actor& attacker, Actor& victim, int percent) {
  strike(game, attacker, victim,
         {.damage = blow_of(game, attacker), .percent = with_throwing(game, attacker, percent)});
}

bool strike_with_missile(Game& game, Actor& thrower, Actor& victim, const Item& missile) {
  return strike(game, thrower, victim,
                {.damage = damage_at(game.content, game.content[missile.kind], missile.level),
                 .percent = with_throwing(game, thrower, 100),
                 .missile = &missile});
}

}  // namespace underweave
