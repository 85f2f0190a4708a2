#include "game/rules/effects.hpp"

#include <algorithm>

#include "game/content/effect_kinds.hpp"
#include "game/content/wording.hpp"
#include "game/rules/harm.hpp"
#include "game/rules/inventory.hpp"
#include "game/rules/living/land.hpp"
#include "game/rules/living/moss.hpp"
#include "game/rules/living/weave.hpp"
#include "game/rules/melee.hpp"
#include "game/rules/minds.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/perception.hpp"
#include "game/rules/placing.hpp"
#include "game/rules/shaping.hpp"
#include "game/rules/statuses.hpp"
#include "game/rules/terrain.hpp"

namespace underweave {
namespace {

constexpr int most_health = 9999;

/// One effect on its way to its subjects.
struct Casting {
  Game& game;
  const Effect& effect;
  const Origin& origin;
  const Landing& where;

  int amount() const { return effect.amount_at(origin.level).roll(game.rng()); }
  bool takes_hold() const { return effect.chance >= 100 || game.rng().chance(effect.chance); }
  bool lands_on(Point p) const { return !effect.only_on || game.floor().terrain[p] == effect.only_on; }
};

Harm harm_from(const Casting& cast) {
  const Origin& origin = cast.origin;
  Harm harm{.amount = cast.amount(), .element = cast.effect.element, .lingering = origin.lingering};
  if (origin.lingering) {
    const std::string& kills_by = static_cast<const StatusDef*>(origin.entry)->kills_by;
    harm.cause = kills_by.empty() ? "being " + origin.entry->name : kills_by;
    return harm;
  }
  harm.source = origin.owner;
  const bool is_body = origin.owner != nullptr && origin.entry == &cast.game.def(*origin.owner);
  if (is_body)
    harm.cause = name_for(cast.game, *origin.owner);
  else
    harm.cause = origin.entry->name.starts_with("of ") ? "the rune " + origin.entry->name : "the " + origin.entry->name;
  return harm;
}

void teleport(Game& game, Actor& actor) {
  if (game.traits(actor).has_any({Trait::guardian, Trait::rooted})) return;
  const auto berth = random_berth(game, game.profile(actor), actor.at);
  if (!berth) return;
  say_that(game, actor, "vanishes");
  shake_off(game, actor, Trait::held);
  leap(game, actor, *berth);
}

void trade_places(Game& game, Actor* owner, Actor& other) {
  if (owner == nullptr || owner == &other || !owner->alive() || game.traits(other).has(Trait::rooted)) return;
  // Nobody is dropped into lava or a chasm without a turn's warning.
  if (other.is_player() && game.terrain(owner->at).hazard == Hazard::deadly) return;
  // Never through a grille or into a locked room, which could be a cell for good.
  if (game.floor().is_sealed(owner->at) != game.floor().is_sealed(other.at)) return;
  std::vector<Point> between =
      flight(game.ground(), owner->at, other.at, game.topology().distance(owner->at, other.at));
  between.push_back(owner->at);
  if (std::ranges::all_of(between, [&](Point p) { return game.terrain(p).walkable(); }))
    swap_actors(game, *owner, other);
}

void blink(Game& game, Actor& owner, const Landing& where) {
  const auto is_free = [&](Point p) { return game.terrain(p).walkable() && game.actor_at(p) == nullptr; };
  std::optional<Point> end;
  for (const Point p : where.path) {
    if (!game.terrain(p).walkable()) break;
    if (is_free(p)) end = p;
  }
  if (where.path.empty() && game.floor().is_sealed(where.rest) == game.floor().is_sealed(owner.at))
    end = nearest_cell(game, where.rest, [&](Point p) { return p == owner.at || is_free(p); });
  if (!end || *end == owner.at) return;
  shake_off(game, owner, Trait::held);
  leap(game, owner, *end);
}

void apply_to_creature(const Casting& cast, Actor& actor) {
  Game& game = cast.game;
  Actor* owner = cast.origin.owner;
  switch (cast.effect.does) {
    case EffectKind::damage: inflict(game, actor, harm_from(cast)); break;
    case EffectKind::drain:
      if (const int drained = inflict(game, actor, harm_from(cast)); owner != nullptr) heal(game, *owner, drained);
      break;
    case EffectKind::strike:
      if (owner != nullptr && owner != &actor) shoot(game, *owner, actor, cast.amount());
      break;
    case EffectKind::heal: heal(game, actor, std::max(1, actor.max_health * cast.amount() / 100)); break;
    case EffectKind::grow: {
      const int gain = std::min(cast.amount(), most_health - actor.max_health);
      actor.max_health += gain;
      heal(game, actor, gain);
      break;
    }
    case EffectKind::status: afflict(game, actor, cast.effect.status, cast.amount()); break;
    case EffectKind::cure: cure(game, actor, cast.effect.status); break;
    case EffectKind::push:
      // A blast throws things out from its centre, and what is at the centre away from whoever sent it.
      push(game, actor,
           actor.at == cast.where.rest || cast.where.area == cast.where.path ? cast.origin.at : cast.where.rest,
           cast.amount());
      break;
    case EffectKind::pull: pull(game, actor, cast.origin.at, cast.amount()); break;
    case EffectKind::teleport: teleport(game, actor); break;
    case EffectKind::swap: trade_places(game, owner, actor); break;
    case EffectKind::split: split_in_two(game, actor); break;
    case EffectKind::mirror: make_mirror_image(game, actor, owner); break;
    case EffectKind::transform: transform(game, actor, cast.effect.monster); break;
    case EffectKind::tame: tame(game, actor, owner, cast.amount()); break;
    case EffectKind::steal:
      if (owner != nullptr && actor.is_player()) steal(game, *owner);
      break;
    case EffectKind::perish:
      if (actor.alive() && (&actor == owner || !game.traits(actor).has_any({Trait::guardian, Trait::invulnerable})))
        slay(game, actor, "the " + cast.origin.entry->name);
      break;
    case EffectKind::recharge: recharge_all(game, actor); break;
    default: break;
  }
}

/// Terrain that an effect lays without naming what it replaces covers only plain ground, or the terrain's own cell.
bool may_replace(const Casting& cast, Point p) {
  const TerrainDef& old = cast.game.terrain(p);
  if (cast.effect.only_on || &old == cast.origin.entry) return true;
  using enum TerrainFlag;
  return old.walkable() && !old.disguise && !old.flags.has_any({fixed, stairs, chasm, deep, airtight}) &&
         old.hazard < Hazard::deadly;
}

void apply_to_cell(const Casting& cast, Point p) {
  Game& game = cast.game;
  switch (cast.effect.does) {
    case EffectKind::damage:
    case EffectKind::touch: touch(game, p, cast.effect.element); break;
    case EffectKind::terrain:
      if (may_replace(cast, p) && set_terrain(game, p, cast.effect.terrain, cast.amount()) && cast.effect.only_on &&
          game.world.known_terrain[p] == cast.effect.only_on)
        game.world.known_terrain[p] = cast.effect.terrain;  // A gate is heard to open, so the map shows it.
      break;
    case EffectKind::sow: sow(game, p, cast.effect.terrain); break;
    case EffectKind::raise: raise_ground(game, p); break;
    case EffectKind::restore: restore_terrain(game, p); break;
    case EffectKind::cloud:
      if (cast.effect.terrain)
        add_cloud(game, p, cast.effect.terrain, cast.amount());
      else
        remove_cloud(game, p);
      break;
    case EffectKind::reveal:
      if (std::ranges::any_of(game.topology().around(p), [&](Point next) { return game.terrain(next).walkable(); })) {
        if (game.actor_at(p) == nullptr) uncover(game, p);
        learn(game, p);
      }
      break;
    default: break;
  }
}

void apply_once(const Casting& cast) {
  Game& game = cast.game;
  const Point at = cast.where.rest;
  switch (cast.effect.does) {
    case EffectKind::blink:
      if (cast.origin.owner != nullptr && cast.origin.owner->alive()) blink(game, *cast.origin.owner, cast.where);
      break;
    case EffectKind::summon: summon(game, cast.effect.monster, cast.amount(), at, cast.origin); break;
    case EffectKind::reweave: reweave_at(game, at, cast.effect.terrain, cast.amount()); break;
    case EffectKind::thread: game.floor().living.threaded = true; break;
    case EffectKind::recollapse: recollapse_land(game, at, cast.amount()); break;
    case EffectKind::noise: make_noise(game, at, cast.amount()); break;
    case EffectKind::drop:
      // What was summoned or copied leaves nothing, so that there is nothing to farm.
      if (cast.origin.owner == nullptr || cast.origin.owner->master == 0)
        drop_item(game, make_item(game.content, cast.effect.item, 0, std::max(1, cast.amount())), at);
      break;
    case EffectKind::coins: game.world.coins += cast.amount(); break;
    case EffectKind::identify:
      for (const Item& item : game.player().items) identify(game, item.kind);
      break;
    case EffectKind::win:
      if (game.over()) break;
      game.world.outcome = Outcome::won;
      game.world.cause = "the " + cast.origin.entry->name;
      record_deed(game, "Took " + game.world.cause);
      break;
    default: break;
  }
}

std::vector<Actor*> creatures_in(Game& game, const Ability& ability, const Origin& origin,
                                 const std::vector<Point>& cells) {
  std::vector<Actor*> creatures;
  for (const Point p : cells)
    if (Actor* actor = game.actor_at(p); actor != nullptr && affects(game, ability, origin.owner, *actor))
      creatures.push_back(actor);
  return creatures;
}

void apply_effect(const Casting& cast, const std::vector<Actor*>& creatures) {
  const Subject subject = info_of(cast.effect.does).subject;
  if (subject == Subject::once && cast.takes_hold()) apply_once(cast);
  if (subject == Subject::creatures)
    for (Actor* actor : creatures) {
      if ((!actor->alive() && !actor->is_player()) || !cast.lands_on(actor->at) || !cast.takes_hold()) continue;
      apply_to_creature(cast, *actor);
      if (cast.origin.owner != nullptr && !cast.origin.lingering &&
          intent_of(cast.game.content, cast.effect) == Intent::harm)
        provoke(cast.game, *actor, cast.origin.owner);
    }
  if (subject == Subject::cells || (cast.effect.does == EffectKind::damage && !cast.origin.lingering))
    for (const Point p : cast.where.area)
      if (cast.lands_on(p) && cast.takes_hold()) apply_to_cell(cast, p);
}

}  // namespace

void apply_effects(Game& game, const Ability& ability, const Origin& origin, const Landing& where) {
  const std::vector<Actor*> creatures = creatures_in(game, ability, origin, where.area);
  for (const Effect& effect : ability.effects) {
    if (effect.on_self) {
      const Point own = origin.owner != nullptr ? origin.owner->at : origin.at;
      apply_effect({game, effect, origin, {.area = {own}, .rest = own}},
                   origin.owner != nullptr ? std::vector{origin.owner} : std::vector<Actor*>{});
    } else if (effect.does == EffectKind::damage && effect.element == Element::shock) {
      const Landing charged{.area = with_conductors(game.ground(), ability, where.area), .rest = where.rest};
      // Water carries the shock to friend, foe and sender alike, but not to what flies above it.
      std::vector<Actor*> shocked = creatures;
      for (const Point p : charged.area) {
        Actor* actor = game.terrain(p).is(TerrainFlag::wet) ? game.actor_at(p) : nullptr;
        if (actor != nullptr && !game.traits(*actor).has(Trait::flies) &&
            std::ranges::find(shocked, actor) == shocked.end())
          shocked.push_back(actor);
      }
      apply_effect({game, effect, origin, charged}, shocked);
    } else {
      apply_effect({game, effect, origin, where}, creatures);
    }
  }
}

}  // namespace underweave
