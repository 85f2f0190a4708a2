#include <algorithm>

#include "mapgen/core/repainting.hpp"
#include "mapgen/generators/automaton.hpp"
#include "mapgen/generators/terrain/bands.hpp"
#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/finish.hpp"

namespace mapgen {
namespace {

/// The percentage of an island's map that is open sea whatever else is asked.
constexpr int island_sea = 35;

TerrainLevels terrain_levels(const Field& heights, const TerrainOptions& options) {
  const bool island = options.form == Landform::island;
  const int water = island ? island_sea + (100 - island_sea) * options.water / 100 : options.water;
  const int sea = std::max(level_at_share(heights, water), island ? 1 : 0);
  return {sea, std::max(level_at_share(heights, 100 - (100 - water) * options.peaks / 100), sea + 1)};
}

}  // namespace

Options describe(TerrainOptions& options) {
  return {
      size_option(options.size, {8, 8}, {16'384, 16'384}, "Width and height in tiles"),
      choice_option("method", options.method, {"noise", "diamond-square", "voronoi"}, "Where the heights come from"),
      choice_option("form", options.form, {"land", "island", "wrap"},
                    "Land that runs off the edges, an island, or a seamless torus"),
      number_option("scale", options.scale, 0, 4096, "Width of the largest features in tiles; 0 suits the map"),
      number_option("octaves", options.octaves, 1, 12, "Layers of noise, each half as wide as the last"),
      number_option("roughness", options.roughness, 0, 100, "Each layer's strength, as a percentage of the last"),
      number_option("water", options.water, 0, 80, "Percentage under water, beyond an island's own sea"),
      number_option("peaks", options.peaks, 0, 70, "Percentage of the land that is too high to walk"),
      number_option("smoothing", options.smoothing, 0, 16, "Automaton passes over the walkable ground")};
}

void carve_terrain(Draft& draft, const TerrainOptions& options) {
  const Topology& topology = draft.map.topology;
  const TileLoan loan = start_repainting(draft, terrain_kinds());
  Field heights = terrain_heights(topology, options, draft.rng);
  const TerrainLevels levels = terrain_levels(heights, options);
  BitGrid open = valley_cells(heights, levels);
  const auto show = [&](std::string_view caption) {
    if (draft.watched()) paint_terrain(draft, heights, levels, open);
    draft.show(caption);
  };
  show("heights, cut at the sea and the peaks");

  // Smoothing works on the closed cells, so that land runs on beyond the edges.
  const int majority = topology.grid == Grid::hex ? 4 : 5;
  for (int pass = 0; pass < options.smoothing; ++pass) {
    BitGrid smooth =
        inverted(automaton_pass(topology, inverted(open), {majority, majority - 1, options.form == Landform::island}));
    if (smooth.count() < open.count() / 2) break;
    open = std::move(smooth);
    show("smoothing");
  }
  if (open.count() < 4)
    for (const Point p : topology.disc(topology.size.centre(), 1)) open.set(p);
  if (!draft.fixed.empty()) copy_cells(open, walkable_cells(draft.map), draft.fixed);
  const int smallest_valley = std::min(open.count() / 10, 12);
  join_terrain(draft, heights, levels, std::move(open), smallest_valley, draft.fixed);
}

Map terrain(const Seed& seed, const TerrainOptions& options, Watcher watcher) {
  check_options(options);
  Draft draft({options.size, Grid::square, options.form == Landform::wrap}, seed);
  draft.map.generator = "terrain";
  draft.watcher = std::move(watcher);
  carve_terrain(draft, options);
  return finish_dungeon(std::move(draft));
}

}  // namespace mapgen
