#include <algorithm>

#include "game/bot/forecast.hpp"
#include "game/content/describe.hpp"

namespace underweave {
namespace {

/// Turns that it will spend on a foe without hurting it.
constexpr int patience = 25;
constexpr int most_targets = 3;

using Foes = std::vector<const SeenActor*>;

bool is_free_step(const Outlook& outlook, Point from, Direction direction, Point& to) {
  const Ground ground = ground_of(outlook.content, outlook.view);
  const auto next = step_across(ground, from, direction);
  if (!next || !outlook.view.terrain[*next] || ground.is_obstacle(*next)) return false;
  const SeenActor* actor = actor_at(outlook.view, to = *next);
  return actor == nullptr || actor->side == Side::player;
}

/// The step with the lowest `cost`, if that is below `limit`. A step that the weapon would turn into a blow is none.
template <class Cost>
Decision best_step(const Outlook& outlook, const Foes& foes, int limit, Cost cost) {
  Decision best;
  if (outlook.you().profile.has(Trait::held)) return best;
  for (const Direction direction : outlook.view.topology.moves()) {
    const auto would_strike = [&](const SeenActor* foe) {
      return striking_direction(outlook.content, outlook.view, outlook.you().at, foe->at) == direction;
    };
    Point to;
    if (!is_free_step(outlook, outlook.you().at, direction, to) || std::ranges::any_of(foes, would_strike)) continue;
    if (const int value = cost(to); value < limit) {
      limit = value;
      best = Command::move(direction);
    }
  }
  return best;
}

int foes_beside(const Outlook& outlook, const Foes& foes, Point p) {
  return static_cast<int>(std::ranges::count_if(
      foes, [&](const SeenActor* foe) { return outlook.view.topology.distance(p, foe->at) <= 1; }));
}

int openings_at(const Outlook& outlook, Point p) {
  const Ground ground = ground_of(outlook.content, outlook.view);
  return static_cast<int>(
      std::ranges::count_if(outlook.view.topology.around(p), [&](Point next) { return !ground.is_obstacle(next); }));
}

/// The first step of a route, unless it would be a blow.
Decision free_step_along(const Outlook& outlook, const std::vector<Point>& route) {
  if (route.empty()) return std::nullopt;
  const Command step = step_into(outlook.view, route.front());
  return foe_struck_by(outlook.content, outlook.view, outlook.you().at, step.direction) == nullptr ? step : Decision{};
}

/// A step on a walk that ends `gap` cells or more from a place, and passes no foe.
Decision retreat_from(const Outlook& outlook, Point place, int gap) {
  if (outlook.you().profile.has(Trait::held)) return std::nullopt;
  outlook.navigator.survey(outlook.content, outlook.view, Hazard::none, outlook.view.topology.disc(place, 1));
  const auto route =
      outlook.navigator.route_to_nearest([&](Point p) { return outlook.view.topology.distance(p, place) >= gap; });
  const bool cornered = std::ranges::any_of(route, [&](Point p) {
    const SeenActor* actor = actor_at(outlook.view, p);
    return actor != nullptr && actor->side == Side::monsters;
  });
  return cornered ? Decision{} : free_step_along(outlook, route);
}

/// Out from under a marked blow, out of fire and gas, and into water when on fire.
Decision get_clear(Outlook& outlook, const Foes& foes) {
  const auto hazard = [&](Point p) { return static_cast<int>(hazard_at(outlook.content, outlook.view, p)); };
  const Point here = outlook.you().at;
  const bool alight = std::ranges::any_of(outlook.you().statuses, [&](const Affliction& affliction) {
    return outlook.content[affliction.status].harmful &&
           find_ability(outlook.content[affliction.status].abilities, Trigger::water) &&
           outlook.content[affliction.status].element == Element::fire;
  });
  const auto cost = [&](Point p) {
    const bool dry = !ground_of(outlook.content, outlook.view).is(p, TerrainFlag::wet);
    const int gap = foes.empty() ? 0 : std::min(9, outlook.view.topology.distance(p, foes[0]->at));
    return hazard(p) * 100 + (alight && dry ? 50 : 0) + foes_beside(outlook, foes, p) / 2 * 4 + gap;
  };
  const int harmful = static_cast<int>(Hazard::harmful);
  if (hazard(here) < harmful && !alight) return std::nullopt;
  if (const Decision step = best_step(outlook, foes, cost(here) - 20, cost)) return step;
  if (hazard(here) < harmful || outlook.you().profile.has(Trait::held)) return std::nullopt;
  outlook.navigator.survey(outlook.content, outlook.view, Hazard::harmful);
  return free_step_along(outlook, outlook.navigator.route_to_nearest([&](Point p) {
    return hazard(p) < harmful && actor_at(outlook.view, p) == nullptr;
  }));
}

/// In hundredths of health: how much better the fight must go for an item to be worth using.
int price_of_using(const Outlook& outlook, const SeenItem& item) {
  const ItemDef& def = outlook.content[item.item];
  const int health = outlook.you().max_health;
  if (def.recharge > 0)
    return def.recharge_at(item.level) * health / (item.charges > 1 ? 30 : 12) / (def.kind == ItemKind::charm ? 2 : 1);
  if (def.kind == ItemKind::missile) return def.when_thrown() != nullptr ? health * 12 : 0;
  return health * (20 + std::min(def.price, 100) / 3);
}

bool is_ready(const Outlook& outlook, const SeenItem& item) {
  const ItemDef& def = outlook.content[item.item];
  const bool spoken = def.kind == ItemKind::scroll || def.kind == ItemKind::staff;
  return !(spoken && outlook.you().profile.has(Trait::silenced)) && (def.charges == 0 || item.charges > 0) &&
         (!def.wearable() || item.worn);
}

struct Option {
  Decision command;
  int peril;

  void consider(const Command& candidate, const Forecast& after, int price) {
    if (const int total = after.peril() + price; total < peril) *this = {candidate, total};
  }
};

std::vector<Point> cells_in_view(const Outlook& outlook, const Foes& foes) {
  std::vector<Point> cells{outlook.you().at};
  for (const SeenActor* foe : foes) cells.push_back(foe->at);
  return cells;
}

void weigh_uses(const Outlook& outlook, const Foes& foes, const Forecast& spent, const SeenItem& item, Option& best) {
  const Ability* use = use_of(outlook.content, item);
  if (use == nullptr || use->aim == Aim::item || use->aim == Aim::floor || !is_ready(outlook, item)) return;
  for (std::size_t i = 0; i < (use->needs_target() ? std::min<std::size_t>(foes.size(), most_targets) : 1); ++i) {
    const Point target = use->needs_target() ? foes[i]->at : outlook.you().at;
    if (outlook.distance_to(target) > (use->aim == Aim::other ? 1 : use->range)) continue;
    Forecast after = spent;
    after.apply(*use, item.level,
                use->aim == Aim::sight ? cells_in_view(outlook, foes)
                                       : preview_use(outlook.content, outlook.view, item, target).area);
    best.consider(Command::with(Verb::use, item.slot, target), after, price_of_using(outlook, item));
  }
}

void weigh_throws(const Outlook& outlook, const Foes& foes, const Forecast& spent, const SeenItem& item, Option& best) {
  const ItemDef& def = outlook.content[item.item];
  if (def.kind != ItemKind::missile && def.kind != ItemKind::potion) return;
  for (std::size_t i = 0; i < std::min<std::size_t>(foes.size(), most_targets); ++i) {
    const Landing where = preview_throw(outlook.content, outlook.view, item, foes[i]->at);
    if (where.rest != foes[i]->at) continue;
    Forecast after = spent;
    if (def.damage.high > 0) after.apply_missile(damage_at(outlook.content, def, item.level), *foes[i]);
    if (const Ability* hit = find_ability(def.abilities, Trigger::hit)) after.apply(*hit, 0, {where.rest});
    if (Ability burst = def.when_thrown() != nullptr ? *def.when_thrown() : Ability{}; !burst.effects.empty()) {
      burst.affects = Affects::all;
      after.apply(burst, item.level, where.area);
    }
    best.consider(Command::with(Verb::hurl, item.slot, foes[i]->at), after, price_of_using(outlook, item));
  }
}

/// The item whose use most improves the forecast, if any beats a plain blow.
Decision use_an_item(const Outlook& outlook, const Foes& foes, const Forecast& now) {
  Forecast spent = now;
  spent.spend_turn();
  Option best{std::nullopt, now.peril()};
  for (const SeenItem& item : outlook.view.pack) {
    if (!item.item) continue;
    weigh_uses(outlook, foes, spent, item, best);
    weigh_throws(outlook, foes, spent, item, best);
  }
  if (best.command || foes.empty() || now.toll_percent() < 100 || outlook.health_percent() > 40) return best.command;
  // With nothing known to save it, anything unknown might.
  for (const SeenItem& item : outlook.view.pack)
    if (!item.item && !(item.kind == ItemKind::scroll && outlook.you().profile.has(Trait::silenced)))
      return Command::with(Verb::use, item.slot);
  return std::nullopt;
}

/// The most that the next turn could cost, taken against every foe in view whether it means to fight it or not.
int worst_turn(const Outlook& outlook) {
  int worst = 0;
  for (const SeenActor& actor : outlook.view.actors) {
    if (actor.side != Side::monsters || actor.mood == Mood::asleep || actor.profile.has(Trait::helpless)) continue;
    const int blows = actor.profile.stats.speed > outlook.you().profile.stats.speed ? 2 : 1;
    if (outlook.distance_to(actor.at) <= striking_reach(actor.profile.traits) + blows - 1)
      worst += actor.threat.damage.high * blows;
    worst += ability_harm(outlook.content[actor.kind]) / 50;
  }
  return worst * (outlook.you().profile.has(Trait::ponderous) ? 3 : 2) / 2;
}

/// At death's door there is no weighing to do: it heals, or else it leaves.
Decision save_itself(const Outlook& outlook) {
  const int wound = std::max(0, outlook.notes.last_health - outlook.you().health);
  const int worst = std::max(worst_turn(outlook), 2 * wound);
  if (outlook.you().health > worst + (worst > 0 ? 3 : 0) || outlook.health_percent() > 55) return std::nullopt;
  for (const EffectKind rescue : {EffectKind::heal, EffectKind::teleport}) {
    const SeenItem* cheapest = nullptr;
    for (const SeenItem& item : outlook.view.pack) {
      const Ability* use = use_of(outlook.content, item);
      if (use == nullptr || use->aim != Aim::self || !is_ready(outlook, item) ||
          std::ranges::count(use->effects, rescue, &Effect::does) == 0)
        continue;
      if (cheapest == nullptr || price_of_using(outlook, item) < price_of_using(outlook, *cheapest)) cheapest = &item;
    }
    if (cheapest != nullptr) return Command::with(Verb::use, cheapest->slot);
  }
  return std::nullopt;
}

/// Whether a foe is better walked away from: it is confined, out of reach, or too strong and can be outrun.
bool is_best_avoided(const Outlook& outlook, const SeenActor& foe) {
  const int distance = outlook.distance_to(foe.at);
  if (foe.profile.traits.has_any({Trait::guardian, Trait::conjured})) return false;
  if (foe.profile.has(Trait::restless) || outlook.notes.pursuits[foe.id].wasted > patience) return distance > 1;
  if (foe.profile.has(Trait::aquatic))
    return distance > 1 || (foe.attack.blows > 2 && retreat_from(outlook, foe.at, 3));
  const bool caught =
      distance <= striking_reach(foe.profile.traits) && outlook.you().health < outlook.notes.last_health;
  const bool slow =
      (foe.profile.stats.speed + 15 <= outlook.you().profile.stats.speed && !caught) || foe.mood == Mood::asleep;
  if (!slow || Forecast(outlook, {&foe}).toll_percent() <= 70) return false;
  return distance > 3 || (!outlook.stubborn() && retreat_from(outlook, foe.at, 7));
}

/// Keeps its distance from a foe that it means to avoid.
Decision evade(const Outlook& outlook) {
  for (const SeenActor& actor : outlook.view.actors) {
    if (!outlook.notes.lairs.contains(actor.id) || actor.mood == Mood::asleep || outlook.stubborn()) continue;
    const bool confined = actor.profile.traits.has_any({Trait::aquatic, Trait::rooted});
    if (outlook.distance_to(actor.at) <= (confined ? 1 : 3) && !actor.profile.has(Trait::restless))
      return retreat_from(outlook, actor.at, confined ? 3 : 7);
  }
  return std::nullopt;
}

/// The foes to deal with, nearest first. The rest are noted, so that its walks keep clear of them.
Foes size_up(Outlook& outlook) {
  const PlayerView& view = outlook.view;
  Foes foes;
  for (const SeenActor& actor : view.actors) {
    if (actor.side != Side::monsters || actor.sensed) continue;
    if (actor.profile.has(Trait::guardian)) outlook.notes.guardian = actor.at;
    FloorNotes::Pursuit& pursuit = outlook.notes.pursuits[actor.id];
    if (actor.health < pursuit.health) pursuit.wasted = 0;
    pursuit.health = actor.health;
    if (is_best_avoided(outlook, actor)) {
      std::vector<Point> lair = view.topology.disc(actor.at, 2);
      if (lair != outlook.notes.lairs[actor.id] && !outlook.stubborn()) outlook.notes.route.clear();
      outlook.notes.lairs[actor.id] = std::move(lair);
      continue;
    }
    outlook.notes.lairs.erase(actor.id);
    // It heals before it starts a fight that it can put off.
    const bool can_wait =
        (actor.mood != Mood::hunting || actor.profile.traits.has_any({Trait::rooted, Trait::sentinel})) &&
        !is_threat(outlook.content, view, actor) && outlook.distance_to(actor.at) > std::max(2, view.noticed_within);
    if (!can_wait || (outlook.health_percent() > 80 && view.time_left > 200) || view.time_left == 0)
      foes.push_back(&actor);
  }
  return foes;
}

Decision strike_the_best(const Outlook& outlook, const Foes& foes) {
  Decision best;
  int best_gain = -1;
  for (const SeenActor* foe : foes) {
    const auto direction = striking_direction(outlook.content, outlook.view, outlook.you().at, foe->at);
    if (!direction || foe->attack.blows == 0) continue;
    // What turns into something else is worth breaking first.
    const bool hatching =
        find_ability(outlook.content[foe->kind].abilities, Trigger::turn) != nullptr && foe->profile.has(Trait::rooted);
    const int gain =
        (foe->threat.damage.sum() * 50 + 2 * ability_harm(outlook.content[foe->kind]) + (hatching ? 900 : 50)) /
        foe->attack.blows;
    if (gain > best_gain) {
      best_gain = gain;
      best = Command::move(*direction);
    }
  }
  return best;
}

bool comes_to_blows(const Outlook& outlook, const SeenActor& foe) {
  return foe.mood == Mood::hunting && foe.threat.damage.high > 0 && outlook.notes.pursuits[foe.id].wasted < 8 &&
         !foe.profile.traits.has_any({Trait::rooted, Trait::held, Trait::helpless, Trait::skirmisher, Trait::shy,
                                      Trait::reaches, Trait::lunges});
}

/// Against several, it falls back to a passage that is near, where they come one at a time.
Decision take_a_passage(Outlook& outlook, const Foes& foes, const Forecast& now) {
  const auto coming = std::ranges::count_if(foes, [&](const SeenActor* foe) { return comes_to_blows(outlook, *foe); });
  if (coming < 2 || now.toll_percent() < 30 || openings_at(outlook, outlook.you().at) <= 4 ||
      outlook.you().profile.has(Trait::held))
    return std::nullopt;
  outlook.navigator.survey(outlook.content, outlook.view);
  const auto route = outlook.navigator.route_to_nearest(
      [&](Point p) { return outlook.distance_to(p) <= 5 && openings_at(outlook, p) <= 4; });
  if (route.empty() || std::ssize(route) > (outlook.distance_to(foes[0]->at) > 1 ? 5 : 2)) return std::nullopt;
  if (std::ranges::any_of(route, [&](Point p) { return actor_at(outlook.view, p) != nullptr; })) return std::nullopt;
  if (foes_beside(outlook, foes, route.front()) > foes_beside(outlook, foes, outlook.you().at)) return std::nullopt;
  return step_into(outlook.view, route.front());
}

/// When the fight is lost, stairs that are close are the way out of it.
Decision run_for_the_stairs(Outlook& outlook, const Forecast& now) {
  const auto stairs = now.toll_percent() > 100 ? known_stairs(outlook.content, outlook.view) : std::nullopt;
  if (!stairs) return std::nullopt;
  if (*stairs == outlook.you().at) return Command{Verb::descend};
  outlook.navigator.survey(outlook.content, outlook.view);
  const auto route = outlook.navigator.route_to(*stairs);
  // Those who keep pace only follow, but the quick and the ranged strike all the way.
  const bool harried = outlook.you().health < outlook.notes.last_health;
  return std::ssize(route) > (harried ? 4 : 30) ? Decision{} : free_step_along(outlook, route);
}

/// Draws a foe that cannot be hurt away from whatever protects it.
Decision give_ground(Outlook& outlook, const Foes& foes) {
  if (outlook.distance_to(foes[0]->at) > 2) return Command{};
  return retreat_from(outlook, foes.back()->at, outlook.distance_to(foes.back()->at) + 4).value_or(Command{});
}

Decision close_in(Outlook& outlook, const Foes& foes) {
  const auto target = std::ranges::find_if(foes, [](const SeenActor* foe) { return foe->attack.blows > 0; });
  if (target == foes.end()) return give_ground(outlook, foes);
  const SeenActor& foe = **target;
  const bool shot_at = outlook.you().health < outlook.notes.last_health;
  const bool lunges = outlook.you().profile.has(Trait::lunges);
  ++outlook.notes.pursuits[foe.id].wasted;
  // Whoever steps up to the other gives away the first blow.
  if (comes_to_blows(outlook, foe) && !shot_at && !lunges && outlook.distance_to(foe.at) <= 3 &&
      hazard_at(outlook.content, outlook.view, outlook.you().at) == Hazard::none)
    return Command{};
  const bool must = foe.profile.has(Trait::guardian) || shot_at;
  outlook.navigator.survey(outlook.content, outlook.view, must ? Hazard::awkward : Hazard::none);
  const auto route = outlook.navigator.route_to_nearest(
      [&](Point p) { return striking_direction(outlook.content, outlook.view, p, foe.at).has_value(); });
  if (route.empty() || (route.size() > 20 && !must)) {
    outlook.notes.pursuits[foe.id].wasted += patience / 3;
    return std::nullopt;
  }
  if (const SeenActor* blocker = actor_at(outlook.view, route.front());
      blocker != nullptr && blocker->side == Side::monsters && blocker->attack.blows == 0)
    return give_ground(outlook, foes);
  outlook.notes.route.assign(route.begin() + 1, route.end());
  outlook.notes.planned = outlook.view.turn;
  return step_into(outlook.view, route.front());
}

}  // namespace

Decision fight_or_flee(Outlook& outlook) {
  const Foes foes = size_up(outlook);
  const bool hurt = outlook.you().health < outlook.notes.last_health;

  if (const Decision decision = save_itself(outlook)) return decision;
  const bool presses_on =
      outlook.stubborn() && outlook.health_percent() > 70 && foes_beside(outlook, foes, outlook.you().at) == 0;
  if (const Decision decision = presses_on ? Decision{} : get_clear(outlook, foes)) return decision;
  if (foes.empty() && !hurt) return evade(outlook);
  const Forecast now(outlook, foes);
  if (const Decision decision = use_an_item(outlook, foes, now)) return decision;
  if (foes.empty()) return evade(outlook);
  if (outlook.stubborn() && foes_beside(outlook, foes, outlook.you().at) == 0) return strike_the_best(outlook, foes);
  if (const Decision decision = run_for_the_stairs(outlook, now)) return decision;
  if (const Decision decision = take_a_passage(outlook, foes, now)) return decision;
  if (const Decision decision = strike_the_best(outlook, foes)) return decision;
  return close_in(outlook, foes);
}

}  // namespace underweave
