#include <algorithm>
#include <cstdint>
#include <map>

#include "mapgen/core/error.hpp"
#include "mapgen/generators/wfc/solver.hpp"

namespace mapgen::collapse {
namespace {

bool is_tile(StateIndex state) { return state != no_state && state != hidden_state; }

/// A mountain's edges are those of its neighbours. Where it has none, it takes a label that any two agree on.
std::array<std::uint8_t, 6> mountain_labels(const TileSet& set, const Topology& topology,
                                            const Layer<StateIndex>& cells, Point p) {
  std::array<std::uint8_t, 6> labels{};
  for (int side = 0; side < set.sides(); ++side) {
    auto next = topology.step(p, topology.sides()[side]);
    labels[side] =
        next && is_tile(cells[*next]) ? set.states[cells[*next]].labels[set.facing(side)] : set.states[0].labels[0];
  }
  return labels;
}

void add_state(Tiling& tiling, const TileSet& set, std::string_view name, const std::array<std::uint8_t, 6>& labels) {
  Tiling::State& state = tiling.states.emplace_back();
  state.tile = name;
  for (int side = 0; side < set.sides(); ++side) {
    state.edges[side] = set.labels[labels[side]].kind;
    state.levels[side] = set.labels[labels[side]].level;
  }
}

}  // namespace

void paint(Draft& draft, const TileSet& set, const Layer<StateIndex>& cells) {
  draft.map.heights.reset(draft.size());
  for_each_point(draft.size(), [&](Point p) {
    if (is_tile(cells[p])) {
      draft.put(p, set.states[cells[p]].glyph);
      draft.map.heights[p] = set.states[cells[p]].level;
    } else {
      draft.put(p, cells[p] == hidden_state ? mountain_glyph : tile::nothing);
    }
    if (cells[p] != hidden_state) return;
    for (const Point next : draft.map.topology.neighbours(p))
      if (is_tile(cells[next])) draft.map.heights[p] = std::max(draft.map.heights[p], set.states[cells[next]].level);
  });
}

Spectator watch_on(Draft& draft, const TileSet& set) {
  if (!draft.watched()) return {};
  return [&](const Solution& now, std::string_view caption, std::span<const Point> focus) {
    paint(draft, set, now.cells);
    draft.show(caption, focus);
  };
}

Tiling to_tiling(const TileSet& set, const Topology& topology, const Solution& solution) {
  Tiling tiling{{}, solution.cells, solution.repairs};
  tiling.states.reserve(set.states.size());
  for (const State& state : set.states) add_state(tiling, set, set.tiles[state.tile].name, state.labels);
  std::map<std::array<std::uint8_t, 6>, StateIndex> mountains;
  for_each_point(topology.size, [&](Point p) {
    if (solution.cells[p] != hidden_state) return;
    if (tiling.states.size() > INT16_MAX)
      throw BadInput("the tile set leaves too many cells that nothing fits; add tiles for the missing sets of edges");
    const auto labels = mountain_labels(set, topology, solution.cells, p);
    const auto [entry, fresh] = mountains.try_emplace(labels, static_cast<StateIndex>(tiling.states.size()));
    if (fresh) add_state(tiling, set, mountain_name, labels);
    tiling.cells[p] = entry->second;
  });
  return tiling;
}

}  // namespace mapgen::collapse
