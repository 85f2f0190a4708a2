#pragma once

#include <optional>

#include "mapgen/cli/source.hpp"
#include "mapgen/screen/console.hpp"

namespace mapgen::cli {

struct WatchRequest {
  std::optional<Seed> seed;
  /// Steps a second; 0 suits it to the generator.
  int speed = 0;
  bool paused = false;
  /// Leaves out the steps, as `mapgen view` does.
  bool only_result = false;
};

Options describe(WatchRequest& request);

/// Animates the making of a map, and of the next ones if asked, until the user leaves. Returns the last seed shown.
Seed watch_on(Console& console, const Source& source, const WatchRequest& request);

/// The same on the terminal; afterwards prints the command for the last map. Returns the exit status.
int watch(const Source& source, const WatchRequest& request);

}  // namespace mapgen::cli
