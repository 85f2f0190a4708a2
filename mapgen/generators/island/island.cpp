#include "mapgen/generators/island.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "mapgen/core/error.hpp"
#include "mapgen/core/repainting.hpp"
#include "mapgen/generators/brushes.hpp"
#include "mapgen/generators/island/edges.hpp"
#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/bit_steps.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/pieces.hpp"

namespace mapgen {
namespace isle {
namespace {

constexpr int least_radius = 10;
constexpr int most_radius = 400;
constexpr int most_plans = 200;

/// Wipes the plan over the map, so that each stage lasts long enough to be seen.
void show_plan(Draft& draft, const Plan& plan, std::string_view caption) {
  if (!draft.watched()) return;
  if (draft.map.heights.empty()) draft.map.heights.reset(draft.size());
  constexpr int frames = 16;
  const int rows_a_frame = (draft.size().height + frames - 1) / frames;
  for_each_point(draft.size(), [&](Point p) {
    const Plot& plot = plan.plots[p];
    const Tile ground = plot.zone == Zone::land      ? island_tile::grass
                        : plot.zone == Zone::outside ? tile::nothing
                                                     : tile::water;
    draft.put(p, plot.roads != 0 ? island_tile::road : plot.river() ? island_tile::river : ground);
    draft.map.heights[p] = plot.level;
    if (p.x == 0 && p.y % rows_a_frame == rows_a_frame - 1) draft.show(caption);
  });
  draft.show(caption);
}

/// Whether cliffs shut a walkable fixed cell off from the landing. No tunnel or bridge could mend that later.
bool cliffs_strand_fixed_cells(const Draft& draft, Point landing) {
  if (draft.fixed.empty()) return false;
  const Map& map = draft.map;
  const BitGrid walkable = walkable_cells(map);
  const BitGrid diggable = inverted(without(draft.fixed, walkable));
  const Pieces level(map.topology, diggable);
  const Pieces steep(map.topology, diggable, map.cliffs);
  bool stranded = false;
  common_cells(walkable, draft.fixed).for_each_set([&](Point p) {
    stranded = stranded || (level.at(p) == level.at(landing) && steep.at(p) != steep.at(landing));
  });
  return stranded;
}

/// One plan, from noise to finished map. False if it falls short of what an island must have.
bool try_plan(Draft& draft, const IslandOptions& options, Rng rng) {
  std::optional<Plan> shaped = shape_land(draft, options.landscape, rng);
  if (!shaped) return false;
  Plan& plan = *shaped;
  show_plan(draft, plan, "shaping the land from noise");
  if (!carve_rivers(plan, rng)) return false;
  show_plan(draft, plan, "running rivers downhill");
  if (!lay_roads(plan, rng)) return false;
  show_plan(draft, plan, "joining the villages by road");
  const collapse::Solution solution = collapse_plan(draft, plan, rng);
  dress(draft, plan, solution.cells, options.forest, rng);
  if (std::ranges::count(draft.map.tiles, island_tile::thicket) * 100 > std::ssize(plan.mainland) * plan.wild_percent())
    return false;
  draft.map.tiling = to_tiling(collapse::island_tiles(), plan.topology, solution);
  return !land_fault(draft.map, draft.fixed) && !cliffs_strand_fixed_cells(draft, plan.landing);
}

/// Puts the island's markers after the earlier ones. Stairs that the draft already had take the place of its own.
void merge_markers(Draft& draft, std::vector<Marker> earlier) {
  for (Marker& marker : std::exchange(draft.map.markers, std::move(earlier))) {
    if (marker.name != "entrance" && marker.name != "exit") {
      draft.map.markers.push_back(std::move(marker));
      continue;
    }
    draft.put(marker.at, island_tile::road);
    brushes::suggest_stairs(draft, marker.name, marker.at, marker.name == "exit" ? tile::exit : tile::entrance);
  }
}

/// Empty text stands for none.
Option optional_size(Size& field) {
  constexpr int least = 2 * least_radius + 1;
  constexpr int most = 2 * most_radius + 1;
  Option size = size_option(field, {least, least}, {most, most}, "Instead of a radius: the largest island that fits");
  size.get = [&field, get = size.get] { return field == Size{} ? "" : get(); };
  size.set = [&field, set = size.set](std::string_view typed) { typed.empty() ? void(field = {}) : set(typed); };
  return size;
}

}  // namespace
}  // namespace isle

Options describe(IslandOptions& options) {
  return {
      number_option("radius", options.radius, isle::least_radius, isle::most_radius,
                    "In hexes, from the centre to the rim"),
      isle::optional_size(options.size),
      choice_option("landscape", options.landscape, {"varied", "coast", "highlands", "storm"}, "The lie of the land"),
      number_option("forest", options.forest, 0, 100, "Percent of the open land under trees")};
}

void raise_island(Draft& draft, const IslandOptions& options) {
  check_options(options);
  const Topology topology = draft.map.topology;
  constexpr int least_side = 2 * isle::least_radius + 1;
  if (topology.grid != Grid::hex || topology.wrap || std::min(topology.size.width, topology.size.height) < least_side)
    throw BadInput(fmt::format("an island needs a hex grid of {0}x{0} or more that does not wrap", least_side));
  constexpr int most_side = 2 * isle::most_radius + 1;
  brushes::require_at_most(draft, "island", {most_side, most_side});
  const TileLoan loan = start_repainting(draft, isle::island_kinds());
  std::vector<Marker> earlier = std::exchange(draft.map.markers, {});
  for (int plans = 0; plans < isle::most_plans; ++plans) {
    if (isle::try_plan(draft, options, Rng(draft.rng()))) return isle::merge_markers(draft, std::move(earlier));
    draft.map.markers.clear();
  }
  throw BadInput("no island fits around the fixed cells; fix fewer, or make the map larger");
}

Map island(const Seed& seed, const IslandOptions& options, Watcher watcher) {
  check_options(options);
  if (options.size != Size{} && options.radius != IslandOptions{}.radius)
    throw BadInput("an island takes a radius or a size, not both; leave one out");
  const int side = 2 * options.radius + 1;
  Draft draft({options.size == Size{} ? Size{side, side} : options.size, Grid::hex}, seed);
  draft.map.generator = "island";
  draft.watcher = std::move(watcher);
  raise_island(draft, options);
  return std::move(draft.map);
}

}  // namespace mapgen
