#pragma once

#include <optional>

#include "game/ui/ui.hpp"

namespace underweave {

/// The keys as they are bound now, and how to play.
void show_help(Ui& ui);

/// Every action with its keys, to search and pick from. `likely` is selected at first.
std::optional<Action> pick_action(Ui& ui, std::string_view title, Action likely);

}  // namespace underweave
