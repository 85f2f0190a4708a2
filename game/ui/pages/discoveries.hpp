#pragma once

#include "game/ui/play/desk.hpp"

namespace underweave {

/// This run's potions and scrolls, known and not, and the creatures met in any run.
void show_discoveries(Desk& desk);

}  // namespace underweave
