#include <algorithm>
#include <bit>
#include <iterator>
#include <optional>
#include <utility>

#include "mapgen/generators/island/plan.hpp"
#include "mapgen/spatial/paths.hpp"

namespace mapgen::isle {
namespace {

constexpr int land_per_village = 330;
constexpr int least_villages = 3;
constexpr int level_road_cost = 3;

/// The two sides that a bridge would join over this river cell, or none if no bridge fits.
std::uint8_t bridge_sides(const Plan& plan, Point p) {
  const Plot& plot = plan.plots[p];
  if (!is_calm_river(plan, p)) return 0;
  const int in = std::countr_zero(plot.inflow);
  const int first = turned(in, plot.outflow == side_bit(turned(in, 4)) ? 5 : 1);
  return side_bit(first) | side_bit(turned(first, 3));
}

/// Whether a cell that flanks a step is a cliff away from either end. Such steps would invite switchbacks.
bool is_steep_step(const Plan& plan, Point p, int side) {
  const auto [low, high] =
      std::minmax({plan.plots[p].level, plan.plots[beside(p, side)].level, plan.plots[beside(p, turned(side, 1))].level,
                   plan.plots[beside(p, turned(side, 5))].level});
  return high - low > 1;
}

/// Whether a river runs beside the cell, a cliff's height away.
bool over_a_gorge(const Plan& plan, Point p) {
  return std::ranges::any_of(hex_directions, [&](Direction way) {
    const Plot& other = plan.plots[p + plan.topology.delta(p.y, way)];
    return other.river() && std::abs(other.level - plan.plots[p].level) > 1;
  });
}

/// Roads climb one level at a step, cross rivers squarely, and keep off banks and edges, where few tiles fit.
Walkways buildable_ways(const Plan& plan, Rng& rng) {
  const Size size = plan.topology.size;
  Walkways ways{plan.topology, Layer<std::uint8_t>(size), Layer<std::uint8_t>(size, 1)};
  Layer<std::uint8_t> sides(size);
  for (const Point p : plan.mainland)
    if (!plan.plots[p].reserved && !over_a_gorge(plan, p))
      sides[p] = plan.plots[p].river() ? bridge_sides(plan, p) : 63;
  const Field going = hex_noise(size, 5, 1, rng);
  for (const Point p : plan.mainland) {
    const Plot& plot = plan.plots[p];
    int cost = level_road_cost + (going[p] >> 12) * (going[p] >> 12) / 10 + (plot.river() ? 6 : 0);
    for (int side = 0; side < 6; ++side) {
      const Point next = beside(p, side);
      const int rise = std::abs(plan.plots[next].level - plot.level);
      cost += 2 * rise * rise + (plan.plots[next].river() ? 2 + 24 * rise : 0) +
              (plan.plots[next].zone == Zone::shore ? 1 : 0);
      const bool gentle = rise == 0 || (rise == 1 && !is_steep_step(plan, p, side));
      if (gentle && (sides[p] & side_bit(side)) != 0 && (sides[next] & side_bit(turned(side, 3))) != 0)
        ways.exits[p] |= direction_bit(hex_directions[side]);
    }
    ways.costs[p] = static_cast<std::uint8_t>(std::min(cost, 255));
  }
  return ways;
}

/// Whether a new road may leave a cell that then has these: no sharp turn, no fan of three and no crossroads.
bool is_road_shape(std::uint8_t sides) {
  const int touching = std::popcount(static_cast<unsigned>(sides & (sides << 1 | sides >> 5)));
  return std::popcount(sides) <= 3 && touching <= (std::popcount(sides) == 3 ? 1 : 0);
}

class RoadBuilder {
 public:
  RoadBuilder(Plan& plan, Rng& rng) : plan_(plan), rng_(rng), ways_(buildable_ways(plan, rng)) {}

  bool build() {
    if (!choose_landing()) return false;
    const int wanted = std::max(least_villages, 1 + static_cast<int>(plan_.mainland.size()) / land_per_village);
    std::vector<Point> places{plan_.landing, choose_exit()};
    for (int i = 0; i < wanted; ++i) places.push_back(choose_village(places));
    // Nearest first, so that the way to the exit leads through villages.
    std::ranges::stable_sort(places.begin() + 2, places.end(), {}, [&](Point p) { return from_landing_[p]; });
    for (const Point site : std::span(places).subspan(2))
      if (site != places[1] && !std::ranges::contains(plan_.villages, site) && connect(site))
        plan_.villages.push_back(site);
    plan_.exit = places[1];
    return std::ssize(plan_.villages) >= least_villages && connect(plan_.exit);
  }

 private:
  void pave(Point from, Point to) {
    const int side = side_towards(from, to);
    plan_.plots[from].roads |= side_bit(side);
    plan_.plots[to].roads |= side_bit(turned(side, 3));
    paved_.push_back(to);
  }

  /// The low land behind a stretch of shore that faces open water, if this is one.
  std::optional<Point> quay_of(Point shore) const {
    if (plan_.plots[shore].river()) return std::nullopt;
    for (int side = 0; side < 6; ++side) {
      const auto plot = [&](int steps) { return plan_.plots[beside(shore, turned(side, steps))]; };
      if (plot(0).zone == Zone::land && plot(0).level == 0 && !plot(0).river() &&
          ways_.exits[beside(shore, side)] != 0 && plot(3).zone == Zone::sea && plot(2).zone != Zone::land &&
          plot(4).zone != Zone::land)
        return beside(shore, side);
    }
    return std::nullopt;
  }

  /// Far from the centre, so on the open sea, and with most of the land in a road's reach.
  bool choose_landing() {
    std::vector<Point> shores;
    std::ranges::copy_if(plan_.coast, std::back_inserter(shores), [&](Point p) { return quay_of(p).has_value(); });
    const auto remoteness = [&](Point p) { return plan_.topology.distance_squared(p, plan_.topology.size.centre()); };
    for (int tries = 0; tries < 4 && !shores.empty(); ++tries) {
      plan_.landing = rng_.pick(shores);
      for (int i = 0; i < 3; ++i)
        if (const Point other = rng_.pick(shores); remoteness(other) > remoteness(plan_.landing)) plan_.landing = other;
      const Point quay = *quay_of(plan_.landing);
      from_landing_ = finder_.distances_from(ways_, {&quay, 1});
      sites_.clear();
      std::ranges::copy_if(plan_.mainland, std::back_inserter(sites_),
                           [&](Point p) { return from_landing_[p] != unreachable && !plan_.plots[p].river(); });
      if (sites_.size() * 5 < plan_.mainland.size() * 3) continue;
      pave(plan_.landing, quay);
      return true;
    }
    return false;
  }

  /// How many neighbours are dry land at the same level.
  int elbow_room(Point p) const {
    int room = 0;
    for (int side = 0; side < 6; ++side) {
      const Plot& plot = plan_.plots[beside(p, side)];
      room += plot.zone == Zone::land && plot.level == plan_.plots[p].level && !plot.river() ? 1 : 0;
    }
    return room;
  }

  /// Far from the landing, and high.
  Point choose_exit() const {
    const auto merit = [&](Point p) {
      return plan_.topology.distance(plan_.landing, p) * (10 + plan_.plots[p].level) * (6 + elbow_room(p));
    };
    std::pair best{-1, sites_[0]};
    for (const Point p : sites_) best = std::max(best, {merit(p), p});
    return best.second;
  }

  /// The roomiest and loneliest of a few sites. There is no room among the peaks.
  Point choose_village(const std::vector<Point>& taken) {
    std::pair best{-1, sites_[0]};
    for (int i = 0; i < 24; ++i) {
      const Point site = rng_.pick(sites_);
      int apart = 14;
      for (const Point other : taken) apart = std::min(apart, plan_.topology.distance(site, other));
      const int room = plan_.plots[site].level == top_level ? 0 : elbow_room(site);
      best = std::max(best, {apart * (4 + room * room), site});
    }
    return best.second;
  }

  /// Lays the cheapest road from those there are to the site. The search widens, so that its cost stays local.
  bool connect(Point site) {
    if (plan_.plots[site].roads != 0) return true;
    for (int limit = 160; limit / 4 < from_landing_[site] + 64; limit *= 2) {
      const Layer<int>& to_site = finder_.distances_to(ways_, {&site, 1}, limit);
      std::vector<std::pair<int, Point>> starts;
      for (const Point p : paved_)
        if (to_site[p] != unreachable && !plan_.plots[p].river()) starts.emplace_back(to_site[p], p);
      std::ranges::sort(starts);
      for (const auto& [cost, start] : starts)
        if (branch(start, descend(ways_, to_site, start, site))) return true;
    }
    return false;
  }

  bool branch(Point start, const std::vector<Point>& road) {
    if (std::ranges::any_of(road, [&](Point p) { return plan_.plots[p].roads != 0; })) return false;
    // Junctions are level tiles.
    if (std::popcount(plan_.plots[start].roads) > 1 && plan_.plots[start].level != plan_.plots[road[0]].level)
      return false;
    if (!is_road_shape(plan_.plots[start].roads | side_bit(side_towards(start, road[0])))) return false;
    for (const Point next : road) pave(std::exchange(start, next), next);
    return true;
  }

  Plan& plan_;
  Rng& rng_;
  Walkways ways_;
  Pathfinder finder_;
  Layer<int> from_landing_;
  /// Dry cells that a road from the landing can reach.
  std::vector<Point> sites_;
  std::vector<Point> paved_;
};

}  // namespace

bool lay_roads(Plan& plan, Rng& rng) { return RoadBuilder(plan, rng).build(); }

}  // namespace mapgen::isle
