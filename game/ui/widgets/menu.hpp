#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/ui/ui.hpp"

namespace underweave {

struct MenuItem {
  Text label;
  /// At the right end of its row.
  Text note;
  /// Shown while it is selected.
  Text detail;
  /// Picks it at once, in a menu that is not searchable. 0 for none.
  char32_t hotkey = 0;
  /// A heading to put above it.
  std::string heading;
};

struct Menu {
  std::string title;
  std::vector<MenuItem> items;
  /// For the lower edge, as for Ui::with_keys.
  std::string keys = "{Enter} choose  {Esc} close";
  /// Typing narrows the list.
  bool searchable = false;
  /// Long details stand beside the list; short ones go under it.
  bool details_beside = false;
  /// Left and Right pick too, as -1 and +1 in `turned`.
  bool turns = false;

  /// These last from one pick() to the next.
  int selected = 0;
  std::string query;
  int turned = 0;
};

/// The index of the item picked, or nothing after Esc.
std::optional<int> pick(Ui& ui, Menu& menu);

}  // namespace underweave
