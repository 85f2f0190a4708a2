#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/ui/ui.hpp"

namespace underweave {

struct TitleChoice {
  std::string label;
  /// One line, shown while it is selected.
  std::string help;
  char32_t hotkey = 0;
  /// Runs with the title behind it, so it may open a menu or a whole game. Returns false to leave the title.
  std::function<bool()> run;
};

/// The title screen, until a choice returns false or the console hangs up. `choices` is asked again after each one has
/// run; at most ten fit, and Enter takes the first.
void run_title(Ui& ui, const std::function<std::vector<TitleChoice>()>& choices, std::string_view version);

}  // namespace underweave
