#include "mapgen/screen/painter.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <type_traits>
#include <utility>

#include "mapgen/core/rng.hpp"
#include "mapgen/core/utf8.hpp"

namespace mapgen {
namespace {

constexpr std::size_t pen_cache_size = 1024;
/// Writing this many unchanged cells again is no longer than jumping over them.
constexpr int longest_bridge = 4;
constexpr int shortest_erase = 7;
/// A frame of more strokes may arrive in pieces, and the cursor would be seen to dart about.
constexpr std::size_t most_strokes_with_cursor = 150;
/// How many strokes are looked at to find the nearest.
constexpr std::ptrdiff_t strokes_in_reach = 8;

bool shows_on_blanks(const Pen& pen) { return (pen.attributes & (attribute::underline | attribute::reverse)) != 0; }

/// Whether the one pen leaves what the other would.
inline bool stands_in_for(const Pen& held, const Pen& wanted) {
  return held == wanted || (wanted.ink == any_ink && held.paper == wanted.paper && !shows_on_blanks(held));
}

std::uint64_t pen_order(const Pen& pen) {
  return std::uint64_t{pen.paper} << 36 | std::uint64_t{pen.attributes} << 28 | pen.ink;
}

// These two are about what an xterm takes, in bytes. They only choose an order.

int cost_of_change(const Pen& held, const Pen& wanted) {
  if (stands_in_for(held, wanted)) return 0;
  // A paper costs most, so that all of its inks are drawn before it is put down.
  return (held.paper != wanted.paper ? 16 : 0) + (held.ink != wanted.ink ? 9 : 0) +
         (held.attributes != wanted.attributes ? 3 : 0);
}

inline int cost_of_move(Point by) {
  const int along = std::min(std::max(by.y, -3 * by.y), 4);
  const int across = std::min(std::max(-by.x, by.x + int{by.x > 0}), 4) + int{std::abs(by.x) >= 10};
  return std::min(along + across, 7);
}

/// Brings the cheapest element to the front, and keeps the order of the rest.
template <class T, class Cost>
void bring_cheapest_forward(std::span<T> list, Cost cost) {
  auto cheapest = list.begin();
  int least = INT_MAX;
  for (auto one = list.begin(); one != list.end() && least > 1; ++one)
    if (const int price = cost(*one); price < least) {
      least = price;
      cheapest = one;
    }
  const T chosen = *cheapest;
  std::move_backward(list.begin(), cheapest, cheapest + 1);
  list.front() = chosen;
}

}  // namespace

Painter::Painter(Dialect spoken)
    : plotter_(std::move(spoken)), pens_(pen_cache_size, {Style{}, pen_for({}, dialect().abilities.colours)}) {
  glyphs_.fill({' ', ' '});
}

const std::string& Painter::paint(const Canvas& canvas) {
  const Size size = canvas.size();
  plotter_.begin_frame();
  strokes_.clear();
  if (size.area() == 0) return plotter_.bytes();
  if (size != last_.size()) start_afresh(size);
  follow_pan(canvas.pan);
  const bool wide = std::exchange(has_wide_glyphs_, canvas.has_wide_glyphs()) || has_wide_glyphs_;
  for (int y = 0; y < size.height; ++y) {
    const auto row = canvas.row(y).first(size.width - (dialect().last_cell_scrolls && y + 1 == size.height ? 1 : 0));
    static_assert(std::has_unique_object_representations_v<Cell>);
    if (std::memcmp(row.data(), last_.row(y).data(), row.size_bytes()) == 0) continue;
    wide ? find_wide_strokes(row, y) : find_strokes(row, y);
    std::ranges::copy(row, last_.row(y).begin());
  }
  if (!canvas.cursor || strokes_.size() > most_strokes_with_cursor) plotter_.show_cursor(false);
  draw_strokes();
  if (canvas.cursor && size.contains(*canvas.cursor)) {
    plotter_.move_to(*canvas.cursor);
    plotter_.show_cursor(true);
  }
  return plotter_.bytes();
}

Painter::Mark Painter::mark_for(const Cell& cell) {
  auto& [style, pen] = pens_[scramble(std::bit_cast<std::uint64_t>(cell.style)) % pen_cache_size];
  if (style != cell.style) {
    style = cell.style;
    pen = pen_for(style, dialect().abilities.colours);
  }
  if (cell.glyph == ' ' && !shows_on_blanks(pen)) return {' ', {0, pen.paper, any_ink}};
  if (cell.glyph >= ' ' && cell.glyph <= '~') return {cell.glyph, pen};
  auto& [glyph, shown] = glyphs_[cell.glyph % glyphs_.size()];
  if (std::exchange(glyph, cell.glyph) != cell.glyph) shown = dialect().showable(cell.glyph);
  return {shown, pen};
}

/// Only black is left to erasing: a terminal that claims to erase in colour and does not would hole a pale screen.
void Painter::start_afresh(Size size) {
  plotter_.forget(size);
  pan_ = {};
  plotter_.take_pen(mark_for({}).pen);
  plotter_.send(dialect().clear);
  erased_ = dialect().erases_in_colour ? mark_for({}) : Mark{};
  last_.reset(size, {erased_.glyph});
  shown_.reset(size, erased_);
}

void Painter::follow_pan(Pan pan) {
  const Pan before = std::exchange(pan_, pan);
  const Rect area = pan.area;
  const Point by = pan.origin - before.origin;
  const bool on_screen = last_.contains({area.x, area.y}) && last_.contains({area.right() - 1, area.bottom() - 1});
  if (area != before.area || by == Point{} || !on_screen || has_wide_glyphs_) return;
  if (std::abs(by.x) > area.width * 2 / 3 || std::abs(by.y) > area.height * 2 / 3) return;
  plotter_.take_pen(mark_for({}).pen);
  if (by.y != 0) slide_rows(area, by.y);
  if (by.x != 0) slide_columns(area, by.x);
}

/// Rows slide whole, so whatever lies beside the area is drawn again.
void Painter::slide_rows(Rect area, int by) {
  const int count = std::abs(by);
  const std::string out = dialect().delete_rows(count);
  const std::string in = dialect().insert_rows(count);
  if (out.empty() || in.empty()) return;
  plotter_.move_to({0, by > 0 ? area.y : area.bottom() - count});
  plotter_.send(out);
  plotter_.move_to({0, by > 0 ? area.bottom() - count : area.y});
  plotter_.send(in);
  const int width = last_.size().width;
  slide_cells(area.y * width, area.bottom() * width, by * width);
}

void Painter::slide_columns(Rect area, int by) {
  const int count = std::abs(by);
  const std::string out = dialect().delete_columns(count);
  const std::string in = dialect().insert_columns(count);
  if (out.empty() || in.empty()) return;
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::span<const Mark> row = shown_.row(y).subspan(area.x, area.width);
    if (std::ranges::count(row, erased_) == area.width) continue;
    plotter_.move_to({by > 0 ? area.x : area.right() - count, y});
    plotter_.send(out);
    plotter_.move_to({by > 0 ? area.right() - count : area.x, y});
    plotter_.send(in);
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

void Painter::find_strokes(std::span<const Cell> row, int y) {
  const std::span<const Cell> before = last_.row(y);
  for (int x = 0; x < std::ssize(row); ++x)
    if (std::memcmp(&row[x], &before[x], sizeof(Cell)) != 0) change({x, y}, mark_for(row[x]));
}

/// Whether a cell can be shown now depends on the one beside it, so all are looked at.
void Painter::find_wide_strokes(std::span<const Cell> row, int y) {
  for (Point p{0, y}; p.x < std::ssize(row); ++p.x) {
    Mark mark = mark_for(row[p.x]);
    const bool paired = p.x + 1 < std::ssize(row) && row[p.x + 1].glyph == wide_tail && dialect().abilities.unicode &&
                        dialect().columns_of(row[p.x].glyph) == 2;
    if (paired) mark.glyph = row[p.x].glyph;
    const bool changed = mark != shown_[p];
    change(p, mark);
    if (!paired) continue;
    ++p.x;
    shown_[p] = {wide_tail, mark.pen};
    if (changed) ++strokes_.back().end;
  }
}

void Painter::change(Point p, const Mark& mark) {
  if (mark == shown_[p]) return;
  shown_[p] = mark;
  if (!extend_stroke(p)) strokes_.push_back({mark.pen, p.y, p.x, p.x + 1});
}

bool Painter::extend_stroke(Point to) {
  if (strokes_.empty()) return false;
  Stroke& stroke = strokes_.back();
  if (stroke.y != to.y || to.x - stroke.end > longest_bridge) return false;
  Pen pen = stroke.pen;
  int bridge = 0;
  for (int x = stroke.end; x <= to.x; ++x) {
    const Mark& next = shown_[Point{x, to.y}];
    if (x < to.x) bridge += next.glyph < 0x80 ? 1 : next.glyph < 0x800 ? 2 : 3;
    if (bridge > longest_bridge) return false;
    if (stands_in_for(pen, next.pen)) continue;
    if (!stands_in_for(next.pen, pen) || x - stroke.x >= 2 * shortest_erase) return false;
    pen = next.pen;
  }
  stroke.pen = pen;
  stroke.end = to.x + 1;
  return true;
}

void Painter::draw_strokes() {
  std::ranges::stable_sort(strokes_, {}, [](const Stroke& stroke) { return pen_order(stroke.pen); });
  std::vector<std::span<Stroke>> batches;
  for (auto first = strokes_.begin(); first != strokes_.end();) {
    const auto end = std::find_if(first, strokes_.end(), [&](const Stroke& other) { return other.pen != first->pen; });
    batches.emplace_back(std::exchange(first, end), end);
  }
  for (std::span<std::span<Stroke>> rest = batches; !rest.empty(); rest = rest.subspan(1)) {
    const Pen held = plotter_.pen().value_or(Pen{});
    const Point at = plotter_.at().value_or(Point{});
    bring_cheapest_forward(rest, [&](std::span<Stroke> batch) {
      return cost_of_change(held, batch[0].pen) + cost_of_move(Point{batch[0].x, batch[0].y} - at);
    });
    plotter_.take_pen(rest[0][0].pen);
    draw_nearest_first(rest[0]);
  }
}

/// The edge of a light is then followed down the screen, at a line feed and a backspace a row.
void Painter::draw_nearest_first(std::span<Stroke> strokes) {
  for (; !strokes.empty(); strokes = strokes.subspan(1)) {
    if (const std::optional<Point> at = plotter_.at())
      bring_cheapest_forward(strokes.first(std::min(strokes_in_reach, std::ssize(strokes))),
                             [&](const Stroke& stroke) { return cost_of_move(Point{stroke.x, stroke.y} - *at); });
    draw(strokes[0]);
  }
}

/// The shortest way to the right is over a few cells that the pen can write again.
void Painter::reach(Point to) {
  const Pen held = plotter_.pen().value_or(Pen{});
  const Point from = plotter_.at().value_or(to);
  // A backspace is shorter than a return.
  const int start = from.x <= to.x + 1 ? from.x : 0;
  const auto rewritable = [&](const Mark& mark) { return mark.glyph < 0x80 && stands_in_for(held, mark.pen); };
  const bool close = start < to.x && to.x - start < longest_bridge && from.y <= to.y && to.y - from.y <= 3;
  int first = close && std::ranges::all_of(shown_.row(to.y).subspan(start, to.x - start), rewritable) ? start : to.x;
  plotter_.move_to({first, to.y});
  for (; first < to.x; ++first) plotter_.write(shown_[Point{first, to.y}].glyph);
}

void Painter::draw(const Stroke& stroke) {
  reach({stroke.x, stroke.y});
  const std::span<const Mark> row = shown_.row(stroke.y);
  int blanks_from = stroke.end;
  while (blanks_from > stroke.x && row[blanks_from - 1] == erased_) --blanks_from;
  for (int x = stroke.x; x < stroke.end; ++x) {
    if (x == blanks_from && stroke.end - x >= shortest_erase && plotter_.erase(stroke.end - x)) return;
    plotter_.write(row[x].glyph);
  }
}

std::string ansi_text(const Canvas& canvas, Abilities abilities) {
  const Dialect dialect = ansi_dialect(abilities);
  std::string text;
  for (int y = 0; y < canvas.size().height; ++y) {
    std::optional<Style> held;
    for (const Cell& cell : canvas.row(y)) {
      if (std::exchange(held, cell.style) != cell.style) {
        const Pen pen = pen_for(cell.style, abilities.colours);
        text += dialect.plain + dialect.beginning(pen.attributes);
        if (abilities.colours != ColourDepth::none)
          text += dialect.paper(static_cast<int>(pen.paper)) + dialect.ink(static_cast<int>(pen.ink));
      }
      append_glyph(text, dialect.showable(cell.glyph));
    }
    text += dialect.plain + '\n';
  }
  return text;
}

}  // namespace mapgen
