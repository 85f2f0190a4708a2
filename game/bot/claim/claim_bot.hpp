#pragma once

#include <optional>

#include "game/content/content.hpp"
#include "game/protocol/command.hpp"
#include "game/protocol/player_view.hpp"

namespace underweave {

NAMED_ENUM(ClaimStyle,
           reasoning,  // Weighs what it has seen against what the rivals may take.
           nearest,    // Claims the nearest free region.
           surveying)  // Looks about until the limit, then claims the best that is left.

/// The next command in the Claim, or nothing once it is over or on any other floor. It uses no items.
std::optional<Command> claim_command(const Content& content, const PlayerView& view, ClaimStyle style);

}  // namespace underweave
