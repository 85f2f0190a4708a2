#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "mapgen/core/colour.hpp"
#include "mapgen/core/layer.hpp"
#include "mapgen/screen/glyphs.hpp"

namespace mapgen {

namespace attribute {
inline constexpr std::uint16_t bold = 1;
inline constexpr std::uint16_t dim = 2;
inline constexpr std::uint16_t underline = 4;
inline constexpr std::uint16_t reverse = 8;
/// The paper means something (a selection, a blast), so a terminal with too few colours for it shows reverse video.
inline constexpr std::uint16_t marked = 16;
/// The ink is an area of a picture, not a letter, so it keeps its colour however like the paper it is.
inline constexpr std::uint16_t pixels = 32;
}  // namespace attribute

struct Style {
  Colour ink = rgb(0xc8c8c8);
  Colour paper = rgb(0x000000);
  std::uint16_t attributes = 0;

  constexpr Style with(std::uint16_t more) const { return {ink, paper, static_cast<std::uint16_t>(attributes | more)}; }
  constexpr Style in(Colour other_ink) const { return {other_ink, paper, attributes}; }
  friend constexpr bool operator==(Style, Style) = default;
};

/// Stands in the second column of a double-width glyph.
inline constexpr char32_t wide_tail = 0x110000;

/// One column of one row. A glyph that does not fill it, or it and a `wide_tail` after it, is shown as '?'.
struct Cell {
  char32_t glyph = ' ';
  Style style;

  friend constexpr bool operator==(Cell, Cell) = default;
};

/// A window onto something larger: the part of the screen, and the column and row of the whole at its top left.
struct Pan {
  Rect area;
  Point origin;

  friend constexpr bool operator==(Pan, Pan) = default;
};

/// A screenful of cells. Drawing is clipped; indexing is not.
class Canvas {
 public:
  Canvas() = default;
  explicit Canvas(Size size, Style style = {}) { reset(size, style); }

  /// Blank, with the cursor hidden.
  void reset(Size size, Style style = {});

  Size size() const { return cells_.size(); }
  Rect bounds() const { return {0, 0, size().width, size().height}; }
  Cell& operator[](Point p) { return cells_[p]; }
  const Cell& operator[](Point p) const { return cells_[p]; }
  std::span<const Cell> row(int y) const { return cells_.row(y); }

  void put(Point p, Cell cell) {
    if (cells_.contains(p)) cells_[p] = cell;
  }
  /// The same for a glyph of any width. Returns the column after it.
  int write(Point p, Cell cell) {
    put(p, cell);
    if (glyph_width(cell.glyph) == 1) return p.x + 1;
    put(p + Point{1, 0}, {wide_tail, cell.style});
    wide_ = true;
    return p.x + 2;
  }
  void fill(Rect area, Cell cell);
  /// Writes one line of UTF-8, with '?' for control characters and broken bytes. Returns the column after it.
  int text(Point at, std::string_view line, Style style);
  /// The same in at most `width` columns, ending in an ellipsis if it is cut.
  int text(Point at, std::string_view line, Style style, int width);
  /// In the middle of the area's first row.
  void centred(Rect area, std::string_view line, Style style);
  /// Blanks the area and draws a line round its edge.
  void frame(Rect area, Style style);

  /// Whether write() has been given a double-width glyph.
  bool has_wide_glyphs() const { return wide_; }

  /// Where the terminal's own cursor rests; hidden without one.
  std::optional<Point> cursor;
  /// Only saves bytes: when its origin moves, the terminal is asked to slide what it already shows.
  Pan pan;

  friend bool operator==(const Canvas&, const Canvas&) = default;

 private:
  Layer<Cell> cells_;
  bool wide_ = false;
};

/// The glyphs as UTF-8, a line to a row, without trailing spaces.
std::string plain_text(const Canvas& canvas);

}  // namespace mapgen
