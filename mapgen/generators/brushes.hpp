#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"
#include "mapgen/spatial/finish.hpp"

/// What the generators that build with rectangles share.
namespace mapgen::brushes {

inline constexpr Size largest_map{8192, 8192};

/// Throws BadInput unless the draft is square-celled, bounded and at least that large.
void require_plain_draft(const Draft& draft, std::string_view generator, Size least);

/// Runs a generator's kernel on a fresh draft of the options' size, and finishes the map.
template <class Struct>
Map generate(std::string_view generator, void (&carve)(Draft&, const Struct&), const Seed& seed, const Struct& options,
             Watcher&& watcher) {
  check_options(options);
  Draft draft({options.size}, seed);
  draft.map.generator = generator;
  draft.watcher = std::move(watcher);
  carve(draft, options);
  return finish_dungeon(std::move(draft));
}

inline Rect whole(const Draft& draft) { return {0, 0, draft.size().width, draft.size().height}; }

/// Sets the cells of an area on the map, except those that are fixed.
void fill(Draft& draft, Rect area, Tile tile);

/// The same for the ellipse in `area`, which reaches each of its rows and columns.
void fill_ellipse(Draft& draft, Rect area, Tile tile);

bool any_fixed(const Draft& draft, Rect area);

/// Puts something solid on a cell that holds `ground`, unless that could cut anything off.
bool furnish(Draft& draft, Point p, Tile ground, Tile thing);

/// Adds the marker with its tile, unless the map has either already or the cell is taken or fixed.
void suggest_stairs(Draft& draft, std::string_view name, Point p, Tile tile);

/// Several small numbers from one draw, for hot loops. Each count is at most 65,536, and their product far below 2^48.
class Dice {
 public:
  explicit Dice(std::uint64_t word) : fraction_(word >> 16) {}
  explicit Dice(Rng& rng) : Dice(rng()) {}

  int below(int count) {
    const std::uint64_t scaled = fraction_ * static_cast<std::uint64_t>(count);
    fraction_ = scaled & 0xffff'ffff'ffffU;
    return static_cast<int>(scaled >> 48);
  }
  int between(int low, int high) { return low + below(high - low + 1); }
  bool chance(int percent) { return below(100) < percent; }

 private:
  std::uint64_t fraction_;
};

}  // namespace mapgen::brushes
