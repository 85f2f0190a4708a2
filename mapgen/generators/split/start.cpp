#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "mapgen/generators/split/board.hpp"

namespace mapgen::splitting {
namespace {

constexpr int start_attempts = 40;
constexpr int cut_attempts = 3;

struct Plot {
  int index = 0;
  Point at;
};

/// Halves the list of regions and cuts the board to match, then does the same to each part. A cut grows outward from
/// a plot on the part's edge, and takes no plot that the rest of the part needs to stay connected.
class Cutter {
 public:
  Cutter(Board& board, std::span<const int> areas, SplitShape shape, Rng& rng)
      : board_(board), areas_(areas), shape_(shape), rng_(rng), queued_(board.plots.size()) {
    frontier_.reserve(32);
  }

  /// The plots must all bear the first region's letter.
  bool divide(std::span<Plot> plots, std::span<const int> regions) {
    if (regions.size() == 1) return true;
    const std::size_t kept = (regions.size() + (rng_() & 1U)) / 2;
    const Tile rest = region_tile(regions[0]);
    const Tile part = region_tile(regions[kept]);
    int area = 0;
    for (const int region : regions.subspan(kept)) area += areas_[region];
    for (int attempt = 1; !cut(plots, rest, part, area); ++attempt) {
      if (attempt == cut_attempts) return false;
      for (const Plot& plot : plots) board_.plots[plot.index] = rest;
    }
    std::size_t left = 0;
    for (Plot& plot : plots) {
      const bool stays = board_.plots[plot.index] == rest;
      std::swap(plot, plots[left]);
      left += static_cast<std::size_t>(stays);
    }
    return divide(plots.first(left), regions.first(kept)) && divide(plots.subspan(left), regions.subspan(kept));
  }

 private:
  /// A plot that the rest can spare. A compact cut starts far out, where it leaves the least awkward remainder.
  const Plot* pick_origin(std::span<const Plot> plots, Tile rest) {
    Point sum;
    for (const Plot& plot : plots) sum = sum + plot.at;
    const int count = static_cast<int>(plots.size());
    const Point centre{4 * sum.x / count, 4 * sum.y / count};
    const Plot* best = nullptr;
    int best_distance = -1;
    int wanted = shape_ == SplitShape::compact ? 4 : 1;
    for (int draws = 0; wanted > 0 && draws < 8 * count; ++draws) {
      const Plot& plot = plots[(rng_() >> 32) * plots.size() >> 32];
      if (board_.arcs(plot.index, rest) != 1) continue;
      --wanted;
      const Point d = Point{4 * plot.at.x, 4 * plot.at.y} - centre;
      if (d.x * d.x + d.y * d.y <= best_distance) continue;
      best = &plot;
      best_distance = d.x * d.x + d.y * d.y;
    }
    return best;
  }

  bool cut(std::span<const Plot> plots, Tile rest, Tile part, int area) {
    const Plot* origin = pick_origin(plots, rest);
    if (origin == nullptr) return false;
    ++cuts_;
    frontier_.assign(1, entry(0, origin->at));
    const std::uint64_t salt = rng_();
    // Blurring each plot's distance by up to this many eighths of a plot roughens the cut.
    const int blur = shape_ == SplitShape::compact ? 10 : 40;
    while (area > 0 && !frontier_.empty()) {
      std::ranges::pop_heap(frontier_, std::greater{});
      const Point p{static_cast<int>(frontier_.back() & 0xffU), static_cast<int>(frontier_.back() >> 8 & 0xffU)};
      frontier_.pop_back();
      const int plot = board_.index(p);
      queued_[plot] = 0;
      if (board_.arcs(plot, rest) != 1) continue;
      board_.plots[plot] = part;
      --area;
      for (const Point next : {p + Point{1, 0}, p - Point{0, 1}, p - Point{1, 0}, p + Point{0, 1}}) {
        const int index = board_.index(next);
        if (board_.plots[index] != rest || queued_[index] == cuts_) continue;
        queued_[index] = cuts_;
        const int noise = static_cast<int>((scramble(salt + index) >> 48) * blur >> 16);
        frontier_.push_back(entry(eighths_apart(origin->at, next) + noise, next));
        std::ranges::push_heap(frontier_, std::greater{});
      }
    }
    return area == 0;
  }

  /// An octagon's measure, which is near enough a circle's.
  static int eighths_apart(Point a, Point b) {
    const int across = std::abs(a.x - b.x);
    const int down = std::abs(a.y - b.y);
    return 8 * std::max(across, down) + 3 * std::min(across, down);
  }

  /// Ordered by distance. No two are equal, so every heap yields them in the same order.
  static std::uint32_t entry(int distance, Point p) {
    return static_cast<std::uint32_t>(distance << 16 | p.y << 8 | p.x);
  }

  Board& board_;
  std::span<const int> areas_;
  SplitShape shape_;
  Rng& rng_;
  /// The cut in which each plot was last queued.
  std::vector<int> queued_;
  int cuts_ = 0;
  std::vector<std::uint32_t> frontier_;
};

}  // namespace

void start_split(Board& board, std::span<const Point> free_plots, std::span<const int> areas, SplitShape shape,
                 Rng& rng) {
  std::vector<int> regions(areas.size());
  std::iota(regions.begin(), regions.end(), 0);
  std::vector<Plot> plots(free_plots.size());
  std::ranges::transform(free_plots, plots.begin(), [&](Point p) { return Plot{board.index(p), p}; });
  Cutter cutter(board, areas, shape, rng);
  for (int attempt = 0; attempt < start_attempts; ++attempt) {
    rng.shuffle(regions);
    for (const Plot& plot : plots) board.plots[plot.index] = region_tile(regions[0]);
    if (cutter.divide(plots, regions)) return;
  }
  auto next = free_plots.begin();
  for (const int region : regions)
    for (int left = areas[region]; left > 0; --left) board.plots[board.index(*next++)] = region_tile(region);
}

}  // namespace mapgen::splitting
