#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/ui/preferences/settings.hpp"
#include "game/ui/preferences/theme.hpp"
#include "game/ui/widgets/text.hpp"
#include "mapgen/screen/console.hpp"

namespace underweave {

namespace key = mapgen::key;
using mapgen::Mouse;

/// The least window that every screen fits in.
inline constexpr Size smallest_screen{72, 20};

/// Where the interface keeps things. With an empty path they last until the program ends.
struct UiFiles {
  std::string config;
  /// The hints that have been shown.
  std::string hints;
};

/// What every screen works with: the console, the player's preferences, and the stack of screens that are open.
class Ui {
 public:
  explicit Ui(mapgen::Console& console, Settings settings = {}, UiFiles files = {});

  /// Is drawn, over the screens opened before it, for as long as it lives.
  class Screen {
   public:
    /// A `panel` takes the keys from the screens under it, which fade; a `part` only adds to them.
    enum Covers : std::uint8_t { part, panel, all };
    Screen(Ui& ui, Covers covers, std::function<void()> draw);
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen() { ui_.screens_.pop_back(); }

   private:
    friend Ui;
    Ui& ui_;
    Covers covers_;
    std::function<void()> draw_;
  };

  /// Draws the open screens and shows them.
  void show();
  /// Shows the screens and waits, drawing again after each resize.
  Input read();
  /// One frame of an animation: shows the screens and waits that long. False, at once, if a key has come; the next
  /// read() gives that key.
  bool pause(std::chrono::milliseconds time);
  /// The input that read() will give, if there is one already.
  const std::optional<Input>& peek();
  /// Whether a panel is open over the screen that is being drawn.
  bool under_panel() const { return under_panel_; }
  /// Whether the console has hung up.
  bool ended() const { return ended_; }
  bool animates() const { return !settings_.reduced_motion && !settings_.screen_reader; }

  const Settings& settings() const { return settings_; }
  /// Takes effect at once. Returns why it could not be saved, or nothing.
  std::string change_settings(Settings changed);
  const KeyMap& keys() const { return keys_; }
  const Theme& theme() const { return theme_; }
  const UiFiles& files() const { return files_; }
  mapgen::Abilities abilities() const { return console_.abilities(); }
  /// Whether colour behind a glyph can be relied on.
  bool rich() const { return abilities().colours >= mapgen::ColourDepth::indexed; }
  /// Whether the terminal has fewer colours than the theme was made for.
  bool short_of_colours() const {
    return theme_.basic_colours ? abilities().colours < mapgen::ColourDepth::sixteen : !rich();
  }

  /// Whether the map has such colour, and light.
  bool lit() const { return theme_.lighting && rich(); }

  /// Words in which "{explore}" becomes that action's key, and "{Esc}" itself, in the colour of keys.
  Text with_keys(std::string_view words, Colour ink) const;
  Text with_keys(std::string_view words) const { return with_keys(words, theme_.text); }

  /// What screens draw on.
  Canvas canvas;

 private:
  void fit_console();
  void fade();
  void listen(std::chrono::milliseconds time);

  mapgen::Console& console_;
  Settings settings_;
  UiFiles files_;
  KeyMap keys_;
  Theme theme_;
  std::vector<const Screen*> screens_;
  std::optional<Input> waiting_;
  bool ended_ = false;
  bool under_panel_ = false;
};

/// Esc, or a hangup.
inline bool is_cancel(const Input& input) {
  return is_key(input, key::escape) || std::holds_alternative<mapgen::Hangup>(input);
}

/// Where that button was pressed, if it was.
inline std::optional<Point> click(const Input& input, Mouse::Button button = Mouse::Button::left) {
  const Mouse* mouse = std::get_if<Mouse>(&input);
  return mouse != nullptr && mouse->button == button ? std::optional(mouse->at) : std::nullopt;
}

}  // namespace underweave
