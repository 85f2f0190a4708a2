#include "mapgen/spatial/placement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "mapgen/core/error.hpp"
#include "mapgen/core/pages.hpp"
#include "mapgen/core/tile_names.hpp"
#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/bit_steps.hpp"
#include "mapgen/spatial/choke_points.hpp"
#include "mapgen/spatial/components.hpp"

namespace mapgen {
namespace {

/// Clears those of the columns first..last that the row has.
void clear_columns(BitGrid& cells, int y, int first, int last) {
  constexpr BitGrid::Word all = ~BitGrid::Word{0};
  first = std::max(first, 0);
  last = std::min(last, cells.size().width - 1);
  for (int w = first / 64; first <= last && w <= last / 64; ++w)
    cells.row(y)[w] &= ~(all << std::max(first - 64 * w, 0) & all >> std::max(64 * w + 63 - last, 0));
}

/// Clears every cell that is fewer than `spacing` moves from `centre`.
void clear_around(BitGrid& cells, const Topology& topology, Point centre, int spacing) {
  const auto [width, height] = topology.size;
  const int reach = std::min(spacing - 1, width + height);
  for (int down = -std::min(reach, height); down <= std::min(reach, height); ++down) {
    auto row = topology.locate({0, centre.y + down});
    if (!row) continue;
    int first = centre.x - reach;
    int last = centre.x + reach;
    if (topology.grid == Grid::hex) {
      first = from_axial(to_axial(centre) + Point{-reach - std::min(down, 0), down}).x;
      last = first + 2 * reach - std::abs(down);
    }
    clear_columns(cells, row->y, first, last);
    if (!topology.wrap) continue;
    for (const int shift : {-width, width}) clear_columns(cells, row->y, first + shift, last + shift);
  }
}

/// Clears every cell that is fewer than `spacing` moves from a marker.
void clear_around_markers(BitGrid& cells, const Map& map, int spacing) {
  std::vector<Point> ring;
  for (const Marker& marker : map.markers)
    if (map.topology.contains(marker.at)) ring.push_back(marker.at);
  if (std::ssize(ring) * spacing <= map.size().area()) {
    for (const Point centre : ring) clear_around(cells, map.topology, centre, spacing);
    return;
  }
  // Their surroundings overlap many times over, so one spread from them all is less work.
  BitGrid near(map.size());
  for (const Point centre : ring) near.set(centre);
  for (int moves = 1; moves < spacing && !ring.empty(); ++moves)
    for (const Point p : std::exchange(ring, {}))
      for (const Point next : map.topology.around(p)) {
        if (!near[next]) ring.push_back(next);
        near.set(next);
      }
  cells = without(std::move(cells), near);
}

/// The cells that are set and have a full ring of set cells around them.
BitGrid eroded_cells(const Topology& topology, const BitGrid& cells) {
  BitGrid inner = cells;
  for (const Direction move : topology.moves())
    inner = common_cells(std::move(inner), stepping_onto(topology, cells, move));
  return inner;
}

std::optional<Point> most_central(const Map& map, BitGrid cells) {
  clear_around_markers(cells, map, 1);
  std::optional<Point> best;
  int least = 0;
  cells.for_each_set([&](Point p) {
    const int distance = map.topology.distance_squared(map.size().centre(), p);
    if (best && distance >= least) return;
    best = p;
    least = distance;
  });
  return best;
}

}  // namespace

std::vector<Point> scatter(const Map& map, Rng& rng, const Placement& placement, const BitGrid& avoid) {
  if (placement.count < 0 || placement.spacing < 1)
    throw BadInput(fmt::format("placing takes a count of 0 or more and a spacing of 1 or more, not {} and {}",
                               placement.count, placement.spacing));
  if (!avoid.empty()) check_layer(map.topology, avoid.size(), "a grid of cells to avoid");
  std::array<bool, 256> suits{};
  for (Tile tile = ' '; tile <= '~'; ++tile)
    suits[static_cast<unsigned char>(tile)] = placement.on.empty() && map.legend.walkable(tile);
  for (const Tile tile : tiles_named(map.legend, placement.on))
    suits[static_cast<unsigned char>(tile)] = map.legend.walkable(tile);
  BitGrid vacant =
      without(cells_where(map.tiles, [&](Tile tile) { return suits[static_cast<unsigned char>(tile)]; }), avoid);
  clear_around_markers(vacant, map, placement.spacing);
  std::vector<std::array<std::uint16_t, 2>> left;
  reserve_to_fill(left, vacant.count());
  vacant.for_each_set(
      [&](Point p) { left.push_back({static_cast<std::uint16_t>(p.x), static_cast<std::uint16_t>(p.y)}); });

  // Things that touch could close a way together that each leaves open alone.
  const int spacing = std::max(placement.spacing, placement.keep_ways_open ? 2 : 1);
  std::vector<Point> chosen;
  while (!left.empty() && std::ssize(chosen) < placement.count) {
    std::swap(rng.pick(left), left.back());
    const Point p{left.back()[0], left.back()[1]};
    left.pop_back();
    if (!vacant[p] || (placement.keep_ways_open && !has_way_round(map, p))) continue;
    chosen.push_back(p);
    clear_around(vacant, map.topology, p, spacing);
  }
  return chosen;
}

std::vector<Point> place_things(Draft& draft, std::string_view name, const Placement& placement) {
  std::vector<Point> cells = scatter(draft.map, draft.rng, placement, draft.fixed);
  for (const Point p : cells) draft.map.markers.push_back({std::string(name), p});
  draft.show(name, cells);
  return cells;
}

std::optional<Point> open_spawn(const Map& map, int clearance, const BitGrid& avoid) {
  if (!avoid.empty()) check_layer(map.topology, avoid.size(), "a grid of cells to avoid");
  BitGrid cells = walkable_cells(map);
  std::optional<Point> spawn = most_central(map, without(cells, avoid));
  for (int reach = 1; reach <= clearance; ++reach) {
    BitGrid inner = eroded_cells(map.topology, cells);
    const auto roomier = most_central(map, without(inner, avoid));
    if (!roomier || inner == cells) break;
    spawn = roomier;
    cells = std::move(inner);
  }
  return spawn;
}

}  // namespace mapgen
