#include <algorithm>
#include <bit>

#include "mapgen/generators/island/plan.hpp"
#include "mapgen/spatial/paths.hpp"

namespace mapgen::isle {
namespace {

constexpr int land_per_river = 230;
constexpr int shortest_river = 4;
constexpr int lake_percent = 8;

/// Water may run anywhere on land, and likes low ground.
Walkways drainage(const Plan& plan, const std::vector<Point>& mouths, Rng& rng) {
  Layer<Footing> footing(plan.topology.size, Footing::solid);
  Layer<std::uint8_t> costs(plan.topology.size, 1);
  const Field valleys = hex_noise(plan.topology.size, 5, 1, rng);
  for (const Point p : plan.mainland) {
    if (!plan.plots[p].reserved) footing[p] = Footing::open;
    const int bank = std::abs(valleys[p] - field_top / 2) >> 10;
    const auto luck = static_cast<int>(rng() % 8);
    costs[p] = static_cast<std::uint8_t>(1 + plan.plots[p].level * 3 + bank + luck * luck * luck / 8);
  }
  for (const Point p : mouths) footing[p] = Footing::open;
  Walkways ways = walkways(plan.topology, footing, Steps::sides);
  ways.costs = std::move(costs);
  return ways;
}

/// The first side of `p` with a river across it, or 6.
int side_with_river(const Plan& plan, Point p) {
  int side = 0;
  while (side < 6 && !plan.plots[beside(p, side)].river()) ++side;
  return side;
}

/// Cuts a course short where it first touches another river. False if no tile joins them there.
bool join_other_river(const Plan& plan, std::vector<Point>& course) {
  const auto touch = std::ranges::find_if(course, [&](Point p) { return side_with_river(plan, p) < 6; });
  if (touch == course.end()) return true;
  const Point last = *touch;
  course.erase(touch + 1, course.end());
  for (int side = 0; side < 6 && plan.plots[last].zone == Zone::land; ++side) {
    if (!is_calm_river(plan, beside(last, side))) continue;
    const Plot& other = plan.plots[beside(last, side)];
    const int angle = turned(side, 9 - std::countr_zero(other.outflow));
    if (angle < 2 || angle > 4) continue;
    course.push_back(beside(last, side));
    return true;
  }
  return false;
}

/// The level of each cell's bed: never rising, and falling by no more than a cliff. Empty if it would end too low.
std::vector<int> bed_levels(const Plan& plan, const std::vector<Point>& course) {
  std::vector<int> bed;
  bed.reserve(course.size());
  for (const Point p : course) bed.push_back(std::min<int>(plan.plots[p].level, bed.empty() ? top_level : bed.back()));
  if (bed.back() < plan.plots[course.back()].level && plan.plots[course.back()].river()) return {};
  // Mouths, forks and lakes are level tiles, so a fall comes before them.
  bed[bed.size() - 2] = bed.back();
  for (auto i = std::ssize(bed) - 2; i >= 0; --i) bed[i] = std::min(bed[i], bed[i + 1] + 2);
  return bed[0] > 0 ? bed : std::vector<int>();
}

bool dig(Plan& plan, std::vector<Point> course) {
  if (!join_other_river(plan, course) || std::ssize(course) < shortest_river) return false;
  const std::vector<int> bed = bed_levels(plan, course);
  for (std::size_t i = 0; i < bed.size(); ++i) {
    plan.plots[course[i]].level = static_cast<std::uint8_t>(bed[i]);
    if (i == 0) continue;
    const int side = side_towards(course[i - 1], course[i]);
    plan.plots[course[i - 1]].outflow |= side_bit(side);
    plan.plots[course[i]].inflow |= side_bit(turned(side, 3));
  }
  return !bed.empty();
}

/// The highest and farthest inland of a few cells.
Point draw_source(const Plan& plan, const Layer<int>& to_coast, Rng& rng) {
  const auto merit = [&](Point p) { return to_coast[p] == unreachable ? -1 : to_coast[p] + 20 * plan.plots[p].level; };
  Point best = rng.pick(plan.mainland);
  for (int i = 0; i < 7; ++i)
    if (const Point other = rng.pick(plan.mainland); merit(other) > merit(best)) best = other;
  return best;
}

}  // namespace

bool is_calm_river(const Plan& plan, Point p) {
  const Plot& plot = plan.plots[p];
  return std::has_single_bit(plot.inflow) && plot.outflow != 0 &&
         plan.plots[beside(p, std::countr_zero(plot.inflow))].level == plot.level;
}

bool carve_rivers(Plan& plan, Rng& rng) {
  // No mouth tile fits the tip of a point or the back of a cove.
  std::vector<Point> mouths = plan.coast;
  std::erase_if(mouths, [&](Point p) { return land_around(plan, p) < 2 || land_around(plan, p) > 3; });
  const Walkways ways = drainage(plan, mouths, rng);
  Pathfinder finder;
  const Layer<int>& to_coast = finder.distances_to(ways, mouths);
  const int wanted = 1 + static_cast<int>(plan.mainland.size()) / land_per_river;
  int rivers = 0;
  for (int tries = 0; tries < 12 * wanted && rivers < wanted; ++tries) {
    const Point source = draw_source(plan, to_coast, rng);
    std::vector<Point> course = descend(ways, to_coast, source, source);
    course.insert(course.begin(), source);
    if (rivers > 0 && std::ssize(course) > shortest_river + 3 && rng.chance(lake_percent))
      course.resize(shortest_river + 1);
    rivers += dig(plan, std::move(course)) ? 1 : 0;
  }
  limit_steps(plan);
  return rivers > 0;
}

}  // namespace mapgen::isle
