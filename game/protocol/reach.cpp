#include "game/protocol/reach.hpp"

#include <algorithm>
#include <utility>

#include "mapgen/core/bit_grid.hpp"

namespace underweave {
namespace {

bool lists(const std::vector<Point>& cells, Point p) { return std::ranges::contains(cells, p); }

/// The ray towards a point that lies `nudge` eighths of a cell off the centre of `towards`.
std::vector<Point> nudged_flight(const Ground& ground, Point from, Point towards, Point nudge, int range) {
  // Drawn on an unbounded sheet, since the far point is off the map. The offset is even, to keep hex rows aligned.
  constexpr Point offset{8192, 8192};
  const Topology sheet{{2 * offset.x, 2 * offset.y}, ground.topology.grid};
  const bool hex = sheet.grid == mapgen::Grid::hex;
  const auto straighten = [hex](Point p) { return hex ? mapgen::to_axial(p) : p; };
  const Point start = straighten(from + offset);
  const Point delta = straighten(ground.topology.nearest_image(from, towards) + offset) - start;
  const Point far = start + Point{delta.x * 8, delta.y * 8} + nudge;

  std::vector<Point> cells;
  for (const Point p : sheet.ray(from + offset, hex ? mapgen::from_axial(far) : far, range)) {
    auto cell = ground.topology.locate(p - offset);
    if (!cell || *cell == from || pinched(ground, cells.empty() ? from : cells.back(), *cell)) break;
    cells.push_back(*cell);
    if (ground.stops_missiles(*cell)) break;
  }
  return cells;
}

}  // namespace

int striking_reach(Flags<Trait> traits) { return traits.has(Trait::reaches) ? 4 : traits.has(Trait::pierces) ? 2 : 1; }

mapgen::Neighbours striking_line(const Ground& ground, Point from, Direction direction, Flags<Trait> traits) {
  mapgen::Neighbours line;
  while (line.size() < striking_reach(traits)) {
    auto next = step_across(ground, from, direction, traits.has(Trait::flies));
    if (!next) break;
    line.push_back(from = *next);
    if (ground.is_obstacle(from) || ground.stops_missiles(from)) break;
  }
  return line;
}

int range_from(const Ground& ground, Point from, Point to, int range) {
  return range + 2 * std::max(0, ground.height(from) - ground.height(to));
}

std::vector<Point> flight(const Ground& ground, Point from, Point towards, int range) {
  if (from == towards) return {};
  std::vector<Point> straight = nudged_flight(ground, from, towards, {}, range);
  if (lists(straight, towards) || ground.topology.distance(from, towards) > range) return straight;
  for (const Point nudge : {Point{3, 0}, {-3, 0}, {0, 3}, {0, -3}, {3, 3}, {-3, -3}, {3, -3}, {-3, 3}})
    if (std::vector<Point> bent = nudged_flight(ground, from, towards, nudge, range); lists(bent, towards)) return bent;
  return straight;
}

std::vector<Point> blast(const Ground& ground, Point centre, int radius, std::vector<Point> cells) {
  // Every flame spreads this far in every turn, and one ring can hold no cell twice.
  if (radius == 1) {
    cells.resize(9);
    cells[0] = centre;
    const mapgen::Neighbours ring = ground.topology.around(centre);
    auto end = std::ranges::copy(ring, cells.begin() + 1).out;
    // Every pinch has a wall to the east or the west.
    const auto is_walled = [&](int x) { return ground.is_obstacle({centre.x + x, centre.y}); };
    if (centre.x == 0 || centre.x + 1 == ground.topology.size.width || is_walled(-1) || is_walled(1))
      end = std::remove_if(cells.begin(), end, [&](Point next) { return pinched(ground, centre, next); });
    cells.erase(end, cells.end());
    return cells;
  }
  cells.assign(1, centre);
  if (radius == 0) return cells;
  mapgen::BitGrid covered(ground.topology.size);
  covered.set(centre);
  std::size_t ring = 0;
  for (int steps = 0; steps < radius; ++steps)
    for (const std::size_t ring_end = cells.size(); ring < ring_end; ++ring) {
      const Point from = cells[ring];
      if (from != centre && ground.stops_missiles(from)) continue;
      for (const Point next : ground.topology.around(from)) {
        if (covered[next] || pinched(ground, from, next) || !ground.topology.within(centre, next, radius)) continue;
        covered.set(next);
        cells.push_back(next);
      }
    }
  return cells;
}

std::vector<Point> with_conductors(const Ground& ground, const Ability& ability, std::vector<Point> cells) {
  constexpr int conduction_range = 5;
  if (!std::ranges::contains(ability.effects, Element::shock, &Effect::element)) return cells;
  mapgen::BitGrid charged(ground.topology.size);
  for (const Point p : cells) charged.set(p);
  std::size_t ring = 0;
  for (int steps = 0; steps < conduction_range; ++steps)
    for (const std::size_t ring_end = cells.size(); ring < ring_end; ++ring) {
      if (!ground.is(cells[ring], TerrainFlag::wet)) continue;
      for (const Point next : ground.topology.neighbours(cells[ring])) {
        if (charged[next] || !ground.is(next, TerrainFlag::wet)) continue;
        charged.set(next);
        cells.push_back(next);
      }
    }
  return cells;
}

Landing landing(const Ground& ground, Aim aim, int range, int radius, Point from, Point target,
                const std::vector<Point>& occupied, std::vector<Point> storage) {
  Landing result{.rest = aim == Aim::self ? from : target};
  if (aim == Aim::bolt || aim == Aim::beam) {
    result.path = flight(ground, from, target, range_from(ground, from, target, range));
    if (aim == Aim::bolt) {
      const auto stop = std::ranges::find_if(result.path, [&](Point p) { return p == target || lists(occupied, p); });
      if (stop != result.path.end()) result.path.erase(stop + 1, result.path.end());
    }
    result.rest = from;
    for (const Point p : result.path)
      if (!ground.is_obstacle(p) || lists(occupied, p)) result.rest = p;
  }
  if (aim == Aim::beam)
    result.area = result.path;
  else if (radius > 0 || result.path.empty())
    result.area = blast(ground, result.rest, radius, std::move(storage));
  else
    result.area = {result.path.back()};
  return result;
}

}  // namespace underweave
