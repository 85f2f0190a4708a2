#include "mapgen/screen/dialect.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <cstdint>
#include <optional>

#include "mapgen/screen/glyphs.hpp"

namespace mapgen {
namespace {

Dialect::Spelling ansi_colour(ColourDepth depth, int base) {
  return [=](int n) {
    if (depth == ColourDepth::direct) {
      // A colour of the palette is shorter by its number.
      const std::optional<int> number = palette_number(rgb(static_cast<std::uint32_t>(n)));
      if (!number) return fmt::format(FMT_COMPILE("\x1b[{};2;{};{};{}m"), base + 8, n >> 16, n >> 8 & 255, n & 255);
      n = *number;
    }
    if (n >= 16) return fmt::format(FMT_COMPILE("\x1b[{};5;{}m"), base + 8, n);
    return fmt::format("\x1b[{}m", n < 8 ? base + n : base + 52 + n);
  };
}

Dialect::Spelling ansi_count(char letter) {
  return [letter](int n) { return fmt::format("\x1b[{}{}", n, letter); };
}

}  // namespace

std::string Dialect::beginning(unsigned attributes) const {
  std::string sequences;
  if ((attributes & attribute::bold) != 0) sequences += bold;
  if ((attributes & attribute::dim) != 0) sequences += dim;
  if ((attributes & attribute::underline) != 0) sequences += underline;
  if ((attributes & attribute::reverse) != 0) sequences += reverse;
  return sequences;
}

char32_t Dialect::showable(char32_t glyph) const {
  if (glyph == wide_tail) return ' ';
  if (glyph < 0x20 || glyph == 0x7f) return '?';
  if (glyph < 0x7f || (abilities.unicode && columns_of(glyph) == 1)) return glyph;
  return static_cast<char32_t>(ascii_glyph(glyph));
}

Dialect ansi_dialect(Abilities abilities) {
  return {.abilities = abilities,
          .move = [](Point p) { return fmt::format(FMT_COMPILE("\x1b[{};{}H"), p.y + 1, p.x + 1); },
          .left = ansi_count('D'),
          .right = ansi_count('C'),
          .up = ansi_count('A'),
          .down = ansi_count('B'),
          .erase = ansi_count('X'),
          .ink = ansi_colour(abilities.colours, 30),
          .paper = ansi_colour(abilities.colours, 40),
          .delete_rows = ansi_count('M'),
          .insert_rows = ansi_count('L'),
          .delete_columns = ansi_count('P'),
          .insert_columns = ansi_count('@'),
          .columns_of =
              [](char32_t glyph) {
                return glyph < 0x300 || (glyph >= 0x370 && glyph < 0x1100) || (glyph >= 0x1200 && glyph < 0x2e80) ? 1
                       : glyph_width(glyph) == 2                                                                  ? 2
                                                                                                                  : 0;
              },
          .clear = "\x1b[H\x1b[2J",
          .plain = "\x1b[0m",
          .bold = "\x1b[1m",
          .dim = "\x1b[2m",
          .underline = "\x1b[4m",
          .reverse = "\x1b[7m",
          .show_cursor = "\x1b[?25h",
          .hide_cursor = "\x1b[?25l"};
}

}  // namespace mapgen
