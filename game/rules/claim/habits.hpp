#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/protocol/claim_survey.hpp"
#include "game/world/claim.hpp"

// What a rival decides. Nothing here can reach the real board.

namespace underweave::claiming {

/// All that a rival has to go on.
struct Outlook {
  Habit habit = Habit::surveyor;
  const Rival& memory;
  std::span<const int> areas;
  Point at;
  /// How far it sees.
  int radius = 1;
  /// Regions that nobody has claimed or signalled.
  PerRegion<bool> free{};
  /// Where it sees others standing.
  std::vector<Point> crowd;
  bool sees_player = false;
  bool banner_planted = false;
  /// Its patience, or the round, has nearly run out.
  bool late = false;
};

struct Plan {
  enum class Kind : std::uint8_t { stay, walk, raise, bluff, barge };
  Kind kind = Kind::stay;
  /// For `walk`.
  Point goal;
};

Plan decide(const Outlook& outlook, Rng& rng);

}  // namespace underweave::claiming
