#include <algorithm>

#include "game/bot/outlook.hpp"

namespace underweave {
namespace {

/// A walk is planned again after this many turns, in case the floor has changed.
constexpr int route_life = 12;

bool is_done(const Outlook& outlook, Point p) { return std::ranges::contains(outlook.notes.done, p); }

bool would_help_to_work(const Outlook& outlook, Point p) {
  const PlayerView& view = outlook.view;
  const Ability* bump =
      view.terrain[p] ? find_ability(outlook.content[view.terrain[p]].abilities, Trigger::bump) : nullptr;
  if (bump == nullptr || outlook.content[view.terrain[p]].walkable() || is_done(outlook, p)) return false;
  return !bump->costs || std::ranges::contains(view.pocket, bump->costs, &SeenItem::item);
}

/// A lock, a lever or a prisoner beside that cell.
std::optional<Point> job_beside(const Outlook& outlook, Point p) {
  for (const Point next : outlook.view.topology.neighbours(p)) {
    const SeenActor* actor = outlook.view.actors.empty() ? nullptr : actor_at(outlook.view, next);
    if (would_help_to_work(outlook, next) ||
        (actor != nullptr && actor->profile.has(Trait::captive) && !is_done(outlook, next)))
      return next;
  }
  return std::nullopt;
}

/// The cells of the items that it wants: free ones, the best of each offer, and wares that it can pay for.
std::vector<Point> wanted_items(const Outlook& outlook, bool hurry) {
  const PlayerView& view = outlook.view;
  std::vector<Point> cells;
  for (const SeenItem& item : view.items) {
    if (item.discarded || is_done(outlook, item.at)) continue;
    const bool pocketed = item.item && outlook.content[item.item].pocketed();
    if (hurry && !pocketed) continue;
    SeenItem if_free = item;
    if_free.price = if_free.offer = 0;
    if (!would_pick_up(outlook.content, view, if_free) || item.price > view.coins) continue;
    const int worth = worth_of(outlook, item);
    const bool outdone = item.offer != 0 && std::ranges::any_of(view.items, [&](const SeenItem& other) {
                           return other.offer == item.offer && worth_of(outlook, other) > worth;
                         });
    if (!outdone && worth > item.price / 2) cells.push_back(item.at);
  }
  return cells;
}

std::vector<Point> shunned_cells(const Outlook& outlook) {
  std::vector<Point> cells = outlook.notes.snags;
  if (outlook.stubborn()) return cells;
  for (const auto& lair : outlook.notes.lairs) cells.append_range(lair.second);
  return cells;
}

/// In order: what is left to see and take, the guardian, the stairs. Then the same again at more risk.
std::vector<Point> plan_walk(Outlook& outlook, bool hurry, const std::function<bool(Point)>& is_goal) {
  const auto stairs = known_stairs(outlook.content, outlook.view);
  const std::vector<Point> shunned = shunned_cells(outlook);
  Navigator& navigator = outlook.navigator;
  const auto is_safe_goal = [&](Point p) { return is_goal(p) && !std::ranges::contains(shunned, p); };
  for (const Hazard worst : {Hazard::none, Hazard::awkward, Hazard::harmful}) {
    navigator.survey(outlook.content, outlook.view, worst, shunned);
    std::vector<Point> route;
    if (!(hurry && stairs) && worst == Hazard::none) route = navigator.route_to_nearest(is_safe_goal);
    if (route.empty() && stairs == outlook.you().at) return {};
    if (route.empty() && stairs) route = navigator.route_to(*stairs);
    if (route.empty() && !stairs && outlook.notes.guardian) route = navigator.route_to(*outlook.notes.guardian);
    if (route.empty()) route = navigator.route_to_nearest(is_goal);
    if (!route.empty()) return route;
  }
  // Whatever holds the way down has wandered off, or a door is hidden: look over old ground again.
  std::vector<Point> places{outlook.view.topology.point(outlook.rng.below(outlook.view.topology.size.area()))};
  mapgen::for_each_point(outlook.view.topology.size, [&](Point p) {
    if (ground_of(outlook.content, outlook.view).is(p, TerrainFlag::notable) &&
        outlook.content[outlook.view.terrain[p]].walkable())
      places.push_back(p);
  });
  const Point anywhere = outlook.rng.pick(places);
  navigator.survey(outlook.content, outlook.view, Hazard::harmful);
  outlook.notes.planned += 4 * route_life;
  return navigator.route_to_nearest(
      [&](Point p) { return outlook.view.topology.distance(p, anywhere) <= (anywhere == places[0] ? 6 : 0); });
}

bool route_still_holds(const Outlook& outlook) {
  const FloorNotes& notes = outlook.notes;
  if (notes.route.empty() || (outlook.view.turn > notes.planned + route_life && !outlook.stubborn())) return false;
  const auto direction = outlook.view.topology.direction(outlook.you().at, notes.route.front());
  const Ground ground = ground_of(outlook.content, outlook.view);
  return direction && step_across(ground, outlook.you().at, *direction) && !ground.is_obstacle(notes.route.front()) &&
         hazard_at(outlook.content, outlook.view, notes.route.front()) == Hazard::none;
}

}  // namespace

Command roam(Outlook& outlook, bool hurry) {
  const PlayerView& view = outlook.view;
  FloorNotes& notes = outlook.notes;
  const Point here = view.you.at;
  for (const SeenActor& actor : view.actors)
    if (actor.profile.has(Trait::guardian)) notes.guardian = actor.at;
  if (notes.guardian == here) notes.guardian.reset();

  const std::vector<Point> wanted = wanted_items(outlook, hurry);
  const auto is_wanted = [&](Point p) { return std::ranges::contains(wanted, p); };
  if (is_wanted(here)) {
    notes.done.push_back(here);
    return {Verb::take};
  }
  if (const auto job = job_beside(outlook, here)) {
    notes.done.push_back(*job);
    notes.route.clear();
    return step_into(view, *job);
  }

  const auto is_goal = [&](Point p) {
    return is_wanted(p) || (is_frontier(view, p) && !is_done(outlook, p)) || job_beside(outlook, p);
  };
  const bool goal_met = !notes.route.empty() && notes.route.size() < 4 && !is_goal(notes.route.back());
  if (goal_met || !route_still_holds(outlook)) {
    notes.planned = view.turn;
    notes.route = plan_walk(outlook, hurry, is_goal);
  }
  if (notes.route.empty())
    return {outlook.content[view.terrain[here]].is(TerrainFlag::stairs) ? Verb::descend : Verb::wait};

  const Point next = notes.route.front();
  // Fire and gas pass, so it waits for them while it has the time.
  const bool passing = cloud_at(view, next) != nullptr && hazard_at(outlook.content, view, next) >= Hazard::harmful;
  if (passing && view.time_left > 0 && hazard_at(outlook.content, view, here) < Hazard::harmful) return {};
  notes.route.erase(notes.route.begin());
  return step_into(view, next);
}

}  // namespace underweave
