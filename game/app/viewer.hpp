#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/app/bot_game.hpp"
#include "game/app/sitting.hpp"
#include "game/ui/play/game_screen.hpp"

namespace underweave {

inline constexpr int usual_replay_speed = 8;

struct Showing {
  /// A run's file.
  std::string run;
  /// If given, it opens there and is paused.
  std::optional<int> move;
  /// In moves a second.
  int speed = usual_replay_speed;
  /// For a game that is still being played: its file with more moves in it, or nothing once there are no more.
  std::function<std::optional<std::string>()> longer;
};

/// The replay viewer, until the player leaves. Throws BadInput if the recording proves unsound.
void show_replay(Sitting& sitting, Showing showing);

/// The same, on a game that the bot plays as it goes.
void watch_bot(Sitting& sitting, const mapgen::Seed& seed, const BotPlan& plan);

/// Makes a screen's log what it was at the playback's moment.
void catch_up_log(GameScreen& screen, const Playback& playback);

}  // namespace underweave
