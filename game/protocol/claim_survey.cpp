#include "game/protocol/claim_survey.hpp"

#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <vector>

namespace underweave {
namespace {

/// Shares of a plot are counted in these.
constexpr int whole_plot = 16;

/// As Topology::neighbours(), which is too slow for rivals who survey the whole board every turn.
template <class Visit>
void for_each_beside(const Plots& seen, Point p, Visit visit) {
  if (p.x + 1 < seen.size().width) visit(Point{p.x + 1, p.y});
  if (p.y > 0) visit(Point{p.x, p.y - 1});
  if (p.x > 0) visit(Point{p.x - 1, p.y});
  if (p.y + 1 < seen.size().height) visit(Point{p.x, p.y + 1});
}

/// Steps from each region's known plots to each unseen plot, through unseen plots only; 0 where there is no such way.
Layer<PerRegion<std::uint8_t>> steps_into_fog(const Plots& seen) {
  struct Arrival {
    Point at;
    int region = 0;
  };
  Layer<PerRegion<std::uint8_t>> steps(seen.size());
  std::vector<Arrival> queue;
  queue.reserve(static_cast<std::size_t>(claim_seats) * seen.size().area());
  const auto reach = [&](Point p, int region, int count) {
    if (steps[p][region] != 0) return;
    steps[p][region] = static_cast<std::uint8_t>(std::min(count, 255));
    queue.push_back({p, region});
  };
  mapgen::for_each_point(seen.size(), [&](Point p) {
    if (seen[p] != unseen_plot) return;
    for_each_beside(seen, p, [&](Point next) {
      if (const int region = region_of(seen[next]); region != no_region) reach(p, region, 1);
    });
  });
  for (std::size_t i = 0; i < queue.size(); ++i)
    for_each_beside(seen, queue[i].at, [&, from = queue[i]](Point next) {
      if (seen[next] == unseen_plot) reach(next, from.region, steps[from.at][from.region] + 1);
    });
  return steps;
}

struct AreaGuess {
  int seen = 0;
  /// Unseen plots that could be its own, and its likely share of them, in sixteenths.
  int room = 0;
  int share = 0;
};

/// Each unseen plot is shared among the regions that could reach it, the nearer the more.
PerRegion<AreaGuess> guess_areas(const Plots& seen) {
  PerRegion<AreaGuess> guesses;
  const auto steps = steps_into_fog(seen);
  for (int region = 0; region < claim_seats; ++region)
    guesses[region].seen = static_cast<int>(std::ranges::count(seen, region_letter(region)));
  for (int i = 0; i < seen.size().area(); ++i) {
    if (seen[i] != unseen_plot) continue;
    PerRegion<int> pull{};
    int total = 0;
    for (int region = 0; region < claim_seats; ++region) {
      const int distance = guesses[region].seen == 0 ? 3 : steps[i][region];
      if (distance > 0) pull[region] = 1 + 256 / (distance * distance);
      total += pull[region];
    }
    for (int region = 0; region < claim_seats; ++region) {
      if (pull[region] == 0) continue;
      ++guesses[region].room;
      guesses[region].share += (whole_plot * pull[region] + total / 2) / total;
    }
  }
  return guesses;
}

/// How well one deal of the areas fits; 0 if it cannot be.
std::int64_t fit_of(const PerRegion<int>& deal, const PerRegion<AreaGuess>& guesses, std::span<const Tally> tallies) {
  std::int64_t misfit = 0;
  for (int region = 0; region < claim_seats; ++region) {
    const AreaGuess& guess = guesses[region];
    const Tally tally = tallies[region];
    const int most = tally.exact ? tally.least : guess.seen + guess.room;
    if (deal[region] < tally.least || deal[region] > most) return 0;
    const int error = (deal[region] - guess.seen) * whole_plot - guess.share;
    misfit += error * error / (guess.share + whole_plot);
  }
  // Falls off like a bell curve with heavy tails, since the guesses are rough.
  constexpr std::int64_t tolerance = 80 * whole_plot;
  const std::int64_t closeness = 1024 * tolerance / (tolerance + misfit);
  return 1 + closeness * closeness * closeness * closeness;
}

}  // namespace

bool touches_region(const Plots& seen, Point p, int region) {
  bool touches = false;
  for_each_beside(seen, p, [&](Point next) { touches |= region_of(seen[next]) == region; });
  return touches;
}

PerRegion<int> open_edges(const Plots& seen) {
  PerRegion<int> edges{};
  mapgen::for_each_point(seen.size(), [&](Point p) {
    if (seen[p] != unseen_plot) return;
    PerRegion<int> touched{};
    for_each_beside(seen, p, [&](Point next) {
      if (region_of(seen[next]) != no_region) touched[region_of(seen[next])] = 1;
    });
    for (int region = 0; region < claim_seats; ++region) edges[region] += touched[region];
  });
  return edges;
}

void update_tallies(const Plots& seen, std::span<Tally> tallies) {
  const PerRegion<int> edges = open_edges(seen);
  for (int region = 0; region < claim_seats; ++region) {
    const auto count = static_cast<int>(std::ranges::count(seen, region_letter(region)));
    Tally& tally = tallies[region];
    tally = {std::max(tally.least, count), tally.exact || (count > 0 && edges[region] == 0)};
  }
}

PerRegion<Prospect> prospects(const Plots& seen, std::span<const Tally> tallies, std::span<const int> areas,
                              const PerRegion<bool>& free) {
  const PerRegion<AreaGuess> guesses = guess_areas(seen);
  PerRegion<int> deal{};
  std::ranges::partial_sort_copy(areas, deal);
  PerRegion<std::int64_t> points{};
  PerRegion<std::int64_t> best{};
  std::int64_t total = 0;
  do {
    const std::int64_t fit = fit_of(deal, guesses, tallies);
    total += fit;
    if (fit == 0) continue;
    for (int region = 0; region < claim_seats; ++region) points[region] += fit * points_for(deal[region], areas);
    if (const int largest = pick_region(deal, free); largest != no_region) best[largest] += fit;
  } while (std::ranges::next_permutation(deal).found);

  PerRegion<Prospect> all;
  for (int region = 0; total > 0 && region < claim_seats; ++region)
    all[region] = {static_cast<int>(points[region] * 100 / total), static_cast<int>(best[region] * 100 / total)};
  return all;
}

int pick_region(const PerRegion<int>& worth, const PerRegion<bool>& free) {
  int best = no_region;
  for (int region = 0; region < claim_seats; ++region)
    if (free[region] && (best == no_region || worth[region] > worth[best])) best = region;
  return best;
}

std::optional<Point> nearest_plot(const Plots& seen, Point from, int region, std::span<const Point> taken) {
  const Topology topology{seen.size()};
  std::optional<Point> nearest;
  std::pair least{INT_MAX, 0};
  mapgen::for_each_point(seen.size(), [&](Point p) {
    if (seen[p] != region_letter(region) || std::ranges::contains(taken, p)) return;
    const std::pair remoteness{topology.distance(from, p), topology.distance_squared(from, p)};
    if (remoteness >= least) return;
    least = remoteness;
    nearest = p;
  });
  return nearest;
}

std::optional<Point> best_lookout(const Plots& seen, Point from, int radius, int region) {
  const Topology topology{seen.size()};
  Layer<int> interest({seen.size().width + 1, seen.size().height});
  // Each row of a disc adds its weight where it starts and takes it away past its end; a running sum does the rest.
  const int reach = std::min(radius, std::max(seen.size().width, seen.size().height));
  std::vector<int> half_widths(reach + 1, reach);
  for (int dy = 0; dy <= reach; ++dy)
    while (!topology.within({}, {half_widths[dy], dy}, radius)) --half_widths[dy];
  mapgen::for_each_point(seen.size(), [&](Point p) {
    if (seen[p] != unseen_plot) return;
    const int weight = region != no_region && touches_region(seen, p, region) ? 6 : 1;
    for (int y = std::max(p.y - reach, 0); y <= std::min(p.y + reach, seen.size().height - 1); ++y) {
      const int half = half_widths[std::abs(y - p.y)];
      interest[{std::max(p.x - half, 0), y}] += weight;
      interest[{std::min(p.x + half + 1, seen.size().width), y}] -= weight;
    }
  });
  for (int y = 0; y < seen.size().height; ++y)
    std::partial_sum(interest.row(y).begin(), interest.row(y).end(), interest.row(y).begin());
  std::optional<Point> best;
  int most = 0;
  mapgen::for_each_point(seen.size(), [&](Point p) {
    const int rate = p == from ? 0 : interest[p] * 120 / (topology.distance(from, p) + 1);
    if (rate <= most) return;
    most = rate;
    best = p;
  });
  return best;
}

}  // namespace underweave
