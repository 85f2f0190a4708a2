#pragma once

#include <functional>
#include <string>

#include "mapgen/core/geometry.hpp"
#include "mapgen/screen/pens.hpp"

namespace mapgen {

/// How one kind of terminal spells each operation. An empty string means that it lacks one.
struct Dialect {
  using Spelling = std::function<std::string(int)>;

  Abilities abilities;
  std::function<std::string(Point)> move;
  Spelling left, right, up, down, erase, ink, paper;
  Spelling delete_rows, insert_rows, delete_columns, insert_columns;
  /// The columns that a glyph fills; anything but 1 or 2 if it cannot be shown.
  std::function<int(char32_t)> columns_of;
  std::string clear, plain, bold, dim, underline, reverse, show_cursor, hide_cursor;
  /// Whether `clear` and `erase` leave the current paper behind.
  bool erases_in_colour = true;
  /// Whether writing the bottom right cell would scroll the screen.
  bool last_cell_scrolls = false;
  /// Whether it has the standard sequences that end one attribute and keep the colours.
  bool ends_attributes = true;

  /// What turns these attributes on.
  std::string beginning(unsigned attributes) const;
  /// The glyph, or the nearest that fills one column here.
  char32_t showable(char32_t glyph) const;
};

/// What xterm, asciinema and their like understand.
Dialect ansi_dialect(Abilities abilities = {});

}  // namespace mapgen
