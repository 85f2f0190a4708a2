#include "game/rules/living.hpp"

#include <algorithm>

#include "game/floors/seams.hpp"
#include "game/rules/claim/claim.hpp"
#include "game/rules/living/hall.hpp"
#include "game/rules/living/moss.hpp"
#include "game/rules/living/pulse.hpp"
#include "game/rules/living/weave.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/terrain.hpp"

namespace underweave {
namespace {

const std::vector<LivingRule>& rules_here(const Game& game) { return game.content[game.floor().def].living; }

bool holds_now(const Game& game, const LivingRule& rule) {
  return rule.phase == 0 || rule.phase == game.floor().living.phase;
}

bool is_its_turn(const Game& game, const LivingRule& rule) {
  return (game.world.clock - game.world.arrived) / turn_length % rule.every == 0;
}

Actor* guardian_here(Game& game) {
  for (Actor& monster : game.floor().monsters)
    if (monster.alive() && monster.side == Side::monsters && game.def(monster).traits.has(Trait::guardian))
      return &monster;
  return nullptr;
}

/// However a guardian was got rid of, its seal does not outlast it.
void lift_idle_seal(Game& game) {
  const Floor& floor = game.floor();
  if (floor.terrain[floor.exit] != game.content.building.seal || guardian_here(game) != nullptr) return;
  set_terrain(game, floor.exit, game.content.building.tiles.find('>')->terrain);
  say(game, "The stairs lie open.", Tone::story);
}

/// A phase ends with its share of the guardian's health, and the last with its life. None is skipped while it lives.
void advance_phase(Game& game) {
  const FloorDef& def = game.content[game.floor().def];
  const auto count = static_cast<int>(def.phases.size());
  Living& living = game.floor().living;
  if (count == 0 || living.phase > count) return;
  Actor* guardian = guardian_here(game);
  if (guardian != nullptr && (guardian->max_health - guardian->health) * count / guardian->max_health < living.phase)
    return;
  living.phase = guardian != nullptr ? living.phase + 1 : count + 1;
  living.portents.clear();
  if (def.hall && living.phase > 1) clear_hall(game);
  if (guardian == nullptr) return;
  if (const std::string& news = def.phases[living.phase - 1]; !news.empty()) say(game, news, Tone::danger);
  if (!def.hall) return;
  if (living.phase > 1) withdraw(game, *guardian);
  for (const LivingRule& rule : def.living)
    if (rule.phase == living.phase) set_the_hall(game, rule);
}

/// Takes a rule's portents off the list if their time has come.
std::vector<Portent> take_due(Game& game, int rule) {
  std::vector<Portent>& portents = game.floor().living.portents;
  const auto is_due = [&](const Portent& portent) { return portent.rule == rule && portent.due <= game.world.turn; };
  std::vector<Portent> due;
  std::ranges::copy_if(portents, std::back_inserter(due), is_due);
  std::erase_if(portents, is_due);
  return due;
}

void keep_rule(Game& game, int index) {
  const LivingRule& rule = rules_here(game)[index];
  if (const std::vector<Portent> due = take_due(game, index); !due.empty()) {
    if (rule.does == RuleKind::reweave) return finish_reweaving(game, rule, due);
    land_pulse(game, rule, due);
    if (rule.does == RuleKind::plots) set_the_hall(game, rule);
    return;
  }
  if (!is_its_turn(game, rule) || std::ranges::contains(game.floor().living.portents, index, &Portent::rule)) return;
  switch (rule.does) {
    case RuleKind::moss: return grow_moss(game, rule, true);
    case RuleKind::reweave: return plan_reweaving(game, rule, index);
    case RuleKind::pulse: return plan_pulse(game, rule, index);
    case RuleKind::plots: return count_plots(game, rule, index);
    default: return;
  }
}

bool has_rule(const Game& game, RuleKind kind) {
  return std::ranges::any_of(rules_here(game),
                             [&](const LivingRule& rule) { return rule.does == kind && holds_now(game, rule); });
}

/// Moss that a tool brought lives as it does on the first floor that has its own.
void tend_sown_moss(Game& game) {
  if (!game.floor().living.sown || has_rule(game, RuleKind::moss)) return;
  for (const FloorDef& def : game.content.floors)
    for (const LivingRule& rule : def.living)
      if (rule.does == RuleKind::moss && rule.phase == 0) {
        if (is_its_turn(game, rule)) grow_moss(game, rule, false);
        return;
      }
}

bool is_sound_maze(const Floor& floor) {
  const Living& living = floor.living;
  const Size size = floor.topology.size;
  if (!has_maze(floor)) return living.maze_columns == 0;
  if (!size.contains({living.maze_columns, living.maze_rows}) || !size.contains(living.maze_corner) ||
      living.maze_rows < 1 || !Range{1, 16}.contains(living.maze_width))
    return false;
  const Size tiles = layout_of(floor).tiles().size;
  if (floor.topology.wrap)
    return tiles == size && living.maze_corner == Point{} && std::min(living.maze_columns, living.maze_rows) >= 3;
  return size.contains(living.maze_corner + Point{tiles.width - 1, tiles.height - 1});
}

bool is_sound_hall(const FloorDef& def, const Floor& floor) {
  const Living& living = floor.living;
  return floor.topology == Topology{def.drawing.size()} && living.maze_columns == def.hall->columns &&
         living.maze_rows == def.hall->rows && living.maze_width == def.hall->width &&
         living.maze_corner == Point{def.hall->x, def.hall->y};
}

bool is_sound_island(const Floor& floor) {
  return floor.living.island.size() == floor.topology.size && floor.topology.grid == mapgen::Grid::hex &&
         !floor.topology.wrap && !floor.heights.empty() && !floor.cliffs.empty() && !floor.flow.empty();
}

}  // namespace

void living_turn(Game& game) {
  claim_turn(game);
  lift_idle_seal(game);
  advance_phase(game);
  for (int index = 0; index < std::ssize(rules_here(game)); ++index)
    if (holds_now(game, rules_here(game)[index]) && !game.over()) keep_rule(game, index);
  tend_sown_moss(game);
}

void observe_living(Game& game, PlayerView& view) {
  observe_claim(game, view);
  for (const Portent& portent : game.floor().living.portents) {
    if (portent.kind != OmenKind::blow) {
      if (view.terrain[portent.at]) view.omens.push_back({portent.at, portent.kind});
      continue;
    }
    const Ability& ability = *rules_here(game)[portent.rule].ability;
    for (const Point p : with_conductors(game.ground(), ability, blast(game.ground(), portent.at, ability.radius)))
      if (view.sight[p] != sight::none && game.terrain(p).walkable())
        view.omens.push_back({p, OmenKind::blow, std::max(1, portent.due - game.world.turn)});
  }
  if (game.floor().living.threaded || has_rule(game, RuleKind::thread)) show_thread(game, view);
}

bool is_living_sound(const Content& content, const Floor& floor) {
  const FloorDef& def = content[floor.def];
  const Living& living = floor.living;
  const auto is_sound_portent = [&](const Portent& portent) {
    if (portent.rule < 0 || portent.rule >= std::ssize(def.living) || !floor.topology.contains(portent.at))
      return false;
    const LivingRule& rule = def.living[portent.rule];
    if (portent.kind == OmenKind::blow) return rule.does == RuleKind::pulse || rule.does == RuleKind::plots;
    return rule.does == RuleKind::reweave && portent.kind != OmenKind::banner;
  };
  return Range{0, static_cast<int>(def.phases.size()) + 1}.contains(living.phase) &&
         std::ranges::all_of(living.portents, is_sound_portent) && is_sound_maze(floor) &&
         (!def.hall || is_sound_hall(def, floor)) && (living.island.empty() || is_sound_island(floor));
}

}  // namespace underweave
