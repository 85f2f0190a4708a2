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
  auto run = runs_.begin();
  for (const int right = at.x + width; !part.empty() && at.x < right;) {
    while (run->end <= static_cast<std::size_t>(part.data() - plain_.data())) ++run;
    char32_t glyph = mapgen::take_glyph(part);
    if (glyph == U'\u00a0') glyph = ' ';
    if (at.x + mapgen::glyph_width(glyph) + (part.empty() ? 0 : 1) > right) {
      glyph = U'…';
      part = {};
    }
    const mapgen::Style under = canvas.size().contains(at) ? canvas[at].style : mapgen::Style{};
    const auto marked = static_cast<std::uint16_t>(under.attributes & mapgen::attribute::marked);
    at.x = canvas.write(at, {glyph, mapgen::Style{run->ink, under.paper, run->attributes}.with(marked)});
  }
  return at.x;
}

bool matches_query(std::string_view text, std::string_view query) {
  const std::string haystack = mapgen::lowercase(text);
  const std::string words = mapgen::lowercase(query);
  return std::ranges::all_of(mapgen::split_text(words, ' '),
                             [&](std::string_view word) { return haystack.find(word) != std::string::npos; });
}

}  // namespace underweave
