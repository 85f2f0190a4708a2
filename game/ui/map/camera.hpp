#pragma once

#include <optional>

#include "game/ui/widgets/text.hpp"

namespace underweave {

/// Which cells of a floor are on screen, and where. It holds still until the focus nears an edge and then jumps,
/// because every scroll sends the whole map again.
class Camera {
 public:
  /// `columns` to a cell is 1 or 2; hexes need 2.
  void follow(Rect viewport, const Topology& topology, int columns, Point focus);
  /// The next follow() centres on its focus.
  void reset() { viewport_ = {}; }

  int columns() const { return columns_; }
  /// Of a cell's first column, if it is on screen.
  std::optional<Point> to_screen(Point cell) const;
  std::optional<Point> to_cell(Point screen) const;

  /// Calls `visit(cell, screen)` for each cell on screen.
  template <class Visit>
  void for_each_cell(Visit&& visit) const {
    const Size floor = topology_.size;
    for (int row = 0; row < cells_.height; ++row) {
      Point cell{origin_.x, (origin_.y + row) % floor.height};
      Point screen{corner_.x + indent(cell.y), corner_.y + row};
      for (int i = 0; i < cells_.width; ++i, screen.x += columns_) {
        visit(cell, screen);
        if (++cell.x == floor.width) cell.x = 0;
      }
    }
  }

 private:
  int indent(int y) const { return topology_.grid == mapgen::Grid::hex ? y & 1 : 0; }

  Rect viewport_;
  Topology topology_;
  int columns_ = 1;
  /// The window: its size in cells, its first cell, and where that is on screen.
  Size cells_;
  Point origin_;
  Point corner_;
};

}  // namespace underweave
