#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/content/basics.hpp"

namespace underweave {

/// Contestants in a Claim, and so regions on its board. Seat 0 is the player's.
inline constexpr int claim_seats = 4;
/// The Host's floor, in plots. A board leaves its first and last rows free.
inline constexpr Size host_hall{13, 9};

/// How a rival goes about a round.
NAMED_ENUM(Habit,
           hasty,     // Takes whichever region it has seen most of.
           surveyor,  // Looks about until it is sure.
           copycat,   // Follows the player, and takes the region that the player stands on.
           tracer,    // Follows the edge of one region until it knows its size.
           gambler,   // Takes the region with the longest edge in the fog.
           vulture,   // Looks about until the first banner is planted, then swoops.
           bluffer,   // A surveyor that may raise its banner once and not mean it.
           barger)    // Chases the player, and trades places once.

struct RivalDef {
  MonsterId monster;
  Habit habit = Habit::surveyor;
  /// Percent of a round's turns after which it settles for its best guess.
  Range patience{50, 50};
  /// Plots that it sees beyond others in fog.
  int keenness = 0;
  /// Its habit in a few words, for the sidebar.
  std::string knack;
  FIELDS(monster, habit, patience, keenness, knack)
};

struct RoundDef {
  int width = 9;
  int height = 5;
  std::vector<int> areas{9, 11, 12, 13};
  /// Rounder regions, which are easier to guess at.
  bool compact = false;
  int turns = 10;
  /// How far one sees, in plots; 0 for full light.
  int fog = 0;
  /// Pairs of plots that swap each turn.
  int swaps = 0;
  /// Turns for which the rivals stand and stare.
  int head_start = 0;
  FIELDS(width, height, areas, compact, turns, fog, swaps, head_start)

  int sight_range() const { return fog > 0 ? fog : host_hall.width + host_hall.height; }
};

struct PrizeDef {
  /// Items on offer, of which the player takes one.
  int choices = 1;
  /// Of those that can be enchanted.
  int level = 0;
  int coins = 0;
  /// Always among the choices.
  std::vector<ItemId> items;
  FIELDS(choices, level, coins, items)
};

/// The Claim on one of the Host's floors.
struct ClaimDef {
  std::vector<RivalDef> rivals;
  std::vector<RoundDef> rounds;
  /// For first place, second, and so on.
  std::vector<PrizeDef> prizes;
  /// One of these lies in the middle of the board.
  std::vector<ItemId> favours;
  TerrainId plot;
  TerrainId walkway;
  /// The exit, until it becomes `stairs`.
  TerrainId hatch;
  TerrainId stairs;
  FIELDS(rivals, rounds, prizes, favours, plot, walkway, hatch, stairs)
};

struct Content;

/// Why it cannot be played, as the end of a sentence about its floor; or nothing.
std::optional<std::string> claim_def_fault(const Content& content, const ClaimDef& claim);

}  // namespace underweave
