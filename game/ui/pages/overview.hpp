#pragma once

#include <optional>

#include "game/content/content.hpp"
#include "game/protocol/player_view.hpp"
#include "game/ui/ui.hpp"

namespace underweave {

/// All of the floor that is known, on the whole screen. Returns the cell that the player picks, if they do.
std::optional<Point> show_overview(Ui& ui, const Content& content, const PlayerView& view);

/// The stairs, items and other places that are known, as a list to search. Returns the one picked.
std::optional<Point> pick_place(Ui& ui, const Content& content, const PlayerView& view, bool items_only);

}  // namespace underweave
