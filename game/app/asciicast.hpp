#pragma once

#include <functional>
#include <string_view>

#include "game/run/recording.hpp"

namespace underweave {

/// Hands `write` an asciicast v2 file, a line at a time: an 80x24 screen, from `first_move` to the end, at `speed`
/// moves a second. Throws BadInput if the recording proves unsound.
void write_asciicast(const Recording& recording, int first_move, int speed,
                     const std::function<void(std::string_view)>& write);

}  // namespace underweave
