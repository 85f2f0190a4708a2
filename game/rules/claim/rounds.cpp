#include "game/rules/claim/rounds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/rules/movement.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/perception.hpp"
#include "game/rules/placing.hpp"
#include "game/rules/statuses.hpp"
#include "game/rules/terrain.hpp"

namespace underweave::claiming {
namespace {

/// No other offer is made on the Host's floor.
constexpr int prize_offer = 1;

/// Clears away whatever items have left on the ground or in the air.
void sweep_hall(const Contest& contest) {
  Game& game = contest.game;
  mapgen::for_each_point(game.topology().size, [&](Point p) {
    const TerrainId ground = contest.claim.plots[p] == no_plot ? contest.def.walkway : contest.def.plot;
    remove_cloud(game, p);
    set_terrain(game, p, p == game.floor().exit ? contest.def.hatch : ground);
  });
}

void take_mark(const Contest& contest, int seat) {
  Game& game = contest.game;
  Actor* body = contest.body(seat);
  const Point mark = contest.claim.rounds[contest.claim.round].marks[seat];
  if (body == nullptr || body->at == mark) return;
  shake_off(game, *body, Trait::held);
  body->route.clear();
  if (Actor* other = game.actor_at(mark))
    swap_actors(game, *body, *other);
  else
    move_actor(game, *body, mark);
}

std::string round_call(const Contest& contest) {
  const RoundDef& round = contest.round();
  const char* weather =
      round.swaps > 0 ? (round.fog > 0 ? ": fog, and the marked plots swap as you walk" : ": the marked plots swap")
                      : (round.fog > 0 ? ": fog rolls in" : "");
  return fmt::format("Round {}{}. You have {} turns.", contest.claim.round + 1, weather, round.turns);
}

void tell_count(const Contest& contest) {
  const Plots& plots = contest.claim.plots;
  const int region = contest.claim.seats[0].region;
  const int points = points_for(plots, region);
  const std::string text = region == no_region ? "Time is up, and you have claimed nothing: no points."
                                               : fmt::format("{} has {} plots: you score {}.", region_letter(region),
                                                             std::ranges::count(plots, region_letter(region)), points);
  contest.game.events.push_back({.kind = EventKind::tally,
                                 .text = text,
                                 .tone = points >= 3 ? Tone::good : Tone::bad,
                                 .at = contest.game.player().at,
                                 .amount = points});
}

/// In a row beside the stairs, as far as that is free.
void lay_out_prizes(Game& game, const std::vector<Item>& items) {
  const Point exit = game.floor().exit;
  for (int i = 0; i < std::ssize(items); ++i) {
    const Point spot = game.topology().locate(exit + Point{i % 2 == 0 ? -1 - i / 2 : 1 + i / 2, 0}).value_or(exit);
    const auto cell = nearest_cell(game, spot, [&](Point p) { return p != exit && game.loot_at(p) == nullptr; });
    if (cell) game.floor().loot.push_back({.item = items[i], .at = *cell, .offer = prize_offer});
  }
}

void end_contest(const Contest& contest) {
  Game& game = contest.game;
  contest.claim.phase = ClaimPhase::over;
  for (int seat = 1; seat < claim_seats; ++seat)
    if (Actor* body = contest.body(seat)) remove_monster(game, *body);
  sweep_hall(contest);
  set_terrain(game, game.floor().exit, contest.def.stairs);

  const int place = place_of(contest.claim.seats, 0);
  const Prize& prize = contest.claim.prizes[place];
  game.world.coins += prize.coins;
  lay_out_prizes(game, prize.items);
  record_deed(game,
              fmt::format("Finished the Claim {}, with {} points", place_name(place), contest.claim.seats[0].points));
  const std::string winnings = prize.coins > 0 ? fmt::format(", and win {} coins", prize.coins) : "";
  say(game, fmt::format("You finish {}{}. The stairs open.", place_name(place), winnings), Tone::story);
}

}  // namespace

void start_next_round(const Contest& contest) {
  Game& game = contest.game;
  reset_for_round(contest.claim, contest.claim.round + 1);
  sweep_hall(contest);
  for (int seat = 0; seat < claim_seats; ++seat) take_mark(contest, seat);
  game.floor().sight_range = contest.round().sight_range();
  mapgen::for_each_point(game.topology().size, [&](Point p) {
    learn(game, p);
    if (contest.claim.plots[p] != no_plot) game.world.known_terrain[p] = {};
  });
  game.events.push_back(
      {.kind = EventKind::tally, .text = round_call(contest), .tone = Tone::story, .at = game.player().at});
}

void count_round(const Contest& contest) {
  Claim& claim = contest.claim;
  claim.phase = ClaimPhase::counted;
  claim.counted_on = contest.game.world.turn;
  claim.swapping.clear();
  contest.game.floor().sight_range = RoundDef{}.sight_range();
  score_round(claim.plots, claim.seats);
  tell_count(contest);
  if (claim.round + 1 == std::ssize(claim.rounds)) end_contest(contest);
}

}  // namespace underweave::claiming
