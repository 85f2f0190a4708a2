#pragma once

#include <string>

#include "game/rules/play.hpp"
#include "game/run/playback.hpp"

namespace underweave {

/// "Killed by an eel", "Won", "In play".
std::string fate_text(const RunInfo& info);

/// The pack, the pocket and the coins, a line to each thing.
std::string belongings_text(const Content& content, const PlayerView& view);

/// The floor as the player knows it, in ASCII.
std::string known_floor_text(const Content& content, const PlayerView& view);

/// The last few messages, a line to each, under their turns.
std::string last_messages_text(const Messages& messages);

/// The story of a finished run, as plain text to keep or to share.
std::string morgue_text(const Play& play, const RunInfo& info, const Messages& messages);

}  // namespace underweave
