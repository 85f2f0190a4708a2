#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/ui/preferences/key_map.hpp"
#include "mapgen/screen/pens.hpp"

namespace underweave {

enum class CellWidth : std::uint8_t { fitted, narrow, wide };

inline constexpr std::string_view bindings_table = "bindings";

/// What config.toml holds.
struct Settings {
  std::string theme = "dark";
  std::string keys = "vi";
  /// For new runs.
  Difficulty difficulty = Difficulty::normal;
  bool reduced_motion = false;
  bool screen_reader = false;
  bool hints = true;
  bool mouse = true;
  CellWidth cells = CellWidth::fitted;
  /// The most that is used.
  mapgen::ColourDepth colours = mapgen::ColourDepth::direct;
  bool ascii = false;
  std::vector<Binding> bindings;

  friend bool operator==(const Settings&, const Settings&) = default;
};

/// One setting, as the file and the settings screen both see it.
struct Setting {
  std::string_view name;
  std::string_view help;
  std::vector<std::string> choices;
  /// In terms of an index into `choices`.
  std::function<int(const Settings&)> get;
  std::function<void(Settings&, int)> set;

  bool is_switch() const { return choices.front() == "false"; }
};

std::span<const Setting> all_settings();

/// Throws BadInput, with file and line.
Settings parse_settings(const mapgen::TextFile& file);
/// The defaults if there is no such file.
Settings load_settings(const std::string& path);

/// The text with only those lines rewritten whose values differ between `before` and `after`, so that comments stay.
/// Throws BadInput if it has a mistake.
std::string edited_settings(const mapgen::TextFile& old, const Settings& before, const Settings& after);
/// The same, in place. Throws BadInput or Failure, with the file left alone.
void save_settings(const std::string& path, const Settings& before, const Settings& after);

}  // namespace underweave
