#include "game/rules/claim/rivals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "game/content/wording.hpp"
#include "game/rules/claim/habits.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/steering.hpp"
#include "mapgen/spatial/sight.hpp"

namespace underweave::claiming {
namespace {

/// With so few turns left, every rival settles.
constexpr int last_call = 5;

/// A rival in the middle of one action.
struct Runner {
  const Contest& contest;
  int seat;
  Actor& body;
  Rival& memory;
  Profile profile;

  const RivalDef& def() const { return contest.def.rivals[seat - 1]; }
  bool can_walk() const { return !profile.traits.has_any({Trait::rooted, Trait::held}); }
  int step(std::optional<Direction> direction) const {
    return direction && can_walk() ? walk(contest.game, body, *direction) : turn_length;
  }
  /// Once the player has claimed, it is no longer news.
  void announce(std::string_view does, Tone tone) const {
    if (!contest.has_claimed(0)) say(contest.game, fmt::format("{} {}", capitalised(contest.name(seat)), does), tone);
  }
};

/// Notes the plots and the people in its sight.
Outlook look(const Runner& runner) {
  const Contest& contest = runner.contest;
  Game& game = contest.game;
  Rival& memory = runner.memory;
  Outlook outlook{.habit = runner.def().habit, .memory = memory, .areas = contest.round().areas, .at = runner.body.at};
  outlook.radius = runner.profile.has(Trait::blind) ? 0 : contest.round().sight_range() + runner.def().keenness;
  std::vector<Point> in_sight;
  mapgen::field_of_view(game.topology(), game.derived.skyline, outlook.at, outlook.radius, in_sight, 1);
  for (const Point p : in_sight) {
    memory.seen[p] = contest.claim.plots[p];
    const Actor* other = game.actor_at(p);
    if (other == nullptr || other == &runner.body || game.traits(*other).has(Trait::invisible)) continue;
    outlook.crowd.push_back(p);
    if (!other->is_player()) continue;
    outlook.sees_player = true;
    memory.lead = p;
  }
  if (memory.lead == outlook.at) memory.lead.reset();
  update_tallies(memory.seen, memory.tallies);
  return outlook;
}

/// Adds what the Host calls out for all to hear.
void listen(const Runner& runner, Outlook& outlook) {
  const Contest& contest = runner.contest;
  const Claim& claim = contest.claim;
  outlook.free.fill(true);
  for (int seat = 0; seat < claim_seats; ++seat) {
    outlook.banner_planted = outlook.banner_planted || contest.has_claimed(seat);
    for (const int region : {claim.seats[seat].region, contest.signal(seat)})
      if (region != no_region) outlook.free[region] = false;
  }
  outlook.late =
      claim.elapsed >= claim.rounds[claim.round].patience[runner.seat - 1] || contest.turns_left() <= last_call;
}

/// A raised banner comes down wherever its bearer then stands.
void bring_banner_down(const Runner& runner) {
  const Contest& contest = runner.contest;
  const int region = contest.region_at(runner.body.at);
  runner.memory.raised_on.reset();
  if (std::exchange(runner.memory.bluffing, false))
    runner.announce("was bluffing.", Tone::plain);
  else if (region == no_region || owner_of(contest.claim.seats, region))
    runner.announce("has nowhere to plant, and must look again.", Tone::good);
  else
    contest.plant(runner.seat);
}

int carry_out(const Runner& runner, const Plan& plan) {
  Game& game = runner.contest.game;
  switch (plan.kind) {
    case Plan::Kind::stay: break;
    case Plan::Kind::walk:
      if (runner.can_walk()) return runner.step(step_towards(game, runner.body, runner.profile, plan.goal));
      break;
    case Plan::Kind::bluff: runner.memory.bluffing = runner.memory.trick_spent = true; [[fallthrough]];
    case Plan::Kind::raise:
      runner.memory.raised_on = game.world.turn;
      runner.announce(fmt::format("raises a banner over {}!", runner.contest.claim.plots[runner.body.at]),
                      Tone::danger);
      break;
    case Plan::Kind::barge:
      runner.memory.trick_spent = true;
      if (!runner.can_walk() || runner.contest.has_claimed(0) || !game.terrain(game.player().at).walkable() ||
          game.traits(game.player()).has_any({Trait::heavy, Trait::held}) ||
          danger_at(game, game.profile(game.player()), runner.body.at) != Hazard::none)
        break;
      runner.announce("barges into your place!", Tone::danger);
      swap_actors(game, runner.body, game.player());
      break;
  }
  return turn_length;
}

/// Returns the time that it took.
int act(const Runner& runner) {
  Game& game = runner.contest.game;
  const Profile& profile = runner.profile;
  if (profile.has(Trait::helpless)) {
    runner.memory.raised_on.reset();
    runner.memory.bluffing = false;
    return turn_length;
  }
  if (runner.memory.raised_on) {
    bring_banner_down(runner);
    return turn_length;
  }
  Outlook outlook = look(runner);
  if (profile.has(Trait::afraid)) return runner.step(step_away(game, runner.body, profile, game.player().at));
  if (profile.has(Trait::confused) && game.rng().chance(50)) {
    runner.body.route.clear();
    return runner.step(stagger(game, runner.body, profile));
  }
  listen(runner, outlook);
  return carry_out(runner, decide(outlook, game.rng()));
}

}  // namespace

void rivals_turn(const Contest& contest) {
  Game& game = contest.game;
  if (contest.claim.elapsed < contest.round().head_start) return;
  for (int seat = 1; seat < claim_seats; ++seat) {
    Actor* body = contest.body(seat);
    if (body == nullptr) continue;
    Rival& memory = contest.claim.rivals[seat - 1];
    // The player always gets to answer a signal, however fast the rival or slow the player.
    const auto awaits_answer = [&] { return memory.raised_on == game.world.turn && !contest.has_claimed(0); };
    const int pace = turn_length + std::clamp(game.profile(*body).stats.speed, -75, 200);
    memory.effort = std::min(memory.effort, turn_length - 1) + pace;
    while (memory.effort >= turn_length && contest.body(seat) == body && !contest.has_claimed(seat) && !awaits_answer())
      memory.effort -= act({contest, seat, *body, memory, game.profile(*body)});
  }
}

}  // namespace underweave::claiming
