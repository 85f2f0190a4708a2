#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "game/rules/play.hpp"
#include "game/run/recording.hpp"

namespace underweave {

/// The whole game at any move of a recording, by playing its commands again from the nearest snapshot.
class Rerun {
 public:
  explicit Rerun(const Recording& recording) : recording_(recording) {}

  /// Null if that move was made under other rules, or does not come out as recorded. Valid until the next call.
  /// Throws BadInput if the recording proves unsound.
  const Play* at(int move);

 private:
  const Recording& recording_;
  std::unique_ptr<Play> play_;
  std::size_t stretch_ = 0;
  std::vector<Move> moves_;
  int moves_made_ = 0;
};

struct Verdict {
  /// Played again and found alike.
  int moves = 0;
  int turns = 0;
  /// Made under other rules, and so passed over.
  int foreign_moves = 0;
  /// Of the last state that was reached; none if all of the recording is foreign.
  std::optional<std::uint64_t> hash;
  std::optional<int> first_differing_turn;
};

/// Plays a recording's commands again from its seed, comparing the state after each. Throws BadInput.
Verdict verify(const Recording& recording);

}  // namespace underweave
