#include "mapgen/core/colour.hpp"

#include <fmt/compile.h>

#include <charconv>

#include "mapgen/core/text.hpp"

namespace mapgen {

std::string colour_text(Colour colour) {
  return fmt::format(FMT_COMPILE("#{:06x}"), colour.red << 16 | colour.green << 8 | colour.blue);
}

std::optional<Colour> parse_colour(std::string_view text) {
  text = trimmed(text);
  if (text.size() != 7 || text.front() != '#') return std::nullopt;
  std::uint32_t hex = 0;
  if (std::from_chars(text.data() + 1, text.data() + 7, hex, 16).ptr != text.data() + 7) return std::nullopt;
  return rgb(hex);
}

}  // namespace mapgen
