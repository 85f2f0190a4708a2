#include "game/pilot/navigator.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "game/pilot/risks.hpp"

namespace underweave {
namespace {

constexpr int ordinary_cost = 3;
constexpr int shunned_cost = 60;

std::uint8_t cost_of(Hazard hazard, const TerrainDef* terrain) {
  if (hazard != Hazard::none) return hazard == Hazard::awkward ? 20 : 90;
  if (terrain != nullptr && terrain->flags.has_any({TerrainFlag::current, TerrainFlag::slippery})) return 14;
  return terrain != nullptr && terrain->is(TerrainFlag::quick) ? 2 : ordinary_cost;
}

/// A step up a river is undone by its current.
void close_ways_upstream(const Content& content, const PlayerView& view, mapgen::Walkways& ways) {
  const Ground ground = ground_of(content, view);
  mapgen::for_each_point(view.topology.size, [&](Point p) {
    if (view.flow[p] == 0 || !ground.is(p, TerrainFlag::current)) return;
    const auto downstream = static_cast<Direction>(std::countr_zero(view.flow[p]));
    if (auto below = view.topology.step(p, downstream); below && ground.is(*below, TerrainFlag::current))
      ways.exits[*below] &= static_cast<std::uint8_t>(~mapgen::direction_bit(opposite(downstream)));
  });
}

}  // namespace

void Navigator::survey(const Content& content, const PlayerView& view, Hazard worst,
                       const std::vector<Point>& shunned) {
  using mapgen::Footing;
  // A way must not rely on a flight, or a proof against lava, that may end before it does.
  Profile walker = view.you.profile;
  const bool is_stranded = content[view.terrain[view.you.at]].hazard == Hazard::deadly;
  if (!is_stranded) walker.traits.bits &= ~Flags<Trait>{Trait::flies}.bits;

  std::array<Footing, 256> footing_on;
  std::array<std::uint8_t, 256> cost_on{};
  footing_on.fill(Footing::solid);
  for (std::size_t i = 0; i < content.terrain.size(); ++i) {
    const TerrainDef& terrain = content.terrain[i];
    const Hazard hazard = terrain.hazard == Hazard::deadly && !is_stranded ? Hazard::deadly : terrain.hazard_to(walker);
    if (terrain.admits(walker.traits)) footing_on[i] = hazard <= worst ? Footing::open : Footing::blocked;
    cost_on[i] = cost_of(std::max(hazard, terrain.hazard == Hazard::deadly ? Hazard::awkward : Hazard::none), &terrain);
  }
  Layer<std::uint8_t> costs = std::move(ways_.costs);
  costs.reset(view.topology.size);
  footing_.reset(view.topology.size);
  for (int i = 0; i < view.topology.size.area(); ++i) {
    footing_[i] = footing_on[view.terrain[i].index];
    costs[i] = std::max<std::uint8_t>(1, cost_on[view.terrain[i].index]);
  }
  const auto mark = [&](Point p, Hazard hazard) {
    if (hazard > worst && footing_[p] == Footing::open) footing_[p] = Footing::blocked;
    costs[p] = std::max(costs[p], cost_of(hazard, nullptr));
  };
  for (const Cloud& cloud : view.clouds) mark(cloud.at, content[cloud.kind].hazard_to(walker));
  for (const Omen& omen : view.omens)
    if (omen.kind == OmenKind::blow) mark(omen.at, Hazard::harmful);
  for (const SeenActor& actor : view.actors)
    if (actor.side != Side::player) costs[actor.at] = std::max(costs[actor.at], cost_of(Hazard::awkward, nullptr));
  for (const Point p : shunned) costs[p] = std::max<std::uint8_t>(costs[p], shunned_cost);

  from_ = view.you.at;
  ways_ = mapgen::walkways(view.topology, footing_, mapgen::Steps::sides_and_diagonals, view.cliffs);
  ways_.costs = std::move(costs);
  if (!view.flow.empty() && !view.you.profile.traits.has_any(unswept_traits)) close_ways_upstream(content, view, ways_);
}

void Navigator::allow_for_currents(const Content& content, const PlayerView& view) {
  if (view.flow.empty()) return;
  const Layer<std::uint8_t> exits = ways_.exits;
  mapgen::for_each_point(view.topology.size, [&](Point p) {
    const auto below = p == from_ ? std::nullopt : carried_to(content, view, p);
    if (!below) return;
    for (const Direction way : view.topology.moves()) {
      const Point to = view.topology.step(p, way).value_or(p);
      const auto onward = view.topology.direction(*below, to);
      if (to != below && (!onward || (exits[*below] & mapgen::direction_bit(*onward)) == 0))
        ways_.exits[p] &= static_cast<std::uint8_t>(~mapgen::direction_bit(way));
    }
  });
}

std::vector<Point> Navigator::route_to(Point goal) { return pathfinder_.path(ways_, from_, goal); }

std::vector<Point> Navigator::route_to_nearest(const std::function<bool(Point)>& is_goal) {
  // Most goals are close, and a short search is far cheaper than one of the whole floor.
  for (const int limit : {6 * ordinary_cost, mapgen::unreachable}) {
    const Layer<int>& costs = pathfinder_.distances_from(ways_, {&from_, 1}, limit);
    std::optional<Point> nearest;
    int least = mapgen::unreachable;
    mapgen::for_each_point(ways_.topology.size, [&](Point p) {
      if (costs[p] >= least || p == from_ || !is_goal(p)) return;
      least = costs[p];
      nearest = p;
    });
    if (nearest) return route_to(*nearest);
  }
  return {};
}

int Navigator::cost_of_walk(std::span<const Point> route) const {
  int cost = 0;
  for (Point from = from_; const Point next : route) {
    const auto direction = ways_.topology.direction(from, next);
    if (!direction || (ways_.exits[from] & mapgen::direction_bit(*direction)) == 0) return mapgen::unreachable;
    cost += ways_.costs[next];
    from = next;
  }
  return cost;
}

std::vector<Point> way_out_of_harm(const Content& content, const PlayerView& view) {
  using mapgen::Footing;
  Layer<Footing> footing(view.topology.size, Footing::solid);
  mapgen::for_each_point(view.topology.size, [&](Point p) {
    if (!view.terrain[p] || !content[view.terrain[p]].walkable()) return;
    footing[p] =
        content[view.terrain[p]].hazard_to(view.you.profile) < Hazard::harmful ? Footing::open : Footing::blocked;
  });
  for (const SeenActor& actor : view.actors)
    if (actor.side != Side::player) footing[actor.at] = std::max(footing[actor.at], Footing::blocked);
  const mapgen::Walkways ways =
      mapgen::walkways(view.topology, footing, mapgen::Steps::sides_and_diagonals, view.cliffs);
  mapgen::Pathfinder pathfinder;
  const Layer<int>& steps = pathfinder.distances_from(ways, {&view.you.at, 1});
  // Of cells as near, it is the one most straight ahead.
  std::pair least{mapgen::unreachable, 0};
  Point haven = view.you.at;
  mapgen::for_each_point(view.topology.size, [&](Point p) {
    const std::pair cost{steps[p], view.topology.distance_squared(view.you.at, p)};
    if (cost >= least || hazard_at(content, view, p) >= Hazard::harmful) return;
    least = cost;
    haven = p;
  });
  return pathfinder.path(ways, view.you.at, haven);
}

bool is_frontier(const PlayerView& view, Point p) {
  return std::ranges::any_of(view.topology.neighbours(p), [&](Point next) { return !view.terrain[next]; });
}

bool would_pick_up(const Content& content, const PlayerView& view, const SeenItem& item) {
  if (!item.free_to_take()) return false;
  if (std::ssize(view.pack) < pack_size || (item.item && content[item.item].pocketed())) return true;
  return (!item.item || content[item.item].stacks()) && std::ranges::any_of(view.pack, [&](const SeenItem& held) {
           return held.item == item.item && held.look == item.look;
         });
}

std::optional<Point> known_stairs(const Content& content, const PlayerView& view) {
  const auto found =
      std::ranges::find_if(view.terrain, [&](TerrainId id) { return id && content[id].is(TerrainFlag::stairs); });
  if (found == view.terrain.end()) return std::nullopt;
  return view.topology.point(static_cast<int>(found - view.terrain.begin()));
}

Command step_into(const PlayerView& view, Point next) {
  const auto direction = view.topology.direction(view.you.at, next);
  return direction ? Command::move(*direction) : Command{};
}

std::optional<Direction> striking_direction(const Content& content, const PlayerView& view, Point from, Point target) {
  if (view.topology.distance(from, target) > striking_reach(view.you.profile.traits)) return std::nullopt;
  for (const Direction direction : view.topology.moves())
    if (const SeenActor* foe = foe_struck_by(content, view, from, direction); foe != nullptr && foe->at == target)
      return direction;
  return std::nullopt;
}

}  // namespace underweave
