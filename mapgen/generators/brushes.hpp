#pragma once

#include <string_view>
#include <utility>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"
#include "mapgen/spatial/finish.hpp"

/// What the generators that build with rectangles share.
namespace mapgen::brushes {

inline constexpr Size largest_map{8192, 8192};

/// Throws BadInput if the draft is larger, as a recipe's can be whatever the step's options allow.
void require_at_most(const Draft& draft, std::string_view generator, Size most);

/// Throws BadInput unless the draft is square-celled, bounded, and from that size up to largest_map.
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

}  // namespace mapgen::brushes
