#include "game/rules/shaping.hpp"

#include <algorithm>
#include <utility>

#include "game/content/wording.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/perception.hpp"
#include "game/rules/placing.hpp"

namespace underweave {
namespace {

constexpr int most_summoned_at_once = 12;

bool keeps_its_shape(const Actor& actor) { return actor.is_player() || actor.side == Side::neutral; }

MonsterId random_shape(Game& game, const Actor& actor) {
  std::vector<MonsterId> shapes;
  for (const MonsterId id : game.content.ids<MonsterId>()) {
    const MonsterDef& def = game.content[id];
    if (id != actor.kind && def.weight > 0 && def.depths.low <= game.floor().depth && !def.traits.has(Trait::aquatic))
      shapes.push_back(id);
  }
  return shapes.empty() ? actor.kind : game.rng().pick(shapes);
}

}  // namespace

int servants_of(const Game& game, const Actor& master) {
  return static_cast<int>(std::ranges::count_if(
      game.floor().monsters, [&](const Actor& monster) { return monster.alive() && monster.master == master.id; }));
}

void summon(Game& game, MonsterId kind, int count, Point at, const Origin& origin) {
  const Actor* master = origin.owner;
  // A monster that summons has its own words for it.
  const bool announced = master == nullptr || master->is_player();
  bool seen = false;
  for (int i = 0; i < std::min(count, most_summoned_at_once); ++i) {
    Actor servant = make_actor(game.content, kind, at, Mood::hunting);
    servant.memory = 10;
    if (master != nullptr) {
      servant.side = master->side;
      servant.master = master->id;
    }
    Actor* const added = add_monster(game, std::move(servant));
    if (added == nullptr) continue;
    added->goal = game.player().at;
    if (!announced || !can_see(game, *added)) continue;
    say(game, capitalised(one(game.content[kind])) + " appears.", master != nullptr ? Tone::good : Tone::bad);
    seen = true;
  }
  if (announced && master != nullptr && !seen) say(game, "You see nothing come.");
}

void split_in_two(Game& game, Actor& actor) {
  if (actor.is_player() || actor.health < 2) return;
  Actor half = actor;
  half.items.clear();
  half.health = actor.health / 2;
  half.master = actor.id;
  if (const Actor* added = add_monster(game, std::move(half))) actor.health -= added->health;
}

void make_mirror_image(Game& game, const Actor& original, const Actor* maker) {
  if (keeps_its_shape(original)) return;
  const Actor& master = maker != nullptr ? *maker : game.player();
  Actor image = make_actor(game.content, original.kind, original.at, Mood::hunting);
  image.health = image.max_health = std::max(1, original.max_health / 3);
  image.side = master.side;
  image.master = master.id;
  if (const Actor* added = add_monster(game, std::move(image))) say_that(game, *added, "steps out of the air");
}

void transform(Game& game, Actor& actor, MonsterId kind) {
  if (keeps_its_shape(actor)) return;
  if (!kind) kind = random_shape(game, actor);
  if (!game.terrain(actor.at).walkable()) return;
  say_that(game, actor, "turns into " + one(game.content[kind]));
  const int health = game.content[kind].health;
  actor.health = std::max(1, health * actor.health / actor.max_health);
  actor.max_health = health;
  actor.kind = kind;
  actor.cooldowns.clear();
  actor.windup.reset();
  settle(game, actor);
}

void tame(Game& game, Actor& actor, const Actor* tamer, int most_health) {
  const Side side = tamer != nullptr ? tamer->side : Side::player;
  if (actor.side == side) return;
  if (keeps_its_shape(actor) || actor.health > most_health) return say_that(game, actor, "resists");
  say_that(game, actor, "changes sides", side == Side::player ? Tone::good : Tone::bad);
  actor.side = side;
  for (const Item& item : std::exchange(actor.items, {})) drop_item(game, item, actor.at);
  actor.mood = Mood::wandering;
  actor.windup.reset();
}

}  // namespace underweave
