#include "mapgen/spatial/pieces.hpp"

#include <bit>
#include <utility>

namespace mapgen {

Pieces::Pieces(const Topology& topology, const BitGrid& open, const Layer<std::uint8_t>& cliffs) {
  const auto [width, height] = topology.size;
  row_starts_.resize(static_cast<std::size_t>(height) + 1);
  if (cliffs.empty())
    find_runs(open);
  else
    find_single_cells(open);

  DisjointSets sets(row_starts_.back());
  const auto link_neighbours = [&](Point p) {
    if (!open[p]) return;
    for (const Direction side : topology.sides())
      if (const auto next = topology.step(p, side); next && open[*next] && !cliff_between(cliffs, p, side, *next))
        sets.unite(run_at(p), run_at(*next));
  };
  if (cliffs.empty())
    link_rows(topology, sets);
  else
    open.for_each_set(link_neighbours);
  if (topology.wrap) {
    for_each_point(Size{width, 1}, link_neighbours);
    for_each_point(Size{1, height}, link_neighbours);
  }
  labels_ = std::move(sets.parents);
  number_pieces();
}

int Pieces::run_at(Point p) const {
  int run = row_starts_[p.y];
  for (int span = row_starts_[p.y + 1] - run; span > 1; span -= span / 2)
    run += begin(run + span / 2) <= p.x ? span / 2 : 0;
  return run;
}

void Pieces::find_runs(const BitGrid& open) {
  const auto [width, height] = open.size();
  bounds_.resize(static_cast<std::size_t>(width) * height / 6);
  int used = 0;
  for (int y = 0; y < height; ++y) {
    if (std::cmp_greater(used + width + 1, bounds_.size())) bounds_.resize((used + width + std::size_t{1}) * 3 / 2);
    std::uint16_t* bounds = bounds_.data();
    BitGrid::Word carry = 0;
    int x = 0;
    for (const BitGrid::Word word : open.row(y)) {
      for (BitGrid::Word changes = word ^ (word << 1 | carry); changes != 0; changes &= changes - 1)
        bounds[used++] = static_cast<std::uint16_t>(x + std::countr_zero(changes));
      carry = word >> 63;
      x += 64;
    }
    if (carry != 0) bounds[used++] = static_cast<std::uint16_t>(width);
    row_starts_[y + 1] = used / 2;
  }
}

void Pieces::find_single_cells(const BitGrid& open) {
  for_each_point(open.size(), [&](Point p) {
    if (open[p]) bounds_.insert(bounds_.end(), {static_cast<std::uint16_t>(p.x), static_cast<std::uint16_t>(p.x + 1)});
    row_starts_[p.y + 1] = static_cast<int>(bounds_.size() / 2);
  });
}

// Whether two runs touch is a coin toss to the processor, so the inner loop has no branches: a run adopts the first
// run that it touches above as its parent, and further touches are noted and united afterwards.
void Pieces::link_rows(const Topology& topology, DisjointSets& sets) const {
  std::vector<std::pair<int, int>> further(static_cast<std::size_t>(topology.size.width) + 2);
  int* parents = sets.parents.data();
  for (int y = 1; y < topology.size.height; ++y) {
    const int reach_left = topology.grid == Grid::hex ? 1 - (y & 1) : 0;
    const int reach_right = topology.grid == Grid::hex ? y & 1 : 0;
    const int first = row_starts_[y];
    const int last = row_starts_[y + 1];
    int noted = 0;
    int adopted = -1;
    for (int above = row_starts_[y - 1], run = first; above < first && run < last;) {
      const int run_end = end(run) + reach_right;
      const int touch =
          static_cast<int>(begin(above) < run_end) & static_cast<int>(begin(run) - reach_left < end(above));
      const int again = touch & static_cast<int>(adopted == run);
      further[noted] = {above, run};
      noted += again;
      parents[run] += (parents[above] - run) & -(touch ^ again);
      adopted += (run - adopted) & -touch;
      const int above_ends_first = static_cast<int>(end(above) < run_end);
      above += above_ends_first;
      run += 1 - above_ends_first;
    }
    for (int i = 0; i < noted; ++i) sets.unite(further[i].first, further[i].second);
  }
}

void Pieces::number_pieces() {
  areas_.reserve(32);
  for (int run = 0; run < row_starts_.back(); ++run) {
    if (labels_[run] == run) {
      labels_[run] = count();
      areas_.push_back(0);
    } else {
      labels_[run] = labels_[labels_[run]];
    }
    areas_[labels_[run]] += end(run) - begin(run);
  }
}

}  // namespace mapgen
