#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "mapgen/screen/canvas.hpp"
#include "mapgen/screen/pens.hpp"

namespace mapgen {

/// How one kind of terminal spells each operation. An empty string means that it lacks one.
struct Dialect {
  using Spelling = std::function<std::string(int)>;

  Abilities abilities;
  std::function<std::string(Point)> move;
  Spelling left, right, down, erase, ink, paper;
  Spelling delete_rows, insert_rows, delete_columns, insert_columns;
  std::function<bool(char32_t)> fits_one_column;
  std::string clear, plain, bold, dim, underline, reverse, show_cursor, hide_cursor;
  /// Whether `clear` and `erase` leave the current paper behind.
  bool erases_in_colour = true;
  /// Whether writing the bottom right cell would scroll the screen.
  bool last_cell_scrolls = false;
};

/// What xterm, asciinema and their like understand.
Dialect ansi_dialect(Abilities abilities = {});

/// Turns a series of canvases into the bytes that lead from each to the next. Changed cells are sent colour by colour,
/// not row by row: moving light touches scattered cells in a few colours, and a jump is shorter than a colour.
class Painter {
 public:
  explicit Painter(Dialect dialect);

  /// Empty if nothing that the terminal can show has changed. Valid until the next call.
  const std::string& paint(const Canvas& canvas);
  /// Makes the next paint start from a cleared screen.
  void forget() { last_ = {}; }
  const Dialect& dialect() const { return dialect_; }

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
    friend bool operator==(const Stroke&, const Stroke&) = default;
    friend auto operator<=>(const Stroke& a, const Stroke& b) {
      return std::tie(a.pen, a.y, a.x, a.end) <=> std::tie(b.pen, b.y, b.x, b.end);
    }
  };
  static constexpr std::uint32_t any_ink = 1U << 24;

  Mark mark_for(const Cell& cell);

  void start_afresh(Size size);
  void follow_pan(Pan pan);
  void slide_rows(Rect area, int by);
  void slide_columns(Rect area, int by);
  void slide_cells(int first, int end, int by);
  void find_strokes(const Canvas& canvas, int y);
  bool extend_stroke(Point to);
  void draw(const Stroke& stroke);
  void take_pen(const Pen& pen);
  void append_rendition(const std::string& sequence);
  void move_to(Point to);
  void show_cursor(bool shown);

  Dialect dialect_;
  /// The canvas that is shown, to skip quickly what has not changed, and the same in the terminal's terms.
  Layer<Cell> last_;
  Pan pan_;
  Layer<Mark> shown_;
  /// What erasing and sliding leave behind; no glyph if that is not known.
  Mark erased_;
  std::vector<Stroke> strokes_;
  std::string bytes_;
  std::size_t rendition_end_ = 0;
  std::optional<Point> at_;
  std::optional<Pen> pen_;
  std::optional<bool> cursor_shown_;

  // Spelling through a terminal's description is slow, so each answer is kept.
  std::vector<std::pair<Style, Pen>> pens_;
  Layer<std::string> moves_;
  std::vector<std::optional<std::string>> lefts_, rights_, downs_, erases_, inks_, papers_;
};

/// The canvas as lines of coloured text, to print at a shell prompt.
std::string ansi_text(const Canvas& canvas, Abilities abilities = {});

}  // namespace mapgen
