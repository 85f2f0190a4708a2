#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "game/protocol/claim_view.hpp"

// Reasoning from a partly seen board: the screen's tally, the rivals and the bot all use this.

namespace underweave {

template <class T>
using PerRegion = std::array<T, claim_seats>;

/// Raises `tallies` to what `seen` shows. A region is exact once no unseen plot touches it.
void update_tallies(const Plots& seen, std::span<Tally> tallies);

/// Whether a cell shares a side with a plot that is known to be of that region.
bool touches_region(const Plots& seen, Point p, int region);

/// For each region, the unseen plots that touch it.
PerRegion<int> open_edges(const Plots& seen);

struct Prospect {
  /// The points to expect from it, in hundredths.
  int points = 0;
  /// Percent chance that it is the largest of the regions that are still free.
  int best = 0;
};

/// Weighs every way of dealing `areas` to the regions by how well it fits what has been seen.
PerRegion<Prospect> prospects(const Plots& seen, std::span<const Tally> tallies, std::span<const int> areas,
                              const PerRegion<bool>& free);

/// The free region that is worth most, the first of equals; no_region if none is free.
int pick_region(const PerRegion<int>& worth, const PerRegion<bool>& free);

/// The nearest plot known to be of a region, leaving out `taken`.
std::optional<Point> nearest_plot(const Plots& seen, Point from, int region, std::span<const Point> taken = {});

/// The cell that shows most unseen plots for the walk to it, to one who sees `radius` plots. With a `region`, those
/// that touch it count for much more. Nothing if there is nothing left to see.
std::optional<Point> best_lookout(const Plots& seen, Point from, int radius, int region = no_region);

}  // namespace underweave
