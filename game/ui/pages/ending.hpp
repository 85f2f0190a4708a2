#pragma once

#include <string>

#include "game/ui/play/desk.hpp"

namespace underweave {

/// How the run ended and why, until the player leaves with Enter or Esc.
void show_ending(Desk& desk, const std::string& epilogue, bool tutorial);

}  // namespace underweave
