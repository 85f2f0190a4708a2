#include "game/bot/footwork.hpp"

#include <algorithm>

namespace underweave {
namespace {

bool is_free_step(const Outlook& outlook, Point from, Direction direction, Point& to) {
  const Ground ground = ground_of(outlook.content, outlook.view);
  auto next = step_across(ground, from, direction);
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

}  // namespace

int foes_beside(const Outlook& outlook, const Foes& foes, Point p) {
  return static_cast<int>(std::ranges::count_if(
      foes, [&](const SeenActor* foe) { return outlook.view.topology.distance(p, foe->at) <= 1; }));
}

int openings_at(const Outlook& outlook, Point p) {
  const Ground ground = ground_of(outlook.content, outlook.view);
  return static_cast<int>(
      std::ranges::count_if(outlook.view.topology.around(p), [&](Point next) { return !ground.is_obstacle(next); }));
}

Decision free_step_along(const Outlook& outlook, const std::vector<Point>& route) {
  if (route.empty()) return std::nullopt;
  const Command step = step_into(outlook.view, route.front());
  return foe_struck_by(outlook.content, outlook.view, outlook.you().at, step.direction) == nullptr ? step : Decision{};
}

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

}  // namespace underweave
