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
  /// The columns begin..end-1 of one row.
  struct Run {
    int piece = 0;
    int y = 0;
    int begin = 0;
    int end = 0;
  };

  /// Throws as check_topology() does, unless there are no cells.
  Pieces(const Topology& topology, const BitGrid& open, const Layer<std::uint8_t>& cliffs = {});

  int count() const { return static_cast<int>(areas_.size()); }
  const std::vector<int>& areas() const { return areas_; }
  /// The piece of an open cell.
  int at(Point p) const { return labels_[run_from(p)]; }

  int run_count() const { return static_cast<int>(labels_.size()); }
  Run run(int index) const { return {labels_[index], starts_[index] >> 16, starts_[index] & 0xffff, ends_[index]}; }

  /// Calls `visit(int piece, int y, int begin, int end)` for each run.
  template <class Visit>
  void for_each_run(Visit&& visit) const {
    for (int index = 0; index < run_count(); ++index) {
      const auto [piece, y, begin, end] = run(index);
      visit(piece, y, begin, end);
    }
  }

 private:
  /// For one word of the grid.
  struct Tally {
    /// The last cell of each run.
    BitGrid::Word lasts = 0;
    int ended_before = 0;
  };

  /// The run that holds the cell, or else the next.
  int run_from(Point p) const {
    const Tally& tally = tallies_[p.y * stride_ + (p.x >> 6)];
    return tally.ended_before + count_bits(tally.lasts << 1 << (~p.x & 63));
  }

  /// Returns how many runs there are. Where cells are `single`, each is a run.
  int tally_runs(const BitGrid& open, bool single);
  template <int batch>
  void list_runs(const BitGrid& open, bool single, int runs);
  void link_rows(const Topology& topology, DisjointSets& sets) const;
  void number_pieces();

  int stride_;
  std::vector<Tally> tallies_;
  /// Each run's row above its first column, sixteen bits each; then a few that come after any row.
  std::vector<int> starts_;
  std::vector<std::uint16_t> ends_;
  std::vector<int> labels_;
  std::vector<int> areas_;
};

}  // namespace mapgen
