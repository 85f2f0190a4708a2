#pragma once

#include <optional>

#include "game/rules/actions.hpp"

namespace underweave {

/// The commands that name a slot of the pack.
Acted item_action(Game& game, const Command& command);

/// The question that the player must answer before anything else, if there is one.
std::optional<Choice> pending_choice(const Game& game);

}  // namespace underweave
