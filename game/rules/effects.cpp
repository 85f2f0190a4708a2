#include "game/rules/effects.hpp"

#include <algorithm>

#include "game/content/effect_kinds.hpp"
#include "game/content/resistance.hpp"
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
  const std::vector<Actor*>& creatures;
  /// The player has used an item, and is told if it comes to nothing.
  bool deliberate = false;

  int amount() const { return effect.amount_at(origin.level).roll(game.rng()); }
  bool takes_hold() const { return effect.chance >= 100 || game.rng().chance(effect.chance); }
  bool lands_on(Point p) const { return !effect.only_on || game.floor().terrain[p] == effect.only_on; }

  bool is_resisted(const Actor& actor) const {
    if (effect.does == EffectKind::damage) return false;
    if (effect.does == EffectKind::status) {
      const StatusDef& status = game.content[effect.status];
      if (deliberate && !status.quiet && is_proof(game, actor, effect.status))
        say_that(game, actor, "resists being " + status.name);
      return false;
    }
    const bool resists = withstands(game.content, effect, game.profile(actor));
    if (resists && deliberate) say_that(game, actor, "resists");
    return resists;
  }

  template <class Act>
  void on_each_creature(const Act& act) const {
    for (Actor* actor : creatures) {
      if ((!actor->alive() && !actor->is_player()) || !lands_on(actor->at) || !takes_hold()) continue;
      if (!is_resisted(*actor)) act(*actor);
      if (origin.owner != nullptr && !origin.lingering && intent_of(game.content, effect) == Intent::harm)
        provoke(game, *actor, origin.owner);
    }
  }

  template <class Act>
  void on_each_cell(const Act& act) const {
    for (const Point p : where.area)
      if (lands_on(p) && takes_hold()) act(p);
  }

  template <class Act>
  void once(const Act& act) const {
    if (takes_hold()) act();
  }
};

Harm harm_from(const Casting& cast) {
  const Origin& origin = cast.origin;
  Harm harm{
      .amount = cast.amount(), .element = cast.effect.element, .lingering = origin.lingering, .steady = origin.steady};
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
  const auto berth = random_berth(game, game.profile(actor), actor.at);
  if (!berth) return;
  say_that(game, actor, "vanishes");
  shake_off(game, actor, Trait::held);
  leap(game, actor, *berth);
}

void trade_places(Game& game, Actor* owner, Actor& other) {
  if (owner == nullptr || owner == &other || !owner->alive()) return;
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
  if (!owner.alive()) return;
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

void drain(const Casting& cast, Actor& actor) {
  const int drained = inflict(cast.game, actor, harm_from(cast));
  if (cast.origin.owner != nullptr) heal(cast.game, *cast.origin.owner, drained);
}

void grow_health(Game& game, Actor& actor, int amount) {
  const int gain = std::min(amount, most_health - actor.max_health);
  actor.max_health += gain;
  heal(game, actor, gain);
}

/// A blast throws things out from its centre, and what is at the centre away from whoever sent it.
Point shover_of(const Casting& cast, const Actor& actor) {
  return actor.at == cast.where.rest || cast.where.area == cast.where.path ? cast.origin.at : cast.where.rest;
}

void perish(const Casting& cast, Actor& actor) {
  const bool proof = cast.game.traits(actor).has_any({Trait::guardian, Trait::invulnerable});
  if (actor.alive() && (&actor == cast.origin.owner || !proof))
    slay(cast.game, actor, "the " + cast.origin.entry->name);
}

/// Terrain that an effect lays without naming what it replaces covers only plain ground, or the terrain's own cell.
bool may_replace(const Casting& cast, Point p) {
  const TerrainDef& old = cast.game.terrain(p);
  if (cast.effect.only_on || &old == cast.origin.entry) return true;
  using enum TerrainFlag;
  return old.walkable() && !old.disguise && !old.flags.has_any({fixed, stairs, chasm, deep, airtight}) &&
         old.hazard < Hazard::deadly;
}

void replace_terrain(const Casting& cast, Point p) {
  const Effect& effect = cast.effect;
  if (!may_replace(cast, p) || !set_terrain(cast.game, p, effect.terrain, cast.amount())) return;
  // A gate is heard to open, so the map shows it.
  TerrainId& known = cast.game.world.known_terrain[p];
  if (effect.only_on && known == effect.only_on) known = effect.terrain;
}

void tell_what_holds(const Casting& cast) {
  Game& game = cast.game;
  if (game.floor().bedrock)
    say(game, "This floor will not give.");
  else if (cast.where.rest == game.player().at && !may_replace(cast, cast.where.rest))
    say(game, "The " + game.terrain(cast.where.rest).name + " under you will not give.");
}

void reveal_cell(Game& game, Point p) {
  if (std::ranges::none_of(game.topology().around(p), [&](Point next) { return game.terrain(next).walkable(); }))
    return;
  if (game.actor_at(p) == nullptr) uncover(game, p);
  learn(game, p);
}

void leave_item(const Casting& cast) {
  // What was summoned or copied leaves nothing, so that there is nothing to farm.
  if (cast.origin.owner != nullptr && cast.origin.owner->master != 0) return;
  drop_item(cast.game, make_item(cast.game.content, cast.effect.item, 0, std::max(1, cast.amount())), cast.where.rest);
}

void win_run(Game& game, const Entry& prize) {
  if (game.over()) return;
  game.world.outcome = Outcome::won;
  game.world.cause = "the " + prize.name;
  record_deed(game, "Took " + game.world.cause);
}

/// Most of what a large fire touches has already burned, so no chance is drawn for that.
void touch_cells(const Casting& cast) {
  if (cast.effect.element == Element::plain) return;
  const Trigger reaction = trigger_of(cast.effect.element);
  for (const Point p : cast.where.area)
    if (feels(cast.game, p, reaction) && cast.lands_on(p) && cast.takes_hold())
      touch(cast.game, p, cast.effect.element);
}

/// What each effect does. There is no default, so that the compiler names an effect that has no case.
void apply_effect(const Casting& cast) {
  Game& game = cast.game;
  const Effect& effect = cast.effect;
  Actor* owner = cast.origin.owner;
  const Point at = cast.where.rest;
  using K = EffectKind;
  switch (effect.does) {
    case K::damage:
      cast.on_each_creature([&](Actor& actor) { inflict(game, actor, harm_from(cast)); });
      if (cast.origin.lingering) return;
      [[fallthrough]];
    case K::touch: return touch_cells(cast);
    case K::drain: return cast.on_each_creature([&](Actor& actor) { drain(cast, actor); });
    case K::strike:
      return cast.on_each_creature([&](Actor& actor) {
        if (owner != nullptr && owner != &actor) shoot(game, *owner, actor, cast.amount());
      });
    case K::heal:
      return cast.on_each_creature(
          [&](Actor& actor) { heal(game, actor, std::max(1, actor.max_health * cast.amount() / 100)); });
    case K::grow: return cast.on_each_creature([&](Actor& actor) { grow_health(game, actor, cast.amount()); });
    case K::status:
      return cast.on_each_creature([&](Actor& actor) { afflict(game, actor, effect.status, cast.amount()); });
    case K::cure: return cast.on_each_creature([&](Actor& actor) { cure(game, actor, effect.status); });
    case K::push:
      return cast.on_each_creature([&](Actor& actor) { push(game, actor, shover_of(cast, actor), cast.amount()); });
    case K::pull: return cast.on_each_creature([&](Actor& actor) { pull(game, actor, cast.origin.at, cast.amount()); });
    case K::teleport: return cast.on_each_creature([&](Actor& actor) { teleport(game, actor); });
    case K::blink:
      return cast.once([&] {
        if (owner != nullptr) blink(game, *owner, cast.where);
      });
    case K::swap: return cast.on_each_creature([&](Actor& actor) { trade_places(game, owner, actor); });
    case K::summon: return cast.once([&] { summon(game, effect.monster, cast.amount(), at, cast.origin); });
    case K::split: return cast.on_each_creature([&](Actor& actor) { split_in_two(game, actor); });
    case K::mirror: return cast.on_each_creature([&](Actor& actor) { make_mirror_image(game, actor, owner); });
    case K::transform: return cast.on_each_creature([&](Actor& actor) { transform(game, actor, effect.monster); });
    case K::tame: return cast.on_each_creature([&](Actor& actor) { tame(game, actor, owner, cast.amount()); });
    case K::steal:
      return cast.on_each_creature([&](Actor& actor) {
        if (owner != nullptr && actor.is_player()) steal(game, *owner);
      });
    case K::perish: return cast.on_each_creature([&](Actor& actor) { perish(cast, actor); });
    case K::terrain:
      if (cast.deliberate && game.content[effect.terrain].is(TerrainFlag::chasm)) tell_what_holds(cast);
      return cast.on_each_cell([&](Point p) { replace_terrain(cast, p); });
    case K::restore: return cast.on_each_cell([&](Point p) { restore_terrain(game, p); });
    case K::cloud:
      if (!effect.terrain) return cast.on_each_cell([&](Point p) { remove_cloud(game, p); });
      return cast.on_each_cell([&](Point p) { add_cloud(game, p, effect.terrain, cast.amount()); });
    case K::noise: return cast.once([&] { make_noise(game, at, cast.amount()); });
    case K::drop: return cast.once([&] { leave_item(cast); });
    case K::coins: return cast.once([&] { game.world.coins += cast.amount(); });
    case K::reveal: return cast.on_each_cell([&](Point p) { reveal_cell(game, p); });
    case K::enchant:
    case K::inscribe: return;  // These wait for the player's choice, in item_actions.cpp.
    case K::identify:
      return cast.once([&] {
        for (const Item& item : game.player().items) identify(game, item.kind);
      });
    case K::recharge: return cast.on_each_creature([&](Actor& actor) { recharge_all(game, actor); });
    case K::win: return cast.once([&] { win_run(game, *cast.origin.entry); });
    case K::sow: return cast.on_each_cell([&](Point p) { sow(game, p, effect.terrain); });
    case K::reweave: return cast.once([&] { reweave_at(game, at, effect.terrain, cast.amount()); });
    case K::thread: return cast.once([&] { game.floor().living.threaded = true; });
    case K::recollapse: return cast.once([&] { recollapse_land(game, at, cast.amount()); });
    case K::raise: return cast.on_each_cell([&](Point p) { raise_ground(game, p); });
  }
}

std::vector<Actor*> creatures_in(Game& game, const Ability& ability, const Origin& origin,
                                 const std::vector<Point>& cells) {
  std::vector<Actor*> creatures;
  const auto is_touch = [](const Effect& effect) { return effect.does == EffectKind::touch; };
  if (std::ranges::all_of(ability.effects, is_touch)) return creatures;
  for (const Point p : cells)
    if (Actor* actor = game.actor_at(p); actor != nullptr && affects(game, ability, origin.owner, *actor))
      creatures.push_back(actor);
  return creatures;
}

}  // namespace

void apply_effects(Game& game, const Ability& ability, const Origin& origin, const Landing& where) {
  const std::vector<Actor*> creatures = creatures_in(game, ability, origin, where.area);
  for (const Effect& effect : ability.effects) {
    if (effect.on_self) {
      const Point own = origin.owner != nullptr ? origin.owner->at : origin.at;
      apply_effect({game,
                    effect,
                    origin,
                    {.area = {own}, .rest = own},
                    origin.owner != nullptr ? std::vector{origin.owner} : std::vector<Actor*>{}});
    } else if (effect.does == EffectKind::damage && effect.element == Element::shock) {
      const Landing charged{.area = with_conductors(game.ground(), ability, where.area), .rest = where.rest};
      // Water carries the shock to friend, foe and sender alike, but not to what flies above it.
      std::vector<Actor*> shocked = creatures;
      for (const Point p : charged.area) {
        Actor* actor = game.terrain(p).is(TerrainFlag::wet) ? game.actor_at(p) : nullptr;
        if (actor != nullptr && !game.traits(*actor).has(Trait::flies) && !std::ranges::contains(shocked, actor))
          shocked.push_back(actor);
      }
      apply_effect({game, effect, origin, charged, shocked});
    } else {
      apply_effect(
          {game, effect, origin, where, creatures, ability.on == Trigger::use && origin.owner == &game.player()});
    }
  }
}

}  // namespace underweave
