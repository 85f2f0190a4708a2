#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace underweave {

/// A bug report as plain text, which names no user and no path. `run` is a run's file in any state, or empty if there
/// is none; `move` is the moment to report, if not the last; `terminal` is a line of facts.
/// Given the run's `path`, it also names a command that crashed.
std::string report_text(const std::string& run, std::optional<int> move, std::string_view terminal,
                        const std::string& path = "");

/// A run's file, and where to open it.
struct Replayable {
  std::string run;
  std::optional<int> move;
};

/// Takes the run out of a report, however its line ends or indents were changed on the way. Any other file is passed
/// on as it is. Throws BadInput.
Replayable unwrap_report(std::string file);

}  // namespace underweave
