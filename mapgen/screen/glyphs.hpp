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
/// The columns that Canvas::text() fills.
int text_width(std::string_view text);
/// As much as fits in that many columns.
std::string_view first_glyphs(std::string_view text, int columns);
/// Lines of at most `width` columns, broken at spaces and at '\n'. They point into `text`.
std::vector<std::string_view> wrapped(std::string_view text, int width);

/// The ASCII character that looks most like the glyph, or '?'.
char ascii_glyph(char32_t glyph);

}  // namespace mapgen
