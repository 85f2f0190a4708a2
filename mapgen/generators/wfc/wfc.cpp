#include "mapgen/generators/wfc.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

#include "mapgen/core/document.hpp"
#include "mapgen/core/error.hpp"
#include "mapgen/core/files.hpp"
#include "mapgen/core/repainting.hpp"
#include "mapgen/generators/brushes.hpp"
#include "mapgen/generators/wfc/solver.hpp"

namespace mapgen {
namespace collapse {
namespace {

constexpr Size largest_tiling{1024, 1024};

using Pins = std::map<Point, std::span<const StateIndex>>;

const TileSet& tiles_of(const WfcOptions& options) { return options.tiles ? *options.tiles : island_tiles(); }

Pins pins_of(const TileSet& set, Size size) {
  Pins pins;
  for (const Pin& pin : set.pins) {
    if (!size.contains(pin.at))
      throw BadInput(fmt::format("the pin at {},{} is outside the {}x{} map; choose a larger size", pin.at.x, pin.at.y,
                                 size.width, size.height));
    pins[pin.at] = pin.states;
  }
  return pins;
}

std::map<Tile, std::vector<StateIndex>> states_by_glyph(const TileSet& set) {
  std::map<Tile, std::vector<StateIndex>> states;
  for (StateIndex index = 0; const State& state : set.states) states[state.glyph].push_back(index++);
  return states;
}

/// Taking the most constrained cell first can close a ring round a hole that nothing fills: one that an odd number of
/// pipes lead into, say. No local repair helps there, but going row by row leaves no holes.
Solution solve_either_way(const TileSet& set, Puzzle puzzle, Rng& rng) {
  Solution first = solve(set, puzzle, rng);
  if (first.repairs.hidden == 0) return first;
  puzzle.in_reading_order = true;
  try {
    if (Solution second = solve(set, puzzle, rng); second.repairs.hidden < first.repairs.hidden) return second;
  } catch (const BadInput&) {
    // The set contradicts itself more in this order, so the first answer stands.
    return first;
  }
  return first;
}

}  // namespace
}  // namespace collapse

Options describe(WfcOptions& options) {
  const auto current = [&options] { return options.tiles ? options.tiles->path : std::string(); };
  const auto read = [&options, current](std::string_view typed) {
    if (typed == current()) return;
    const std::string path(typed);
    const std::string text = read_file(path, max_document_bytes);
    options.tiles = std::make_shared<const collapse::TileSet>(collapse::parse_tile_set({path, text}));
  };
  return {size_option(options.size, {1, 1}, collapse::largest_tiling, "In tiles"),
          flag_option("wrap", options.wrap, "Match the edges across opposite borders too"),
          {"tiles", "A tile set in TOML; without it, the islands' own", "FILE", current, read}};
}

void collapse_tiles(Draft& draft, const WfcOptions& options) {
  const collapse::TileSet& set = collapse::tiles_of(options);
  const Topology topology = draft.map.topology;
  if (topology.grid != set.grid)
    throw BadInput(fmt::format("the tile set needs a {} grid", set.grid == Grid::hex ? "hex" : "square"));
  brushes::require_at_most(draft, "wfc", collapse::largest_tiling);
  collapse::Pins pins = collapse::pins_of(set, topology.size);
  auto by_glyph = collapse::states_by_glyph(set);
  draft.fixed.for_each_set([&](Point p) { pins[p] = by_glyph[draft.map.tiles[p]]; });
  std::vector<TileKind> kinds = set.legend.kinds();
  std::erase_if(kinds, [&](const TileKind& kind) { return !set.legend.defines(kind.tile); });
  const TileLoan loan = start_repainting(draft, kinds);

  collapse::Puzzle puzzle{topology, BitGrid(topology.size), {}, {}};
  for_each_point(topology.size, [&](Point p) { puzzle.area.set(p); });
  puzzle.wish = [&, sides = topology.sides()](Point p) {
    collapse::Wish wish;
    for (int side = 0; side < set.sides(); ++side)
      if (!topology.step(p, sides[side])) wish.sides[side].required = set.border;
    if (const auto pin = pins.find(p); pin != pins.end()) wish.pinned = pin->second;
    return wish;
  };
  puzzle.watch = collapse::watch_on(draft, set);
  const collapse::Solution solution = collapse::solve_either_way(set, puzzle, draft.rng);
  paint(draft, set, solution.cells);
  draft.map.tiling = to_tiling(set, topology, solution);
}

Map wfc(const Seed& seed, const WfcOptions& options, Watcher watcher) {
  check_options(options);
  Draft draft({options.size, collapse::tiles_of(options).grid, options.wrap}, seed);
  draft.map.generator = "wfc";
  draft.watcher = std::move(watcher);
  collapse_tiles(draft, options);
  draft.show("every cell is settled");
  return std::move(draft.map);
}

std::optional<std::string> tiling_fault(const Map& map) {
  if (!map.tiling) return "the map has no tiles with edges";
  const Tiling& tiling = *map.tiling;
  const auto sides = map.topology.sides();
  const std::size_t half = sides.size() / 2;
  std::optional<std::string> fault;
  for_each_point(map.size(), [&](Point p) {
    for (std::size_t side = 0; side < half && tiling.cells[p] >= 0 && !fault; ++side) {
      auto next = map.topology.step(p, sides[side]);
      if (!next || tiling.cells[*next] < 0) continue;
      const Tiling::State& here = tiling.states[tiling.cells[p]];
      const Tiling::State& there = tiling.states[tiling.cells[*next]];
      if (here.edges[side] != there.edges[side + half] || here.levels[side] != there.levels[side + half])
        fault = fmt::format("the edges between {},{} and {},{} differ", p.x, p.y, next->x, next->y);
    }
  });
  return fault;
}

}  // namespace mapgen
