#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "mapgen/generators/split/board.hpp"

namespace mapgen::splitting {
namespace {

constexpr int start_attempts = 40;
constexpr int cut_attempts = 3;
constexpr int longest_twig = 24;

struct Plot {
  int index = 0;
  Point at;
};

constexpr std::uint64_t no_entry = ~std::uint64_t{0};

std::int64_t squared(Point d) { return std::int64_t{d.x} * d.x + std::int64_t{d.y} * d.y; }

/// Orders plots by their distance from a point. Lengths are in eighths of a plot.
struct Focus {
  Point at;
  /// About how far it is to the cut.
  int range = 0;
  /// Each plot seems up to this much farther than it is, which roughens the cut.
  int blur = 0;
  std::uint64_t salt = 0;

  /// No two plots' entries are equal, so every heap yields them in the same order.
  std::uint64_t entry(Point p) const {
    const auto place = static_cast<std::uint64_t>(p.y << 8 | p.x);
    const std::uint64_t noise = (scramble(salt + place) >> 48) * (2 * range * blur) >> 16;
    return (squared(Point{8 * p.x, 8 * p.y} - at) + noise) << 16 | place;
  }
  static Point plot_of(std::uint64_t entry) {
    return {static_cast<int>(entry & 0xffU), static_cast<int>(entry >> 8 & 0xffU)};
  }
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
  /// The point that a cut spreads from. For a compact one it lies well beyond an end of the part, in the best of a
  /// few directions, so that the cut crosses the part the short way.
  Focus pick_focus(std::span<const Plot> plots) {
    if (shape_ == SplitShape::fair) {
      const Point p = rng_.pick(plots).at;
      return {{8 * p.x, 8 * p.y}, 2 * (board_.size.width + board_.size.height), 40, rng_()};
    }
    Point sum;
    for (const Plot& plot : plots) sum = sum + plot.at;
    const int count = static_cast<int>(plots.size());
    const Point centre{8 * sum.x / count, 8 * sum.y / count};
    Point best{1, 0};
    std::int64_t best_spread = -1;
    for (int draws = 0; draws < 6; ++draws) {
      const std::uint64_t dice = rng_();
      const Point way{static_cast<int>(dice & 62U) - 31, static_cast<int>(dice >> 8 & 62U) - 31};
      std::int64_t spread = 0;
      for (const Plot& plot : plots) {
        const std::int64_t along = (8 * plot.at.x - centre.x) * way.x + (8 * plot.at.y - centre.y) * way.y;
        spread += along * along;
      }
      if (spread / squared(way) <= best_spread) continue;
      best = way;
      best_spread = spread / squared(way);
    }
    const int range = 16 * (board_.size.width + board_.size.height);
    const int length = std::max(std::abs(best.x), std::abs(best.y));
    return {centre + Point{best.x * range / length, best.y * range / length}, range, 10, rng_()};
  }

  bool cut(std::span<const Plot> plots, Tile rest, Tile part, int area) {
    const Focus focus = pick_focus(plots);
    std::uint64_t origin = no_entry;
    for (const Plot& plot : plots)
      if (const std::uint64_t entry = focus.entry(plot.at); entry < origin && board_.arcs(plot.index, rest) == 1)
        origin = entry;
    if (origin == no_entry) return false;
    ++cuts_;
    frontier_.assign(1, origin);
    while (area > 0 && !frontier_.empty()) {
      std::ranges::pop_heap(frontier_, std::greater{});
      const Point p = Focus::plot_of(frontier_.back());
      frontier_.pop_back();
      const int plot = board_.index(p);
      queued_[plot] = 0;
      if (board_.plots[plot] != rest) continue;
      const int taken = take(plot, rest, part, area);
      if (taken == 0) continue;
      area -= taken;
      for (const Point next : {p + Point{1, 0}, p - Point{0, 1}, p - Point{1, 0}, p + Point{0, 1}}) {
        const int index = board_.index(next);
        if (board_.plots[index] != rest || queued_[index] == cuts_) continue;
        queued_[index] = cuts_;
        frontier_.push_back(focus.entry(next));
        std::ranges::push_heap(frontier_, std::greater{});
      }
    }
    return area == 0;
  }

  /// Takes the plot, with any short twigs of the rest that hang on it alone: left behind, they would trail a thread
  /// along the edge of the cut. Returns how many plots that was; 0 if the rest would fall apart, or it is over `most`.
  int take(int plot, Tile rest, Tile part, int most) {
    board_.plots[plot] = part;
    if (board_.arcs(plot, rest) == 1) return 1;
    taken_.assign(1, plot);
    const auto give_back = [&](std::size_t from) {
      for (; taken_.size() > from; taken_.pop_back()) board_.plots[taken_.back()] = rest;
    };
    const auto add = [&](int next) {
      if (board_.plots[next] != rest) return;
      board_.plots[next] = part;
      taken_.push_back(next);
    };
    const auto limit = static_cast<std::size_t>(std::min(most, longest_twig));
    for (const int side : board_.sides(plot)) {
      const std::size_t first = taken_.size();
      add(side);
      for (std::size_t head = first; head < taken_.size() && taken_.size() <= limit; ++head)
        std::ranges::for_each(board_.sides(taken_[head]), add);
      if (taken_.size() > limit) give_back(first);
    }
    if (board_.arcs(plot, rest) != 1) give_back(0);
    return static_cast<int>(taken_.size());
  }

  Board& board_;
  std::span<const int> areas_;
  SplitShape shape_;
  Rng& rng_;
  /// The cut in which each plot was last queued.
  std::vector<int> queued_;
  int cuts_ = 0;
  std::vector<std::uint64_t> frontier_;
  std::vector<int> taken_;
};

/// A constant less the squared distances of all plots from their regions' centres.
std::int64_t roundness(const Board& board, std::span<const Plot> plots, std::span<const int> areas) {
  std::array<Point, most_regions> sums{};
  for (const Plot& plot : plots) {
    Point& sum = sums[board.plots[plot.index] - region_tile(0)];
    sum = sum + plot.at;
  }
  std::int64_t score = 0;
  for (std::size_t region = 0; region < areas.size(); ++region) score += squared(sums[region]) / areas[region];
  return score;
}

}  // namespace

void start_split(Board& board, std::span<const Point> free_plots, std::span<const int> areas, SplitShape shape,
                 Rng& rng) {
  std::vector<int> regions(areas.size());
  std::iota(regions.begin(), regions.end(), 0);
  std::vector<Plot> plots(free_plots.size());
  std::ranges::transform(free_plots, plots.begin(), [&](Point p) { return Plot{board.index(p), p}; });
  Cutter cutter(board, areas, shape, rng);
  // A larger compact board is the roundest of several. On a small one that would cost more variety than it gains.
  int wanted = shape == SplitShape::compact ? std::clamp(board.size.area() / 24, 1, 8) : 1;
  std::vector<Tile> best;
  std::int64_t best_score = -1;
  for (int attempt = 0; attempt < start_attempts && wanted > 0; ++attempt) {
    rng.shuffle(regions);
    for (const Plot& plot : plots) board.plots[plot.index] = region_tile(regions[0]);
    if (!cutter.divide(plots, regions)) continue;
    --wanted;
    if (const std::int64_t score = roundness(board, plots, areas); score > best_score) {
      best = board.plots;
      best_score = score;
    }
  }
  if (!best.empty()) return board.plots.swap(best);
  auto next = free_plots.begin();
  for (const int region : regions)
    for (int left = areas[region]; left > 0; --left) board.plots[board.index(*next++)] = region_tile(region);
}

}  // namespace mapgen::splitting
