#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "game/content/claim_def.hpp"

namespace underweave {

/// One character a cell: a region's letter, from 'A', or one of the two below.
using Plots = Layer<char>;
inline constexpr char no_plot = '.';
inline constexpr char unseen_plot = '?';

/// Regions are numbered from 0.
inline constexpr int no_region = -1;
constexpr char region_letter(int region) { return static_cast<char>('A' + region); }
constexpr int region_of(char plot) { return plot >= 'A' && plot < 'A' + claim_seats ? plot - 'A' : no_region; }

/// After the last round's count the Claim is `over`.
NAMED_ENUM(ClaimPhase, racing, counted, over)

/// What someone has found out about a region's area. It stays true however the plots swap.
struct Tally {
  int least = 0;
  bool exact = false;
  FIELDS(least, exact)

  friend bool operator==(Tally, Tally) = default;
};

/// What everyone knows of a contestant.
struct Seat {
  /// From the rounds that have been counted.
  int points = 0;
  /// Its claim in this round, and where the banner stands.
  int region = no_region;
  Point banner;
  /// The region that it has raised its banner over, and will claim on its next turn.
  int signal = no_region;
  FIELDS(points, region, banner, signal)
};

/// What the player knows of the Claim.
struct ClaimView {
  ClaimPhase phase = ClaimPhase::racing;
  /// From 0; an index into ClaimDef::rounds.
  int round = 0;
  int turns_left = 0;
  /// The size of the floor. A plot that swaps out of sight is unseen again.
  Plots plots;
  /// By region.
  std::vector<Tally> tallies;
  /// The player's, and then one for each of ClaimDef::rivals.
  std::vector<Seat> seats;
  /// Plots in sight that will swap as this turn ends.
  std::vector<Point> swapping;
  FIELDS(phase, round, turns_left, plots, tallies, seats, swapping)
};

inline constexpr std::array<int, claim_seats> points_by_rank{5, 3, 2, 1};

/// By the rank of `area` among a board's `areas`.
int points_for(int area, std::span<const int> areas);
/// What a claim on a region of a board in full view is worth; 0 for no claim.
int points_for(const Plots& plots, int region);
/// Adds each seat's points for the round.
void score_round(const Plots& plots, std::span<Seat> seats);

/// 0 for first. Equal points share the better place.
int place_of(std::span<const Seat> seats, int seat);
/// "first" to "fourth".
std::string_view place_name(int place);

/// The seat that has claimed a region, if one has.
std::optional<int> owner_of(std::span<const Seat> seats, int region);

}  // namespace underweave
