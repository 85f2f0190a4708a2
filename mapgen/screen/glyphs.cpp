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

char32_t take_accents(char32_t letter, std::string_view& text) {
  // For each accent, letters in pairs: without it and with it.
  static constexpr std::array<std::pair<char32_t, std::u32string_view>, 13> accented{{
      {0x300, U"aàeèiìoòuùAÀEÈIÌOÒUÙ"},
      {0x301, U"aácćeéiílĺnńoórŕsśuúyýzźAÁCĆEÉIÍLĹNŃOÓRŔSŚUÚYÝZŹ"},
      {0x302, U"aâcĉeêgĝhĥiîjĵoôsŝuûwŵyŷAÂCĈEÊGĜHĤIÎJĴOÔSŜUÛWŴYŶ"},
      {0x303, U"aãiĩnñoõuũAÃIĨNÑOÕUŨ"},
      {0x304, U"aāeēiīoōuūAĀEĒIĪOŌUŪ"},
      {0x306, U"aăeĕgğiĭoŏuŭAĂEĔGĞIĬOŎUŬийИЙ"},
      {0x307, U"cċeėgġzżCĊEĖGĠIİZŻ"},
      {0x308, U"aäeëiïoöuüyÿAÄEËIÏOÖUÜYŸеёЕЁ"},
      {0x30a, U"aåuůAÅUŮ"},
      {0x30b, U"oőuűOŐUŰ"},
      {0x30c, U"cčdďeělľnňrřsštťzžCČDĎEĚLĽNŇRŘSŠTŤZŽ"},
      {0x327, U"cçgģkķlļnņrŗsştţCÇGĢKĶLĻNŅRŖSŞTŢ"},
      {0x328, U"aąeęiįuųAĄEĘIĮUŲ"},
  }};
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const char32_t accent = take_glyph(rest);
    if (accent < 0x300 || accent >= 0x370) break;
    for (const auto& [mark, pairs] : accented)
      if (const std::size_t at = pairs.find(letter); mark == accent && at != std::u32string_view::npos)
        letter = pairs[at | 1U];
  }
  return letter;
}

int text_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += glyph_width(take_letter(text));
  return width;
}

std::string_view first_glyphs(std::string_view text, int columns) {
  std::size_t fitting = 0;
  for (std::string_view rest = text; !rest.empty() && (columns -= glyph_width(take_letter(rest))) >= 0;)
    fitting = text.size() - rest.size();
  return text.substr(0, fitting);
}

std::vector<std::string_view> wrapped(std::string_view text, int width) {
  std::vector<std::string_view> lines;
  for (std::string_view rest : split_text(text, '\n')) {
    do {
      std::size_t end = first_glyphs(rest, width).size();
      if (std::string_view after = rest; end == 0 && !rest.empty()) {
        take_letter(after);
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
    if (glyphs.contains(glyph)) return likeness;
  const bool box_drawing = glyph >= 0x2500 && glyph < 0x2580;
  return box_drawing ? '+' : '?';
}

}  // namespace mapgen
