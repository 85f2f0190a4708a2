#include "mapgen/screen/glyphs.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "mapgen/core/text.hpp"

namespace mapgen {

std::string glyph_text(char32_t glyph) {
  std::string text;
  append_glyph(text, glyph);
  return text;
}

int text_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += glyph_width(take_glyph(text));
  return width;
}

std::string_view first_glyphs(std::string_view text, int columns) {
  std::size_t fitting = 0;
  for (std::string_view rest = text; !rest.empty() && (columns -= glyph_width(take_glyph(rest))) >= 0;)
    fitting = text.size() - rest.size();
  return text.substr(0, fitting);
}

std::vector<std::string_view> wrapped(std::string_view text, int width) {
  std::vector<std::string_view> lines;
  for (std::string_view rest : split_text(text, '\n')) {
    do {
      std::size_t end = first_glyphs(rest, width).size();
      if (std::string_view after = rest; end == 0 && !rest.empty()) {
        take_glyph(after);
        end = rest.size() - after.size();
      }
      const std::size_t space = rest.rfind(' ', end);
      if (end < rest.size() && space != std::string_view::npos && space > 0) end = space;
      lines.push_back(rest.substr(0, end));
      rest.remove_prefix(std::min(rest.find_first_not_of(' ', end), rest.size()));
    } while (!rest.empty());
  }
  return lines;
}

char ascii_glyph(char32_t glyph) {
  if (glyph < 0x7f) return static_cast<char>(glyph);
  static constexpr std::array<std::pair<std::u32string_view, char>, 24> likenesses{{
      {U"·∙…˙", '.'}, {U"─━–—╌▁", '-'}, {U"│┃║╎▌▐¦", '|'}, {U"═≡", '='},    {U"█▓■▀▄", '#'}, {U"▒", '%'},
      {U"░∴∷", ':'},  {U"≈∼", '~'},     {U"↑▲△∧⌂∩", '^'},  {U"↓▼▽∨", 'v'},  {U"←◄‹«", '<'},  {U"→►›»", '>'},
      {U"↗↙╱", '/'},  {U"↖↘╲", '\\'},   {U"•☼♦◆★✶", '*'},  {U"○°◊◇●", 'o'}, {U"×╳", 'x'},    {U"♣♠", '&'},
      {U"‘’", '\''},  {U"“”", '"'},     {U"Ω", '0'},       {U"¶⚑", 'P'},    {U"†", '+'},     {U"Ø", 'X'},
  }};
  for (const auto& [glyphs, likeness] : likenesses)
    if (glyphs.find(glyph) != std::u32string_view::npos) return likeness;
  const bool box_drawing = glyph >= 0x2500 && glyph < 0x2580;
  return box_drawing ? '+' : '?';
}

}  // namespace mapgen
