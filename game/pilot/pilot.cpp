#include "game/pilot/pilot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "game/content/wording.hpp"
#include "game/pilot/risks.hpp"

namespace underweave {
namespace {

constexpr int longest_rest = 300;
/// Turns to wait for a marked blow to land on the way, before going round.
constexpr int longest_wait = 4;

/// Where the player says which way to go, going back is no swing.
bool is_aimed(const Errand& errand) { return errand.task == Errand::Task::run || errand.task == Errand::Task::travel; }

const StatusDef* first_ill(const Content& content, const PlayerView& view) {
  for (const Affliction& affliction : view.you.statuses)
    if (content[affliction.status].harmful) return &content[affliction.status];
  return nullptr;
}

/// A safe step that ends nearer to a cell, for when the way there is not known.
std::optional<Point> step_nearer(const Content& content, const PlayerView& view, Point goal) {
  std::optional<Point> best;
  for (const Direction direction : view.topology.moves()) {
    auto to = step_across(ground_of(content, view), view.you.at, direction);
    if (to && view.terrain[*to] && !ground_of(content, view).is_obstacle(*to) &&
        hazard_at(content, view, *to) == Hazard::none &&
        view.topology.distance_squared(*to, goal) < view.topology.distance_squared(best.value_or(view.you.at), goal))
      best = to;
  }
  return best;
}

const Ability* bump_at(const Content& content, const PlayerView& view, Point p) {
  return view.terrain[p] ? find_ability(content[view.terrain[p]].abilities, Trigger::bump) : nullptr;
}

/// A lock beside that cell whose key is in the pocket. Keys can be spent in any order, so opening it risks nothing.
/// One that can be seen through offers a choice, which is the player's.
std::optional<Point> lock_beside(const Content& content, const PlayerView& view, Point p) {
  if (view.pocket.empty()) return std::nullopt;
  for (const Point next : view.topology.neighbours(p))
    if (const Ability* bump = bump_at(content, view, next);
        bump != nullptr && content[view.terrain[next]].is(TerrainFlag::opaque) &&
        std::ranges::contains(view.pocket, bump->costs, &SeenItem::item))
      return next;
  return std::nullopt;
}

/// Whether this trigger of `owner` would turn some known ground into a way on.
template <class Owner>
bool opens_a_way(const Content& content, const PlayerView& view, const Owner& owner, Trigger trigger) {
  for (const Ability& ability : owner.abilities)
    for (const Effect& effect : ability.effects)
      if (ability.on == trigger && effect.does == EffectKind::terrain && effect.only_on &&
          content[effect.terrain].walkable() && std::ranges::contains(view.terrain, effect.only_on))
        return true;
  return false;
}

std::string why_no_stairs(const Content& content, const PlayerView& view) {
  if (view.depth == last_depth) return "No stairs lead on: the Shuttle is on this floor.";
  const bool sealed = std::ranges::any_of(
      content.monsters, [&](const MonsterDef& monster) { return opens_a_way(content, view, monster, Trigger::death); });
  return sealed ? "The stairs are sealed until their guardian falls." : "You have not found an open way down.";
}

/// What to say when all that can be reached has been seen.
std::string what_is_left(const Content& content, const PlayerView& view) {
  if (view.claim && std::ranges::any_of(view.items, [](const SeenItem& item) { return item.offer != 0; }))
    return "Your prize is still to be chosen, by the stairs.";
  if (known_stairs(content, view)) return "There is nothing more to see: take the stairs.";
  for (const TerrainId id : content.ids<TerrainId>())
    if (opens_a_way(content, view, content[id], Trigger::bump) && std::ranges::contains(view.terrain, id))
      return fmt::format("There is nothing more to see, but you have not tried the {}.", content[id].name);
  return "There is nothing more to see. " + why_no_stairs(content, view);
}

std::vector<Point> ways_on(const Content& content, const PlayerView& view, Point p) {
  std::vector<Point> open;
  for (const Direction side : view.topology.sides())
    if (auto next = step_across(ground_of(content, view), p, side);
        next && !ground_of(content, view).is_obstacle(*next))
      open.push_back(*next);
  return open;
}

}  // namespace

Pilot::Pilot(const Content& content, const PlayerView& view, Errand errand, Trail& trail, Sleepers* sleepers)
    : content_(content),
      errand_(errand),
      trail_(trail),
      sleepers_(errand.task == Errand::Task::fight ? nullptr : sleepers),
      depth_(view.depth),
      health_(view.you.health),
      known_(view.terrain) {
  if (sleepers_ != nullptr) sleepers_->begin_errand(view);
  if (is_aimed(errand)) trail_.clear();
  discovery(view);
}

Advice Pilot::next(const PlayerView& view) {
  if (view.outcome != Outcome::playing || view.choice || view.depth != depth_) return Stop{};
  take_stock(view);
  Advice advice = advise(view);
  if (std::holds_alternative<Command>(advice))
    trail_.add_turn();
  else if (is_aimed(errand_))
    trail_.clear();
  return advice;
}

void Pilot::take_stock(const PlayerView& view) {
  trail_.note(content_, view);
  const std::optional<Point> aim = std::exchange(stepping_to_, std::nullopt);
  strayed_ = aim && aim != view.you.at;
  if (aim == view.you.at) route_.erase(route_.begin());
  if (strayed_ && ground_of(content_, view).is(*aim, TerrainFlag::current)) trail_.add_snag(*aim, view.terrain[*aim]);
}

Advice Pilot::advise(const PlayerView& view) {
  using Task = Errand::Task;
  const auto stairs = errand_.task == Task::descend ? known_stairs(content_, view) : std::nullopt;
  if (stairs == view.you.at && steps_ == 0) return Command{Verb::descend};
  if (errand_.task == Task::fight) return steps_++ == 0 ? fight(view) : keep_after_foe(view);
  const std::optional<Stop> stop = interruption(view);
  if (sleepers_ != nullptr) sleepers_->note(content_, view);
  if (stop) return *stop;
  ++steps_;
  switch (errand_.task) {
    case Task::explore: return explore(view);
    case Task::rest: return rest(view);
    case Task::run: return run(view);
    case Task::travel: return travel(view, errand_.goal, "");
    default: return stairs ? travel(view, *stairs, "You are on the stairs down.") : Stop{why_no_stairs(content_, view)};
  }
}

std::optional<Stop> Pilot::interruption(const PlayerView& view) {
  if (const SeenActor* threat = first_threat(content_, view))
    return Stop{fmt::format("{} is in view.", capitalised(one(content_[threat->kind])))};
  if (hazard_at(content_, view, view.you.at) >= Hazard::harmful) return Stop{hazard_underfoot(content_, view)};
  if (lingering_harm(content_, view) >= view.you.health)
    return Stop{"What ails you could kill you: choose each move yourself."};
  const StatusDef* ill = first_ill(content_, view);
  if (ill != nullptr && errand_.task != Errand::Task::rest && ill->traits.has_any({Trait::confused, Trait::held}))
    return Stop{fmt::format("You are {}.", ill->name)};
  const bool hurt = view.you.health < std::exchange(health_, view.you.health);
  if (hurt) return Stop{ill != nullptr ? fmt::format("You are {}, and it hurts.", ill->name) : "You have been hurt."};
  if (steps_ == 0) return std::nullopt;
  if (std::ranges::any_of(view.events, [](const Event& event) { return event.tone == Tone::danger; }))
    return Stop{};  // The warning itself is the reason.
  if (std::ranges::any_of(view.events, [](const Event& event) { return event.kind == EventKind::tally; }))
    return Stop{"The round is over."};
  return errand_.task == Errand::Task::explore || errand_.task == Errand::Task::run ? discovery(view) : std::nullopt;
}

std::optional<Stop> Pilot::discovery(const PlayerView& view) {
  std::optional<Stop> found;
  for (int i = 0; i < view.topology.size.area(); ++i) {
    if (view.terrain[i] == known_[i]) continue;
    if (view.terrain[i] && content_[view.terrain[i]].is(TerrainFlag::notable))
      found = Stop{fmt::format("You find the {}.", content_[view.terrain[i]].name)};
    known_[i] = view.terrain[i];
  }
  for (const SeenActor& actor : view.actors) {
    if (actor.side != Side::monsters || actor.sensed || !met_.insert(actor.id).second) continue;
    if (actor.mood == Mood::asleep && sleepers_ != nullptr && sleepers_->knows(actor.id)) continue;
    found = Stop{fmt::format("You see {}{}.", one(content_[actor.kind]), actor.mood == Mood::asleep ? ", asleep" : "")};
  }
  for (const SeenItem& item : view.items) {
    if ((item.price == 0 && item.offer == 0) || std::ranges::contains(offers_, item.at)) continue;
    offers_.push_back(item.at);
    found = Stop{item.price > 0 ? "You find wares for sale." : "You find a choice of prizes."};
  }
  return found;
}

Advice Pilot::explore(const PlayerView& view) {
  if (view.claim && view.claim->phase == ClaimPhase::racing)
    return Stop{"Every step counts in the Claim: choose your own."};
  const auto is_wanted = [&](Point p) {
    const SeenItem* item = item_at(view, p);
    return is_frontier(view, p) || (item != nullptr && would_pick_up(content_, view, *item)) ||
           lock_beside(content_, view, p);
  };
  const auto is_goal = [&](Point p) { return is_wanted(p) && !trail_.snags().contains(p); };
  if (const SeenItem* here = item_at(view, view.you.at); here != nullptr && would_pick_up(content_, view, *here))
    return Command{Verb::take};
  if (const auto lock = lock_beside(content_, view, view.you.at)) {
    route_ = {*lock};
    return follow_route(view);
  }
  survey(view);
  // Keeping to one goal until it is met is what stops it from wavering between two.
  if (!route_.empty() && (route_.back() == view.you.at || !is_goal(route_.back()))) route_.clear();
  std::vector<Point> fresh = route_.empty() ? route_ : navigator_.route_to(route_.back());
  if (fresh.empty()) fresh = navigator_.route_to_nearest(is_goal);
  if (!fresh.empty()) return steer(view, std::move(fresh));
  const std::string harm = harm_before(view, is_wanted);
  if (harm.empty()) return Stop{what_is_left(content_, view)};
  if (harm == coming_blow && waits_++ < longest_wait) return Command{};
  return Stop{fmt::format("What is left lies past the {}.{}", harm,
                          known_stairs(content_, view) ? " The stairs are known." : "")};
}

Advice Pilot::fight(const PlayerView& view) {
  const SeenActor* foe = nullptr;
  const SeenActor* bomb = nullptr;
  const SeenActor* unhurtable = nullptr;
  for (const SeenActor& actor : view.actors) {
    // A guardian is sought out wherever it has gone, but after all that is in sight.
    if (actor.side != Side::monsters || (actor.sensed && !actor.profile.has(Trait::guardian))) continue;
    if (actor.attack.blows == 0) {
      if (unhurtable == nullptr) unhurtable = &actor;
      continue;
    }
    if (would_burst_on_you(content_, view, actor)) {
      if (bomb == nullptr) bomb = &actor;
      continue;
    }
    const bool in_reach = striking_direction(content_, view, view.you.at, actor.at).has_value();
    const bool foe_in_reach = foe != nullptr && striking_direction(content_, view, view.you.at, foe->at);
    if (foe == nullptr || foe->sensed || (in_reach && (!foe_in_reach || actor.attack.blows < foe->attack.blows)))
      foe = &actor;
  }
  // One that is nearer than any other foe must not be walked past.
  const auto distance = [&](const SeenActor* actor) { return view.topology.distance(actor->at, view.you.at); };
  if (bomb != nullptr && (foe == nullptr || distance(bomb) < distance(foe)))
    return Stop{fmt::format("{} bursts when it dies: throw something, or strike by hand.",
                            capitalised(the(content_[bomb->kind])))};
  if (foe == nullptr && unhurtable != nullptr)
    return Stop{fmt::format("Your blows cannot hurt {} just now.", the(content_[unhurtable->kind]))};
  if (foe == nullptr) return Stop{"There is nothing in view to fight."};
  const bool can_bear_it = view.omens.empty() && view.you.health * 4 > view.you.max_health * 3;
  if (hazard_at(content_, view, view.you.at) >= Hazard::harmful && !can_bear_it)
    return Stop{hazard_underfoot(content_, view)};
  if (would_lose_to(view, *foe))
    return Stop{fmt::format("Blow for blow you would lose to {}: run, use something, or strike by hand.",
                            the(content_[foe->kind]))};
  if (view.you.health <= worst_blows(view) + lingering_harm(content_, view))
    return Stop{"The next blows could kill you: choose each move yourself."};
  if (const auto direction = striking_direction(content_, view, view.you.at, foe->at)) return Command::move(*direction);
  walks_ = true;
  threatened_ = first_threat(content_, view) != nullptr;
  survey(view);
  route_ =
      navigator_.route_to_nearest([&](Point p) { return striking_direction(content_, view, p, foe->at).has_value(); });
  if (const auto step = route_.empty() ? step_nearer(content_, view, foe->at) : std::nullopt) route_ = {*step};
  if (route_.empty() || trail_.would_swing(view.you.at, route_.front()))
    return Stop{fmt::format("{} {}: wait, throw something, or walk on.",
                            route_.empty() ? "No safe way leads to" : "You get no nearer to",
                            the(content_[foe->kind]))};
  return follow_route(view);
}

Advice Pilot::keep_after_foe(const PlayerView& view) {
  const bool sees_a_foe = std::ranges::any_of(
      view.actors, [](const SeenActor& actor) { return actor.side == Side::monsters && !actor.sensed; });
  const bool is_at_hand = threatened_ ? first_threat(content_, view) != nullptr : sees_a_foe;
  if (is_at_hand || !walks_) return Stop{};
  if (const auto stop = interruption(view)) return *stop;
  survey(view);
  std::vector<Point> fresh = route_.empty() ? route_ : navigator_.route_to(route_.back());
  return fresh.empty() ? Stop{sees_a_foe ? "" : "You have lost sight of it."} : steer(view, std::move(fresh));
}

Advice Pilot::rest(const PlayerView& view) {
  const bool ill = first_ill(content_, view) != nullptr;
  if (!ill && view.you.health == view.you.max_health)
    return Stop{steps_ == 1 ? "You have no need of rest." : "You are rested."};
  if (view.time_left == 0) return Stop{"The weave is too taut here for you to mend."};
  if (content_[view.terrain[view.you.at]].hazard != Hazard::none) return Stop{"This is no place to rest."};
  if (steps_ > longest_rest) return Stop{"You have rested a long while."};
  if (const auto stop = sleeper_warning(view)) return *stop;
  return Command{};
}

Advice Pilot::run(const PlayerView& view) {
  const Point here = view.you.at;
  // Whatever else moves the player has told of it.
  if (strayed_)
    return Stop{ground_of(content_, view).is(here, TerrainFlag::current) ? "You are carried off your course." : ""};
  const std::vector<Point> open = ways_on(content_, view, here);
  if (steps_ > 1) {
    if (item_at(view, here) != nullptr || content_[view.terrain[here]].is(TerrainFlag::notable)) return Stop{};
    auto came_from = view.topology.step(here, opposite(errand_.direction));
    const std::size_t open_before = came_from ? ways_on(content_, view, *came_from).size() : 0;
    if (open.size() == 2 && (open[0] == came_from || open[1] == came_from))
      errand_.direction = step_into(view, open[0] == came_from ? open[1] : open[0]).direction;
    else if (open.size() > open_before && steps_ > 2)
      return Stop{"The way branches."};
  }
  auto ahead = step_across(ground_of(content_, view), here, errand_.direction);
  if (!ahead || ground_of(content_, view).is_obstacle(*ahead)) return Stop{steps_ == 1 ? "The way is blocked." : ""};
  if (const std::string harm = harm_at(content_, view, *ahead); !harm.empty())
    return Stop{fmt::format("You stop short of the {}.", harm)};
  route_ = {*ahead};
  return follow_route(view);
}

Advice Pilot::travel(const PlayerView& view, Point goal, const std::string& arrival) {
  if (view.you.at == goal) return Stop{arrival};
  if (trail_.snags().contains(goal) && carried_to(content_, view, goal))
    return Stop{"The current will not let you stay there."};
  survey(view);
  std::vector<Point> fresh = navigator_.route_to(goal);
  const auto is_beside = [&](Point p) { return view.topology.distance(p, goal) == 1; };
  // A lever is worked from straight on, by one arrow key.
  const auto faces = [&](Point p) { return std::ranges::contains(ways_on(content_, view, goal), p); };
  if (fresh.empty() && bump_at(content_, view, goal) != nullptr && !faces(view.you.at))
    fresh = navigator_.route_to_nearest([&](Point p) { return is_beside(p) && faces(p); });
  if (fresh.empty()) {
    if (is_beside(view.you.at) && bump_at(content_, view, goal) != nullptr)
      return Stop{fmt::format("You are beside the {}: walk into it to work it.", content_[view.terrain[goal]].name)};
    if (is_beside(view.you.at)) return Stop{"This is as near as you can safely get."};
    fresh = navigator_.route_to_nearest([&](Point p) { return is_beside(p) && !trail_.snags().contains(p); });
  }
  if (!fresh.empty()) return steer(view, std::move(fresh));
  const std::string harm = harm_before(view, is_beside);
  if (harm == coming_blow && waits_++ < longest_wait) return Command{};
  return Stop{harm.empty() ? "You know of no safe way there." : fmt::format("The way there lies past the {}.", harm)};
}

Advice Pilot::steer(const PlayerView& view, std::vector<Point> fresh) {
  // A way looks the best again as soon as what barred it has ebbed, or is out of sight.
  const bool turns_back = !route_.empty() && trail_.has_left(fresh.front());
  const bool holds = turns_back && navigator_.cost_of_walk(route_) <= cost_ahead_;
  const bool is_marked =
      turns_back && std::ranges::any_of(route_, [&](Point p) { return is_marked_for_a_blow(view, p); });
  if (is_marked && waits_++ < longest_wait) return Command{};
  waits_ = 0;
  if (!holds) route_ = std::move(fresh);
  cost_ahead_ = navigator_.cost_of_walk(route_) - navigator_.cost_of_walk(std::span(route_).first(1));
  return follow_route(view);
}

Advice Pilot::follow_route(const PlayerView& view) {
  if (trail_.would_swing(view.you.at, route_.front())) return Stop{"The way keeps shifting: wait, or find your own."};
  if (const auto below = carried_to(content_, view, route_.front()))
    if (const std::string harm = harm_at(content_, view, *below); !harm.empty())
      return Stop{fmt::format("The current would carry you into the {}.", harm)};
  const Command step = step_into(view, route_.front());
  if (const SeenActor* foe = foe_struck_by(content_, view, view.you.at, step.direction))
    return Stop{fmt::format("{} is in the way.", capitalised(the(content_[foe->kind])))};
  if (const auto stop = sleeper_warning(view)) return *stop;
  stepping_to_ = route_.front();
  // A struggle in a web is no step.
  if (!view.you.profile.has(Trait::held)) trail_.add_step(view.you.at, route_.front());
  return step;
}

std::string Pilot::harm_before(const PlayerView& view, const std::function<bool(Point)>& is_goal) {
  navigator_.survey(content_, view, Hazard::harmful);
  std::string river;
  for (const Point p : navigator_.route_to_nearest(is_goal)) {
    if (std::string harm = harm_at(content_, view, p); !harm.empty()) return harm;
    if (const auto snag = trail_.snags().find(p); snag != trail_.snags().end()) return content_[snag->second].name;
    if (carried_to(content_, view, p) && river.empty()) river = content_[view.terrain[p]].name;
  }
  return river;
}

void Pilot::survey(const PlayerView& view) {
  navigator_.survey(content_, view, Hazard::none, sleepers_ != nullptr ? sleepers_->watched() : std::vector<Point>{});
  navigator_.allow_for_currents(content_, view);
  for (const auto& [cell, cause] : trail_.snags())
    if (cell != view.you.at) navigator_.close(cell);
}

std::optional<Stop> Pilot::sleeper_warning(const PlayerView& view) {
  const bool rests = errand_.task == Errand::Task::rest;
  const auto kind = sleepers_ != nullptr ? sleepers_->warn(view, route_, rests || errand_.task == Errand::Task::explore)
                                         : std::nullopt;
  if (!kind) return std::nullopt;
  return Stop{fmt::format("{} could wake {}: ask again to risk it.", rests ? "Resting here" : "Going on",
                          the(content_[*kind]))};
}

}  // namespace underweave
