#pragma once

#include <span>

#include "game/protocol/claim_view.hpp"
#include "game/ui/ui.hpp"

// How a board of plots looks, in the dungeon and at the party alike.

namespace underweave {

/// What stands for a contestant, as on black paper.
struct Token {
  char32_t glyph = '@';
  Colour colour;
};

/// The largest plot, in screen cells, at which so many plots fit in `room`.
Size plot_size(Size plots, Size room);

/// Where a board lies on the screen.
struct BoardPlace {
  Point corner;
  Size plot;

  Rect area_of(Point p) const {
    return {corner.x + p.x * plot.width, corner.y + p.y * plot.height, plot.width, plot.height};
  }
  /// Where a plot's letter, or whoever stands on it, is drawn.
  Point middle_of(Point p) const {
    return Point{area_of(p).x, area_of(p).y} + Point{(plot.width - 1) / 2, (plot.height - 1) / 2};
  }
};

/// Draws the plots and the banners on them; `tokens` go by seat. Once a round is over, the plots that its tallies
/// have reached are numbered for as long as the count goes on. Plots that are 0 in `sight`, if it is given, are dimmed.
void draw_board(Ui& ui, const ClaimView& claim, std::span<const Token> tokens, BoardPlace place,
                const Layer<std::uint8_t>& sight = {});

/// Stands something in the middle of a cell, and moves the letter of its plot aside.
void draw_token(Ui& ui, Token token, BoardPlace place, Point p, char plot, bool stands_out);

/// A region's colour in text.
Colour region_ink(const Ui& ui, int region);
/// "~~ B": its pattern and letter.
Text region_label(const Ui& ui, int region);

/// Whether the plots are still being counted.
bool is_counting(const ClaimView& claim);

}  // namespace underweave
