#include "game/rules/living/hall.hpp"

#include <algorithm>

#include "game/floors/seams.hpp"
#include "game/rules/living/change.hpp"
#include "game/rules/living/moss.hpp"
#include "game/rules/living/pulse.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/placing.hpp"
#include "game/rules/statuses.hpp"
#include "game/rules/terrain.hpp"
#include "mapgen/generators/maze.hpp"
#include "mapgen/generators/noise.hpp"
#include "mapgen/generators/split.hpp"

namespace underweave {
namespace {

/// Turns between the count and the forfeit.
constexpr int forfeit_notice = 3;

const Hall& hall_here(const Game& game) { return *game.content[game.floor().def].hall; }

/// Calls `visit(Point, TerrainId drawn)` for each cell of the hall that was drawn as ground.
template <class Visit>
void for_each_hall_cell(const Game& game, Visit&& visit) {
  const FloorDef& def = game.content[game.floor().def];
  mapgen::for_each_point(inside_of(*def.hall), [&](Point p) {
    if (const TerrainId drawn = terrain_for(game.content, def, def.drawing.at(p)); game.content[drawn].walkable())
      visit(p, drawn);
  });
}

/// A wall that would rise under anything is left out, which only adds a loop.
void raise_maze(Game& game, const LivingRule& rule) {
  mapgen::MazeGraph maze = mapgen::weave_maze(layout_of(game.floor()).cells, mapgen::MazeAlgorithm::wilson, game.rng());
  mapgen::open_dead_ends(maze, rule.amount, game.rng());
  const auto is_taken = [&](Point p) { return game.actor_at(p) != nullptr || game.loot_at(p) != nullptr; };
  mapgen::for_each_point(maze.cells.size, [&](Point cell) {
    for (const Direction side : {Direction::east, Direction::south}) {
      if (!maze.cells.step(cell, side) || has_passage(maze, cell, side)) continue;
      const std::vector<Point> tiles = seam_tiles(game.floor(), {cell, side});
      if (std::ranges::any_of(tiles, is_taken)) continue;
      for (const Point p : tiles) remake_cell(game, p, rule.terrain[0]);
    }
  });
}

void raise_hills(Game& game, const LivingRule& rule) {
  const mapgen::Rect area = inside_of(hall_here(game));
  const mapgen::Field field = mapgen::noise_field({.seed = game.rng()(), .scale = 14, .octaves = 1}, area);
  const auto count = static_cast<int>(rule.terrain.size());
  std::vector<int> contours;
  for (int level = 1; level < count; ++level) contours.push_back(mapgen::level_at_share(field, 100 * level / count));
  Layer<std::uint8_t>& heights = game.floor().heights;
  heights.reset(game.topology().size);
  for_each_hall_cell(game, [&](Point p, TerrainId) {
    const int value = field[p - Point{area.x, area.y}];
    heights[p] = static_cast<std::uint8_t>(std::ranges::upper_bound(contours, value) - contours.begin());
    remake_cell(game, p, rule.terrain[heights[p]]);
  });
  resurvey(game);
}

void deal_plots(Game& game, const LivingRule& rule) {
  const Hall& hall = hall_here(game);
  const auto count = static_cast<int>(rule.terrain.size());
  // The closest areas that all differ: 9, 11, 12 and 13 of 45.
  const int shared = hall.columns * hall.rows - count * (count - 1) / 2;
  mapgen::SplitOptions options{.size = {hall.columns, hall.rows}, .areas = {}};
  for (int i = 0; i < count; ++i) options.areas.push_back(shared / count + i + (count - i <= shared % count ? 1 : 0));
  const mapgen::Map board = mapgen::split(game.rng()(), options);
  std::vector<TerrainId> colours = rule.terrain;
  game.rng().shuffle(colours);
  for_each_hall_cell(game, [&](Point p, TerrainId) {
    const Point plot{(p.x - hall.x - 1) / (hall.width + 1), (p.y - hall.y - 1) / (hall.width + 1)};
    remake_cell(game, p, colours[board.tiles[plot] - mapgen::region_tile(0)]);
  });
}

}  // namespace

mapgen::Rect inside_of(const Hall& hall) {
  return {hall.x + 1, hall.y + 1, hall.columns * (hall.width + 1) - 1, hall.rows * (hall.width + 1) - 1};
}

void clear_hall(Game& game) {
  for_each_hall_cell(game, [&](Point p, TerrainId drawn) {
    remove_cloud(game, p);
    remake_cell(game, p, drawn);
  });
  game.floor().heights = game.floor().sealed = {};
  game.floor().living.sown = false;
  resurvey(game);
}

void withdraw(Game& game, Actor& guardian) {
  constexpr Range wanted{9, 14};
  const mapgen::MazeLayout layout = layout_of(game.floor());
  const Profile profile = game.profile(guardian);
  std::vector<Point> posts;
  mapgen::for_each_point(layout.cells.size, [&](Point cell) {
    const Point p = layout.tile_of(cell) + game.floor().living.maze_corner;
    if (is_berth(game, profile, p)) posts.push_back(p);
  });
  if (posts.empty()) return;
  game.rng().shuffle(posts);
  const Point post = *std::ranges::min_element(posts, {}, [&](Point p) {
    const int distance = game.topology().distance(p, game.player().at);
    return std::abs(distance - std::clamp(distance, wanted.low, wanted.high));
  });
  cure(game, guardian, {});
  leap(game, guardian, post);
  game.floor().exit = guardian.home = guardian.goal = post;
}

void set_the_hall(Game& game, const LivingRule& rule) {
  switch (rule.does) {
    case RuleKind::moss: return flood_with_moss(game, rule, inside_of(hall_here(game)));
    case RuleKind::opening: return land_pulse(game, rule, {{.at = game.floor().exit}});
    case RuleKind::weave: return raise_maze(game, rule);
    case RuleKind::relief: return raise_hills(game, rule);
    case RuleKind::plots: return deal_plots(game, rule);
    default: return;
  }
}

void count_plots(Game& game, const LivingRule& rule, int index) {
  // Counted by the board's own squares, since those on its far sides have fewer tiles.
  const mapgen::MazeLayout layout = layout_of(game.floor());
  std::array<int, 256> areas{};
  mapgen::for_each_point(layout.cells.size, [&](Point cell) {
    ++areas[game.floor().terrain[layout.tile_of(cell) + game.floor().living.maze_corner].index];
  });
  const TerrainId smallest = *std::ranges::min_element(rule.terrain, {}, [&](TerrainId id) { return areas[id.index]; });
  std::vector<Portent>& portents = game.floor().living.portents;
  const std::size_t before = portents.size();
  for_each_hall_cell(game, [&](Point p, TerrainId) {
    if (game.floor().terrain[p] == smallest)
      portents.push_back({index, p, OmenKind::blow, game.world.turn + forfeit_notice});
  });
  if (portents.size() == before)
    deal_plots(game, rule);
  else if (!rule.says.empty())
    say(game, rule.says, Tone::danger);
}

}  // namespace underweave
