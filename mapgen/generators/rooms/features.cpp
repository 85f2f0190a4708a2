#include <algorithm>

#include "mapgen/core/repainting.hpp"
#include "mapgen/generators/brushes.hpp"
#include "mapgen/generators/rooms/plan.hpp"

namespace mapgen::room_plan {
namespace {

/// Two colonnades down the longer walls, a step away from them.
void raise_pillars(Draft& draft, Rect floor) {
  const bool wide = floor.width >= floor.height;
  const int length = wide ? floor.width : floor.height;
  const int breadth = wide ? floor.height : floor.width;
  for (int along = 1; 2 * along < length; along += 2) {
    if (2 * along + 2 == length) break;
    for (const int i : {along, length - 1 - along})
      for (const int j : {1, breadth - 2})
        draft.map.tiles[Point{floor.x, floor.y} + (wide ? Point{i, j} : Point{j, i})] = tile::pillar;
  }
}

/// The largest block in which a pool leaves a walk all round.
Rect basin(Rect floor, Shape shape) {
  if (shape == Shape::rectangle) return floor.grown(-1 - std::min(floor.width, floor.height) / 9);
  const Size margin{std::max(2, (floor.width + 5) / 4), std::max(2, (floor.height + 5) / 4)};
  return {floor.x + margin.width, floor.y + margin.height, floor.width - 2 * margin.width,
          floor.height - 2 * margin.height};
}

}  // namespace

void pour_stream(Draft& draft) {
  const Size size = draft.size();
  const bool across = draft.rng.chance(50);
  const int length = across ? size.width : size.height;
  const int breadth = across ? size.height : size.width;
  // In sixteenths of a tile.
  int position = 16 * draft.rng.between(breadth / 5, breadth * 4 / 5);
  int drift = 0;
  for (int along = 1; along < length - 1; ++along) {
    drift = std::clamp(drift + draft.rng.between(-5, 5), -14, 14);
    if (position + drift < 16 || position + drift > 16 * (breadth - 4)) drift = -drift;
    position = std::clamp(position + drift, 16, 16 * (breadth - 4));
    brushes::fill(draft, across ? Rect{along, position / 16, 1, 3} : Rect{position / 16, along, 3, 1}, tile::water);
  }
  draft.show("pour a stream");
}

void decorate(Draft& draft, const Plan& plan, const RoomsOptions& options) {
  Map& map = draft.map;
  static const std::array<TileKind, 2> kinds{
      {{tile::pillar, "pillar", false, rgb(0x7d7590)}, {tile::trap, "trap", true, rgb(0x9b59c9)}}};
  const TileLoan pillars(map, std::span(kinds).first(options.pillars > 0 ? 1 : 0));
  const TileLoan traps(map, std::span(kinds).last(options.traps > 0 ? 1 : 0));
  for (const Chamber& chamber : plan.chambers) {
    const Rect floor = plan.tiles(chamber.cells);
    const Rect pool = basin(floor, chamber.shape);
    Dice dice(draft.rng);
    if (dice.chance(options.pools) && std::min(pool.width, pool.height) >= 2)
      (std::min(pool.width, pool.height) > 3 ? brushes::fill_ellipse : brushes::fill)(draft, pool, tile::water);
    else if (dice.chance(options.pillars) && chamber.shape == Shape::rectangle &&
             std::min(floor.width, floor.height) >= 5 && std::max(floor.width, floor.height) >= 7)
      raise_pillars(draft, floor);
    if (!dice.chance(options.traps)) continue;
    const int x = dice.between(floor.x + 1, floor.right() - 2);
    const Point p{x, dice.between(floor.y + 1, floor.bottom() - 2)};
    if (map.tiles[p] == tile::floor) map.tiles[p] = tile::trap;
  }
  draft.show("add pillars, pools and traps");
}

}  // namespace mapgen::room_plan
