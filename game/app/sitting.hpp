#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/run/run.hpp"
#include "game/ui/ui.hpp"

namespace underweave {

/// A player's time at the terminal, through any number of games.
struct Sitting {
  Ui& ui;
  Store store;
  /// For new games. With none they have the shipped content, and the difficulty of the settings.
  SharedContent mods;
  std::optional<Difficulty> difficulty;
  /// To print once the terminal is given back.
  std::vector<std::string> farewell;

  SharedContent content() const { return mods ? mods : content_with({}); }

  /// Each lasts until the run ends or the player leaves it. `setup` gets its difficulty here.
  void play_new(Setup setup, Mode mode);
  void play_run(Run& run);
  /// Goes on with today's run if it has been started. After the first, tries are unscored.
  void play_daily();
  void play_tutorial();

  /// Writes a report on a run's file, and returns what to tell the player.
  std::string report(const std::string& run, std::optional<int> move);
};

/// Takes over the terminal for `activity`, and returns the exit status.
int sit_down(const std::function<void(Sitting&)>& activity);

/// What the environment says about the terminal, for a report.
std::string terminal_facts();

}  // namespace underweave
