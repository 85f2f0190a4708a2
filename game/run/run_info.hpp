#pragma once

#include <cstdint>
#include <string>

#include "game/world/world.hpp"

namespace underweave {

/// How a run came about. `practice` is a daily played again, and `takeover` starts from a moment of a recording.
NAMED_ENUM(Mode, run, daily, practice, floor, tutorial, takeover, bot)

/// What stands at the head of a run's file, and is all that a list of runs needs.
struct RunInfo {
  Mode mode = Mode::run;
  std::string seed;
  Difficulty difficulty = Difficulty::normal;
  /// Seconds since 1970, UTC; 0 for a bot's game, whose file depends on nothing but the game.
  std::int64_t started = 0;
  bool modded = false;
  int depth = 1;
  int turn = 0;
  Outcome outcome = Outcome::playing;
  std::string cause;
  int score = 0;
  FIELDS(mode, seed, difficulty, started, modded, depth, turn, outcome, cause, score)

  /// Takes all that a world can tell.
  void note(const World& world);

  bool finished() const { return outcome != Outcome::playing; }
  /// Whether its score counts in the history.
  bool scored() const { return !modded && (mode == Mode::run || mode == Mode::daily); }
};

}  // namespace underweave
