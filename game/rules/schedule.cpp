#include "game/rules/schedule.hpp"

#include <algorithm>

#include "game/content/wording.hpp"
#include "game/rules/actions.hpp"
#include "game/rules/descent.hpp"
#include "game/rules/living.hpp"
#include "game/rules/minds.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/perception.hpp"
#include "game/rules/placing.hpp"
#include "game/rules/statuses.hpp"
#include "game/rules/terrain.hpp"

namespace underweave {
namespace {

constexpr int warning_time = 100;
/// However the player came to be helpless, a command ends after this many lost turns.
constexpr int most_lost_turns = 50;

int at_own_pace(const Game& game, const Actor& actor, int time) {
  return time * 100 / (100 + std::clamp(game.profile(actor).stats.speed, -75, 200));
}

bool is_interrupted(const Game& game) { return game.over() || game.falling; }

/// The clock that keeps the player moving.
void tighten_the_weave(Game& game) {
  const Tuning& tuning = game.content.tuning;
  const int overdue = (game.world.clock - game.world.arrived) / turn_length - tuning.floor_time;
  if (overdue == -warning_time) say(game, "The walls creak: the weave is tightening. Find the way down.", Tone::danger);
  if (overdue == 0) say(game, "The weave is taut. You no longer mend, and something is coming.", Tone::danger);
  if (overdue < 0 || overdue % tuning.hunter_interval != 0) return;
  Actor hunter = make_actor(game.content, tuning.hunter, {}, Mood::hunting);
  // Each is tougher than the last, so that no build can outstay them.
  hunter.health = hunter.max_health = std::min(9999, hunter.health * (2 + overdue / tuning.hunter_interval) / 2);
  if (const auto berth = random_berth(game, game.profile(hunter), game.player().at)) {
    hunter.at = *berth;
    hunter.master = Actor::player_id;
    add_monster(game, std::move(hunter));
  }
}

void world_turn(Game& game) {
  environment_turn(game);
  game.for_each_actor([&](Actor& actor) { body_turn(game, actor); });
  if (is_interrupted(game)) return;
  living_turn(game);
  tighten_the_weave(game);
}

void monsters_act(Game& game) {
  auto& monsters = game.floor().monsters;
  find_brawlers(game);
  for (std::size_t i = 0; i < monsters.size(); ++i) {
    Actor& monster = monsters[i];
    while (monster.alive() && monster.ready < game.world.clock && !is_interrupted(game)) {
      const int time = monster_action(game, monster);
      monster.ready += at_own_pace(game, monster, time);
      // The player always gets to answer a marked blow, however fast the monster or slow the player.
      if (monster.windup) monster.ready = std::max(monster.ready, game.player().ready);
    }
  }
}

/// Creatures with an id of `newcomers` or more came during the player's action, and wait for the next.
void pass_time(Game& game, int time, int newcomers) {
  World& world = game.world;
  ++world.turn;
  world.player.ready = world.clock + at_own_pace(game, world.player, time);
  for (Actor& monster : game.floor().monsters)
    if (monster.id >= newcomers) monster.ready = world.player.ready;
  game.derived.light_is_stale = true;
  while (world.clock < world.player.ready && !is_interrupted(game)) {
    const int next_turn = (world.clock / turn_length + 1) * turn_length;
    world.clock = std::min(world.player.ready, next_turn);
    monsters_act(game);
    if (world.clock == next_turn && !is_interrupted(game)) world_turn(game);
    bury_the_dead(game);
  }
}

}  // namespace

Refusal perform(Game& game, const Command& command) {
  if (game.over()) return "The run is over.";
  std::vector<Event> earlier;
  earlier.swap(game.events);
  game.firings = 0;
  const int newcomers = game.world.next_id;
  const int depth = game.floor().depth;
  const Acted acted = player_action(game, command);
  if (acted.refusal) {
    earlier.swap(game.events);
    return acted.refusal;
  }
  if (acted.time > 0) pass_time(game, acted.time, depth == game.floor().depth ? newcomers : game.world.next_id);
  for (int lost = 0; !game.over(); ++lost) {
    if (game.falling) leave_floor(game);
    if (game.over() || lost == most_lost_turns || !game.traits(game.player()).has(Trait::helpless)) break;
    pass_time(game, turn_length, game.world.next_id);
  }
  game.falling = false;
  bury_the_dead(game);
  remember(game);
  return std::nullopt;
}

}  // namespace underweave
