#pragma once

#include <optional>

#include "game/pilot/pilot.hpp"
#include "game/ui/play/desk.hpp"

// Single steps, and the pilot's walks. Esc stops a walk; any other key only hurries it, and is read afterwards.

namespace underweave {

/// Asks first if it leads into harm.
void step(Desk& desk, Direction pressed);
/// Asks first in a harmful cell, once for each stay in that harm.
void wait_a_turn(Desk& desk);
void run_on(Desk& desk, Direction pressed);
void run_errand(Desk& desk, Errand errand);
/// One step if the cell is adjacent, and otherwise a walk. Nothing without a cell.
void go_to(Desk& desk, std::optional<Point> cell);

}  // namespace underweave
