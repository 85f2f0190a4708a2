#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/protocol/event.hpp"
#include "mapgen/core/document.hpp"
#include "mapgen/screen/canvas.hpp"

namespace underweave {

using mapgen::Style;

/// Colours from full light to the edge of sight.
using Ramp = std::vector<Colour>;

/// The colour `percent` of the way along.
Colour along(std::span<const Colour> ramp, int percent);

/// How one builder's floors look. All are as on black; Theme::adapted() fits them to the theme.
struct BuilderLook {
  /// The builder's own colour, for headings.
  Colour accent;
  /// The glyph of its walls, where the terminal has it.
  std::string masonry;
  Ramp walls, mortar, ground, marks;
  Colour remembered_wall, remembered;
  FIELDS(accent, masonry, walls, mortar, ground, marks, remembered_wall, remembered)
};

/// How islands look, also as on black.
struct ChartLook {
  /// Behind the glyphs. `land` runs from the shore to the summits.
  Ramp land;
  Colour sea, remembered;
  Colour waves, shallows, growth, features, cliffs;
  FIELDS(land, sea, remembered, waves, shallows, growth, features, cliffs)
};

NAMED_ENUM(Vision, usual, red_green, blue_yellow)

struct Theme {
  Colour paper, panel, selection, line, text, strong, faint, accent, key, good, bad, danger, story;
  Colour health, wounds, trough;
  /// A maze's thread, from the exit outwards, as on black.
  Ramp thread;
  /// Whether light falls off and walls and water have a colour behind them.
  bool lighting = true;
  /// Whether all that is remembered is dimmed. If not, only bare floor is, and the last message keeps its colours.
  bool memory = true;
  /// Whether bare floor, walls, cliffs and health bars are drawn in ASCII, at a byte a cell.
  bool ascii_marks = false;
  /// Whether it keeps to the terminal's sixteen basic colours, which take half the bytes of the others.
  bool basic_colours = false;
  /// The least difference in brightness between a map glyph and its paper, out of 255.
  int contrast = 0;
  Vision vision = Vision::usual;
  FIELDS(paper, panel, selection, line, text, strong, faint, accent, key, good, bad, danger, story, health, wounds,
         trough, thread, lighting, memory, ascii_marks, basic_colours, contrast, vision)

  std::array<BuilderLook, names_of_enum<FloorKind>.size()> builders;
  ChartLook chart;

  const BuilderLook& builder(FloorKind kind) const { return builders[static_cast<int>(kind)]; }
  Colour tone(Tone tone) const;
  Style plain() const { return {text, paper}; }
  /// A style designed for black paper and usual vision, as this theme shows it.
  Style adapted(Style style) const;
  /// The same for a creature's or an item's colour in text.
  Colour ink(Colour colour) const;
};

/// Changes what the file gives. Throws BadInput, with file and line.
void read_theme(const mapgen::Node& file, Theme& theme);
/// One of data/themes.
Theme load_theme(std::string_view name);

/// Moves the ink away from the paper until they differ by that much in brightness.
Style with_contrast(Style style, int least);

}  // namespace underweave
