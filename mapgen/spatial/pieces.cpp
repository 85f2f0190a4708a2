#include "mapgen/spatial/pieces.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <utility>

#include "mapgen/core/draft.hpp"

// Where runs lie is a coin toss to the processor, so these loops take next to no branch that depends on it.
namespace mapgen {

Pieces::Pieces(const Topology& topology, const BitGrid& open, const Layer<std::uint8_t>& cliffs)
    : stride_(open.stride()) {
  if (open.empty()) return;
  check_topology(topology);
  check_layer(topology, open.size(), "a grid of open cells");
  const bool single = !cliffs.empty();
  if (single) check_layer(topology, cliffs.size(), "a layer of cliffs");
  const int runs = tally_runs(open, single);
  const auto words = static_cast<int>(open.words().size());
  if (runs <= words)
    list_runs<1>(open, single, runs);
  else
    runs <= 2 * words ? list_runs<2>(open, single, runs) : list_runs<4>(open, single, runs);

  DisjointSets sets(runs);
  const auto link_neighbours = [&](Point p) {
    if (!open[p]) return;
    for (const Direction side : topology.sides())
      if (auto next = topology.step(p, side); next && open[*next] && !cliff_between(cliffs, p, side, *next))
        sets.unite(run_from(p), run_from(*next));
  };
  if (single)
    open.for_each_set(link_neighbours);
  else
    link_rows(topology, sets);
  if (topology.wrap) {
    for_each_point(Size{topology.size.width, 1}, link_neighbours);
    for_each_point(Size{1, topology.size.height}, link_neighbours);
  }
  labels_ = std::move(sets.parents);
  number_pieces();
}

int Pieces::tally_runs(const BitGrid& open, bool single) {
  tallies_.resize(open.words().size() + 1);
  int runs = 0;
  open.with_stride([&, tally = tallies_.data(), word = open.words().data()](auto stride) mutable {
    const BitGrid::Word joins = single ? 0 : ~BitGrid::Word{0};
    int count = 0;
    for (int rows = open.size().height; rows > 0; --rows)
      for (int left = stride; left > 0; --left, ++word) {
        const BitGrid::Word east = *word >> 1 | (left > 1 ? word[1] << 63 : 0);
        const BitGrid::Word lasts = *word & ~(east & joins);
        *tally++ = {lasts, count};
        count += count_bits(lasts);
      }
    runs = tally->ended_before = count;
  });
  return runs;
}

/// Runs are listed `batch` at a time, whether or not a word has that many left.
template <int batch>
void Pieces::list_runs(const BitGrid& open, bool single, int runs) {
  starts_.resize(static_cast<std::size_t>(runs) + batch + 1);
  ends_.resize(starts_.size());
  open.with_stride([single, rows = open.size().height, tally = tallies_.data(), word = open.words().data(),
                    starts = starts_.data(), ends = ends_.data()](auto stride) mutable {
    const BitGrid::Word joins = single ? 0 : ~BitGrid::Word{0};
    for (int y = 0; y < rows; ++y) {
      BitGrid::Word carry = 0;
      for (int x = 0; x < 64 * stride; x += 64, ++word, ++tally) {
        BitGrid::Word firsts = *word & ~((*word << 1 | carry) & joins);
        BitGrid::Word lasts = tally->lasts;
        int* start = starts + tally->ended_before + (*word & carry & joins);
        std::uint16_t* end = ends + tally->ended_before;
        carry = *word >> 63;
        do {
#pragma GCC unroll 4
          for (int i = 0; i < batch; ++i) {
            constexpr BitGrid::Word top = BitGrid::Word{1} << 63;
            *start++ = (y << 16) + x + std::countr_zero(firsts | top);
            *end++ = static_cast<std::uint16_t>(x + 1 + std::countr_zero(lasts | top));
            firsts &= firsts - 1;
            lasts &= lasts - 1;
          }
        } while ((firsts | lasts) != 0);
      }
    }
  });
  std::fill(starts_.begin() + runs, starts_.end(), INT_MAX);
}

// A run adopts the first run that it touches above as its parent. Further touches are noted, and united in batches.
void Pieces::link_rows(const Topology& topology, DisjointSets& sets) const {
  struct Touches {
    int run;
    int above;
    int last_start;
  };
  constexpr int batch = 256;
  std::array<Touches, batch> further;
  const int hex = topology.grid == Grid::hex ? 1 : 0;
  const int* const starts = starts_.data();
  int* const parents = sets.parents.data();
  const auto runs = static_cast<int>(sets.parents.size());
  for (int run = runs > 0 ? tallies_[stride_].ended_before : 0; run < runs;) {
    int noted = 0;
    for (const int stop = std::min(run + batch, runs); run < stop; ++run) {
      const int y = (starts[run] >> 16) - 1;
      const int above = run_from({std::max((starts[run] & 0xffff) - (hex & y), 0), y});
      const int last_start = (y << 16) + ends_[run] - 1 + (hex & ~y);
      parents[run] = parents[run + ((above - run) & -static_cast<int>(starts[above] <= last_start))];
      further[noted] = {run, above + 1, last_start};
      noted += static_cast<int>(starts[above + 1] <= last_start);
    }
    for (Touches& touches : std::span(further).first(noted)) do {
        sets.unite(touches.above, touches.run);
      } while (starts[++touches.above] <= touches.last_start);
  }
}

void Pieces::number_pieces() {
  int* const labels = labels_.data();
  int pieces = 0;
  for (int run = 0; run < run_count(); ++run) {
    const int parent = std::exchange(labels[run], pieces);
    labels[run] = labels[parent];
    pieces += static_cast<int>(parent == run);
  }
  areas_.resize(pieces);
  for (int run = 0; run < run_count(); ++run) areas_[labels[run]] += ends_[run] - (starts_[run] & 0xffff);
}

}  // namespace mapgen
