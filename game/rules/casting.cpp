#include "game/rules/casting.hpp"

#include <algorithm>
#include <utility>

#include "game/content/effect_kinds.hpp"
#include "game/rules/abilities.hpp"
#include "game/rules/minds.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/perception.hpp"
#include "game/rules/placing.hpp"
#include "game/rules/shaping.hpp"
#include "game/rules/statuses.hpp"

namespace underweave {
namespace {

constexpr int most_servants = 4;

Origin origin_of(const Game& game, Actor& monster, Actor* other, Point target) {
  return {.owner = &monster, .at = monster.at, .other = other, .target = target, .entry = &game.def(monster)};
}

/// An ability's first effect is its purpose.
bool would_matter(const Game& game, const Ability& ability, const Actor& user, const Actor& subject) {
  const Effect& purpose = ability.effects.front();
  const int distance = game.topology().distance(user.at, subject.at);
  switch (purpose.does) {
    case EffectKind::status: return !has_status(subject, purpose.status);
    case EffectKind::heal: return subject.health * 4 <= subject.max_health * 3;
    case EffectKind::mirror:
    case EffectKind::summon: return user.master == 0 && servants_of(game, user) < most_servants;
    case EffectKind::cloud: return game.cloud_at(subject.at) == nullptr;
    case EffectKind::terrain: return game.floor().terrain[subject.at] != purpose.terrain;
    case EffectKind::pull:
    case EffectKind::swap:
    case EffectKind::blink: return distance > 1;
    default: return true;
  }
}

bool is_within_reach(Game& game, const Ability& ability, const Actor& user, const Actor& subject) {
  const int distance = game.topology().distance(user.at, subject.at);
  if (ability.aim == Aim::self) return game.topology().within(user.at, subject.at, ability.radius);
  if (ability.aim == Aim::floor) return true;
  const int range = ability.aim == Aim::other ? 1 : range_from(game.ground(), user.at, subject.at, ability.range);
  return distance <= range && line_of_sight(game, user.at, subject.at);
}

/// Whom the ability is for: a friend in need, the user itself, or the foe.
Actor* subject_of(Game& game, const Ability& ability, Actor& user, Actor& foe) {
  const auto suits = [&](const Actor& subject) {
    return is_within_reach(game, ability, user, subject) && would_matter(game, ability, user, subject);
  };
  if (ability.affects == Affects::friends) {
    Actor* chosen = nullptr;
    game.for_each_actor([&](Actor& actor) {
      if (chosen == nullptr && &actor != &user && affects(game, ability, &user, actor) && suits(actor)) chosen = &actor;
    });
    return chosen;
  }
  Actor& subject = ability.aim == Aim::self && ability.radius == 0 ? user : foe;
  return suits(subject) ? &subject : nullptr;
}

/// It must reach its subject, and a thinking creature will not catch more friends than foes in it.
bool lands_well(Game& game, const Ability& ability, const Actor& user, const Actor& subject, const Landing& where) {
  if (!std::ranges::contains(where.area, subject.at)) return false;
  if (intent_of(game.content, ability.effects.front()) != Intent::harm || game.traits(user).has(Trait::mindless))
    return true;
  int balance = 0;
  for (const Point p : where.area)
    if (const Actor* caught = game.actor_at(p); caught && caught != &user && affects(game, ability, &user, *caught))
      balance += are_foes(game, user, *caught) ? 1 : caught->is_player() ? -9 : -1;
  return balance >= 0;
}

/// Water carries a shock beyond its own cells, and the player is given the time to wade out.
int warning_for(const Game& game, const Ability& ability, const std::vector<Point>& cells) {
  constexpr int longest_warning = 6;
  const std::vector<Point> charged = with_conductors(game.ground(), ability, cells);
  const int wading = charged.size() > cells.size() ? steps_out_of(game, charged, longest_warning).value_or(0) : 0;
  return std::max(ability.warning_turns(), wading);
}

}  // namespace

bool try_ability(Game& game, Actor& monster, Actor& foe) {
  const std::vector<Ability>& abilities = game.def(monster).abilities;
  for (int i = 0; i < std::ssize(abilities); ++i) {
    const Ability& ability = abilities[i];
    if (ability.on != Trigger::use || !is_ready(game, monster, i)) continue;
    Actor* subject = subject_of(game, ability, monster, foe);
    if (subject == nullptr || (ability.chance < 100 && !game.rng().chance(ability.chance))) continue;
    const Origin origin = origin_of(game, monster, subject, subject->at);
    const Landing where = landing_of(game, ability, origin);
    if (!lands_well(game, ability, monster, *subject, where)) continue;
    expose(monster);
    start_cooldown(game, monster, i);
    if (ability.windup) {
      monster.windup = Windup{i, where.rest, where.area, warning_for(game, ability, where.area)};
      if (can_see(game, monster) || subject->is_player())
        say(game, clause(game, monster, ability.says) + "!", Tone::danger);
    } else {
      fire_on(game, ability, origin, where);
    }
    return true;
  }
  return false;
}

void continue_windup(Game& game, Actor& monster) {
  if (!monster.windup || --monster.windup->turns > 0) return;
  const Windup windup = *std::exchange(monster.windup, std::nullopt);
  const Ability& ability = game.def(monster).abilities[windup.ability];
  fire_on(game, ability, origin_of(game, monster, nullptr, windup.target),
          {.path = ability.aim == Aim::beam ? windup.cells : std::vector<Point>{},
           .area = windup.cells,
           .rest = windup.target});
}

}  // namespace underweave
