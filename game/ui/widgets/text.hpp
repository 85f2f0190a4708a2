#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "game/content/basics.hpp"
#include "mapgen/screen/canvas.hpp"
#include "mapgen/screen/glyphs.hpp"

namespace underweave {

using mapgen::Canvas;
using mapgen::Rect;

/// A space at which no line ends.
inline constexpr std::string_view unbroken_space = "\u00a0";

/// Words in several colours. It is drawn on whatever paper is already there.
class Text {
 public:
  Text() = default;
  Text(std::string_view words, Colour ink, std::uint16_t attributes = 0) { add(words, ink, attributes); }

  Text& add(std::string_view words, Colour ink, std::uint16_t attributes = 0);
  Text& add(const Text& more);
  /// Ends the line, unless it has only just begun.
  Text& line();
  /// Leaves one blank line, except at the very start.
  Text& paragraph();

  const std::string& plain() const { return plain_; }
  bool empty() const { return plain_.empty(); }
  int width() const { return mapgen::text_width(plain_); }
  /// In lines, when wrapped.
  int height(int width) const;

  /// On one line, cut to `width`. Returns the column after it.
  int draw(Canvas& canvas, Point at, int width) const { return draw_part(canvas, at, width, plain_); }
  /// Wrapped, without its first `skipped` lines. Returns the row after it.
  int draw(Canvas& canvas, Rect area, int skipped = 0) const;

 private:
  struct Run {
    std::size_t end = 0;
    Colour ink;
    std::uint16_t attributes = 0;
  };

  int draw_part(Canvas& canvas, Point at, int width, std::string_view part) const;

  std::string plain_;
  std::vector<Run> runs_;
};

/// Whether each word of the query is somewhere in the text, in any letter case.
bool matches_query(std::string_view text, std::string_view query);

}  // namespace underweave
