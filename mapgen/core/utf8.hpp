#pragma once

#include <string>
#include <string_view>

namespace mapgen {

char32_t take_any_glyph(std::string_view& text);
/// Removes and returns the first character of non-empty UTF-8; '?' for a control character or a broken byte.
inline char32_t take_glyph(std::string_view& text) {
  const char first = text[0];
  if (first < ' ' || first > '~') return take_any_glyph(text);
  text.remove_prefix(1);
  return static_cast<char32_t>(first);
}
void append_glyph(std::string& text, char32_t glyph);

}  // namespace mapgen
