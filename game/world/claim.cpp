#include "game/world/claim.hpp"

#include <algorithm>

namespace underweave {
namespace {

bool is_in_hall(Point p) { return host_hall.contains(p); }

bool is_whole_board(const Plots& plots) {
  return plots.size() == host_hall &&
         std::ranges::all_of(plots, [](char plot) { return plot == no_plot || region_of(plot) != no_region; });
}

bool are_sound(const std::vector<Tally>& tallies) {
  return tallies.size() == claim_seats &&
         std::ranges::all_of(tallies, [](Tally tally) { return Range{0, host_hall.area()}.contains(tally.least); });
}

bool is_sound_round(const ClaimRound& round) {
  return is_whole_board(round.plots) && round.marks.size() == claim_seats &&
         std::ranges::all_of(round.marks, is_in_hall) && round.patience.size() == claim_seats - 1;
}

bool is_sound_seat(const Seat& seat) {
  return Range{no_region, claim_seats - 1}.contains(seat.region) && is_in_hall(seat.banner) && seat.signal == no_region;
}

bool is_sound_rival(const Rival& rival) {
  return rival.seen.size() == host_hall && are_sound(rival.tallies) && is_in_hall(rival.lead.value_or(Point{})) &&
         Range{-999, 999}.contains(rival.effort);
}

bool has_sound_progress(const Claim& claim, const ClaimDef& def) {
  const int last = static_cast<int>(def.rounds.size()) - (claim.phase == ClaimPhase::counted ? 2 : 1);
  if (!Range{0, last}.contains(claim.round)) return false;
  const int unfinished = claim.phase == ClaimPhase::racing ? 1 : 0;
  const Range points{0, points_by_rank[0] * (claim.round + 1 - unfinished)};
  return Range{0, def.rounds[claim.round].turns - unfinished}.contains(claim.elapsed) &&
         std::ranges::all_of(claim.seats, [&](const Seat& seat) { return points.contains(seat.points); });
}

}  // namespace

void reset_for_round(Claim& claim, int round) {
  claim.phase = ClaimPhase::racing;
  claim.round = round;
  claim.elapsed = 0;
  claim.plots = claim.rounds[round].plots;
  claim.swapping.clear();
  claim.tallies.assign(claim_seats, {});
  claim.seats.resize(claim_seats);
  for (Seat& seat : claim.seats) seat = {.points = seat.points};
  Rival fresh{.seen = claim.plots, .tallies = claim.tallies};
  for (char& plot : fresh.seen) plot = plot == no_plot ? no_plot : unseen_plot;
  claim.rivals.assign(claim_seats - 1, fresh);
}

bool is_sound(const Claim& claim, const ClaimDef& def) {
  using std::ranges::all_of;
  return claim.rounds.size() == def.rounds.size() && all_of(claim.rounds, is_sound_round) &&
         claim.prizes.size() == claim_seats &&
         all_of(claim.prizes, [](const Prize& prize) { return Range{0, 9999}.contains(prize.coins); }) &&
         has_sound_progress(claim, def) && is_whole_board(claim.plots) && claim.swapping.size() % 2 == 0 &&
         all_of(claim.swapping, is_in_hall) && claim.seats.size() == claim_seats &&
         all_of(claim.seats, is_sound_seat) && claim.rivals.size() == claim_seats - 1 &&
         all_of(claim.rivals, is_sound_rival) && are_sound(claim.tallies);
}

}  // namespace underweave
