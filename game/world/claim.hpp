#pragma once

#include <vector>

#include "game/world/actor.hpp"

namespace underweave {

/// One round, as the floor was built.
struct ClaimRound {
  /// Of mapgen's split.
  int seed = 0;
  /// The size of the floor, with the board in its middle.
  Plots plots;
  /// Where each seat starts.
  std::vector<Point> marks;
  /// For each rival, the turn on which it settles for its best guess.
  std::vector<int> patience;
  FIELDS(seed, plots, marks, patience)
};

struct Prize {
  /// The player takes one.
  std::vector<Item> items;
  int coins = 0;
  FIELDS(items, coins)
};

/// What a rival knows and intends in this round. Its body is the neutral monster of its kind.
struct Rival {
  Plots seen;
  std::vector<Tally> tallies;
  /// Where it last saw the player.
  std::optional<Point> lead;
  /// Time in hand, in hundredths of a turn.
  int effort = 0;
  /// The World::turn on which it raised its banner, while that is up.
  std::optional<int> raised_on;
  /// Whether the banner that is up is a bluff.
  bool bluffing = false;
  /// It has had its bluff or its barge.
  bool trick_spent = false;
  FIELDS(seen, tallies, lead, effort, raised_on, bluffing, trick_spent)
};

/// The state of the Claim.
struct Claim {
  std::vector<ClaimRound> rounds;
  /// By place.
  std::vector<Prize> prizes;

  ClaimPhase phase = ClaimPhase::racing;
  int round = 0;
  /// Turns gone in this round.
  int elapsed = 0;
  /// The World::turn of the last count, which stays on show until the player acts again.
  int counted_on = 0;
  /// The board as it is now.
  Plots plots;
  /// Pairs of plots that swap as this turn ends.
  std::vector<Point> swapping;
  /// The player's first. Seat::signal is left to the view.
  std::vector<Seat> seats;
  std::vector<Rival> rivals;
  /// What the player had found out when plots were last lost to the fog.
  std::vector<Tally> tallies;

  FIELDS(rounds, prizes, phase, round, elapsed, counted_on, plots, swapping, seats, rivals, tallies)
};

/// Lays out a round's board, takes up the banners and empties every memory. Points are kept.
void reset_for_round(Claim& claim, int round);

/// Whether it is safe to play on, by that definition. Its prizes' items are not looked at.
bool is_sound(const Claim& claim, const ClaimDef& def);

}  // namespace underweave
