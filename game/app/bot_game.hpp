#pragma once

#include <cstdint>
#include <string>

#include "game/bot/bot.hpp"
#include "game/run/run.hpp"

namespace underweave {

struct BotPlan {
  BotStyle style = BotStyle::smart;
  Build build = Build::any;
  Difficulty difficulty = Difficulty::normal;
  /// Where it starts; below 1 it has a kit to match.
  int depth = 1;
  bool record = false;
  /// Also play the game saved and resumed at random turns, and then replay it.
  bool check = false;
};

struct BotGame {
  /// If it is not finished, it has stalled or met a fault.
  RunInfo info;
  std::uint64_t hash = 0;
  /// The run's file, if the plan records or checks.
  std::string recording;
  int resumptions = 0;
  /// The first broken invariant, or the first difference that a check found.
  std::string fault;
};

/// The monkey's games, and all that are checked, have the world's invariants checked every turn.
BotGame play_bot_game(const SharedContent& content, const mapgen::Seed& seed, const BotPlan& plan);

}  // namespace underweave
