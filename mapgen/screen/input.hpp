#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <variant>

#include "mapgen/core/geometry.hpp"

namespace mapgen {

/// Keys that are not characters, numbered past the end of Unicode. F1 to F12 are f1, f1 + 1 and so on.
namespace key {
enum : char32_t {
  up = 0x110000,
  down,
  left,
  right,
  home,
  end,
  page_up,
  page_down,
  centre,
  insert,
  erase,
  enter,
  escape,
  tab,
  backspace,
  f1
};
}  // namespace key

/// A character (a capital is its own code, without `shift`) or one of key::. The keypad gives digits or, with
/// Num Lock off, the keys that are printed on it.
struct Key {
  char32_t code = 0;
  bool shift = false;
  bool ctrl = false;
  bool alt = false;

  /// Whether it types a character.
  constexpr bool is_text() const { return code < key::up && !ctrl && !alt; }
  friend constexpr bool operator==(Key, Key) = default;
  friend constexpr auto operator<=>(Key a, Key b) {
    return std::tie(a.code, a.shift, a.ctrl, a.alt) <=> std::tie(b.code, b.shift, b.ctrl, b.alt);
  }
};

/// "a", "A", "Space", "Ctrl-p", "Shift-Left", "F1".
std::string key_name(Key key);
/// The reverse. Forgives the case of names, and '+' for '-'.
std::optional<Key> parse_key(std::string_view name);

/// A press or a turn of the wheel.
struct Mouse {
  enum class Button : std::uint8_t { left, middle, right, wheel_up, wheel_down };
  Button button = Button::left;
  Point at;

  friend constexpr bool operator==(Mouse, Mouse) = default;
};

/// For text fields; everything else ignores it.
struct Paste {
  std::string text;

  friend bool operator==(const Paste&, const Paste&) = default;
};

/// The size may have changed: draw again.
struct Resize {
  friend constexpr bool operator==(Resize, Resize) = default;
};

/// The terminal has closed, or Ctrl-C or a signal asks the program to end. Every later wait gives the same, so nested
/// loops all unwind.
struct Hangup {
  friend constexpr bool operator==(Hangup, Hangup) = default;
};

using Input = std::variant<Key, Mouse, Paste, Resize, Hangup>;

/// Whether the input is that key with no modifier.
inline bool is_key(const Input& input, char32_t code) { return input == Input{Key{code}}; }

}  // namespace mapgen
