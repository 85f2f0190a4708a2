#include "mapgen/spatial/placement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "mapgen/core/error.hpp"
#include "mapgen/spatial/choke_points.hpp"
#include "mapgen/spatial/components.hpp"

namespace mapgen {
namespace {

/// Clears every cell that is fewer than `spacing` moves from `centre`.
void clear_around(BitGrid& cells, const Topology& topology, Point centre, int spacing) {
  const int across = std::min(spacing - 1, topology.size.width);
  const int down = std::min(spacing - 1, topology.size.height);
  for_each_point(Rect{centre.x - across, centre.y - down, 2 * across + 1, 2 * down + 1}, [&](Point near) {
    const auto p = topology.locate(near);
    if (p && cells[*p] && topology.distance(centre, *p) < spacing) cells.clear(*p);
  });
}

/// The cells that are set and have a full ring of set cells around them.
BitGrid eroded_cells(const Topology& topology, const BitGrid& cells) {
  BitGrid inner(topology.size);
  const auto moves = topology.moves();
  cells.for_each_set([&](Point p) {
    const auto is_set = [&](Direction move) {
      const auto next = topology.step(p, move);
      return next && cells[*next];
    };
    if (std::ranges::all_of(moves, is_set)) inner.set(p);
  });
  return inner;
}

std::optional<Point> most_central(const Map& map, BitGrid cells) {
  for (const Marker& marker : map.markers) cells.clear(marker.at);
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
  BitGrid vacant = walkable_cells(map);
  for (const Marker& marker : map.markers) clear_around(vacant, map.topology, marker.at, placement.spacing);
  std::vector<std::array<std::uint16_t, 2>> left;
  left.reserve(vacant.count());
  vacant.for_each_set([&](Point p) {
    const bool suits = placement.on.empty() || placement.on.find(map.tiles[p]) != std::string::npos;
    if (suits && (avoid.empty() || !avoid[p]))
      left.push_back({static_cast<std::uint16_t>(p.x), static_cast<std::uint16_t>(p.y)});
  });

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

std::optional<Point> open_spawn(const Map& map, int clearance) {
  BitGrid cells = walkable_cells(map);
  std::optional<Point> spawn = most_central(map, cells);
  for (int reach = 1; reach <= clearance; ++reach) {
    BitGrid inner = eroded_cells(map.topology, cells);
    const auto roomier = most_central(map, inner);
    if (!roomier || inner == cells) break;
    spawn = roomier;
    cells = std::move(inner);
  }
  return spawn;
}

}  // namespace mapgen
