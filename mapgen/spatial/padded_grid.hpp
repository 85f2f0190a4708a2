#pragma once

#include "mapgen/core/topology.hpp"

namespace mapgen {

/// Numbers the cells of a map and of a margin one cell wide around it. Hex rows are skewed, so that on either grid a
/// step is one fixed offset.
class PaddedGrid {
 public:
  explicit PaddedGrid(const Topology& topology)
      : topology_(topology), skew_(topology.grid == Grid::hex ? 1 : 0), stride_(topology.size.width + 2 + skew_) {}

  /// Above every index.
  int size() const { return row_start(topology_.size.height) + stride_; }
  int row_start(int y) const { return (y + 1) * stride_ + 1 - skew_ * (y >> 1); }
  int index(Point p) const { return row_start(p.y) + p.x; }
  int offset(Direction side) const { return index(topology_.delta(0, side)) - row_start(0); }

  Point point(int cell) const {
    int y = 2 * cell / (2 * stride_ - skew_);
    while (row_start(y) - 1 > cell) --y;
    return {cell - row_start(y), y};
  }

  /// On a torus, the cell of the map that one of the margin stands for.
  int wrapped(int cell) const { return index(topology_.locate(point(cell)).value_or(Point{})); }

 private:
  Topology topology_;
  int skew_;
  int stride_;
};

}  // namespace mapgen
