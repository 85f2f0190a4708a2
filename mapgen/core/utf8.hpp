#pragma once

#include <string>
#include <string_view>

namespace mapgen {

/// Removes and returns the first character of non-empty UTF-8; '?' for a control character or a broken byte.
char32_t take_glyph(std::string_view& text);
void append_glyph(std::string& text, char32_t glyph);

}  // namespace mapgen
