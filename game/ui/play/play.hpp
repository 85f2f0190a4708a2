#pragma once

#include <functional>
#include <string>

#include "game/protocol/session.hpp"
#include "game/ui/ui.hpp"

namespace underweave {

struct PlayOptions {
  /// Answers the report key: writes the file, and returns a sentence that says where it is or what went wrong.
  std::function<std::string()> report;
  /// Asked once the run is over, for the foot of its last screen: its place among the scores, where its morgue file is.
  std::function<std::string()> epilogue;
  /// Shows the tutorial's lessons in place of hints.
  bool tutorial = false;
  /// The first news, if any.
  std::string greeting;
};

/// Lets the player play until the run ends, they leave it, or the console hangs up; the session's outcome and
/// Ui::ended() tell which. Session::warning() stays on screen for as long as it has words.
void play(Ui& ui, Session& session, const PlayOptions& options = {});

}  // namespace underweave
