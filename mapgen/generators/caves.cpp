#include "mapgen/generators/caves.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mapgen/core/repainting.hpp"
#include "mapgen/generators/automaton.hpp"
#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/finish.hpp"

namespace mapgen {
namespace {

/// A cave is tiny if less than one in this many of the free cells is open.
constexpr int tiny_cave_ratio = 5;

/// What no pass may change: the fixed cells, and the rim of a bounded map.
BitGrid cave_frame(const Draft& draft) {
  BitGrid frame = draft.fixed.empty() ? BitGrid(draft.size()) : draft.fixed;
  if (!draft.map.topology.wrap) set_border(frame);
  return frame;
}

BitGrid grow_cave_rock(Draft& draft, const CavesOptions& options, const BitGrid& frame) {
  const Topology& topology = draft.map.topology;
  const int fewer = topology.grid == Grid::hex ? 1 : 0;
  const AutomatonRule rule{options.birth - fewer, options.survival - fewer, true};
  BitGrid rock = random_cells(draft.size(), options.fill, draft.rng);
  copy_cells(rock, frame, frame);
  if (!draft.fixed.empty()) copy_cells(rock, inverted(walkable_cells(draft.map)), draft.fixed);
  if (!draft.watched()) return automaton_passes(topology, std::move(rock), rule, options.passes, frame);
  for (int pass = 0; pass <= options.passes; ++pass) {
    if (pass > 0) rock = automaton_passes(topology, std::move(rock), rule, 1, frame);
    paint_cells(draft, rock, tile::wall, tile::floor);
    draft.show(pass == 0 ? fmt::format("{}% rock", options.fill) : fmt::format("pass {} of {}", pass, options.passes));
  }
  return rock;
}

void join_cave(Draft& draft, BitGrid& open, int pocket) {
  Joining joining{pocket, Tunnels::winding, &draft.fixed};
  if (draft.watched())
    joining.on_tunnel = [&](std::span<const Point> cells) {
      paint_cells(draft, open, tile::floor, tile::wall);
      draft.show("tunnel", cells);
    };
  join_cells(draft.map.topology, open, joining, draft.rng);
}

}  // namespace

Options describe(CavesOptions& options) {
  return {size_option(options.size, {5, 5}, {16'384, 16'384}, "Width and height in tiles"),
          choice_option("grid", options.grid, {"square", "hex"}, "Shape of the cells"),
          flag_option("wrap", options.wrap, "Join opposite edges into a seamless torus"),
          number_option("fill", options.fill, 0, 70, "Percentage of cells that start as rock"),
          number_option("passes", options.passes, 0, 32, "Passes of the automaton"),
          number_option("birth", options.birth, 3, 8, "Rock neighbours, of 8, that turn floor to rock"),
          number_option("survival", options.survival, 1, 8, "Rock neighbours, of 8, that keep rock standing"),
          number_option("pocket", options.pocket, 0, 1'000'000, "Smaller pockets are filled; the rest get a tunnel")};
}

void carve_caves(Draft& draft, const CavesOptions& options) {
  check_options(options);
  start_repainting(draft);
  const BitGrid frame = cave_frame(draft);
  const Rect inside = Rect{0, 0, draft.size().width, draft.size().height}.grown(draft.map.topology.wrap ? 0 : -1);
  const int free = draft.fixed.empty() ? inside.size().area() : draft.size().area() - frame.count();
  const int least = std::max(free / tiny_cave_ratio, 6);
  // A tiny cave is dug again with less rock, and in the end with none.
  CavesOptions attempt = options;
  for (int tried = 0;; attempt.fill -= 1 + tried++ / 2) {
    if (attempt.fill < 0) attempt.passes = 0;
    BitGrid open = inverted(grow_cave_rock(draft, attempt, frame));
    join_cave(draft, open, options.pocket);
    if (open.count() < least && attempt.fill >= 0) continue;
    paint_cells(draft, open, tile::floor, tile::wall);
    return draft.show("joined");
  }
}

Map caves(const Seed& seed, const CavesOptions& options, Watcher watcher) {
  check_options(options);
  Draft draft({options.size, options.grid, options.wrap}, seed);
  draft.map.generator = "caves";
  draft.watcher = std::move(watcher);
  carve_caves(draft, options);
  return finish_dungeon(std::move(draft));
}

}  // namespace mapgen
