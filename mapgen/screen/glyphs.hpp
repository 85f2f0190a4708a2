#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mapgen/core/utf8.hpp"

namespace mapgen {
std::string glyph_text(char32_t glyph);

/// The columns that Canvas::text() fills.
int text_width(std::string_view text);
std::string_view first_glyphs(std::string_view text, int count);
/// Lines of at most `width` columns, broken at spaces and at '\n'. They point into `text`.
std::vector<std::string_view> wrapped(std::string_view text, int width);

/// The ASCII character that looks most like the glyph, or '?'.
char ascii_glyph(char32_t glyph);

}  // namespace mapgen
