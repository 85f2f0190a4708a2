#include "game/rules/claim/shifting.hpp"

#include <algorithm>
#include <utility>

#include "game/protocol/claim_survey.hpp"
#include "mapgen/generators/split.hpp"

namespace underweave::claiming {
namespace {

constexpr int tries_per_swap = 200;

/// A plot stays put under a banner, planted or raised.
bool is_pinned(const Contest& contest, Point p) {
  for (int seat = 0; seat < claim_seats; ++seat) {
    if (contest.has_claimed(seat) && contest.claim.seats[seat].banner == p) return true;
    if (contest.signal(seat) != no_region && contest.body(seat)->at == p) return true;
  }
  return contest.claim.plots[p] == no_plot;
}

void swap_marked_plots(const Contest& contest) {
  Claim& claim = contest.claim;
  const std::vector<Point> marked = std::exchange(claim.swapping, {});
  if (!marked.empty()) update_tallies(contest.known_plots(), claim.tallies);
  for (std::size_t i = 0; i < marked.size(); i += 2) {
    const Point a = marked[i];
    const Point b = marked[i + 1];
    if (is_pinned(contest, a) || is_pinned(contest, b) || !mapgen::try_swap(claim.plots, a, b)) continue;
    for (const Point p : {a, b}) {
      contest.game.world.known_terrain[p] = {};
      for (Rival& rival : claim.rivals) rival.seen[p] = unseen_plot;
    }
  }
}

void mark_plots(const Contest& contest) {
  Claim& claim = contest.claim;
  const Topology& topology = contest.game.topology();
  const auto any_cell = [&] { return topology.point(contest.game.rng().below(topology.size.area())); };
  const auto can_move = [&](Point p) { return !is_pinned(contest, p) && !std::ranges::contains(claim.swapping, p); };
  Plots trial = claim.plots;
  const int wanted = contest.round().swaps;
  for (int tries = 0; tries < wanted * tries_per_swap && std::ssize(claim.swapping) < 2 * wanted; ++tries) {
    const Point a = any_cell();
    const Point b = any_cell();
    if (can_move(a) && can_move(b) && touches_region(trial, a, region_of(trial[b])) &&
        touches_region(trial, b, region_of(trial[a])) && mapgen::try_swap(trial, a, b))
      claim.swapping.insert(claim.swapping.end(), {a, b});
  }
}

}  // namespace

void shift_plots(const Contest& contest) {
  swap_marked_plots(contest);
  mark_plots(contest);
}

}  // namespace underweave::claiming
