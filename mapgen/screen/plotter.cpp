#include "mapgen/screen/plotter.hpp"

#include <utility>

#include "mapgen/core/utf8.hpp"

namespace mapgen {
namespace {

using Spellings = std::vector<std::optional<std::string>>;

[[gnu::cold]] const std::string& learn_spelling(Spellings& known, const Dialect::Spelling& spell, int number) {
  if (number >= std::ssize(known)) known.resize(number + 1);
  return known[number].emplace(spell(number));
}

inline const std::string& spelled(Spellings& known, const Dialect::Spelling& spell, int number) {
  if (number < std::ssize(known))
    if (const std::optional<std::string>& spelling = known[number]) return *spelling;
  return learn_spelling(known, spell, number);
}

}  // namespace

void Plotter::begin_frame() {
  bytes_.clear();
  rendition_end_ = 0;
}

void Plotter::forget(Size size) {
  at_.reset();
  pen_.reset();
  cursor_shown_.reset();
  moves_.reset(size);
}

void Plotter::take_pen(const Pen& pen) {
  // Blanks look the same in any weight.
  const unsigned harmless = pen.ink == any_ink ? attribute::bold | attribute::dim : 0;
  const unsigned unwanted = pen_ ? pen_->attributes & ~(pen.attributes | harmless) : 0;
  if (!pen_ || (unwanted != 0 && !dialect_.ends_attributes)) {
    append_rendition(dialect_.plain);
    pen_ = Pen{0, any_ink, any_ink};
  } else if (unwanted != 0) {
    end_attributes(unwanted);
  }
  Pen& held = *pen_;
  if (const unsigned missing = pen.attributes & ~static_cast<unsigned>(held.attributes); missing != 0)
    append_rendition(dialect_.beginning(missing));
  held.attributes |= pen.attributes;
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

void Plotter::end_attributes(unsigned unwanted) {
  const auto end = [&](unsigned attributes, std::string_view sequence) {
    if ((unwanted & attributes) == 0 || !pen_) return;
    append_rendition(sequence);
    pen_->attributes &= static_cast<std::uint16_t>(~attributes);
  };
  end(attribute::bold | attribute::dim, "\x1b[22m");
  end(attribute::underline, "\x1b[24m");
  end(attribute::reverse, "\x1b[27m");
}

/// Joins "ESC [ a m" and "ESC [ b m" into "ESC [ a ; b m".
void Plotter::append_rendition(std::string_view sequence) {
  if (rendition_end_ > 0 && rendition_end_ == bytes_.size() && sequence.starts_with("\x1b[") &&
      sequence.ends_with('m')) {
    bytes_.back() = ';';
    bytes_ += sequence.substr(2);
  } else {
    bytes_ += sequence;
  }
  const bool open = sequence.size() > 3 && sequence.starts_with("\x1b[") && sequence.ends_with('m');
  rendition_end_ = open ? bytes_.size() : 0;
}

void Plotter::move_to(Point to) {
  const std::optional<Point> from = std::exchange(at_, to);
  if (from == to) return;
  const auto jump = [&]() -> const std::string& {
    return moves_[to].empty() ? moves_[to] = dialect_.move(to) : moves_[to];
  };
  if (from) {
    static const std::string stay;
    static const std::string carriage_return = "\r";
    const Point by = to - *from;
    const std::string& along = by.y == 0  ? stay
                               : by.y > 0 ? spelled(downs_, dialect_.down, by.y)
                                          : spelled(ups_, dialect_.up, -by.y);
    const std::string& across = by.x == 0   ? stay
                                : to.x == 0 ? carriage_return
                                : by.x > 0  ? spelled(rights_, dialect_.right, by.x)
                                            : spelled(lefts_, dialect_.left, -by.x);
    constexpr std::size_t usual_jump = 6;
    const std::size_t length = along.size() + across.size();
    if (along.empty() == (by.y == 0) && across.empty() == (by.x == 0) &&
        (length <= usual_jump || length < jump().size())) {
      // These few bytes take less time than a call would.
      for (const std::string* steps : {&along, &across})
        for (const char byte : *steps) bytes_ += byte;
      return;
    }
  }
  bytes_ += jump();
}

void Plotter::write(char32_t glyph) {
  if (glyph < 0x80)
    bytes_ += static_cast<char>(glyph);
  else if (glyph != wide_tail)
    append_glyph(bytes_, glyph);
  // Terminals disagree on where the cursor is after the last column.
  if (at_ && ++at_->x == moves_.size().width) at_.reset();
}

bool Plotter::erase(int count) {
  const std::string& sequence = spelled(erases_, dialect_.erase, count);
  bytes_ += sequence;
  return !sequence.empty();
}

void Plotter::show_cursor(bool shown) {
  if (std::exchange(cursor_shown_, shown) != shown) bytes_ += shown ? dialect_.show_cursor : dialect_.hide_cursor;
}

}  // namespace mapgen
