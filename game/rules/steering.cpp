#include "game/rules/steering.hpp"

#include <algorithm>

#include "game/rules/movement.hpp"
#include "game/rules/placing.hpp"

namespace underweave {
namespace {

std::optional<Point> willing_step(Game& game, const Actor& monster, const Profile& profile, Direction direction) {
  const auto to = step_target(game, monster, direction);
  if (!to || game.actor_at(*to) != nullptr) return std::nullopt;
  const Hazard danger = danger_at(game, profile, *to);
  if (danger == Hazard::deadly || danger > danger_at(game, profile, monster.at)) return std::nullopt;
  return to;
}

/// The willing step with the lowest `cost`, if that is below `limit`.
template <class Cost>
std::optional<Direction> cheapest_step(Game& game, const Actor& monster, const Profile& profile, int limit, Cost cost) {
  std::optional<Direction> best;
  for (const Direction direction : game.topology().moves()) {
    auto to = game.topology().step(monster.at, direction);
    if (!to || game.actor_at(*to) != nullptr) continue;
    if (const int value = cost(*to); value < limit && willing_step(game, monster, profile, direction)) {
      limit = value;
      best = direction;
    }
  }
  return best;
}

std::optional<Direction> straight_step(Game& game, const Actor& monster, const Profile& profile, Point goal) {
  const auto remoteness = [&](Point p) { return game.topology().distance_squared(p, goal); };
  return cheapest_step(game, monster, profile, remoteness(monster.at), remoteness);
}

/// With no better way to its prey, a hunter goes through the web or the water.
std::optional<Direction> blunder_towards(Game& game, const Actor& monster, const Profile& profile, Point goal) {
  const std::vector<Point> ahead = game.topology().ray(monster.at, goal, 1);
  const auto direction = ahead.empty() ? std::nullopt : game.topology().direction(monster.at, ahead[0]);
  const bool passable = direction && step_target(game, monster, *direction) && game.actor_at(ahead[0]) == nullptr &&
                        danger_at(game, profile, ahead[0]) <= Hazard::awkward;
  return passable ? direction : std::nullopt;
}

void plan_route(Game& game, Actor& monster, const Profile& profile, Point goal) {
  const mapgen::Walkways& ways = walkways_for(game, profile);
  std::vector<Point> cells = game.derived.pathfinder.path(ways, monster.at, goal);
  cells.insert(cells.begin(), monster.at);
  monster.goal = goal;
  monster.route.clear();
  for (std::size_t i = cells.size() - 1; i > 0; --i)
    monster.route.push_back(game.topology().direction(cells[i - 1], cells[i]).value_or(Direction::east));
}

std::optional<Direction> next_on_route(Actor& monster) {
  if (monster.route.empty()) return std::nullopt;
  const Direction next = monster.route.back();
  monster.route.pop_back();
  return next;
}

}  // namespace

Hazard danger_at(const Game& game, const Profile& profile, Point p) {
  const Cloud* cloud = game.cloud_at(p);
  return std::max(game.terrain(p).hazard_to(profile),
                  cloud ? game.content[cloud->kind].hazard_to(profile) : Hazard::none);
}

std::optional<Direction> step_towards(Game& game, Actor& monster, const Profile& profile, Point goal) {
  const bool pursues = goal == game.player().at && (monster.mood == Mood::hunting || monster.side == Side::player);
  // The player seldom stays put, so no route to the player is kept.
  const Derived::Routes* const shared = pursues ? &routes_to_player(game, profile, monster.at) : nullptr;
  if (pursues) {
    monster.goal = goal;
    monster.route.clear();
  } else if (monster.route.empty() || monster.goal != goal) {
    plan_route(game, monster, profile, goal);
  }
  const auto onward = [&](Point from) {
    return pursues ? mapgen::downhill(shared->ways, shared->to_player, from, goal) : next_on_route(monster);
  };
  const std::optional<Direction> next = onward(monster.at);
  if (!next) {
    const auto step = straight_step(game, monster, profile, goal);
    return step || monster.mood != Mood::hunting ? step : blunder_towards(game, monster, profile, goal);
  }
  if (willing_step(game, monster, profile, *next)) return next;
  // Something is in the way: go round it if that rejoins the route, and plan afresh next time.
  std::optional<Point> rejoin = game.topology().step(monster.at, *next);
  if (const auto then = rejoin ? onward(*rejoin) : std::nullopt) rejoin = game.topology().step(*rejoin, *then);
  monster.route.clear();
  return rejoin ? straight_step(game, monster, profile, *rejoin) : std::nullopt;
}

std::optional<Direction> step_away(Game& game, const Actor& monster, const Profile& profile, Point threat) {
  const int distance = game.topology().distance(monster.at, threat);
  return cheapest_step(game, monster, profile, -distance * 8 - 7, [&](Point p) {
    const auto exits =
        std::ranges::count_if(game.topology().neighbours(p), [&](Point n) { return game.terrain(n).walkable(); });
    return -game.topology().distance(p, threat) * 8 - static_cast<int>(exits);
  });
}

std::optional<Direction> step_to_safety(Game& game, const Actor& monster, const Profile& profile) {
  const auto refuge = nearest_cell(game, monster.at, [&](Point p) {
    return is_berth(game, profile, p) && danger_at(game, profile, p) == Hazard::none;
  });
  return refuge ? straight_step(game, monster, profile, *refuge) : std::nullopt;
}

std::optional<Direction> step_along_wall(Game& game, const Actor& monster, const Profile& profile) {
  const auto sides = game.topology().sides();
  const auto count = static_cast<int>(sides.size());
  const auto behind = static_cast<int>(std::ranges::lower_bound(sides, opposite(monster.heading)) - sides.begin());
  for (int turn = 1; turn <= count; ++turn)
    if (const Direction side = sides[(behind + turn) % count]; willing_step(game, monster, profile, side)) return side;
  return std::nullopt;
}

std::optional<Direction> stagger(Game& game, const Actor& actor, const Profile& profile) {
  const Direction direction = game.rng().pick(game.topology().moves());
  const auto to = step_target(game, actor, direction);
  // Monsters can be made to stumble to their deaths; for the player that would not be a fair one.
  if (!to || game.actor_at(*to) != nullptr || (actor.is_player() && danger_at(game, profile, *to) == Hazard::deadly))
    return std::nullopt;
  return direction;
}

}  // namespace underweave
