#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"
#include "mapgen/spatial/maze_graph.hpp"
#include "mapgen/spatial/maze_layout.hpp"

namespace mapgen {

/// Wilson's draws every perfect maze with the same chance. The backtracker winds; Prim's bristles with dead ends.
enum class MazeAlgorithm : std::uint8_t { wilson, backtracker, prim };

struct MazeOptions {
  /// In maze cells. Left at 0x0 it is 40x25, or 40x26 for a hex torus, which needs an even height.
  Size size;
  Grid grid = Grid::square;
  bool wrap = false;
  /// The percentage of dead ends that are opened into loops.
  int loops = 0;
  MazeAlgorithm algorithm = MazeAlgorithm::wilson;
  /// Of a passage, in tiles.
  int width = 1;

  friend bool operator==(const MazeOptions&, const MazeOptions&) = default;
};

Options describe(MazeOptions& options);

struct MazeWall {
  Point cell;
  Direction side = Direction::east;
};

/// One moment of a maze's making.
struct MazeStep {
  const MazeGraph& maze;
  std::string_view caption;
  /// What the step is about: a path of cells, or of walls.
  std::span<const Point> cells;
  std::span<const MazeWall> walls;
};

using MazeWatcher = std::function<void(const MazeStep&)>;

/// A perfect maze over the cells set in `mask`, or over all of them if it is empty. Each separate piece of the mask
/// gets a maze of its own.
MazeGraph weave_maze(const Topology& cells, MazeAlgorithm algorithm, Rng& rng, const BitGrid& mask = {},
                     const MazeWatcher& watcher = {});

/// Opens that percentage of the dead ends, by preference into a neighbouring dead end.
void open_dead_ends(MazeGraph& maze, int percent, Rng& rng, const MazeWatcher& watcher = {});

/// Digs the largest maze that fits the draft, around its fixed cells, and records it in Map::maze. The draft's
/// topology counts, not the options'.
void carve_maze(Draft& draft, const MazeOptions& options);

/// Why the map is not a sound dungeon whose maze is perfect but for the loops asked for, or nothing if it is.
std::optional<std::string> maze_fault(const Map& map, const MazeOptions& options);

/// A maze with an entrance and an exit.
Map maze(const Seed& seed, const MazeOptions& options = {}, Watcher watcher = {});

}  // namespace mapgen
