#include "game/party/party.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/protocol/claim_board.hpp"
#include "game/protocol/claim_survey.hpp"
#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {
namespace {

constexpr int party_tick = 10;
constexpr int longest_signal = 1000;

/// Each has the closest areas that its board allows.
const RoundDef& party_board(int round) {
  static const std::array<RoundDef, party_rounds> boards{{{.compact = true},
                                                          {},
                                                          {.width = 10, .areas = {11, 12, 13, 14}},
                                                          {.width = 11, .areas = {12, 13, 14, 16}},
                                                          {.width = 13, .areas = {14, 16, 17, 18}}}};
  return boards[round];
}

/// "--clock N", which also takes "off".
mapgen::Option clock_option(int& seconds) {
  mapgen::Option option =
      mapgen::number_option("clock", seconds, 0, longest_party_clock, "Seconds in a round; with off, claim in turn");
  option.takes += "|off";
  option.set = [number = option.set](std::string_view typed) {
    number(mapgen::lowercase(mapgen::trimmed(typed)) == "off" ? "0" : typed);
  };
  return option;
}

}  // namespace

mapgen::Options describe(PartyOptions& options) {
  return {mapgen::number_option("players", options.players, 1, claim_seats, "People at the keyboard"),
          clock_option(options.clock),
          mapgen::number_option("rivals", options.rivals, 1, 3, "The act whose rivals take the empty seats")};
}

const std::vector<RivalDef>& party_rivals(const Content& content, int act) {
  for (const FloorDef& floor : content.floors)
    if (floor.claim && --act == 0) return floor.claim->rivals;
  throw mapgen::BadInput("there are no rivals for that act; choose a lower one");
}

Party::Party(const Content& content, PartyOptions options)
    : options_(std::move(options)), rivals_(party_rivals(content, options_.rivals)) {
  mapgen::check_ranges(describe(options_));
  if (!options_.seed) options_.seed = mapgen::Seed::random();
  view_.seats.resize(claim_seats);
  deal(0);
}

const std::vector<int>& Party::areas() const { return party_board(view_.round).areas; }

const RivalDef* Party::rival(int seat) const {
  return seat < options_.players ? nullptr : &rivals_[seat - options_.players];
}

std::optional<int> Party::turn() const {
  if (options_.clock > 0 || view_.phase != ClaimPhase::racing) return std::nullopt;
  return *std::ranges::find_if(order_, [&](int seat) { return view_.seats[seat].region == no_region; });
}

bool Party::claim(int seat, int region) {
  Seat& claimant = view_.seats[seat];
  if (view_.phase != ClaimPhase::racing || region == no_region || claimant.region != no_region ||
      owner_of(view_.seats, region) || turn().value_or(seat) != seat)
    return false;
  const Point middle = view_.plots.size().centre();
  claimant = {claimant.points, region, nearest_plot(view_.plots, middle, region).value_or(middle)};
  for (int other = options_.players; other < claim_seats; ++other) {
    Hunch& hunch = hunches_[other];
    const bool swoops = rival(other)->habit == Habit::vulture && hunch.due > now_ + signal_time();
    const bool was_beaten = view_.seats[other].signal == region;
    if (was_beaten) view_.seats[other].signal = no_region;
    if (swoops || was_beaten || options_.clock == 0) hunch.due = now_ + signal_time() / 2;
  }
  if (!std::ranges::contains(view_.seats, no_region, &Seat::region)) end_round();
  return true;
}

void Party::pass_time(int milliseconds) {
  for (; milliseconds > 0 && view_.phase == ClaimPhase::racing; milliseconds -= party_tick) {
    now_ += std::min(milliseconds, party_tick);
    for (int seat = options_.players; seat < claim_seats; ++seat)
      if (view_.seats[seat].region == no_region && hunches_[seat].due <= now_ && turn().value_or(seat) == seat)
        let_rival_act(seat);
    if (options_.clock > 0 && milliseconds_left() <= 0 && view_.phase == ClaimPhase::racing) end_round();
  }
}

void Party::next_round() {
  if (view_.phase == ClaimPhase::counted) deal(view_.round + 1);
}

/// A seed's boards are the same whoever plays, and however.
void Party::deal(int round) {
  rng_ = Rng(options_.seed->value).stream("party", round);
  now_ = 0;
  view_.phase = ClaimPhase::racing;
  view_.round = round;
  view_.plots = deal_board(party_board(round), rng_.below(1'000'000'000)).tiles;
  view_.tallies.assign(claim_seats, {});
  hunches_.clear();
  order_.clear();
  for (int seat = 0; seat < claim_seats; ++seat) {
    view_.seats[seat] = {.points = view_.seats[seat].points};
    hunches_.push_back(rival(seat) != nullptr ? form_hunch(*rival(seat)) : Hunch{});
    order_.push_back((seat + round) % claim_seats);
  }
  std::ranges::stable_sort(order_, {}, [&](int seat) { return view_.seats[seat].points; });
}

/// The sooner it claims, the worse it counts.
Party::Hunch Party::form_hunch(const RivalDef& rival) {
  const int patience = rival.patience.roll(rng_);
  const int error = std::max(1, (100 - patience) / 15 - rival.keenness - (options_.rivals - 1) / 2);
  const int latest = options_.clock * 1000 - 3 * signal_time();
  Hunch hunch{.due = options_.clock == 0 ? signal_time() / 2 : std::min(latest, options_.clock * 10 * patience)};
  for (int region = 0; region < claim_seats; ++region)
    hunch.areas.push_back(static_cast<int>(std::ranges::count(view_.plots, region_letter(region))) +
                          rng_.between(-error, error));
  hunch.bluffs = rival.habit == Habit::bluffer && rng_.chance(50);
  return hunch;
}

void Party::let_rival_act(int seat) {
  Hunch& hunch = hunches_[seat];
  int& signal = view_.seats[seat].signal;
  if (signal != no_region && !std::exchange(hunch.bluffs, false) && claim(seat, signal)) return;
  signal = no_region;
  PerRegion<bool> free{};
  PerRegion<int> worth{};
  for (int region = 0; region < claim_seats; ++region) {
    free[region] = !owner_of(view_.seats, region) && !std::ranges::contains(view_.seats, region, &Seat::signal);
    worth[region] = hunch.bluffs ? -hunch.areas[region] : hunch.areas[region];
  }
  signal = pick_region(worth, free);
  hunch.due = now_ + signal_time();
}

void Party::end_round() {
  score_round(view_.plots, view_.seats);
  update_tallies(view_.plots, view_.tallies);
  view_.phase = view_.round + 1 == party_rounds ? ClaimPhase::over : ClaimPhase::counted;
}

int Party::signal_time() const {
  return options_.clock == 0 ? longest_signal : std::min(longest_signal, options_.clock * 100);
}

}  // namespace underweave
