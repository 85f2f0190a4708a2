#pragma once

#include <optional>
#include <vector>

#include "game/ui/map/map_view.hpp"

namespace underweave {

/// All that is known of a floor, in one area of the screen. Where it is too large, neighbouring rows or columns that
/// are most alike share a line, which shows what matters most in them.
class FoldedMap {
 public:
  FoldedMap(const Content& content, const PlayerView& view, Rect area);

  /// The cell at `cursor` shows, whatever shares its place.
  void draw(Ui& ui, Point cursor) const;
  Rect area() const { return area_; }
  Rect bounds() const { return bounds_; }
  bool is_folded() const { return places_.size() != bounds_.size(); }
  /// For a cell within bounds().
  Point to_screen(Point cell) const;
  std::optional<Point> to_cell(Point screen) const;

 private:
  Point screen_of(Point place) const;

  const Content& content_;
  const PlayerView& view_;
  Rect area_;
  Rect bounds_;
  int cell_width_ = 1;
  /// The floor's first column and row in each column and row of places.
  std::vector<int> columns_;
  std::vector<int> rows_;
  /// The cell that each place shows.
  Layer<Point> places_;
};

}  // namespace underweave
