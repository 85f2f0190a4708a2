#include "game/rules/living/land.hpp"

#include <algorithm>

#include "game/rules/living/change.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/placing.hpp"
#include "mapgen/generators/island.hpp"

namespace underweave {
namespace {

constexpr int recollapse_tries = 4;
constexpr int widest_recollapse = 4;
constexpr int highest_mound = 6;

std::vector<Point> cells_to_keep(const Game& game, const std::vector<Point>& near) {
  const Floor& floor = game.floor();
  std::vector<Point> keep{game.player().at, floor.entrance, floor.exit};
  for (const Point p : near) {
    // Whatever was built on the land differs from what the bare land would be.
    const TerrainId bare =
        terrain_for(game.content, game.content[floor.def], mapgen::island_ground(floor.living.island, p).tile);
    const bool built = floor.terrain[p] != bare && game.terrain(p).is(TerrainFlag::fixed);
    if (built || game.loot_at(p) != nullptr) keep.push_back(p);
  }
  return keep;
}

/// What is left standing where there is no longer ground is thrown clear.
void lay_new_land(Game& game, const std::vector<Point>& patch, const Layer<TerrainId>& terrain) {
  std::vector<Point> occupied;
  for (const Point p : patch)
    if (!remake_cell(game, p, terrain[p])) occupied.push_back(p);
  for (const Point p : occupied) {
    Actor* actor = game.actor_at(p);
    if (actor == nullptr) continue;
    const Profile profile = game.profile(*actor);
    const auto berth = nearest_cell(
        game, p, [&](Point cell) { return is_berth(game, profile, cell) && game.content[terrain[cell]].walkable(); });
    if (berth) leap(game, *actor, *berth);
    remake_cell(game, p, terrain[p]);
  }
}

bool try_recollapse(Game& game, Point centre, int radius) {
  Floor& floor = game.floor();
  const std::vector<Point> near = floor.topology.disc(centre, radius + 2);
  const std::vector<Point> keep = cells_to_keep(game, near);
  mapgen::IslandStates states = floor.living.island;
  std::vector<Point> patch = mapgen::recollapse(states, centre, radius, keep, game.rng());
  std::erase_if(patch, [&](Point p) { return std::ranges::contains(keep, p); });
  if (patch.empty()) return false;

  Layer<TerrainId> terrain = floor.terrain;
  Layer<std::uint8_t> cliffs = floor.cliffs;
  mapgen::BitGrid safe = safe_cells(game);
  for (const Point p : near) cliffs[p] = mapgen::island_ground(states, p).cliffs;
  for (const Point p : patch) {
    terrain[p] = terrain_for(game.content, game.content[floor.def], mapgen::island_ground(states, p).tile);
    game.content[terrain[p]].safe() ? safe.set(p) : safe.clear(p);
  }
  if (!leaves_a_safe_walk(game, std::move(safe), cliffs)) return false;

  floor.cliffs = std::move(cliffs);
  for (const Point p : patch) {
    const mapgen::IslandGround ground = mapgen::island_ground(states, p);
    floor.heights[p] = ground.height;
    floor.flow[p] = ground.downstream ? mapgen::direction_bit(*ground.downstream) : 0;
  }
  floor.living.island = std::move(states);
  lay_new_land(game, patch, terrain);
  resurvey(game);
  return true;
}

}  // namespace

void recollapse_land(Game& game, Point centre, int radius) {
  if (game.floor().living.island.empty()) return;
  for (int tries = 0; tries < recollapse_tries; ++tries)
    if (try_recollapse(game, centre, std::clamp(radius, 1, widest_recollapse)))
      return say(game, "The land forgets itself, and is drawn again.");
  say(game, "The land there can be drawn no other way.");
}

void raise_ground(Game& game, Point p) {
  Layer<std::uint8_t>& heights = game.floor().heights;
  if (!game.terrain(p).safe() || game.floor().claim) return;
  if (heights.empty()) heights.reset(game.topology().size);
  if (heights[p] < highest_mound) ++heights[p];
  resurvey(game);
}

}  // namespace underweave
