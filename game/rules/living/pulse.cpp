#include "game/rules/living/pulse.hpp"

#include <algorithm>

#include "game/rules/abilities.hpp"
#include "game/rules/living/hall.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/perception.hpp"
#include "game/rules/placing.hpp"

namespace underweave {
namespace {

/// It happens only where the player could witness it.
constexpr int pulse_reach = 7;
constexpr int stray_marks = 4;

bool is_of_its_terrain(const Game& game, const LivingRule& rule, Point p) {
  return rule.terrain.empty() ? game.terrain(p).walkable()
                              : std::ranges::contains(rule.terrain, game.floor().terrain[p]);
}

std::vector<Point> cells_in_reach(Game& game, const LivingRule& rule) {
  const Point here = game.player().at;
  const std::optional<Hall>& hall = game.content[game.floor().def].hall;
  std::vector<Point> cells = game.topology().disc(here, pulse_reach);
  std::erase_if(cells, [&](Point p) {
    return !is_of_its_terrain(game, rule, p) || (hall && !inside_of(*hall).contains(p)) ||
           !line_of_sight(game, here, p);
  });
  game.rng().shuffle(cells);
  return cells;
}

/// The cells of its terrain that someone is in or near, those nearest to anyone first.
std::vector<Point> disturbed_cells(Game& game, const LivingRule& rule) {
  const auto nearest_creature = [&](Point p) {
    int nearest = pulse_reach;
    game.for_each_actor(
        [&](const Actor& actor) { nearest = std::min(nearest, game.topology().distance(p, actor.at)); });
    return nearest;
  };
  std::vector<Point> cells = cells_in_reach(game, rule);
  std::erase_if(cells, [&](Point p) { return nearest_creature(p) > rule.ability->radius + 1; });
  std::ranges::stable_sort(cells, {}, nearest_creature);
  return cells;
}

/// Creatures and a few bare, dry cells, the highest first. The player comes last among equals.
std::vector<Point> exposed_cells(Game& game, const LivingRule& rule) {
  const Point here = game.player().at;
  std::vector<Point> cells = cells_in_reach(game, rule);
  int strays = 0;
  std::erase_if(cells, [&](Point p) {
    if (game.actor_at(p) != nullptr) return false;
    return game.terrain(p).is(TerrainFlag::wet) || game.topology().within(here, p, rule.ability->radius) ||
           ++strays > stray_marks;
  });
  std::ranges::stable_sort(cells, {}, [&](Point p) {
    return std::pair(-game.ground().height(p), p == here ? 2 : game.actor_at(p) == nullptr ? 1 : 0);
  });
  return cells;
}

/// Whether a blow there would leave the player no cell to step to in time.
bool corners_the_player(const Game& game, Point centre, const Ability& ability) {
  const Ground ground = game.ground();
  return !steps_out_of(game, with_conductors(ground, ability, blast(ground, centre, ability.radius)),
                       ability.radius + 1);
}

}  // namespace

void plan_pulse(Game& game, const LivingRule& rule, int index) {
  const Ability& ability = *rule.ability;
  std::vector<Point> cells;
  if (rule.amount == 0) {
    mapgen::for_each_point(game.topology().size, [&](Point p) {
      if (is_of_its_terrain(game, rule, p)) cells.push_back(p);
    });
  } else {
    cells = rule.terrain.empty() ? exposed_cells(game, rule) : disturbed_cells(game, rule);
    cells.resize(std::min<std::size_t>(cells.size(), rule.amount));
    if (ability.windup) std::erase_if(cells, [&](Point p) { return corners_the_player(game, p, ability); });
  }
  if (cells.empty()) return;
  if (!rule.says.empty()) say(game, rule.says);
  std::vector<Portent> centres;
  centres.reserve(cells.size());
  for (const Point p : cells) centres.push_back({index, p, OmenKind::blow, game.world.turn + ability.radius + 1});
  if (!ability.windup) return land_pulse(game, rule, centres);
  std::vector<Portent>& portents = game.floor().living.portents;
  portents.append_range(centres);
}

void land_pulse(Game& game, const LivingRule& rule, const std::vector<Portent>& centres) {
  const Entry cause{.name = rule.called};
  for (const Portent& centre : centres)
    fire(game, *rule.ability, {.at = centre.at, .target = centre.at, .entry = &cause});
}

}  // namespace underweave
