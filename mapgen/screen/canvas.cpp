#include "mapgen/screen/canvas.hpp"

#include <algorithm>

#include "mapgen/screen/glyphs.hpp"

namespace mapgen {

void Canvas::reset(Size size, Style style) {
  const Cell blank{' ', style};
  if (size != cells_.size()) cells_.reset(size);
  cursor.reset();
  pan = {};
  wide_ = false;
  if (cells_.empty()) return;
  // Whole rows copy several times faster than twelve-byte cells fill.
  std::ranges::fill(cells_.row(0), blank);
  for (int y = 1; y < size.height; ++y) std::ranges::copy(cells_.row(0), cells_.row(y).begin());
}

void Canvas::fill(Rect area, Cell cell) {
  const int left = std::max(0, area.x);
  const int right = std::min(area.right(), size().width);
  for (int y = std::max(0, area.y); y < std::min(area.bottom(), size().height); ++y)
    for (int x = left; x < right; ++x) cells_[Point{x, y}] = cell;
}

int Canvas::text(Point at, std::string_view line, Style style) {
  while (!line.empty()) at.x = write(at, {take_letter(line), style});
  return at.x;
}

int Canvas::text(Point at, std::string_view line, Style style, int width) {
  if (text_width(line) <= width) return text(at, line, style);
  if (width <= 0) return at.x;
  return text({text(at, first_glyphs(line, width - 1), style), at.y}, "…", style);
}

void Canvas::centred(Rect area, std::string_view line, Style style) {
  text({area.x + std::max(0, area.width - text_width(line)) / 2, area.y}, line, style, area.width);
}

void Canvas::frame(Rect area, Style style) {
  fill(area, {U'│', style});
  fill({area.x + 1, area.y, area.width - 2, area.height}, {U'─', style});
  fill(area.grown(-1), {' ', style});
  put({area.x, area.y}, {U'┌', style});
  put({area.right() - 1, area.y}, {U'┐', style});
  put({area.x, area.bottom() - 1}, {U'└', style});
  put({area.right() - 1, area.bottom() - 1}, {U'┘', style});
}

std::string plain_text(const Canvas& canvas) {
  std::string text;
  for (int y = 0; y < canvas.size().height; ++y) {
    for (const Cell& cell : canvas.row(y))
      if (cell.glyph != wide_tail) append_glyph(text, cell.glyph);
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace mapgen
