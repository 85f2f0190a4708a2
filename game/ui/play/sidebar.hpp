#pragma once

#include <optional>

#include "game/content/content.hpp"
#include "game/protocol/player_view.hpp"
#include "game/ui/play/legend.hpp"
#include "game/ui/ui.hpp"

namespace underweave {

/// The player's state, and then the legend of what is in sight. The entry at `focus` is picked out.
void draw_sidebar(Ui& ui, Rect area, const Describer& words, std::optional<Point> focus, Legend& legend);

/// On the area's first row, with `note` at the right end; the text makes room for it.
void draw_noted(Canvas& canvas, Rect row, const Text& text, const Text& note);

/// "████░░░░", `width` cells long. It is empty or full only at the very ends.
Text meter(const Theme& theme, int value, int most, int width, Colour colour);

}  // namespace underweave
