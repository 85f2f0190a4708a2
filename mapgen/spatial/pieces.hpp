#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mapgen/core/bit_grid.hpp"
#include "mapgen/core/layer.hpp"
#include "mapgen/core/topology.hpp"
#include "mapgen/spatial/disjoint_sets.hpp"

namespace mapgen {

/// Whether a cliff on either cell bars the step between them. `cliffs` is as in Map, or empty.
inline bool cliff_between(const Layer<std::uint8_t>& cliffs, Point from, Direction side, Point to) {
  return !cliffs.empty() && ((cliffs[from] & direction_bit(side)) | (cliffs[to] & direction_bit(opposite(side)))) != 0;
}

/// The connected pieces of a BitGrid, as horizontal runs of cells: far less to store and visit than a label a cell.
/// Runs and pieces are numbered in reading order.
class Pieces {
 public:
  Pieces(const Topology& topology, const BitGrid& open, const Layer<std::uint8_t>& cliffs = {});

  int count() const { return static_cast<int>(areas_.size()); }
  const std::vector<int>& areas() const { return areas_; }
  /// The piece of an open cell.
  int at(Point p) const { return labels_[run_at(p)]; }

  /// Calls `visit(int piece, int y, int begin, int end)` for each run, whose columns are begin..end-1.
  template <class Visit>
  void for_each_run(Visit&& visit) const {
    for (int y = 0; y + 1 < static_cast<int>(row_starts_.size()); ++y)
      for (int run = row_starts_[y]; run < row_starts_[y + 1]; ++run) visit(labels_[run], y, begin(run), end(run));
  }

 private:
  int begin(int run) const { return bounds_[2 * run]; }
  int end(int run) const { return bounds_[2 * run + 1]; }
  int run_at(Point p) const;

  void find_runs(const BitGrid& open);
  void find_single_cells(const BitGrid& open);
  void link_rows(const Topology& topology, DisjointSets& sets) const;
  void number_pieces();

  /// Each run's first column, then the column after its last.
  std::vector<std::uint16_t> bounds_;
  std::vector<int> row_starts_;
  std::vector<int> labels_;
  std::vector<int> areas_;
};

}  // namespace mapgen
