#include "mapgen/generators/wfc/wave.hpp"

#include <algorithm>
#include <bit>

namespace mapgen::collapse {

Wave::Wave(Domains& domains, const Topology& topology)
    : domains_(domains),
      cells_(topology.size.area() + 1, Domains::wild),
      neighbours_(topology.size.area()),
      queued_(cells_.size()) {
  const auto sides = topology.sides();
  for_each_point(topology.size, [&](Point p) {
    auto& around = neighbours_[topology.index(p)];
    for (std::size_t side = 0; side < sides.size(); ++side) {
      auto next = topology.locate(p + topology.delta(p.y, sides[side]));
      around[side] = next ? topology.index(*next) : topology.size.area();
    }
  });
}

/// 0 for a settled cell, then one more each time the choices double.
int Wave::rank(int cell) const { return static_cast<int>(std::bit_width(static_cast<unsigned>(choices(cell) - 1))); }

void Wave::enlist(int cell) {
  const int place = rank(cell);
  if (place == 0) return;
  settled_ = std::min(settled_, cell);
  ranked_[place].push_back(cell);
  filled_ranks_ |= 1U << place;
}

void Wave::set(int cell, DomainId id) {
  trail_.push_back({cell, cells_[cell]});
  cells_[cell] = id;
  recheck(cell);
}

void Wave::recheck(int cell) {
  if (queued_[cell] != 0 || cells_[cell] == Domains::wild) return;
  queued_[cell] = 1;
  queue_.push_back(cell);
}

int Wave::propagate() {
  const TileSet& tiles = domains_.set();
  const int sides = tiles.sides();
  for (; head_ < queue_.size(); ++head_, ++visits_) {
    const int cell = queue_[head_];
    const Domain domain = domains_[cells_[cell]];
    for (int side = 0; side < sides; ++side) {
      const int other = neighbours_[cell][side];
      const DomainId before = cells_[other];
      if (before == Domains::wild) continue;
      DomainId after = domains_.showing(before, tiles.facing(side), tiles.partners(domain.shows[side]));
      if (domain.alone >= 0) after = domains_.without_tile(after, domain.alone);
      if (after == Domains::none) return other;
      if (after != before) set(other, after);
    }
    queued_[cell] = 0;
    enlist(cell);
  }
  queue_.clear();
  head_ = 0;
  return -1;
}

void Wave::undo(std::size_t to) {
  for (; head_ < queue_.size(); ++head_) queued_[queue_[head_]] = 0;
  for (; trail_.size() > to; trail_.pop_back()) {
    cells_[trail_.back().cell] = trail_.back().before;
    enlist(trail_.back().cell);
  }
}

int Wave::most_constrained() {
  while (filled_ranks_ != 0) {
    const int place = std::countr_zero(filled_ranks_);
    for (std::vector<int>& list = ranked_[place]; !list.empty(); list.pop_back())
      if (rank(list.back()) == place) return list.back();
    filled_ranks_ &= filled_ranks_ - 1;
  }
  return -1;
}

int Wave::first_unsettled() {
  for (; settled_ < std::ssize(neighbours_); ++settled_)
    if (choices(settled_) > 1) return settled_;
  return -1;
}

}  // namespace mapgen::collapse
