#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "mapgen/core/rng.hpp"
#include "mapgen/generators/split.hpp"

namespace mapgen::splitting {

inline constexpr int most_regions = 26;

/// Plots in one array with a rim of tile::nothing, so that every plot has eight around it, and a window of rows.
struct Board {
  static constexpr int rim_rows = 4;

  explicit Board(Size board_size)
      : size(board_size),
        stride(size.width + 2),
        plots(static_cast<std::size_t>(stride) * (size.height + 2 * rim_rows + 1), tile::nothing) {}

  int index(Point p) const { return (p.y + rim_rows) * stride + p.x + 1; }
  Point point(int plot) const { return {plot % stride - 1, plot / stride - rim_rows}; }
  std::array<int, 4> sides(int plot) const { return {plot + 1, plot - stride, plot - 1, plot + stride}; }

  /// Into how many groups the plot's neighbours in that region fall, judged by the eight plots around it. With one,
  /// the region stays connected without the plot. Inside the region it is 0.
  int arcs(int plot, Tile region) const {
    const Tile* here = &plots[plot];
    const auto is = [&](int offset) { return static_cast<int>(here[offset] == region); };
    const int east = is(1);
    const int north = is(-stride);
    const int west = is(-1);
    const int south = is(stride);
    return east + north + west + south - (east & north & is(1 - stride)) - (north & west & is(-1 - stride)) -
           (west & south & is(stride - 1)) - (south & east & is(stride + 1));
  }

  Size size;
  int stride;
  std::vector<Tile> plots;
};

/// Gives the free plots, which come in snake order, to connected regions of those areas. It cannot fail on a whole
/// board; around fixed plots the result needs checking.
void start_split(Board& board, std::span<const Point> free_plots, std::span<const int> areas, SplitShape shape,
                 Rng& rng);

/// Hears of each swap of two plots that border on each other's regions, and whether it was kept.
using SwapWatcher = std::function<void(Point a, Point b, bool kept)>;

/// Tries a fixed number of swaps. A pair's chance of being tried never depends on the board, and every swap can be
/// undone by another, so all reachable boards tend to the same chance.
void stir_split(Board& board, std::span<const int> areas, Rng& rng, const SwapWatcher& watcher);

}  // namespace mapgen::splitting
