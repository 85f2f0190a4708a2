#include "game/rules/abilities.hpp"

#include <algorithm>
#include <utility>

#include "game/content/wording.hpp"
#include "game/rules/effects.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/perception.hpp"

namespace underweave {
namespace {

constexpr int max_nesting = 40;
constexpr int max_firings = 200'000;

/// Deaths get twice the allowance, so that a ward or a guardian's gate still works at the end of a long chain.
bool is_exhausted(const Game& game, const Ability& ability) {
  const int allowance = ability.on == Trigger::death ? 2 : 1;
  return game.nesting >= max_nesting * allowance || game.firings >= max_firings * allowance;
}

bool has_adjacent_foe(Game& game, const Actor& actor) {
  return std::ranges::any_of(game.topology().around(actor.at), [&](Point p) {
    const Actor* other = game.actor_at(p);
    return other != nullptr && are_foes(game, actor, *other);
  });
}

/// Stairs cannot be flooded, so on them it is enough that the water has come up to them.
bool is_in_water(const Game& game, Point p) {
  const auto is_wet = [&](Point cell) { return game.terrain(cell).is(TerrainFlag::wet); };
  return is_wet(p) ||
         (game.terrain(p).is(TerrainFlag::fixed) && std::ranges::any_of(game.topology().around(p), is_wet));
}

bool condition_holds(Game& game, Condition condition, const Actor* owner) {
  if (owner == nullptr) return true;
  switch (condition) {
    case Condition::always: return true;
    case Condition::wounded: return owner->health * 2 < owner->max_health;
    case Condition::unhurt: return owner->health == owner->max_health;
    case Condition::in_water: return is_in_water(game, owner->at);
    case Condition::in_dark: return !is_lit(game, owner->at);
    case Condition::engaged: return has_adjacent_foe(game, *owner);
    case Condition::apart: return !has_adjacent_foe(game, *owner);
  }
  return false;
}

bool passes_chance(Game& game, const Ability& ability, int level) {
  return ability.chance_at(level) >= 100 || game.rng().chance(ability.chance_at(level));
}

Element element_of(const Ability& ability) {
  for (const Effect& effect : ability.effects)
    if (effect.element != Element::plain) return effect.element;
  return Element::plain;
}

void announce(Game& game, const Ability& ability, const Origin& origin, const Landing& where) {
  if (!ability.says.empty() && !ability.windup) {
    const Actor* owner = origin.owner;
    // A lever or an alarm is heard wherever it is; the rest only where it is seen.
    const bool far_reaching = ability.aim == Aim::floor;
    if (owner != nullptr && (far_reaching || can_see(game, *owner) || origin.target == game.player().at))
      say(game, clause(game, *owner, ability.says) + ".", far_reaching ? Tone::story : Tone::plain);
    else if (owner == nullptr && (far_reaching || in_view(game, origin.at)))
      say(game, "The " + origin.entry->name + " " + ability.says + ".", far_reaching ? Tone::story : Tone::plain);
  }
  const auto seen = [&](const std::vector<Point>& cells) {
    return std::ranges::any_of(cells, [&](Point p) { return in_view(game, p); });
  };
  if (seen(where.path))
    game.events.push_back(
        {.kind = EventKind::bolt, .at = where.path.back(), .from = origin.at, .element = element_of(ability)});
  const bool sudden = ability.on != Trigger::turn && ability.on != Trigger::step && ability.on < Trigger::fire;
  if (ability.radius > 0 && sudden && seen(where.area))
    game.events.push_back(
        {.kind = EventKind::blast, .at = where.rest, .amount = ability.radius, .element = element_of(ability)});
}

}  // namespace

bool affects(const Game& game, const Ability& ability, const Actor* owner, const Actor& actor) {
  if (owner == nullptr) return true;
  switch (ability.affects) {
    case Affects::all: return true;
    case Affects::others: return &actor != owner;
    case Affects::foes: return are_foes(game, *owner, actor);
    case Affects::friends: return actor.side == owner->side && !are_foes(game, *owner, actor);
  }
  return false;
}

Landing landing_of(Game& game, const Ability& ability, const Origin& origin) {
  Landing where{.rest = origin.at};
  std::vector<Point> occupied;
  switch (ability.aim) {
    case Aim::item: return where;
    case Aim::floor:
      mapgen::for_each_point(game.topology().size, [&](Point p) { where.area.push_back(p); });
      return where;
    case Aim::sight:
      game.for_each_actor([&](const Actor& actor) {
        if (game.topology().distance(origin.at, actor.at) <= ability.range && line_of_sight(game, origin.at, actor.at))
          where.area.push_back(actor.at);
      });
      return where;
    case Aim::bolt:
    case Aim::beam: game.for_each_actor([&](const Actor& actor) { occupied.push_back(actor.at); }); break;
    default: break;
  }
  return landing(game.ground(), ability.aim, ability.range, ability.radius, origin.at, origin.target, occupied,
                 std::move(game.derived.spare_cells));
}

void fire_on(Game& game, const Ability& ability, const Origin& origin, const Landing& where) {
  if (is_exhausted(game, ability)) return;
  game.firings += 1 + static_cast<int>(where.area.size());
  ++game.nesting;
  announce(game, ability, origin, where);
  const Actor* struck = ability.aim == Aim::bolt && origin.owner != nullptr ? game.actor_at(where.rest) : nullptr;
  if (struck != nullptr && struck != origin.owner && game.traits(*struck).has(Trait::reflects)) {
    say_that(game, *struck, "turns it back");
    apply_effects(game, ability, {.at = struck->at, .level = origin.level, .entry = origin.entry},
                  {.area = blast(game.ground(), origin.at, ability.radius), .rest = origin.at});
  } else {
    apply_effects(game, ability, origin, where);
  }
  --game.nesting;
}

void fire(Game& game, const Ability& ability, const Origin& origin) {
  if (is_exhausted(game, ability)) return;
  Landing where = landing_of(game, ability, origin);
  fire_on(game, ability, origin, where);
  game.derived.spare_cells = std::move(where.area);
}

bool fire_all(Game& game, const std::vector<Ability>& abilities, Trigger trigger, const Origin& origin) {
  const bool is_body = origin.owner != nullptr && &abilities == &game.def(*origin.owner).abilities;
  bool fired = false;
  for (int i = 0; i < std::ssize(abilities); ++i) {
    const Ability& ability = abilities[i];
    if (is_body && &abilities != &game.def(*origin.owner).abilities) break;  // It has turned into something else.
    if (ability.on != trigger || (ability.needs_target() && origin.other == nullptr)) continue;
    const bool ready = is_body ? is_ready(game, *origin.owner, i) : condition_holds(game, ability.when, origin.owner);
    if (!ready || !passes_chance(game, ability, origin.level)) continue;
    if (is_body) start_cooldown(game, *origin.owner, i);
    Origin aimed = origin;
    aimed.lingering = origin.lingering && ability.radius == 0;
    aimed.target = origin.other != nullptr ? origin.other->at : origin.at;
    fire(game, ability, aimed);
    fired = true;
  }
  return fired;
}

void trigger_at(Game& game, Actor& owner, Trigger trigger, Point at, Actor* other) {
  // Gathered first, because an ability can change the statuses and gear that are being walked.
  std::vector<std::pair<const Powers*, Origin>> sources;
  for_each_power(game.content, owner, [&]<class Def>(const Def& def, int level) {
    if (find_ability(def.abilities, trigger) != nullptr)
      sources.push_back({&def, {&owner, at, other, at, level, &def, std::is_same_v<Def, StatusDef>}});
  });
  for (const auto& source : sources)
    if (owner.alive() || trigger == Trigger::death) fire_all(game, source.first->abilities, trigger, source.second);
}

void trigger(Game& game, Actor& owner, Trigger trigger, Actor* other) {
  trigger_at(game, owner, trigger, owner.at, other);
}

bool trigger_terrain(Game& game, TerrainId kind, Point p, Trigger trigger, Actor* other) {
  const TerrainDef& def = game.content[kind];
  if (!game.derived.triggers[kind.index].has(trigger)) return false;
  if (other != nullptr && trigger != Trigger::bump && game.traits(*other).has_any(def.spares)) return false;
  const bool steady = trigger == Trigger::stand || trigger == Trigger::turn;
  return fire_all(game, def.abilities, trigger, {.at = p, .other = other, .entry = &def, .steady = steady});
}

bool is_ready(Game& game, const Actor& owner, int ability) {
  if (ability < std::ssize(owner.cooldowns) && owner.cooldowns[ability] > game.world.clock) return false;
  return condition_holds(game, game.def(owner).abilities[ability].when, &owner);
}

void start_cooldown(Game& game, Actor& owner, int ability) {
  const int turns = game.def(owner).abilities[ability].cooldown;
  if (turns == 0) return;
  owner.cooldowns.resize(game.def(owner).abilities.size());
  owner.cooldowns[ability] = game.world.clock + turns * turn_length;
}

}  // namespace underweave
