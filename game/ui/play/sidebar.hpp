#pragma once

#include <optional>
#include <vector>

#include "game/content/content.hpp"
#include "game/protocol/player_view.hpp"
#include "game/ui/ui.hpp"

namespace underweave {

/// Rows of the sidebar that stand for a cell of the map.
struct SidebarSpot {
  Rect rows;
  Point cell;
};

/// What the sidebar keeps from one frame to the next.
struct SidebarMemory {
  std::vector<SidebarSpot> spots;
  /// The kinds of terrain at its foot.
  std::vector<TerrainId> ground;
};

/// The player's state, and then a legend of what is in sight, nearest first. The entry at `focus` is picked out.
void draw_sidebar(Ui& ui, Rect area, const Content& content, const PlayerView& view, std::optional<Point> focus,
                  SidebarMemory& memory);

/// "████░░░░", `width` cells long. It is empty or full only at the very ends.
Text meter(const Theme& theme, int value, int most, int width, Colour colour);

}  // namespace underweave
