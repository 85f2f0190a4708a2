#include "game/rules/living/moss.hpp"

#include "game/floors/survey.hpp"
#include "game/rules/living/change.hpp"
#include "game/rules/terrain.hpp"
#include "mapgen/generators/automaton.hpp"

namespace underweave {
namespace {

/// While it has room it buds from any edge. Past its share it only fills hollows, and its edges die back.
constexpr mapgen::AutomatonRule moss_spreading{.birth = 3, .survival = 2};
constexpr mapgen::AutomatonRule moss_crowded{.birth = 5, .survival = 6};
/// Percent of the cells that follow the rule in one pass, which keeps the edges ragged.
constexpr int moss_vigour = 40;
constexpr int moss_rot = 20;
constexpr int spore_tries = 4;

bool can_take_root(const Game& game, Point p) {
  return game.terrain(p).is(TerrainFlag::fertile) && game.cloud_at(p) == nullptr;
}

void drop_spore(Game& game, TerrainId shoots) {
  for (int tries = 0; tries < spore_tries; ++tries) {
    const Point spore = game.topology().point(game.rng().below(game.topology().size.area()));
    if (!can_take_root(game, spore)) continue;
    set_terrain(game, spore, shoots);
    for (const Point p : game.topology().neighbours(spore))
      if (can_take_root(game, p)) set_terrain(game, p, shoots);
    return;
  }
}

}  // namespace

void grow_moss(Game& game, const LivingRule& rule, bool spores) {
  const Content& content = game.content;
  const TerrainId shoots = rule.terrain[0];
  const TerrainId grown = rule.terrain[1];
  const TerrainId dead = rule.terrain[2];
  const auto cells_of = [&](TerrainId kind) {
    return cells_where(content, game.floor(), [&](const TerrainDef& terrain) { return &terrain == &content[kind]; });
  };
  const TerrainId ground = terrain_for(content, content[game.floor().def], '.');
  cells_of(dead).for_each_set([&](Point p) {
    if (game.rng().chance(moss_rot)) set_terrain(game, p, ground);
  });
  cells_of(shoots).for_each_set([&](Point p) { set_terrain(game, p, grown); });

  const mapgen::BitGrid alive = cells_of(grown);
  const int soil = cells_where(content, game.floor(), [](const TerrainDef& terrain) {
                     return terrain.is(TerrainFlag::fertile);
                   }).count();
  const bool crowded = alive.count() * 100 > (soil + alive.count()) * rule.amount;
  mapgen::AutomatonRule counts = crowded ? moss_crowded : moss_spreading;
  // A hex has fewer neighbours.
  if (game.topology().grid == mapgen::Grid::hex) counts = {counts.birth - 1, counts.survival - 1};
  const mapgen::BitGrid next = mapgen::automaton_pass(game.topology(), alive, counts);
  alive.for_each_set([&](Point p) {
    if (!next[p] && game.rng().chance(moss_vigour)) set_terrain(game, p, dead);
  });
  next.for_each_set([&](Point p) {
    if (!alive[p] && can_take_root(game, p) && game.rng().chance(moss_vigour)) set_terrain(game, p, shoots);
  });
  if (spores && !crowded) drop_spore(game, shoots);
}

void flood_with_moss(Game& game, const LivingRule& rule, mapgen::Rect area) {
  constexpr int seeded_percent = 48;
  const mapgen::BitGrid seeded = mapgen::random_cells(game.topology().size, seeded_percent, game.rng());
  const mapgen::BitGrid alive = mapgen::automaton_passes(game.topology(), seeded, {}, 3);
  mapgen::for_each_point(area, [&](Point p) {
    if (alive[p] && can_take_root(game, p)) remake_cell(game, p, rule.terrain[1]);
  });
}

void sow(Game& game, Point p, TerrainId moss) {
  if (game.terrain(p).is(TerrainFlag::fertile) && set_terrain(game, p, moss)) game.floor().living.sown = true;
}

}  // namespace underweave
