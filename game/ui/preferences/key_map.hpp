#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/ui/preferences/actions.hpp"
#include "mapgen/core/document.hpp"
#include "mapgen/screen/input.hpp"

namespace underweave {

using mapgen::Input;
using mapgen::Key;

struct Binding {
  Action action = Action::wait;
  std::vector<Key> keys;

  friend bool operator==(const Binding&, const Binding&) = default;
};

/// Reads a table of `action = "key"` or `action = ["key", ...]`. Throws BadInput with the line.
std::vector<Binding> read_bindings(const mapgen::Node& table);

/// Esc, and the keys that the terminal keeps for itself.
bool is_reserved(Key key);

class KeyMap {
 public:
  /// One of data/keys, with a player's own bindings on top.
  explicit KeyMap(std::string_view preset, std::span<const Binding> own = {});

  /// Enter opens the command menu unless it is bound to something else, so no binding can shut a player out.
  std::optional<Action> action(const Input& input) const;
  const std::vector<Key>& keys(Action action) const { return keys_[static_cast<int>(action)]; }
  /// Of the action's first key; empty if it has none.
  std::string name(Action action) const;
  /// Of all its keys, between spaces.
  std::string names(Action action) const;

 private:
  /// Replaces the action's keys, taking them from any other action.
  void bind(const Binding& binding);

  std::array<std::vector<Key>, action_count> keys_;
};

}  // namespace underweave
