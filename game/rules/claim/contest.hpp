#pragma once

#include <string>

#include "game/rules/game.hpp"

namespace underweave::claiming {

/// The Claim of the present floor, which must have one.
struct Contest {
  explicit Contest(Game& of) : game(of), claim(*of.floor().claim), def(*of.content[of.floor().def].claim) {}

  Game& game;
  Claim& claim;
  const ClaimDef& def;

  const RoundDef& round() const { return def.rounds[claim.round]; }
  int turns_left() const { return round().turns - claim.elapsed; }
  int region_at(Point p) const { return region_of(claim.plots[p]); }
  bool has_claimed(int seat) const { return claim.seats[seat].region != no_region; }

  /// Null for a rival that is dead, tamed or transformed, and so out of the running.
  Actor* body(int seat) const;
  /// "you", "the magpie". The Host calls out every name, whoever is in sight.
  std::string name(int seat) const;
  /// The region under a seat's raised banner, or no_region.
  int signal(int seat) const;

  /// The board as the player knows it.
  Plots known_plots() const;
  /// Claims the free region that a seat stands on. Everyone learns that plot.
  void plant(int seat) const;
};

}  // namespace underweave::claiming
