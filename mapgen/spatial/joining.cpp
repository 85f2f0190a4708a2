#include "mapgen/spatial/joining.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <utility>
#include <vector>

#include "mapgen/core/error.hpp"
#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/pieces.hpp"

namespace mapgen::joining_detail {
namespace {

/// A straight stretch of closed cells between two pieces.
struct Gap {
  int length = 0;
  /// The open cell before it, to the west or north.
  Point from;
  bool vertical = false;
  int piece = 0;
  int other = 0;

  /// The cell that far along it, and that far to one side.
  Point at(int along, int aside = 0) const { return from + (vertical ? Point{aside, along} : Point{along, aside}); }
};

/// Floods outward from every piece at once, to find ways around held cells and cliffs.
struct Fronts {
  Layer<int> owners;
  /// The way back towards the owner.
  Layer<Direction> back;
  std::vector<Point> cells;
};

class Joiner {
 public:
  Joiner(const Topology& topology, BitGrid& open, const Joining& joining, Rng& rng)
      : topology_(topology),
        open_(open),
        joining_(joining),
        held_(joining.held != nullptr ? *joining.held : nothing_held_),
        cliffs_(joining.cliffs != nullptr ? *joining.cliffs : no_cliffs_),
        rng_(rng) {}

  void run() {
    const Pieces pieces = survey();
    if (pieces.count() <= 1) return;
    const std::vector<std::uint8_t> kept = pieces_to_keep(pieces);
    fill_others(pieces, kept);
    int apart = static_cast<int>(std::ranges::count(kept, 1));
    if (apart > 1 && cliffs_.empty()) apart -= cross_gaps(pieces, kept, apart - 1);
    if (apart <= 1 || dig_around(false)) return;
    if (const Pieces left = survey(); (held_pieces(left).size() > 1 || is_stranded(left)) && dig_around(true)) return;
    fill_unreachable();
  }

 private:
  Pieces survey() const { return {topology_, open_, cliffs_}; }
  bool is_held(Point p) const { return !held_.empty() && held_[p]; }
  bool is_inner(Point p) const { return Rect{0, 0, topology_.size.width, topology_.size.height}.grown(-1).contains(p); }
  bool is_diggable(Point p) const { return is_inner(p) && !is_held(p); }
  static int largest(const Pieces& pieces) {
    return static_cast<int>(std::ranges::max_element(pieces.areas()) - pieces.areas().begin());
  }

  /// One held cell of each piece that has any.
  std::vector<Point> held_pieces(const Pieces& pieces) const {
    std::vector<Point> cells;
    if (held_.empty()) return cells;
    std::vector<bool> seen(pieces.areas().size());
    held_.for_each_set([&](Point p) {
      if (!open_[p] || seen[pieces.at(p)]) return;
      seen[pieces.at(p)] = true;
      cells.push_back(p);
    });
    return cells;
  }

  /// Whether keeping the one held piece would trade a larger piece for nothing but held cells.
  bool is_stranded(const Pieces& pieces) const {
    const std::vector<Point> held = held_pieces(pieces);
    if (held.size() != 1 || pieces.at(held[0]) == largest(pieces)) return false;
    int open_held = 0;
    held_.for_each_set([&](Point p) { open_held += open_[p] ? 1 : 0; });
    return open_held == pieces.areas()[pieces.at(held[0])];
  }

  std::vector<std::uint8_t> pieces_to_keep(const Pieces& pieces) const {
    std::vector<std::uint8_t> kept(pieces.areas().size());
    for (int piece = 0; piece < pieces.count(); ++piece)
      kept[piece] = pieces.areas()[piece] >= joining_.smallest_pocket ? 1 : 0;
    kept[largest(pieces)] = 1;
    for (const Point p : held_pieces(pieces)) kept[pieces.at(p)] = 1;
    return kept;
  }

  /// The indices of the runs whose piece passes the test. Few do, and finding them takes no branch.
  template <class Test>
  static std::vector<int> runs_of(const Pieces& pieces, Test test) {
    std::vector<int> runs(static_cast<std::size_t>(pieces.run_count()) + 1);
    int found = 0;
    for (int index = 0; index < pieces.run_count(); ++index) {
      runs[found] = index;
      found += static_cast<int>(test(pieces.run(index).piece));
    }
    runs.resize(found);
    return runs;
  }

  void fill_others(const Pieces& pieces, const std::vector<std::uint8_t>& kept) {
    if (!std::ranges::contains(kept, 0)) return;
    for (const int index : runs_of(pieces, [&](int piece) { return kept[piece] == 0; })) {
      const Pieces::Run run = pieces.run(index);
      for_each_word(open_, {run.begin, run.y, run.end - run.begin, 1},
                    [](BitGrid::Word& word, BitGrid::Word bits) { word &= ~bits; });
    }
  }

  void fill_unreachable() {
    const Pieces pieces = survey();
    const std::vector<Point> held = held_pieces(pieces);
    if (held.size() > 1)
      throw BadInput(fmt::format("no way can be dug from {},{} to {},{}; leave a gap in the fixed cells between them",
                                 held[0].x, held[0].y, held[1].x, held[1].y));
    if (is_stranded(pieces))
      throw BadInput(
          fmt::format("no way can be dug to {},{}; leave a gap in the fixed cells around it", held[0].x, held[0].y));
    std::vector<std::uint8_t> kept(pieces.areas().size());
    const int home = held.empty() ? largest(pieces) : pieces.at(held[0]);
    if (!held_.empty()) refuse_great_loss(pieces, home);
    kept[home] = 1;
    fill_others(pieces, kept);
  }

  static void refuse_great_loss(const Pieces& pieces, int home) {
    constexpr int largest_nook = 16;
    std::vector<int> lost = pieces.areas();
    const int all = std::accumulate(lost.begin(), lost.end(), 0);
    if (all - std::exchange(lost[home], 0) <= std::max(largest_nook, all / 10)) return;
    const auto other = std::ranges::max_element(lost) - lost.begin();
    const auto first_run = [&](auto wanted) {
      return pieces.run(runs_of(pieces, [&](int piece) { return piece == wanted; }).front());
    };
    const Pieces::Run from = first_run(home);
    const Pieces::Run to = first_run(other);
    throw BadInput(
        fmt::format("fixed cells cut the map in two, with {},{} on one side and {},{} on the other; leave a gap in "
                    "them, stamp a bridge first, or fix them after the map is joined",
                    from.begin, from.y, to.begin, to.y));
  }

  /// Looks along the row, and up and down the middle column, from each run of the lesser pieces.
  std::vector<Gap> find_gaps(const Pieces& pieces, const std::vector<std::uint8_t>& kept) const {
    const int main = largest(pieces);
    const std::vector<int> lesser = runs_of(pieces, [&](int piece) { return (kept[piece] & int{piece != main}) != 0; });
    // Most looks end at once, on the run's own piece. Sifting those out takes no branch.
    enum Look : std::uint8_t { west, east, up, down, looks };
    std::vector<int> hopeful(looks * lesser.size() + 1);
    int* last = hopeful.data();
    const int bottom = topology_.size.height - 1;
    const int last_run = pieces.run_count() - 1;
    open_.with_stride([&, words = open_.words().data()](auto stride) {
      int* next = last;
      for (const int index : lesser) {
        const Pieces::Run run = pieces.run(index);
        const int x = (run.begin + run.end) >> 1;
        const auto is_closed = [&](int y) { return (words[y * stride + (x >> 6)] >> (x & 63) & 1U) == 0; };
        const std::array promising{pieces.run(std::max(index - 1, 0)).y == run.y,
                                   pieces.run(std::min(index + 1, last_run)).y == run.y,
                                   is_closed(std::max(run.y - 1, 0)), is_closed(std::min(run.y + 1, bottom))};
#pragma GCC unroll 4
        for (int look = 0; look < looks; ++look) {
          *next = looks * index + look;
          next += static_cast<int>(promising[look]);
        }
      }
      last = next;
    });
    std::vector<Gap> gaps(last - hopeful.data());
    Gap* gap = gaps.data();
    for (const int code : std::span(hopeful.data(), last)) {
      const int step = code % 2 == 0 ? -1 : 1;
      *gap = code % looks < up ? gap_along_row(pieces, kept, code / looks, step)
                               : gap_along_column(pieces, code / looks, step);
      gap += static_cast<int>(gap->piece != gap->other);
    }
    gaps.resize(gap - gaps.data());
    return gaps;
  }

  /// These two give a gap within one piece if there is no other.
  static Gap gap_along_row(const Pieces& pieces, const std::vector<std::uint8_t>& kept, int index, int step) {
    const Pieces::Run run = pieces.run(index);
    for (int next = index + step; next >= 0 && next < pieces.run_count() && pieces.run(next).y == run.y; next += step)
      if (const Pieces::Run other = pieces.run(next); kept[other.piece] != 0) {
        const int first = std::min(run.end, other.end);
        return {std::max(run.begin, other.begin) - first, {first - 1, run.y}, false, run.piece, other.piece};
      }
    return {};
  }

  Gap gap_along_column(const Pieces& pieces, int index, int step) const {
    const Pieces::Run run = pieces.run(index);
    const Point from{(run.begin + run.end) / 2, run.y};
    for (Point to{from.x, from.y + step}; topology_.contains(to); to.y += step)
      if (open_[to]) return {std::abs(to.y - from.y) - 1, step > 0 ? from : to, true, run.piece, pieces.at(to)};
    return {};
  }

  /// Kruskal's algorithm over the gaps. Returns how many tunnels it dug.
  int cross_gaps(const Pieces& pieces, const std::vector<std::uint8_t>& kept, int wanted) {
    const std::vector<Gap> gaps = find_gaps(pieces, kept);
    DisjointSets joined(pieces.count());
    int dug = 0;
    for (const int index : shortest_first(gaps)) {
      const Gap& gap = gaps[index];
      if (joined.find(gap.piece) == joined.find(gap.other) || is_barred(gap)) continue;
      joined.unite(gap.piece, gap.other);
      if (joining_.tunnels == Tunnels::straight || !plan_winding(gap)) plan_straight(gap);
      dig();
      if (++dug == wanted) break;
    }
    return dug;
  }

  /// A counting sort.
  static std::vector<int> shortest_first(const std::vector<Gap>& gaps) {
    int longest = 0;
    for (const Gap& gap : gaps) longest = std::max(longest, gap.length);
    std::vector<int> starts(static_cast<std::size_t>(longest) + 2);
    for (const Gap& gap : gaps) ++starts[gap.length + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<int> order(gaps.size());
    for (int index = 0; std::cmp_less(index, gaps.size()); ++index) order[starts[gaps[index].length]++] = index;
    return order;
  }

  bool is_barred(const Gap& gap) const {
    for (int along = 1; along <= gap.length && !held_.empty(); ++along)
      if (held_[gap.at(along)]) return true;
    return false;
  }

  void plan_straight(const Gap& gap) {
    tunnel_.clear();
    for (int along = 1; along <= gap.length; ++along) tunnel_.push_back(gap.at(along));
  }

  /// Drifts sideways and back, with a bulge here and there. False if something is in the way.
  bool plan_winding(const Gap& gap) {
    tunnel_.clear();
    tunnel_.reserve(32);
    int aside = 0;
    for (int along = 1; along <= gap.length; ++along) {
      const std::uint64_t dice = rng_();
      const int leeway = std::min(gap.length - along, 3);
      const int side = (dice & 1U) != 0 ? 1 : -1;
      const int next = std::clamp(aside + ((dice & 6U) != 0 ? side : 0), -leeway, leeway);
      tunnel_.push_back(gap.at(along, aside));
      if (next != aside)
        tunnel_.push_back(gap.at(along, next));
      else if ((dice & 24U) != 0 && is_diggable(gap.at(along, aside - side)))
        tunnel_.push_back(gap.at(along, aside - side));
      aside = next;
    }
    return std::ranges::all_of(tunnel_, [this](Point p) { return is_diggable(p); });
  }

  void dig() {
    for (const Point p : tunnel_) open_.set(p);
    if (joining_.on_tunnel) joining_.on_tunnel(tunnel_);
  }

  /// Digs wherever two pieces' fronts first meet. Returns whether one piece is left.
  bool dig_around(bool through_border) {
    const Pieces pieces = survey();
    Fronts fronts{Layer<int>(topology_.size, -1), Layer<Direction>(topology_.size), {}};
    pieces.for_each_run([&](int piece, int y, int begin, int end) {
      std::ranges::fill(fronts.owners.row(y).subspan(begin, end - begin), piece);
    });
    DisjointSets joined(pieces.count());
    int apart = pieces.count();
    const auto advance = [&](Point p) {
      for (const Direction side : topology_.sides()) {
        auto next = topology_.step(p, side);
        if (!next || cliff_between(cliffs_, p, side, *next)) continue;
        if (const int owner = fronts.owners[*next]; owner >= 0) {
          if (owner == fronts.owners[p] || !joined.unite(owner, fronts.owners[p])) continue;
          plan_meeting(fronts, p, *next);
          dig();
          --apart;
        } else if (!is_held(*next) && (through_border || topology_.wrap || is_inner(*next))) {
          fronts.owners[*next] = fronts.owners[p];
          fronts.back[*next] = opposite(side);
          fronts.cells.push_back(*next);
        }
      }
    };
    BitGrid(open_).for_each_set(advance);
    while (apart > 1 && !fronts.cells.empty()) std::ranges::for_each(std::exchange(fronts.cells, {}), advance);
    return apart <= 1;
  }

  void plan_meeting(const Fronts& fronts, Point a, Point b) {
    tunnel_.clear();
    for (Point p : {a, b})
      for (; !open_[p]; p = *topology_.step(p, fronts.back[p])) tunnel_.push_back(p);
  }

  const BitGrid nothing_held_;
  const Layer<std::uint8_t> no_cliffs_;
  const Topology& topology_;
  BitGrid& open_;
  const Joining& joining_;
  const BitGrid& held_;
  const Layer<std::uint8_t>& cliffs_;
  Rng& rng_;
  std::vector<Point> tunnel_;
};

}  // namespace
}  // namespace mapgen::joining_detail

namespace mapgen {

void join_cells(const Topology& topology, BitGrid& open, const Joining& joining, Rng& rng) {
  joining_detail::Joiner(topology, open, joining, rng).run();
}

}  // namespace mapgen
