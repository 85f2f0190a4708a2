#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mapgen/core/layer.hpp"
#include "mapgen/screen/dialect.hpp"

namespace mapgen {

/// As a pen's ink: it draws only blanks, so any will do.
inline constexpr std::uint32_t any_ink = 1U << 24;

/// Knows where a terminal's cursor is and what pen it holds, and spells each change in the fewest bytes.
class Plotter {
 public:
  explicit Plotter(Dialect spoken) : dialect_(std::move(spoken)) {}

  const Dialect& dialect() const { return dialect_; }
  const std::string& bytes() const { return bytes_; }
  const std::optional<Point>& at() const { return at_; }
  const std::optional<Pen>& pen() const { return pen_; }

  void begin_frame();
  /// Knows nothing of a terminal of that size.
  void forget(Size size);
  /// A sequence that changes neither the pen nor the cursor's place.
  void send(std::string_view sequence) { bytes_ += sequence; }
  void take_pen(const Pen& pen);
  void move_to(Point to);
  /// Nothing for a `wide_tail`, which only moves on.
  void write(char32_t glyph);
  /// Blanks cells from the cursor on, and stays. False if the terminal cannot.
  bool erase(int count);
  void show_cursor(bool shown);

 private:
  using Spellings = std::vector<std::optional<std::string>>;

  void end_attributes(unsigned unwanted);
  void append_rendition(std::string_view sequence);

  Dialect dialect_;
  std::string bytes_;
  std::size_t rendition_end_ = 0;
  std::optional<Point> at_;
  std::optional<Pen> pen_;
  std::optional<bool> cursor_shown_;

  // Spelling through a terminal's description is slow, so each answer is kept.
  Layer<std::string> moves_;
  Spellings lefts_, rights_, ups_, downs_, erases_, inks_, papers_;
};

}  // namespace mapgen
