#include "game/rules/movement.hpp"

#include <algorithm>

#include "game/protocol/blows.hpp"
#include "game/rules/abilities.hpp"
#include "game/rules/harm.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/perception.hpp"
#include "game/rules/placing.hpp"
#include "game/rules/terrain.hpp"

namespace underweave {
namespace {

constexpr int longest_slide = 12;
constexpr int collision_damage = 3;

/// Being moved spoils a marked blow and a planned route.
void interrupt(Actor& actor) {
  actor.windup.reset();
  actor.route.clear();
}

void fall(Game& game, Actor& actor) {
  if (actor.is_player() && game.falling) return;
  say_that(game, actor, "falls into the dark", actor.is_player() ? Tone::danger : Tone::plain);
  if (actor.is_player()) {
    game.falling = true;
    return;
  }
  game.world.fallen.push_back(actor);
  remove_monster(game, actor);
}

/// Drives a creature through `cells`, and on for as long as the ground is slippery.
void drive(Game& game, Actor& actor, const std::vector<Point>& cells, int distance, bool collides) {
  if (game.traits(actor).has_any({Trait::heavy, Trait::rooted})) return;
  interrupt(actor);
  for (const Point next : cells) {
    if (distance-- <= 0 && !game.terrain(actor.at).is(TerrainFlag::slippery)) return;
    const auto direction = game.topology().direction(actor.at, next);
    if (!direction) return;
    // A shove clears a cliff from above, but not from below.
    const bool over_the_edge = game.ground().height(next) < game.ground().height(actor.at);
    const bool open = step_across(game.ground(), actor.at, *direction, over_the_edge) &&
                      game.terrain(next).walkable() && game.actor_at(next) == nullptr;
    if (!open) {
      if (!collides) return;
      Actor* obstacle = game.actor_at(next);
      if (game.terrain(next).is(TerrainFlag::barred)) touch(game, next, Element::force);
      inflict(game, actor, {.amount = collision_damage, .cause = "a collision"});
      if (obstacle != nullptr) inflict(game, *obstacle, {.amount = collision_damage, .cause = "a collision"});
      return;
    }
    const bool drops = !step_across(game.ground(), actor.at, *direction, game.traits(actor).has(Trait::flies));
    move_actor(game, actor, next);
    if (drops) inflict(game, actor, {.amount = game.content.tuning.fall_damage.roll(game.rng()), .cause = "a fall"});
    const bool sunk = game.terrain(next).hazard_to(game.profile(actor)) == Hazard::deadly;
    if (drops || sunk || !actor.alive() || actor.at != next || (actor.is_player() && game.falling)) return;
  }
}

}  // namespace

void settle(Game& game, Actor& actor) {
  if (!actor.alive()) return;
  const Point p = actor.at;
  const Flags<Trait> traits = game.traits(actor);
  if (game.terrain(p).is(TerrainFlag::chasm) && !traits.has(Trait::flies)) return fall(game, actor);
  if (game.terrain(p).disguise && !traits.has_any(game.terrain(p).spares)) {
    // Uncovering a trap under a creature springs it.
    return uncover(game, p);
  }
  trigger_terrain(game, game.floor().terrain[p], p, Trigger::enter, &actor);
}

void move_actor(Game& game, Actor& actor, Point to) {
  game.derived.occupants[actor.at] = 0;
  actor.at = to;
  game.seat(actor);
  settle(game, actor);
}

void swap_actors(Game& game, Actor& one, Actor& other) {
  std::swap(one.at, other.at);
  for (Actor* actor : {&one, &other}) {
    game.seat(*actor);
    interrupt(*actor);
  }
  settle(game, one);
  settle(game, other);
}

void leap(Game& game, Actor& actor, Point to) {
  if (in_view(game, actor.at) || in_view(game, to))
    game.events.push_back({.kind = EventKind::leap, .at = to, .from = actor.at, .glyph = game.def(actor).glyph});
  interrupt(actor);
  move_actor(game, actor, to);
}

std::optional<Point> step_target(const Game& game, const Actor& actor, Direction direction) {
  const Flags<Trait> traits = game.traits(actor);
  auto to = step_across(game.ground(), actor.at, direction, traits.has(Trait::flies));
  return to && game.terrain(*to).admits(traits) ? to : std::nullopt;
}

bool is_helpless(const Game& game, const Actor& actor, Flags<Trait> traits) {
  return is_helpless(traits, game.terrain(actor.at).is(TerrainFlag::wet));
}

bool is_floundering(const Game& game, const Actor& actor, Flags<Trait> traits) {
  return game.terrain(actor.at).is(TerrainFlag::deep) && !traits.has_any({Trait::flies, Trait::swims, Trait::aquatic});
}

int walk(Game& game, Actor& actor, Direction direction) {
  const Point from = actor.at;
  const Flags<Trait> traits = game.traits(actor);
  actor.heading = direction;
  move_actor(game, actor, game.topology().step(from, direction).value_or(from));
  if (actor.alive()) trigger_at(game, actor, Trigger::step, from, nullptr);
  if (is_floundering(game, actor, traits)) return 2 * turn_length;
  return game.terrain(actor.at).is(TerrainFlag::quick) && !traits.has(Trait::flies) ? turn_length * 2 / 3 : turn_length;
}

void push(Game& game, Actor& actor, Point origin, int cells) {
  const int behind = game.topology().distance(origin, actor.at);
  std::vector<Point> line = game.topology().ray(origin, actor.at, behind + longest_slide);
  line.erase(line.begin(), line.begin() + std::min<std::ptrdiff_t>(behind, std::ssize(line)));
  if (actor.is_player() && !game.traits(actor).has(Trait::heavy)) say(game, "You are shoved back.", Tone::bad);
  drive(game, actor, line, cells, true);
}

void pull(Game& game, Actor& actor, Point origin, int cells) {
  std::vector<Point> line = flight(game.ground(), origin, actor.at, game.topology().distance(origin, actor.at));
  if (line.empty() || line.back() != actor.at) return;
  line.pop_back();
  std::ranges::reverse(line);
  if (actor.is_player() && !line.empty() && !game.traits(actor).has(Trait::heavy))
    say(game, "You are dragged in.", Tone::bad);
  drive(game, actor, line, cells, false);
}

}  // namespace underweave
