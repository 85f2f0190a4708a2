#include "game/ui/widgets/text.hpp"

#include <algorithm>

#include "mapgen/core/text.hpp"

namespace underweave {

Text& Text::add(std::string_view words, Colour ink, std::uint16_t attributes) {
  if (words.empty()) return *this;
  plain_ += words;
  runs_.push_back({plain_.size(), ink, attributes});
  return *this;
}

Text& Text::add(const Text& more) {
  for (const Run& run : more.runs_) runs_.push_back({plain_.size() + run.end, run.ink, run.attributes});
  plain_ += more.plain_;
  return *this;
}

Text& Text::line() { return empty() || plain_.ends_with('\n') ? *this : add("\n", {}); }

Text& Text::paragraph() { return empty() || plain_.ends_with("\n\n") ? *this : line().add("\n", {}); }

int Text::height(int width) const { return empty() ? 0 : static_cast<int>(mapgen::wrapped(plain_, width).size()); }

int Text::draw(Canvas& canvas, Rect area, int skipped) const {
  if (empty()) return area.y;
  const std::vector<std::string_view> lines = mapgen::wrapped(plain_, area.width);
  int y = area.y;
  for (int i = skipped; i < std::ssize(lines) && y < area.bottom(); ++i)
    draw_part(canvas, {area.x, y++}, area.width, lines[i]);
  return y;
}

int Text::draw_part(Canvas& canvas, Point at, int width, std::string_view part) const {
  if (at.y < 0 || at.y >= canvas.size().height) return at.x + std::min(width, mapgen::text_width(part));
  auto run = runs_.begin();
  for (const int right = at.x + width; !part.empty() && at.x < right;) {
    while (run->end <= static_cast<std::size_t>(part.data() - plain_.data())) ++run;
    char32_t glyph = mapgen::take_letter(part);
    if (glyph == U'\u00a0') glyph = ' ';
    const int columns = mapgen::glyph_width(glyph);
    const bool cut = at.x + columns + (part.empty() ? 0 : 1) > right;
    if (at.x >= 0 && at.x < canvas.size().width) {
      mapgen::Cell& cell = canvas[at];
      cell.glyph = cut ? U'…' : glyph;
      cell.style.ink = run->ink;
      cell.style.attributes = run->attributes | (cell.style.attributes & mapgen::attribute::marked);
      if (columns == 2 && !cut) canvas.write(at, cell);
    }
    if (cut) return at.x + 1;
    at.x += columns;
  }
  return at.x;
}

bool matches_query(std::string_view text, std::string_view query) {
  const std::string haystack = mapgen::lowercase(text);
  const std::string words = mapgen::lowercase(query);
  return std::ranges::all_of(mapgen::split_text(words, ' '),
                             [&](std::string_view word) { return haystack.contains(word); });
}

}  // namespace underweave
