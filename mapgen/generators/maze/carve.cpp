#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <vector>

#include "mapgen/core/error.hpp"
#include "mapgen/core/repainting.hpp"
#include "mapgen/generators/maze.hpp"
#include "mapgen/spatial/finish.hpp"

namespace mapgen::maze_carving {
namespace {

/// East, and the ways down: each wall belongs to one cell.
constexpr unsigned forward_sides = 0b1110'0001U;

/// The tiles of a cell and its walls, relative to its middle. They differ between odd and even rows of hex tiles.
class Stamps {
 public:
  explicit Stamps(const MazeLayout& layout) : layout_(layout), tiles_(layout.tiles()) {
    MazeLayout flat = layout;
    flat.cells.wrap = false;
    for (const Point cell : {Point{0, 0}, Point{0, 1}}) {
      const auto relative = [&](std::vector<Point> tiles) {
        for (Point& p : tiles) p = p - flat.tile_of(cell);
        return tiles;
      };
      cells_[cell.y] = relative(flat.cell_tiles(cell));
      for (const Direction side : flat.cells.sides())
        walls_[cell.y][static_cast<std::size_t>(side)] = relative(flat.wall_tiles(cell, side));
    }
  }

  /// Visits the tiles of the cell, and of its walls in that set of directions.
  template <class Visit>
  void for_each_tile(Point cell, unsigned sides, Visit&& visit) const {
    const Point middle = layout_.tile_of(cell);
    const auto stamp = [&](const std::vector<Point>& offsets) {
      for (const Point offset : offsets)
        if (auto p = tiles_.locate(middle + offset)) visit(*p);
    };
    stamp(cells_[cell.y & 1]);
    for (; sides != 0; sides &= sides - 1) stamp(walls_[cell.y & 1][std::countr_zero(sides)]);
  }

  /// Opens the tiles of those cells and of their passages. None may be fixed, or wrap.
  void draw_within(Layer<Tile>& tiles, const MazeGraph& maze, Rect cells) const {
    struct Mark {
      int offset;
      /// The passages of which any opens the tile.
      unsigned sides;
    };
    for (int parity = 0; parity < 2; ++parity) {
      std::vector<Mark> marks;
      for (const Point p : cells_[parity]) marks.push_back({Topology{tiles.size()}.index(p), ~0U});
      for (unsigned side = 0; side < 8; ++side)
        for (const Point p : walls_[parity][side])
          if ((forward_sides >> side & 1U) != 0) marks.push_back({Topology{tiles.size()}.index(p), 1U << side});
      for (int y = cells.y + ((cells.y ^ parity) & 1); y < cells.bottom(); y += 2) {
        Tile* middle = &tiles[layout_.tile_of({cells.x, y})];
        for (const unsigned ways : maze.passages.row(y).subspan(cells.x, cells.width)) {
          // Which passages are open is a coin toss, so a closed one opens the middle again.
          for (const Mark mark : marks) middle[mark.offset & -static_cast<int>((ways & mark.sides) != 0)] = tile::floor;
          middle += layout_.pitch();
        }
      }
    }
  }

 private:
  MazeLayout layout_;
  Topology tiles_;
  std::array<std::vector<Point>, 2> cells_;
  std::array<std::array<std::vector<Point>, 8>, 2> walls_;
};

Size size_in_cells(const MazeOptions& options) {
  if (options.size != Size{}) return options.size;
  return {40, options.grid == Grid::hex && options.wrap ? 26 : 25};
}

/// The cells that no unwalkable fixed tile obstructs. Empty if nothing is fixed.
BitGrid free_cells(const Draft& draft, const MazeLayout& layout) {
  if (draft.fixed.empty()) return {};
  const Stamps stamps(layout);
  BitGrid mask(layout.cells.size);
  for_each_point(layout.cells.size, [&](Point cell) {
    unsigned sides = 0;
    for (const Direction side : layout.cells.sides())
      if (layout.cells.step(cell, side)) sides |= direction_bit(side) & forward_sides;
    mask.set(cell);
    stamps.for_each_tile(cell, sides, [&](Point p) {
      if (draft.fixed[p] && !draft.map.walkable(p)) mask.clear(cell);
    });
  });
  return mask;
}

/// Bounded squares, one tile wide, with nothing fixed.
void draw_plain(Layer<Tile>& tiles, const MazeGraph& maze) {
  const auto [columns, rows] = maze.cells.size;
  // A cell with its east wall, and its south wall with the corner: closed, then open.
  using Pair = std::array<Tile, 2>;
  static constexpr std::array<Pair, 2> across{{{tile::floor, tile::wall}, {tile::floor, tile::floor}}};
  static constexpr std::array<Pair, 2> down{{{tile::wall, tile::wall}, {tile::floor, tile::wall}}};
  for (int y = 0; y < rows; ++y) {
    const std::uint8_t* passages = maze.passages.row(y).data();
    Tile* upper = &tiles[{1, 2 * y + 1}];
    Tile* lower = &tiles[{1, 2 * y + 2}];
    for (int x = 0; x < columns; ++x) {
      const std::uint8_t ways = passages[x];
      std::memcpy(upper + 2 * x, &across[ways >> static_cast<int>(Direction::east) & 1], sizeof(Pair));
      std::memcpy(lower + 2 * x, &down[ways >> static_cast<int>(Direction::south) & 1], sizeof(Pair));
    }
  }
}

void fill_with_wall(Draft& draft) {
  if (draft.fixed.empty()) return draft.map.tiles.fill(tile::wall);
  for_each_point(draft.size(), [&](Point p) { draft.put(p, tile::wall); });
}

void draw_any(Draft& draft, const Stamps& stamps, const MazeGraph& maze, Rect drawn = {}) {
  for_each_point(maze.cells.size, [&](Point cell) {
    if (!drawn.contains(cell) && (maze.passages[cell] != 0 || cell == maze.root))
      stamps.for_each_tile(cell, maze.passages[cell] & forward_sides, [&](Point p) { draft.put(p, tile::floor); });
  });
}

void draw_finished(Draft& draft, const MazeLayout& layout, const MazeGraph& maze) {
  const auto [size, grid, wrap] = layout.cells;
  if (grid == Grid::square && !wrap && layout.width == 1 && draft.fixed.empty())
    return draw_plain(draft.map.tiles, maze);
  const Stamps stamps(layout);
  Rect quick;
  if (draft.fixed.empty() && size.area() > 1) quick = Rect{0, 0, size.width, size.height}.grown(wrap ? -1 : 0);
  stamps.draw_within(draft.map.tiles, maze, quick);
  draw_any(draft, stamps, maze, quick);
}

/// Draws each step in tiles. A walk's focus runs through the walls between its cells, or the corners between its walls.
MazeWatcher tile_watcher(Draft& draft, const MazeLayout& layout) {
  if (!draft.watched()) return {};
  return [&draft, layout, stamps = Stamps(layout)](const MazeStep& step) {
    fill_with_wall(draft);
    draw_any(draft, stamps, step.maze);
    std::vector<Point> focus;
    const std::span<const Point> cells = step.cells;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const auto onward = i + 1 < cells.size() ? layout.cells.direction(cells[i], cells[i + 1]) : std::nullopt;
      stamps.for_each_tile(cells[i], onward ? direction_bit(*onward) : 0U, [&](Point p) { focus.push_back(p); });
    }
    for (const MazeWall& wall : step.walls)
      for (const Point p : layout.wall_tiles(wall.cell, wall.side)) {
        focus.push_back(p);
        for (const Point corner : draft.map.topology.neighbours(p))
          if (!draft.map.walkable(corner)) focus.push_back(corner);
      }
    draft.show(step.caption, focus);
  };
}

}  // namespace
}  // namespace mapgen::maze_carving

namespace mapgen {

Options describe(MazeOptions& options) {
  Option size = size_option(options.size, {2, 2}, {8192, 8192}, "Width and height in maze cells");
  size.get = [&options] {
    const Size cells = maze_carving::size_in_cells(options);
    return fmt::format("{}x{}", cells.width, cells.height);
  };
  return {size,
          choice_option("grid", options.grid, {"square", "hex"}, "Shape of the cells"),
          flag_option("wrap", options.wrap, "Join opposite edges into a seamless torus"),
          number_option("loops", options.loops, 0, 100, "Percentage of dead ends opened into loops"),
          choice_option("algorithm", options.algorithm, {"wilson", "backtracker", "prim"},
                        "Wilson's is exactly uniform; the backtracker winds; Prim's has many short dead ends"),
          number_option("width", options.width, 1, 16, "Width of a passage in tiles")};
}

void carve_maze(Draft& draft, const MazeOptions& options) {
  namespace carving = maze_carving;
  check_options(options);
  const MazeLayout layout = fit_maze(draft.map.topology, options.width);
  if (layout.cells.size.width < 1 || layout.cells.size.height < 1)
    throw BadInput(fmt::format("a map of {}x{} tiles has no room for a maze with passages {} wide; make it larger",
                               draft.size().width, draft.size().height, options.width));
  start_repainting(draft);
  carving::fill_with_wall(draft);
  const MazeWatcher watcher = carving::tile_watcher(draft, layout);
  MazeGraph graph = weave_maze(layout.cells, options.algorithm, draft.rng, carving::free_cells(draft, layout), watcher);
  open_dead_ends(graph, options.loops, draft.rng, watcher);
  graph.width = options.width;
  carving::draw_finished(draft, layout, graph);
  draft.map.maze = std::move(graph);
  if (!draft.fixed.empty()) join_components(draft, 0, Tunnels::straight);
}

std::optional<std::string> maze_fault(const Map& map, const MazeOptions& options) {
  if (!map.maze) return "the map holds no maze";
  const MazeGraph& graph = *map.maze;
  const int cells = graph.cells.size.area();
  const int reached =
      static_cast<int>(std::ranges::count_if(maze_distances(graph, graph.root), [](int d) { return d >= 0; }));
  if (reached != cells) return fmt::format("the passages reach {} of {} cells", reached, cells);
  int ends = 0;
  for (const std::uint8_t ways : graph.passages) ends += std::popcount(ways);
  if (options.loops == 0 && ends != 2 * (cells - 1))
    return fmt::format("{} cells have {} passages, so there is a loop", cells, ends / 2);
  return dungeon_fault(map);
}

Map maze(const Seed& seed, const MazeOptions& options, Watcher watcher) {
  check_options(options);
  const Size cells = maze_carving::size_in_cells(options);
  const MazeLayout layout{{cells, options.grid, options.wrap}, options.width};
  check_topology(layout.cells);
  if (const Size size = layout.tiles().size; std::max(size.width, size.height) > max_side)
    throw BadInput(fmt::format("that maze needs {}x{} tiles, and a side takes at most {}; use a smaller size or width",
                               size.width, size.height, max_side));
  Draft draft(layout.tiles(), seed);
  draft.map.generator = "maze";
  draft.watcher = std::move(watcher);
  carve_maze(draft, options);
  const int corner = draft.rng.below(4);
  const Point start{corner % 2 * (cells.width - 1), corner / 2 * (cells.height - 1)};
  draft.put(layout.tile_of(start), tile::entrance);
  return finish_dungeon(std::move(draft));
}

}  // namespace mapgen
