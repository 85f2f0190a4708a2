#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "mapgen/generators/wfc/domains.hpp"

namespace mapgen::collapse {

/// Each cell's domain, kept in step with its neighbours', with a trail for undoing. Cells are Topology::index()es.
class Wave {
 public:
  /// Every cell starts wild.
  Wave(Domains& domains, const Topology& topology);

  DomainId operator[](int cell) const { return cells_[cell]; }
  int choices(int cell) const { return domains_[cells_[cell]].count; }
  /// Off the map this is one more cell, which stays wild.
  int neighbour(int cell, int side) const { return neighbours_[cell][side]; }
  /// How many cells propagate() has looked at, as a measure of work.
  std::int64_t visits() const { return visits_; }

  /// Changes a domain, for the next propagate() to spread.
  void set(int cell, DomainId id);
  /// Has the next propagate() spread a domain that did not change.
  void recheck(int cell);
  /// Narrows neighbours until all agree, or returns a cell left with no state; else -1.
  int propagate();

  std::size_t mark() const { return trail_.size(); }
  /// Goes back to a mark at which all cells agreed.
  void undo(std::size_t to);
  /// Makes all changes final.
  void commit() { trail_.clear(); }
  /// Commits, and frees the domains that no cell has.
  void tidy() {
    commit();
    domains_.keep_only(cells_);
  }

  /// An unsettled cell with about the fewest choices, the latest changed first; -1 if there is none.
  int most_constrained();
  /// In reading order; -1 if there is none.
  int first_unsettled();

 private:
  struct Change {
    int cell;
    DomainId before;
  };

  int rank(int cell) const;
  void enlist(int cell);

  Domains& domains_;
  std::vector<DomainId> cells_;
  std::vector<std::array<int, 6>> neighbours_;
  std::vector<Change> trail_;
  std::vector<int> queue_;
  std::size_t head_ = 0;
  std::vector<std::uint8_t> queued_;
  std::int64_t visits_ = 0;
  /// Unsettled cells by rank(). An entry whose cell has since changed rank is skipped.
  std::array<std::vector<int>, 16> ranked_;
  std::uint32_t filled_ranks_ = 0;
  /// Every cell before this one is settled.
  int settled_ = 0;
};

}  // namespace mapgen::collapse
