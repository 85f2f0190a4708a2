#include "mapgen/generators/brushes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mapgen/core/error.hpp"
#include "mapgen/spatial/choke_points.hpp"

namespace mapgen::brushes {

void require_at_most(const Draft& draft, std::string_view generator, Size most) {
  if (const auto [width, height] = draft.size(); width > most.width || height > most.height)
    throw BadInput(
        fmt::format("{} takes a size of at most {}x{}, not {}x{}", generator, most.width, most.height, width, height));
}

void require_plain_draft(const Draft& draft, std::string_view generator, Size least) {
  const Topology& topology = draft.map.topology;
  if (topology.grid != Grid::square || topology.wrap)
    throw BadInput(fmt::format("{} needs a square grid that does not wrap", generator));
  if (topology.size.width < least.width || topology.size.height < least.height)
    throw BadInput(fmt::format("{} needs a size of at least {}x{}, not {}x{}", generator, least.width, least.height,
                               topology.size.width, topology.size.height));
  require_at_most(draft, generator, largest_map);
}

void fill(Draft& draft, Rect area, Tile tile) {
  if (!draft.fixed.empty()) return for_each_point(area, [&](Point p) { draft.put(p, tile); });
  for (int y = area.y; y < area.bottom(); ++y) std::fill_n(draft.map.tiles.row(y).begin() + area.x, area.width, tile);
}

void fill_ellipse(Draft& draft, Rect area, Tile tile) {
  const auto square = [](std::int64_t n) { return n * n; };
  const int middle = (area.height - 1) / 2;
  int inset = (area.width - 1) / 2;
  for (int y = 0; y <= middle; ++y) {
    const std::int64_t allowed = square(area.width * area.height) - square((area.height - 1 - 2 * y) * area.width);
    while (inset > 0 && (y == middle || square((area.width + 1 - 2 * inset) * area.height) <= allowed)) --inset;
    fill(draft, {area.x + inset, area.y + y, area.width - 2 * inset, 1}, tile);
    fill(draft, {area.x + inset, area.bottom() - 1 - y, area.width - 2 * inset, 1}, tile);
  }
}

bool any_fixed(const Draft& draft, Rect area) {
  bool found = false;
  if (!draft.fixed.empty()) for_each_point(area, [&](Point p) { found = found || draft.fixed[p]; });
  return found;
}

bool furnish(Draft& draft, Point p, Tile ground, Tile thing) {
  if (draft.map.tiles[p] != ground || draft.is_fixed(p) || !has_way_round(draft.map, p)) return false;
  draft.map.tiles[p] = thing;
  return true;
}

void suggest_stairs(Draft& draft, std::string_view name, Point p, Tile tile) {
  const auto in_the_way = [&](const Marker& marker) { return marker.name == name || marker.at == p; };
  if (draft.is_fixed(p) || std::ranges::any_of(draft.map.markers, in_the_way)) return;
  if (std::ranges::contains(draft.map.tiles, tile)) return;
  draft.map.tiles[p] = tile;
  draft.map.markers.push_back({std::string(name), p});
}

}  // namespace mapgen::brushes
