#include <bit>
#include <vector>

#include "mapgen/generators/maze.hpp"

namespace mapgen {

void open_dead_ends(MazeGraph& maze, int percent, Rng& rng, const MazeWatcher& watcher) {
  if (percent <= 0) return;
  const auto is_dead_end = [&](Point cell) { return std::has_single_bit(maze.passages[cell]); };
  std::vector<int> ends;
  for_each_point(maze.cells.size, [&](Point cell) {
    if (is_dead_end(cell)) ends.push_back(maze.cells.index(cell));
  });
  rng.shuffle(ends);

  std::int64_t left = (static_cast<std::int64_t>(ends.size()) * percent + 50) / 100;
  std::vector<Direction> preferred;
  std::vector<Direction> others;
  for (std::size_t i = 0; i < ends.size() && left > 0; ++i) {
    const Point cell = maze.cells.point(ends[i]);
    if (!is_dead_end(cell)) continue;
    preferred.clear();
    others.clear();
    for (const Direction side : maze.cells.sides()) {
      auto next = maze.cells.step(cell, side);
      if (!next || has_passage(maze, cell, side) || maze.passages[*next] == 0) continue;
      // Opening into a dead end removes two, which is one too many at the last.
      (is_dead_end(*next) == (left > 1) ? preferred : others).push_back(side);
    }
    if (preferred.empty() && others.empty()) continue;
    const Direction side = rng.pick(preferred.empty() ? others : preferred);
    left -= is_dead_end(*maze.cells.step(cell, side)) ? 2 : 1;
    set_passage(maze, cell, side, true);
    if (watcher) watcher({maze, "a dead end opens", {&cell, 1}});
  }
}

}  // namespace mapgen
