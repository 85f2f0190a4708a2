#pragma once

#include "game/ui/ui.hpp"

namespace underweave {

/// Each change takes effect at once and is written to config.toml.
void edit_settings(Ui& ui);

}  // namespace underweave
