#include "mapgen/screen/input.hpp"

#include <array>

#include "mapgen/core/text.hpp"
#include "mapgen/screen/glyphs.hpp"

namespace mapgen {
namespace {

constexpr std::array<std::string_view, 27> special_key_names{
    "Up",     "Down", "Left",  "Right", "Home", "End",       "PgUp", "PgDn", "Centre",
    "Insert", "Del",  "Enter", "Esc",   "Tab",  "Backspace", "F1",   "F2",   "F3",
    "F4",     "F5",   "F6",    "F7",    "F8",   "F9",        "F10",  "F11",  "F12"};

bool take_modifier(std::string_view& name, std::string_view modifier) {
  const std::size_t length = modifier.size();
  if (name.size() <= length + 1 || lowercase(name.substr(0, length)) != modifier) return false;
  if (name[length] != '-' && name[length] != '+') return false;
  name.remove_prefix(length + 1);
  return true;
}

std::optional<char32_t> named_key_code(const std::string& lower) {
  for (std::size_t i = 0; i < special_key_names.size(); ++i)
    if (lower == lowercase(special_key_names[i])) return static_cast<char32_t>(key::up + i);
  if (lower == "space") return ' ';
  if (lower == "escape") return key::escape;
  if (lower == "return") return key::enter;
  if (lower == "delete") return key::erase;
  if (lower == "pageup") return key::page_up;
  if (lower == "pagedown") return key::page_down;
  return std::nullopt;
}

}  // namespace

std::string key_name(Key key) {
  std::string name = std::string(key.ctrl ? "Ctrl-" : "") + (key.alt ? "Alt-" : "") + (key.shift ? "Shift-" : "");
  if (key.code >= key::up) return name.append(special_key_names.at(key.code - key::up));
  return name + (key.code == ' ' ? "Space" : glyph_text(key.code));
}

std::optional<Key> parse_key(std::string_view name) {
  if (name != " ") name = trimmed(name);
  Key key;
  for (;;) {
    if (take_modifier(name, "ctrl"))
      key.ctrl = true;
    else if (take_modifier(name, "alt"))
      key.alt = true;
    else if (take_modifier(name, "shift"))
      key.shift = true;
    else
      break;
  }
  const std::string lower = lowercase(name);
  if (const auto code = named_key_code(lower)) {
    key.code = *code;
    return key;
  }
  if (name.empty()) return std::nullopt;
  if (key.ctrl || key.shift) name = lower;
  key.code = take_glyph(name);
  if (!name.empty()) return std::nullopt;
  if (!key.shift) return key;
  if (key.ctrl || key.code < 'a' || key.code > 'z') return std::nullopt;
  return Key{.code = key.code - 'a' + 'A', .alt = key.alt};
}

}  // namespace mapgen
