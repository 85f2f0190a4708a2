#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "mapgen/screen/canvas.hpp"
#include "mapgen/screen/plotter.hpp"

namespace mapgen {

/// Turns a series of canvases into the bytes that lead from each to the next. Changed cells are sent colour by colour,
/// not row by row: moving light touches scattered cells in a few colours, and a jump is shorter than a colour.
class Painter {
 public:
  explicit Painter(Dialect spoken);

  /// Empty if nothing that the terminal can show has changed. Valid until the next call.
  const std::string& paint(const Canvas& canvas);
  /// Makes the next paint start from a cleared screen.
  void forget() { last_ = {}; }
  const Dialect& dialect() const { return plotter_.dialect(); }

 private:
  struct Mark {
    char32_t glyph = 0;
    Pen pen;
    friend bool operator==(const Mark&, const Mark&) = default;
  };
  /// Cells of one row that one pen draws. Its ink is `any_ink` if all are blank.
  struct Stroke {
    Pen pen;
    int y = 0;
    int x = 0;
    int end = 0;
  };

  Mark mark_for(const Cell& cell);

  void start_afresh(Size size);
  void follow_pan(Pan pan);
  void slide_rows(Rect area, int by);
  void slide_columns(Rect area, int by);
  void slide_cells(int first, int end, int by);
  void find_strokes(std::span<const Cell> row, int y);
  void find_wide_strokes(std::span<const Cell> row, int y);
  void change(Point p, const Mark& mark);
  bool extend_stroke(Point to);
  void draw_strokes();
  void draw_nearest_first(std::span<Stroke> strokes);
  void reach(Point to);
  void draw(const Stroke& stroke);

  Plotter plotter_;
  /// The canvas that is shown, to skip quickly what has not changed, and the same in the terminal's terms.
  Layer<Cell> last_;
  Pan pan_;
  Layer<Mark> shown_;
  /// What erasing and sliding leave behind; no glyph if that is not known.
  Mark erased_;
  std::vector<Stroke> strokes_;
  bool has_wide_glyphs_ = false;
  /// The answers of pen_for(), by a hash of the style.
  std::vector<std::pair<Style, Pen>> pens_;
  /// Those of Dialect::showable(), likewise.
  std::array<std::pair<char32_t, char32_t>, 127> glyphs_;
};

/// The canvas as lines of coloured text, to print at a shell prompt.
std::string ansi_text(const Canvas& canvas, Abilities abilities = {});

}  // namespace mapgen
