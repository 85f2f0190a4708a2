#include <algorithm>

#include "game/bot/footwork.hpp"
#include "game/bot/item_use.hpp"

namespace underweave {
namespace {

/// Turns that it will spend on a foe without hurting it.
constexpr int patience = 25;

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
  if (outlook.distance_to(foes[0]->at) > 3) return std::nullopt;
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
