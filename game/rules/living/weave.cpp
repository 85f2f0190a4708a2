#include "game/rules/living/weave.hpp"

#include <algorithm>
#include <optional>

#include "game/floors/seams.hpp"
#include "game/floors/survey.hpp"
#include "game/rules/living/change.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/terrain.hpp"
#include "mapgen/spatial/maze_graph.hpp"

namespace underweave {
namespace {

constexpr int reweaving_tries = 4;
/// In maze cells: less than the player walks between two changes, so that the way out always shrinks.
constexpr int longest_detour = 1;

/// One change to a maze, in tiles.
struct Reweaving {
  std::vector<Point> opening;
  std::vector<Point> closing;
};

bool can_close(const Game& game, const std::vector<Point>& tiles) {
  return std::ranges::all_of(tiles, [&](Point p) {
    return game.terrain(p).walkable() && !game.terrain(p).is(TerrainFlag::fixed) && p != game.floor().exit &&
           game.actor_at(p) == nullptr && game.loot_at(p) == nullptr;
  });
}

bool can_open(const Game& game, const std::vector<Point>& tiles, TerrainId wall) {
  return std::ranges::all_of(tiles, [&](Point p) { return game.floor().terrain[p] == wall; });
}

bool carry_out(Game& game, const Reweaving& change, TerrainId wall, TerrainId passage) {
  if (!can_open(game, change.opening, wall) || !can_close(game, change.closing)) return false;
  mapgen::BitGrid safe = safe_cells(game);
  for (const Point p : change.opening) safe.set(p);
  for (const Point p : change.closing) safe.clear(p);
  if (!leaves_a_safe_walk(game, std::move(safe), game.floor().cliffs)) return false;
  for (const Point p : change.opening) remake_cell(game, p, passage);
  for (const Point p : change.closing) remake_cell(game, p, wall);
  return true;
}

Point beyond(const mapgen::MazeGraph& maze, Seam seam) { return *maze.cells.step(seam.cell, seam.side); }

std::vector<Seam> walls_of(const mapgen::MazeGraph& maze, const std::vector<Point>& cells) {
  std::vector<Seam> walls;
  for (const Point cell : cells)
    for (const Direction side : maze.cells.sides())
      if (maze.cells.step(cell, side) && !has_passage(maze, cell, side)) walls.push_back({cell, side});
  return walls;
}

/// The passages of the loop that opening this wall would make.
std::vector<Seam> loop_through(const mapgen::MazeGraph& maze, Seam wall) {
  const std::vector<Point> way = mapgen::maze_path(maze, wall.cell, beyond(maze, wall));
  std::vector<Seam> loop;
  for (std::size_t i = 1; i < way.size(); ++i) loop.push_back({way[i - 1], *maze.cells.direction(way[i - 1], way[i])});
  return loop;
}

void sort_by_nearness(std::vector<Seam>& seams, const mapgen::MazeGraph& maze, Point cell) {
  std::ranges::stable_sort(seams, {}, [&](Seam seam) {
    return maze.cells.distance_squared(cell, seam.cell) + maze.cells.distance_squared(cell, beyond(maze, seam));
  });
}

int way_out_after(mapgen::MazeGraph maze, Seam opening, Seam closing, Point from) {
  set_passage(maze, opening.cell, opening.side, true);
  set_passage(maze, closing.cell, closing.side, false);
  return mapgen::maze_distances(maze, maze.root)[from];
}

/// The seam that holds a tile. For the middle of a cell, its passage that is nearest the player.
std::optional<Seam> seam_at(const Game& game, const mapgen::MazeGraph& maze, Point tile) {
  const Point cell = maze_cell_at(game.floor(), tile);
  std::vector<Seam> passages;
  for (const Direction side : maze.cells.sides()) {
    if (!maze.cells.step(cell, side)) continue;
    if (std::ranges::contains(seam_tiles(game.floor(), {cell, side}), tile) &&
        (game.actor_at(tile) == nullptr || !has_passage(maze, cell, side)))
      return Seam{cell, side};
    if (has_passage(maze, cell, side)) passages.push_back({cell, side});
  }
  if (passages.empty() || !game.terrain(tile).walkable()) return std::nullopt;
  sort_by_nearness(passages, maze, maze_cell_at(game.floor(), game.player().at));
  return passages.front();
}

/// The walls that could make up for shutting a passage: any, if it lies on a loop; else those that join the halves.
std::vector<Seam> walls_to_make_up_for(mapgen::MazeGraph maze, Seam closing) {
  std::vector<Point> cells;
  mapgen::for_each_point(maze.cells.size, [&](Point cell) { cells.push_back(cell); });
  std::vector<Seam> walls = walls_of(maze, cells);
  set_passage(maze, closing.cell, closing.side, false);
  const Layer<int> steps = mapgen::maze_distances(maze, closing.cell);
  if (steps[beyond(maze, closing)] < 0)
    std::erase_if(walls, [&](Seam wall) { return steps[wall.cell] < 0 || steps[beyond(maze, wall)] >= 0; });
  return walls;
}

bool reweave_seam(Game& game, Point tile, TerrainId wall) {
  const Floor& floor = game.floor();
  const mapgen::MazeGraph maze = maze_of(game.content, floor);
  const auto seam = seam_at(game, maze, tile);
  if (!seam) return false;
  const bool shutting = has_passage(maze, seam->cell, seam->side);
  std::vector<Seam> others = shutting ? walls_to_make_up_for(maze, *seam) : loop_through(maze, *seam);
  sort_by_nearness(others, maze, seam->cell);
  const TerrainId passage = terrain_for(game.content, game.content[floor.def], '.');
  return std::any_of(others.rbegin(), others.rend(), [&](Seam other) {
    return carry_out(game, {seam_tiles(floor, shutting ? other : *seam), seam_tiles(floor, shutting ? *seam : other)},
                     wall, passage);
  });
}

}  // namespace

void plan_reweaving(Game& game, const LivingRule& rule, int index) {
  Floor& floor = game.floor();
  if (!has_maze(floor)) return;
  const mapgen::MazeGraph maze = maze_of(game.content, floor);
  const Point here = maze_cell_at(floor, game.player().at);
  const int way_out = mapgen::maze_distances(maze, maze.root)[here];
  const int reach = std::min(rule.amount, std::max(maze.cells.size.width, maze.cells.size.height));
  std::vector<Seam> walls = walls_of(maze, maze.cells.disc(here, reach));
  game.rng().shuffle(walls);
  walls.resize(std::min<std::size_t>(walls.size(), 2 * reweaving_tries));
  sort_by_nearness(walls, maze, here);
  walls.resize(std::min<std::size_t>(walls.size(), reweaving_tries));
  for (const Seam opening : walls) {
    std::vector<Seam> loop = loop_through(maze, opening);
    sort_by_nearness(loop, maze, here);
    if (loop.empty()) continue;
    const Seam closing = loop[game.rng().below(std::min(reweaving_tries, static_cast<int>(loop.size())))];
    if (way_out_after(maze, opening, closing, here) > way_out + longest_detour) continue;
    const Reweaving change{seam_tiles(floor, opening), seam_tiles(floor, closing)};
    if (!can_open(game, change.opening, rule.terrain[0]) || !can_close(game, change.closing)) continue;
    for (const Point p : change.opening)
      floor.living.portents.push_back({index, p, OmenKind::opening, game.world.turn + 1});
    for (const Point p : change.closing)
      floor.living.portents.push_back({index, p, OmenKind::closing, game.world.turn + 1});
    if (!rule.says.empty()) say_at(game, change.opening.front(), rule.says);
    return;
  }
}

void finish_reweaving(Game& game, const LivingRule& rule, const std::vector<Portent>& change) {
  Reweaving tiles;
  for (const Portent& portent : change)
    (portent.kind == OmenKind::opening ? tiles.opening : tiles.closing).push_back(portent.at);
  if (carry_out(game, tiles, rule.terrain[0], rule.terrain[1])) return;
  if (std::ranges::contains(tiles.closing, game.player().at))
    say(game, "The passage starts to close on you, and springs back.");
}

void reweave_at(Game& game, Point tile, TerrainId wall, int turns) {
  const bool in_a_maze = has_maze(game.floor()) && game.content[game.floor().def].kind == FloorKind::maze;
  // The change that the floor had marked was worked out for the maze as it was.
  if (in_a_maze)
    std::erase_if(game.floor().living.portents, [](const Portent& portent) { return portent.kind != OmenKind::blow; });
  const bool changed = in_a_maze ? reweave_seam(game, tile, wall)
                                 : can_close(game, {tile}) && set_terrain(game, tile, wall, std::max(1, turns));
  say(game, changed ? "The weave shifts." : "The weave will not give there.");
}

void show_thread(Game& game, PlayerView& view) {
  const Floor& floor = game.floor();
  const Layer<int>& steps = game.derived.pathfinder.distances_to(safe_ways(game.content, floor), {&floor.exit, 1});
  int farthest = 1;
  for (const int count : steps) farthest = std::max(farthest, count == mapgen::unreachable ? 0 : count);
  view.thread.reset(floor.topology.size);
  for (int i = 0; i < floor.topology.size.area(); ++i)
    if (view.terrain[i] && steps[i] != mapgen::unreachable)
      view.thread[i] = static_cast<std::uint8_t>(1 + steps[i] * 254 / farthest);
}

}  // namespace underweave
