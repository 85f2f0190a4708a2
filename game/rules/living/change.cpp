#include "game/rules/living/change.hpp"

#include "game/floors/survey.hpp"
#include "game/rules/terrain.hpp"
#include "mapgen/spatial/components.hpp"

namespace underweave {

mapgen::BitGrid safe_cells(const Game& game) {
  return cells_where(game.content, game.floor(), [](const TerrainDef& terrain) { return terrain.safe(); });
}

bool leaves_a_safe_walk(const Game& game, mapgen::BitGrid safe, const Layer<std::uint8_t>& cliffs) {
  safe.set(game.player().at);
  const Layer<int> pieces = mapgen::label_components(game.topology(), safe, cliffs).labels;
  return pieces[game.player().at] == pieces[game.floor().exit];
}

bool remake_cell(Game& game, Point p, TerrainId terrain) {
  if (game.floor().terrain[p] != terrain && !set_terrain(game, p, terrain)) return false;
  if (TerrainId& known = game.world.known_terrain[p]) known = terrain;
  return true;
}

void resurvey(Game& game) {
  mapgen::for_each_point(game.topology().size, [&](Point p) { update_cell(game, p); });
  game.derived.eye_range = -1;
  game.derived.routes.clear();
}

}  // namespace underweave
