#pragma once

#include <optional>

#include "game/ui/widgets/text.hpp"

namespace underweave {

/// Which cells of a floor are on screen, and where. It holds still until the focus nears an edge and then jumps,
/// because every scroll sends the whole map again.
class Camera {
 public:
  /// `cell` is the size of a cell on screen; hexes need 2x1. `known`, which must hold the focus, is kept near the
  /// middle for as long as it fits.
  void follow(Rect viewport, const Topology& topology, Size cell, Point focus, std::optional<Rect> known = {});
  /// After follow(), moves just far enough to show another cell too, as far as the focus's margin allows.
  void take_in(Point focus, Point other);
  /// The next follow() centres on its focus.
  void reset() { viewport_ = {}; }

  Size cell_size() const { return cell_; }
  mapgen::Pan pan() const { return {viewport_, {travelled_.x * cell_.width, travelled_.y * cell_.height}}; }
  /// All that a cell covers, if it is on screen.
  std::optional<Rect> area_of(Point cell) const;
  /// Where in that its glyph goes.
  std::optional<Point> to_screen(Point cell) const;
  std::optional<Point> to_cell(Point screen) const;

  /// Calls `visit(cell, screen)` for each cell on screen, with the top left of its area.
  template <class Visit>
  void for_each_cell(Visit&& visit) const {
    const Size floor = topology_.size;
    for (int row = 0; row < cells_.height; ++row) {
      Point cell{origin_.x, (origin_.y + row) % floor.height};
      Point screen{corner_.x + indent(cell.y), corner_.y + row * cell_.height};
      for (int i = 0; i < cells_.width; ++i, screen.x += cell_.width) {
        visit(cell, screen);
        if (++cell.x == floor.width) cell.x = 0;
      }
    }
  }

 private:
  void move_to(Point start);
  int indent(int y) const { return topology_.grid == mapgen::Grid::hex ? y & 1 : 0; }

  Rect viewport_;
  Topology topology_;
  Size cell_{1, 1};
  /// The window's size in cells, and its first cell, which may be off the floor.
  Size window_;
  Point start_;
  /// The floor in the window: its size in cells, its first cell, and where that is on screen.
  Size cells_;
  Point origin_;
  Point corner_;
  /// The start, as if a torus were unrolled.
  Point travelled_;
};

}  // namespace underweave
