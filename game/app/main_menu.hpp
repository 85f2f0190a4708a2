#pragma once

#include "game/app/sitting.hpp"

namespace underweave {

/// The title screen and all that it leads to, until the player quits.
void run_main_menu(Sitting& sitting);

}  // namespace underweave
