#include "mapgen/screen/painter.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "mapgen/core/rng.hpp"
#include "mapgen/screen/glyphs.hpp"

namespace mapgen {
namespace {

constexpr std::size_t pen_cache_size = 1024;
/// Writing this many unchanged cells again is no longer than jumping over them.
constexpr int longest_bridge = 4;
constexpr int shortest_erase = 12;
/// A frame of more strokes may arrive in pieces, and the cursor would be seen to dart about.
constexpr std::size_t most_strokes_with_cursor = 150;

const std::string& spelled(std::vector<std::optional<std::string>>& known, const Dialect::Spelling& spell, int number) {
  if (number >= std::ssize(known)) known.resize(number + 1);
  std::optional<std::string>& spelling = known[number];
  if (!spelling) spelling = spell(number);
  return *spelling;
}

Dialect::Spelling ansi_colour(ColourDepth depth, int base) {
  return [=](int n) {
    if (depth == ColourDepth::direct)
      return fmt::format(FMT_COMPILE("\x1b[{};2;{};{};{}m"), base + 8, n >> 16, n >> 8 & 255, n & 255);
    if (n >= 16) return fmt::format("\x1b[{};5;{}m", base + 8, n);
    return fmt::format("\x1b[{}m", n < 8 ? base + n : base + 52 + n);
  };
}

Dialect::Spelling ansi_count(char letter) {
  return [letter](int n) { return fmt::format("\x1b[{}{}", n, letter); };
}

std::string attribute_sequences(const Dialect& dialect, unsigned attributes) {
  std::string sequences;
  if ((attributes & attribute::bold) != 0) sequences += dialect.bold;
  if ((attributes & attribute::dim) != 0) sequences += dialect.dim;
  if ((attributes & attribute::underline) != 0) sequences += dialect.underline;
  if ((attributes & attribute::reverse) != 0) sequences += dialect.reverse;
  return sequences;
}

char32_t showable_glyph(const Dialect& dialect, char32_t glyph) {
  if (glyph < 0x20 || glyph == 0x7f) return '?';
  if (glyph < 0x7f || (dialect.abilities.unicode && dialect.fits_one_column(glyph))) return glyph;
  return static_cast<char32_t>(ascii_glyph(glyph));
}

}  // namespace

Dialect ansi_dialect(Abilities abilities) {
  return {.abilities = abilities,
          .move = [](Point p) { return fmt::format("\x1b[{};{}H", p.y + 1, p.x + 1); },
          .left = ansi_count('D'),
          .right = ansi_count('C'),
          .down = ansi_count('B'),
          .erase = ansi_count('X'),
          .ink = ansi_colour(abilities.colours, 30),
          .paper = ansi_colour(abilities.colours, 40),
          .delete_rows = ansi_count('M'),
          .insert_rows = ansi_count('L'),
          .delete_columns = ansi_count('P'),
          .insert_columns = ansi_count('@'),
          .fits_one_column = [](char32_t glyph) { return glyph < 0x300 || (glyph >= 0x370 && glyph < 0x2e80); },
          .clear = "\x1b[H\x1b[2J",
          .plain = "\x1b[0m",
          .bold = "\x1b[1m",
          .dim = "\x1b[2m",
          .underline = "\x1b[4m",
          .reverse = "\x1b[7m",
          .show_cursor = "\x1b[?25h",
          .hide_cursor = "\x1b[?25l"};
}

Painter::Painter(Dialect dialect)
    : dialect_(std::move(dialect)), pens_(pen_cache_size, {Style{}, pen_for({}, dialect_.abilities.colours)}) {}

const std::string& Painter::paint(const Canvas& canvas) {
  bytes_.clear();
  strokes_.clear();
  rendition_end_ = 0;
  if (canvas.size().area() == 0) return bytes_;
  if (canvas.size() != last_.size()) start_afresh(canvas.size());
  follow_pan(canvas.pan);
  for (int y = 0; y < canvas.size().height; ++y) find_strokes(canvas, y);
  std::ranges::sort(strokes_);
  if (!canvas.cursor || strokes_.size() > most_strokes_with_cursor) show_cursor(false);
  for (const Stroke& stroke : strokes_) draw(stroke);
  if (canvas.cursor && canvas.size().contains(*canvas.cursor)) {
    move_to(*canvas.cursor);
    show_cursor(true);
  }
  return bytes_;
}

Painter::Mark Painter::mark_for(const Cell& cell) {
  auto& [style, pen] = pens_[scramble(std::bit_cast<std::uint64_t>(cell.style)) % pen_cache_size];
  if (style != cell.style) {
    style = cell.style;
    pen = pen_for(style, dialect_.abilities.colours);
  }
  if (cell.glyph == ' ' && (pen.attributes & (attribute::underline | attribute::reverse)) == 0)
    return {' ', {0, pen.paper, any_ink}};
  return {showable_glyph(dialect_, cell.glyph), pen};
}

/// Only black is left to erasing: a terminal that claims to erase in colour and does not would hole a pale screen.
void Painter::start_afresh(Size size) {
  at_.reset();
  pen_.reset();
  cursor_shown_.reset();
  pan_ = {};
  take_pen(mark_for({}).pen);
  bytes_ += dialect_.clear;
  erased_ = dialect_.erases_in_colour ? mark_for({}) : Mark{};
  last_.reset(size, {erased_.glyph});
  shown_.reset(size, erased_);
  moves_.reset(size);
}

void Painter::follow_pan(Pan pan) {
  const Pan before = std::exchange(pan_, pan);
  const Rect area = pan.area;
  const Point by = pan.origin - before.origin;
  const bool on_screen = last_.contains({area.x, area.y}) && last_.contains({area.right() - 1, area.bottom() - 1});
  if (area != before.area || by == Point{} || !on_screen) return;
  if (std::abs(by.x) > area.width * 2 / 3 || std::abs(by.y) > area.height * 2 / 3) return;
  take_pen(mark_for({}).pen);
  if (by.y != 0) slide_rows(area, by.y);
  if (by.x != 0) slide_columns(area, by.x);
}

/// Rows slide whole, so whatever lies beside the area is drawn again.
void Painter::slide_rows(Rect area, int by) {
  const int count = std::abs(by);
  const std::string out = dialect_.delete_rows(count);
  const std::string in = dialect_.insert_rows(count);
  if (out.empty() || in.empty()) return;
  move_to({0, by > 0 ? area.y : area.bottom() - count});
  bytes_ += out;
  move_to({0, by > 0 ? area.bottom() - count : area.y});
  bytes_ += in;
  const int width = last_.size().width;
  slide_cells(area.y * width, area.bottom() * width, by * width);
}

void Painter::slide_columns(Rect area, int by) {
  const int count = std::abs(by);
  const std::string out = dialect_.delete_columns(count);
  const std::string in = dialect_.insert_columns(count);
  if (out.empty() || in.empty()) return;
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::span<const Mark> row = shown_.row(y).subspan(area.x, area.width);
    if (std::ranges::count(row, erased_) == area.width) continue;
    move_to({by > 0 ? area.x : area.right() - count, y});
    bytes_ += out;
    move_to({by > 0 ? area.right() - count : area.x, y});
    bytes_ += in;
    const int first = y * last_.size().width + area.x;
    slide_cells(first, first + area.width, by);
  }
}

void Painter::slide_cells(int first, int end, int by) {
  const auto slide = [&](auto& layer, const auto& gap) {
    const auto from = layer.begin() + first;
    const auto to = layer.begin() + end;
    by > 0 ? std::fill(std::shift_left(from, to, by), to, gap) : std::fill(from, std::shift_right(from, to, -by), gap);
  };
  slide(last_, Cell{erased_.glyph});
  slide(shown_, erased_);
}

void Painter::find_strokes(const Canvas& canvas, int y) {
  static_assert(std::has_unique_object_representations_v<Cell>);
  const std::span<const Cell> row = canvas.row(y);
  if (std::memcmp(row.data(), last_.row(y).data(), row.size_bytes()) == 0) return;
  const int width = canvas.size().width - (dialect_.last_cell_scrolls && y + 1 == canvas.size().height ? 1 : 0);
  for (Point p{0, y}; p.x < width; ++p.x) {
    if (std::memcmp(&row[p.x], &last_[p], sizeof(Cell)) == 0) continue;
    last_[p] = row[p.x];
    const Mark mark = mark_for(row[p.x]);
    if (mark == shown_[p]) continue;
    shown_[p] = mark;
    if (!extend_stroke(p)) strokes_.push_back({mark.pen, y, p.x, p.x + 1});
  }
}

bool Painter::extend_stroke(Point to) {
  if (strokes_.empty()) return false;
  Stroke& stroke = strokes_.back();
  if (stroke.y != to.y || to.x - stroke.end > longest_bridge) return false;
  Pen pen = stroke.pen;
  for (int x = stroke.end; x <= to.x; ++x) {
    const Pen& next = shown_[Point{x, to.y}].pen;
    if (next.paper != pen.paper) return false;
    const bool blank_fits = next.ink == any_ink && (pen.attributes & (attribute::underline | attribute::reverse)) == 0;
    if (next == pen || blank_fits) continue;
    if (pen.ink != any_ink || next.attributes != 0 || x - stroke.x >= shortest_erase) return false;
    pen = next;
  }
  stroke.pen = pen;
  stroke.end = to.x + 1;
  return true;
}

void Painter::draw(const Stroke& stroke) {
  take_pen(stroke.pen);
  move_to({stroke.x, stroke.y});
  int end = stroke.end;
  const auto blank_before = [&](int x) { return shown_[Point{x - 1, stroke.y}].pen.ink == any_ink; };
  while (end > stroke.x && blank_before(end)) --end;
  const int blanks = stroke.end - end;
  const bool erase = blanks >= shortest_erase && erased_.glyph != 0 && stroke.pen.paper == erased_.pen.paper &&
                     !spelled(erases_, dialect_.erase, blanks).empty();
  if (!erase) end = stroke.end;
  for (int x = stroke.x; x < end; ++x) append_glyph(bytes_, shown_[Point{x, stroke.y}].glyph);
  if (erase) bytes_ += spelled(erases_, dialect_.erase, blanks);
  at_ = Point{end, stroke.y};
  // Terminals disagree on where the cursor is after the last column.
  if (end == shown_.size().width) at_.reset();
}

void Painter::take_pen(const Pen& pen) {
  if (!pen_ || (pen_->attributes & ~pen.attributes) != 0) {
    append_rendition(dialect_.plain);
    pen_ = Pen{0, any_ink, any_ink};
  }
  Pen& held = *pen_;
  if (pen.attributes != held.attributes)
    append_rendition(attribute_sequences(dialect_, pen.attributes & ~static_cast<unsigned>(held.attributes)));
  held.attributes = pen.attributes;
  const ColourDepth depth = dialect_.abilities.colours;
  if (depth == ColourDepth::none) return;
  const auto take_colour = [&](std::uint32_t& current, std::uint32_t wanted, auto& known, const auto& spell) {
    if (wanted == any_ink || std::exchange(current, wanted) == wanted) return;
    const int number = static_cast<int>(wanted);
    append_rendition(depth == ColourDepth::direct ? spell(number) : spelled(known, spell, number));
  };
  take_colour(held.paper, pen.paper, papers_, dialect_.paper);
  take_colour(held.ink, pen.ink, inks_, dialect_.ink);
}

/// Joins "ESC [ a m" and "ESC [ b m" into "ESC [ a ; b m".
void Painter::append_rendition(const std::string& sequence) {
  if (rendition_end_ > 0 && rendition_end_ == bytes_.size() && sequence.starts_with("\x1b[") &&
      sequence.ends_with('m')) {
    bytes_.back() = ';';
    bytes_.append(sequence, 2);
  } else {
    bytes_ += sequence;
  }
  const bool open = sequence.size() > 3 && sequence.starts_with("\x1b[") && sequence.ends_with('m');
  rendition_end_ = open ? bytes_.size() : 0;
}

void Painter::move_to(Point to) {
  const std::optional<Point> from = std::exchange(at_, to);
  if (from == to) return;
  std::string& jump = moves_[to];
  if (jump.empty()) jump = dialect_.move(to);
  if (from && to.y >= from->y) {
    static const std::string stay;
    const Point by = to - *from;
    static const std::string carriage_return = "\r";
    const std::string& down = by.y == 0 ? stay : spelled(downs_, dialect_.down, by.y);
    const std::string& across = by.x == 0   ? stay
                                : to.x == 0 ? carriage_return
                                : by.x > 0  ? spelled(rights_, dialect_.right, by.x)
                                            : spelled(lefts_, dialect_.left, -by.x);
    if (down.empty() == (by.y == 0) && across.empty() == (by.x == 0) && down.size() + across.size() < jump.size()) {
      bytes_.append(down).append(across);
      return;
    }
  }
  bytes_ += jump;
}

void Painter::show_cursor(bool shown) {
  if (std::exchange(cursor_shown_, shown) != shown) bytes_ += shown ? dialect_.show_cursor : dialect_.hide_cursor;
}

std::string ansi_text(const Canvas& canvas, Abilities abilities) {
  const Dialect dialect = ansi_dialect(abilities);
  std::string text;
  for (int y = 0; y < canvas.size().height; ++y) {
    std::optional<Style> held;
    for (const Cell& cell : canvas.row(y)) {
      if (std::exchange(held, cell.style) != cell.style) {
        const Pen pen = pen_for(cell.style, abilities.colours);
        text += dialect.plain + attribute_sequences(dialect, pen.attributes);
        if (abilities.colours != ColourDepth::none)
          text += dialect.paper(static_cast<int>(pen.paper)) + dialect.ink(static_cast<int>(pen.ink));
      }
      append_glyph(text, showable_glyph(dialect, cell.glyph));
    }
    text += dialect.plain + '\n';
  }
  return text;
}

}  // namespace mapgen
