#pragma once

#include <cwchar>
#include <string>
#include <string_view>
#include <vector>

#include "mapgen/core/utf8.hpp"

namespace mapgen {
std::string glyph_text(char32_t glyph);

/// 2 for a glyph that the locale draws double width, such as a Chinese character; otherwise 1.
inline int glyph_width(char32_t glyph) {
  constexpr char32_t first_wide = 0x1100;
  return glyph >= first_wide && wcwidth(static_cast<wchar_t>(glyph)) == 2 ? 2 : 1;
}
/// Removes the combining accents at the start of `text`, and gives the letter with those that it has a glyph for.
char32_t take_accents(char32_t letter, std::string_view& text);
/// take_glyph(), with the accents that follow it: what fills one cell.
inline char32_t take_letter(std::string_view& text) {
  const char32_t glyph = take_glyph(text);
  return text.starts_with('\xcc') || text.starts_with('\xcd') ? take_accents(glyph, text) : glyph;
}
/// The columns that Canvas::text() fills.
int text_width(std::string_view text);
/// As much as fits in that many columns.
std::string_view first_glyphs(std::string_view text, int columns);
/// Lines of at most `width` columns, broken at spaces and at '\n'. They point into `text`.
std::vector<std::string_view> wrapped(std::string_view text, int width);

/// The ASCII character that looks most like the glyph, or '?'.
char ascii_glyph(char32_t glyph);

}  // namespace mapgen
