#include "game/bot/claim/claim_bot.hpp"

#include <algorithm>
#include <climits>

#include "game/protocol/claim_survey.hpp"
#include "game/protocol/knowledge.hpp"

namespace underweave {
namespace {

/// Percent chance of standing on the best free region, at which the reasoner claims it.
constexpr int confident_of_region = 75;

/// One decision in a round.
struct Claimant {
  const Content& content;
  const PlayerView& view;
  const ClaimView& claim;
  const RoundDef& round;

  int underfoot() const { return region_of(claim.plots[view.you.at]); }

  /// A region under another's raised banner can be had only by claiming it now.
  PerRegion<bool> free_regions() const {
    PerRegion<bool> free{true, true, true, true};
    for (const Seat& seat : claim.seats) {
      if (seat.region != no_region) free[seat.region] = false;
      if (seat.signal != no_region && seat.signal != underfoot()) free[seat.signal] = false;
    }
    return free;
  }

  /// Steps to the nearest known plot of a region; more than a round has if none is known.
  int steps_to(int region) const {
    const auto plot = nearest_plot(claim.plots, view.you.at, region);
    return plot ? view.topology.distance(view.you.at, *plot) : round.turns;
  }

  /// Of steps that are equally short, it takes one that keeps to `region`, and then the straightest.
  Command walk_to(Point goal, int region = no_region) const {
    Command best;
    std::array least{INT_MAX, 0, 0};
    if (view.you.profile.has(Trait::held)) return best;
    for (const Direction direction : view.topology.moves()) {
      auto to = step_across(ground_of(content, view), view.you.at, direction);
      if (!to || ground_of(content, view).is_obstacle(*to) || hazard_at(content, view, *to) != Hazard::none) continue;
      const bool strays = region != no_region && region_of(claim.plots[*to]) != region;
      const std::array cost{view.topology.distance(*to, goal), strays ? 1 : 0,
                            view.topology.distance_squared(*to, goal)};
      if (cost >= least) continue;
      least = cost;
      best = Command::move(direction);
    }
    return best;
  }

  Command look_about(int along = no_region) const {
    const auto lookout = best_lookout(claim.plots, view.you.at, round.sight_range(), along);
    return lookout ? walk_to(*lookout, along) : Command{};
  }

  Command go_and_claim(int region) const {
    if (region == no_region) return {};
    if (underfoot() == region) return {Verb::claim};
    const auto plot = nearest_plot(claim.plots, view.you.at, region);
    return plot ? walk_to(*plot) : look_about();
  }

  /// The free region with the best prospect, each step to it costing `toll` hundredths of a point.
  int favourite(const PerRegion<Prospect>& odds, int toll) const {
    PerRegion<int> worth{};
    for (int region = 0; region < claim_seats; ++region) {
      const int steps = steps_to(region);
      worth[region] = steps < claim.turns_left ? 1000 + odds[region].points - toll * steps : -steps;
    }
    return pick_region(worth, free_regions());
  }

  PerRegion<Prospect> odds() const { return prospects(claim.plots, claim.tallies, round.areas, free_regions()); }
};

Command claim_the_nearest(const Claimant& me) {
  PerRegion<int> closeness{};
  for (int region = 0; region < claim_seats; ++region) closeness[region] = -me.steps_to(region);
  return me.go_and_claim(pick_region(closeness, me.free_regions()));
}

Command survey_until_the_limit(const Claimant& me) {
  const int favourite = me.favourite(me.odds(), 0);
  const bool must_go = favourite != no_region && me.steps_to(favourite) + 3 >= me.claim.turns_left;
  return must_go ? me.go_and_claim(favourite) : me.look_about();
}

Command reason_it_out(const Claimant& me) {
  const PerRegion<Prospect> odds = me.odds();
  const int favourite = me.favourite(odds, 12);
  if (favourite == no_region) return {};
  const auto wants = [&](const Seat& seat) { return seat.signal == favourite; };
  const bool contested = std::ranges::any_of(me.claim.seats, wants);
  // It asks for less certainty as the rivals' patience wears out.
  const int needed = confident_of_region - 55 * (me.round.turns - me.claim.turns_left) / me.round.turns;
  const bool must_go = me.steps_to(favourite) + 3 >= me.claim.turns_left;
  return contested || must_go || odds[favourite].best >= needed ? me.go_and_claim(favourite) : me.look_about(favourite);
}

}  // namespace

std::optional<Command> claim_command(const Content& content, const PlayerView& view, ClaimStyle style) {
  if (!view.claim || view.claim->phase == ClaimPhase::over) return std::nullopt;
  if (view.claim->phase == ClaimPhase::counted) return Command{Verb::claim};
  const Claimant me{content, view, *view.claim, content[view.floor].claim->rounds[view.claim->round]};
  switch (style) {
    case ClaimStyle::nearest: return claim_the_nearest(me);
    case ClaimStyle::surveying: return survey_until_the_limit(me);
    case ClaimStyle::reasoning: break;
  }
  return reason_it_out(me);
}

}  // namespace underweave
