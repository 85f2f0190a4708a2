#include <algorithm>

#include "mapgen/generators/island/edges.hpp"
#include "mapgen/spatial/paths.hpp"

namespace mapgen {
namespace isle {
namespace {

constexpr int most_patch_tries = 24;

/// The part of an island around a patch, as a small map of its own.
struct Patch {
  Point origin;
  IslandStates states;
  BitGrid area;

  Topology topology() const { return {states.size(), Grid::hex}; }
};

Patch cut_patch(const IslandStates& states, Point centre, int radius, std::span<const Point> keep) {
  // An even first row keeps the rows' stagger.
  const Point origin{centre.x - radius - 1, (centre.y - radius - 1) & ~1};
  const Size size{2 * radius + 3, 2 * radius + 4};
  Patch patch{origin, IslandStates(size, collapse::no_state), BitGrid(size)};
  for_each_point(size, [&](Point p) {
    if (states.contains(p + origin)) patch.states[p] = states[p + origin];
    if (state_of(patch.states[p]) != nullptr && patch.topology().distance(centre - origin, p) <= radius &&
        !std::ranges::contains(keep, p + origin))
      patch.area.set(p);
  });
  return patch;
}

/// Outer edges stay as they are, and routes keep their kind. Within, the land leans to being `lift` levels higher.
collapse::Wish patch_wish(const Patch& patch, int lift, Point p) {
  const EdgeKinds& kinds = edge_kinds();
  collapse::Wish wish;
  for (int side = 0; side < 6; ++side) {
    const int label = state_of(patch.states[p])->labels[side];
    const LabelSet old = LabelSet{1} << label;
    LabelSet required = ~kinds.routes();
    for (const LabelSet route : {kinds.road, kinds.inflow, kinds.outflow})
      if ((old & route) != 0) required = route;
    const int level = collapse::island_tiles().labels[label].level + lift;
    const bool wet = level < 0 || (level <= 1 && lift < 2 && (old & kinds.water) != 0);
    wish.sides[side] = {patch.area[beside(p, side)] ? required : old, collapse::any_label,
                        wet ? kinds.water : kinds.level[std::min(level, top_level)] & ~kinds.water};
  }
  return wish;
}

/// For each piece of walkable ground in the area, the cells outside that it has a step to, in reading order.
std::vector<std::vector<Point>> ways_through(const IslandStates& states, const BitGrid& area) {
  const Topology topology{states.size(), Grid::hex};
  Layer<Footing> footing(states.size());
  Layer<std::uint8_t> cliffs(states.size());
  for_each_point(states.size(), [&](Point p) {
    const IslandGround ground = island_ground(states, p);
    footing[p] = collapse::island_tiles().legend.walkable(ground.tile) ? Footing::open : Footing::solid;
    // What stands on the ground outside is unknown here, so no way may lean on it.
    cliffs[p] = area[p] ? ground.cliffs : 255;
  });
  const Walkways ways = walkways(topology, footing, Steps::sides, cliffs);
  std::vector<std::vector<Point>> pieces;
  Pathfinder finder;
  area.for_each_set([&](Point start) {
    if (footing[start] != Footing::open) return;
    const Layer<int>& distances = finder.distances_from(ways, {&start, 1});
    pieces.emplace_back();
    for_each_point(states.size(), [&](Point p) {
      if (distances[p] == unreachable) return;
      footing[p] = Footing::solid;
      if (!area[p]) pieces.back().push_back(p);
    });
  });
  return pieces;
}

/// Each old piece has an heir that touches all that it touched, and each new piece is such an heir.
bool keeps_ways(const std::vector<std::vector<Point>>& before, const std::vector<std::vector<Point>>& after) {
  const auto inherits = [](const std::vector<Point>& heir, const std::vector<Point>& old) {
    return !old.empty() && std::includes(heir.begin(), heir.end(), old.begin(), old.end(),
                                         [](Point a, Point b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
  };
  const auto has_heir = [&](const auto& old) {
    return old.empty() || std::ranges::any_of(after, [&](const auto& heir) { return inherits(heir, old); });
  };
  const auto is_heir = [&](const auto& heir) {
    return std::ranges::any_of(before, [&](const auto& old) { return inherits(heir, old); });
  };
  return std::ranges::all_of(before, has_heir) && std::ranges::all_of(after, is_heir);
}

/// Whether a player would notice.
bool looks_new(const Patch& patch, const IslandStates& after) {
  bool differs = false;
  patch.area.for_each_set([&](Point p) {
    const collapse::State& old = *state_of(patch.states[p]);
    const collapse::State& now = *state_of(after[p]);
    differs = differs || old.glyph != now.glyph || old.level != now.level;
  });
  return differs;
}

}  // namespace
}  // namespace isle

std::vector<Point> recollapse(IslandStates& states, Point centre, int radius, std::span<const Point> keep, Rng& rng) {
  if (!states.contains(centre) || radius < 0) return {};
  const isle::Patch patch =
      isle::cut_patch(states, centre, std::min(radius, std::max(states.size().width, states.size().height)), keep);
  const auto before = isle::ways_through(patch.states, patch.area);
  for (int tries = 0; tries < isle::most_patch_tries; ++tries) {
    const int lift = rng.pick(std::array{-1, 1, 1, 2, 0});
    const collapse::Puzzle puzzle{
        patch.topology(), patch.area, [&](Point p) { return isle::patch_wish(patch, lift, p); }, {}};
    const collapse::Solution solution = solve(collapse::island_tiles(), puzzle, rng);
    if (solution.repairs.hidden > 0) continue;
    IslandStates after = patch.states;
    patch.area.for_each_set([&](Point p) { after[p] = solution.cells[p]; });
    if (!isle::looks_new(patch, after) || !isle::keeps_ways(before, isle::ways_through(after, patch.area))) continue;
    std::vector<Point> cells;
    patch.area.for_each_set([&](Point p) { states[cells.emplace_back(p + patch.origin)] = after[p]; });
    return cells;
  }
  return {};
}

}  // namespace mapgen
