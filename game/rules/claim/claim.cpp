#include "game/rules/claim/claim.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/content/wording.hpp"
#include "game/protocol/claim_survey.hpp"
#include "game/rules/claim/rivals.hpp"
#include "game/rules/claim/rounds.hpp"
#include "game/rules/claim/shifting.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/statuses.hpp"

namespace underweave {
namespace claiming {
namespace {

constexpr int warning_turns = 3;

bool is_settled(const Contest& contest) {
  for (int seat = 0; seat < claim_seats; ++seat)
    if (!contest.has_claimed(seat) && contest.body(seat) != nullptr) return false;
  return true;
}

void race_one_turn(const Contest& contest) {
  rivals_turn(contest);
  shift_plots(contest);
  ++contest.claim.elapsed;
  if (contest.turns_left() <= 0 || is_settled(contest))
    count_round(contest);
  else if (contest.turns_left() == warning_turns && !contest.has_claimed(0))
    say(contest.game, fmt::format("{} turns left to claim!", warning_turns), Tone::danger);
}

/// The rivals finish at once. No time passes for the player, who has nothing left to decide.
void play_out(const Contest& contest) {
  while (contest.claim.phase == ClaimPhase::racing) {
    for (int seat = 1; seat < claim_seats; ++seat)
      if (Actor* body = contest.body(seat)) body_turn(contest.game, *body);
    race_one_turn(contest);
  }
}

}  // namespace
}  // namespace claiming

Acted claim_action(Game& game) {
  if (!game.floor().claim) return "There is nothing to claim here.";
  const claiming::Contest contest(game);
  if (contest.claim.phase == ClaimPhase::over) return "The Claim is over.";
  if (contest.claim.phase == ClaimPhase::racing) {
    const int region = contest.region_at(game.player().at);
    if (region == no_region) return "Step onto a region first.";
    if (const auto owner = owner_of(contest.claim.seats, region))
      return fmt::format("{} has claimed {}.", capitalised(contest.name(*owner)), region_letter(region));
  }
  ++game.world.turn;
  if (contest.claim.phase == ClaimPhase::counted) {
    claiming::start_next_round(contest);
  } else {
    contest.plant(0);
    claiming::play_out(contest);
  }
  return 0;
}

void claim_turn(Game& game) {
  if (!game.floor().claim || game.floor().claim->phase == ClaimPhase::over) return;
  const claiming::Contest contest(game);
  // The weave does not tighten while the Claim is on.
  game.world.arrived = std::min(game.world.clock, game.world.arrived + turn_length);
  if (contest.claim.phase == ClaimPhase::racing)
    claiming::race_one_turn(contest);
  else if (game.world.turn != contest.claim.counted_on)
    claiming::start_next_round(contest);
}

void observe_claim(Game& game, PlayerView& view) {
  if (!game.floor().claim) return;
  const claiming::Contest contest(game);
  const Claim& claim = contest.claim;
  ClaimView& seen = view.claim.emplace(
      ClaimView{claim.phase, claim.round, contest.turns_left(), contest.known_plots(), claim.tallies, claim.seats});
  update_tallies(seen.plots, seen.tallies);
  for (int seat = 1; seat < claim_seats; ++seat) {
    seen.seats[seat].signal = contest.signal(seat);
    if (seen.seats[seat].signal == no_region) continue;
    if (const Point p = contest.body(seat)->at; view.sight[p] != sight::none)
      view.omens.push_back({p, OmenKind::banner});
  }
  for (const Point p : claim.swapping)
    if (view.sight[p] != sight::none) seen.swapping.push_back(p);
}

}  // namespace underweave
