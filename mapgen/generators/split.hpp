#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"

namespace mapgen {

/// `fair` makes every split about as likely as any other; `compact` gives rounder regions.
enum class SplitShape : std::uint8_t { fair, compact };

struct SplitOptions {
  /// In plots.
  Size size{9, 5};
  /// Up to 26, which must sum to the board.
  std::vector<int> areas{9, 11, 12, 13};
  SplitShape shape = SplitShape::fair;

  friend bool operator==(const SplitOptions&, const SplitOptions&) = default;
};

Options describe(SplitOptions& options);

/// The letter of the region that has areas[index].
constexpr Tile region_tile(int index) { return static_cast<Tile>('A' + index); }

/// Exchanges two plots if their regions differ and both stay 4-connected. Returns whether it did.
bool try_swap(Layer<Tile>& board, Point a, Point b);

/// How many 4-connected pieces each of the first `regions` letters is in.
std::vector<int> region_pieces(const Layer<Tile>& board, int regions);

/// Why the board is not one 4-connected region of each area, or nothing if it is. Other tiles are left out.
std::optional<std::string> split_fault(const Layer<Tile>& board, std::span<const int> areas);

/// Divides the cells that are not fixed into regions of exactly those areas. Needs a bounded square draft.
void carve_split(Draft& draft, const SplitOptions& options);

/// A board with one letter a plot. It has no markers.
Map split(const Seed& seed, const SplitOptions& options = {}, Watcher watcher = {});

}  // namespace mapgen
