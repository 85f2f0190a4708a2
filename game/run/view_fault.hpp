#pragma once

#include <optional>
#include <string>

#include "game/content/content.hpp"
#include "game/protocol/player_view.hpp"

namespace underweave {

/// What is impossible about a view that came from a file, or nothing. A view without a fault is safe to draw.
std::optional<std::string> view_fault(const Content& content, const PlayerView& view);

}  // namespace underweave
