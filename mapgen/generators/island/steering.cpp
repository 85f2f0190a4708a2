#include <algorithm>

#include "mapgen/generators/island/edges.hpp"

namespace mapgen::isle {
namespace {

/// Whether a corner can be land, and whether it can be water.
struct Corner {
  bool land;
  bool water;
};

/// A corner of the land is land. Along the shore the collapse may add a little more, but not at a mouth or a landing.
Corner corner_of(const Plot& a, const Plot& b, const Plot& c) {
  if (std::max({a.zone, b.zone, c.zone}) == Zone::land) return {true, false};
  const int shores =
      (a.zone == Zone::shore ? 1 : 0) + (b.zone == Zone::shore ? 1 : 0) + (c.zone == Zone::shore ? 1 : 0);
  return {shores >= 2 && std::min({a.zone, b.zone, c.zone}) > Zone::rim && !a.route() && !b.route() && !c.route(),
          true};
}

LabelSet kinds_between(const EdgeKinds& kinds, Corner left, Corner right) {
  return (left.land && right.land ? kinds.grass : 0) | (left.water && right.water ? kinds.water : 0) |
         (left.land && right.water ? kinds.land_on_left : 0) | (left.water && right.land ? kinds.land_on_right : 0);
}

collapse::Wish wish_of(const Plan& plan, const EdgeKinds& kinds, Point p) {
  collapse::Wish wish;
  const Plot& plot = plan.plots[p];
  if (plot.zone == Zone::rim) {
    for (collapse::SideWish& side : wish.sides) side.required = kinds.water;
    return wish;
  }
  std::array<const Plot*, 6> around{};
  for (int side = 0; side < 6; ++side) around[side] = &plan.plots[beside(p, side)];
  // Most cells are open sea, or level land with nothing on it or beside it.
  const auto is_alike = [&](const Plot* other) {
    return other->zone == plot.zone && other->level == plot.level && !other->route();
  };
  if (plot.zone != Zone::shore && !plot.route() && std::ranges::all_of(around, is_alike)) {
    wish.sides.fill(
        {plot.zone == Zone::land ? kinds.grass : kinds.water, kinds.level[plot.level], kinds.level[plot.level]});
    return wish;
  }
  Corner right = corner_of(plot, *around[5], *around[0]);
  for (int side = 0; side < 6; ++side) {
    const Corner left = corner_of(plot, *around[side], *around[side == 5 ? 0 : side + 1]);
    const LabelSet route = ((plot.roads & side_bit(side)) != 0 ? kinds.road : 0) |
                           ((plot.inflow & side_bit(side)) != 0 ? kinds.inflow : 0) |
                           ((plot.outflow & side_bit(side)) != 0 ? kinds.outflow : 0);
    // Roads and rivers have few tiles for a hillside, so the land beside them may give way.
    const int slack = plot.route() || around[side]->route() ? 1 : 0;
    const int low = std::min(plot.level, around[side]->level);
    const int high = std::max(plot.level, around[side]->level);
    wish.sides[side] = {route != 0 ? route : kinds_between(kinds, left, right), kinds.levels(low - slack, high + slack),
                        kinds.level[high]};
    right = left;
  }
  return wish;
}

}  // namespace

const EdgeKinds& edge_kinds() {
  static const EdgeKinds all = [] {
    using collapse::End;
    EdgeKinds kinds;
    for (int level = 0; level <= top_level; ++level) {
      const auto add = [&](LabelSet& set, std::string_view kind, End end) {
        const LabelSet label = collapse::island_tiles().label(kind, end, level);
        set |= label;
        kinds.level[level] |= label;
      };
      add(kinds.grass, "grass", End::plain);
      add(kinds.water, "water", End::plain);
      add(kinds.land_on_left, "coast", End::left);
      add(kinds.land_on_right, "coast", End::right);
      add(kinds.road, "road", End::plain);
      add(kinds.inflow, "river", End::in);
      add(kinds.outflow, "river", End::out);
    }
    return kinds;
  }();
  return all;
}

collapse::Solution collapse_plan(Draft& draft, const Plan& plan, Rng& rng) {
  collapse::Puzzle puzzle{plan.topology, BitGrid(plan.topology.size),
                          [&plan, &kinds = edge_kinds()](Point p) { return wish_of(plan, kinds, p); },
                          watch_on(draft, collapse::island_tiles())};
  for_each_point(plan.topology.size, [&](Point p) {
    if (plan.plots[p].zone != Zone::outside) puzzle.area.set(p);
  });
  return solve(collapse::island_tiles(), puzzle, rng);
}

}  // namespace mapgen::isle
