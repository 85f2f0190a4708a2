#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "mapgen/generators/brushes.hpp"
#include "mapgen/generators/rooms/plan.hpp"

namespace mapgen::room_plan {
namespace {

constexpr std::uint8_t east_bit = direction_bit(Direction::east);
constexpr std::uint8_t south_bit = direction_bit(Direction::south);
constexpr std::uint8_t side_bits = 255 - anchor;

void dig(Draft& draft, Point p) {
  const Tile old = draft.map.tiles[p];
  if (!draft.map.legend.walkable(old)) draft.put(p, old == tile::water ? tile::bridge : tile::corridor);
}

/// For each cell's passages, its own tile and the one east of it, then the two below those.
constexpr auto narrow_corridor_tiles = [] {
  std::array<std::array<Tile, 4>, 256> table{};
  for (unsigned passages = 0; passages < 256; ++passages) {
    const auto shade = [passages](unsigned bits) { return (passages & bits) != 0 ? tile::corridor : tile::wall; };
    table[passages] = {shade(side_bits), shade(east_bit), shade(south_bit), tile::wall};
  }
  return table;
}();

/// Narrow corridors in solid rock, without a branch that depends on the maze.
void paint_plain_corridors(Draft& draft, const Plan& plan) {
  for (int y = 0; y < plan.size().height; ++y) {
    Tile* row = &draft.map.tiles[{1, 1 + 2 * y}];
    Tile* below = &draft.map.tiles[{1, 2 + 2 * y}];
    for (const std::uint8_t passages : plan.passages.row(y)) {
      std::memcpy(std::exchange(row, row + 2), &narrow_corridor_tiles[passages][0], 2);
      std::memcpy(std::exchange(below, below + 2), &narrow_corridor_tiles[passages][2], 2);
    }
  }
}

void paint_corridors(Draft& draft, const Plan& plan) {
  if (plan.passages.empty()) return;
  if (plan.width == 1 && !plan.inherited) return paint_plain_corridors(draft, plan);
  for_each_point(plan.size(), [&](Point cell) {
    const std::uint8_t passages = plan.passages[cell];
    if ((passages & side_bits) == 0) return;
    const auto dig_here = [&](Point p) { dig(draft, p); };
    for_each_point(plan.tiles({cell.x, cell.y, (passages & east_bit) != 0 ? 2 : 1, 1}), dig_here);
    if ((passages & south_bit) != 0) for_each_point(plan.tiles({cell.x, cell.y, 1, 2}), dig_here);
  });
}

void paint_chamber(Draft& draft, Rect floor, Shape shape) {
  if (shape == Shape::rectangle) return brushes::fill(draft, floor, tile::floor);
  if (shape == Shape::round) return brushes::fill_ellipse(draft, floor, tile::floor);
  const Size notch{(floor.width + 1) / 4, (floor.height + 1) / 4};
  brushes::fill(draft, {floor.x, floor.y + notch.height, floor.width, floor.height - 2 * notch.height}, tile::floor);
  brushes::fill(draft, {floor.x + notch.width, floor.y, floor.width - 2 * notch.width, floor.height}, tile::floor);
}

void paint_doorway(Draft& draft, const Plan& plan, const Doorway& way) {
  if ((plan.passages[way.cell] & direction_bit(way.side)) == 0) return;
  const Rect cell = plan.tiles({way.cell.x, way.cell.y, 1, 1});
  const Point out = side_step(way.side);
  const Point first{cell.x + (out.x > 0 ? plan.width : out.x), cell.y + (out.y > 0 ? plan.width : out.y)};
  for (int lane = 0; lane < plan.width; ++lane) {
    const Point gap = first + Point{lane * std::abs(out.y), lane * std::abs(out.x)};
    draft.map.tiles[gap] = way.door ? tile::door : tile::corridor;
    // A shaped room's floor may start further in.
    for (Point p = gap - out; draft.map.tiles[p] != tile::floor; p = p - out) draft.map.tiles[p] = tile::corridor;
  }
}

void paint_vault(Draft& draft, const Plan& plan, const Vault& vault) {
  const Prefab& prefab = *vault.prefab;
  for_each_point(prefab.size(), [&](Point p) {
    if (prefab.at(p) != tile::nothing) draft.fix(prefab_point(vault.room, p), prefab.at(p));
  });
  for (const DoorPlace& place : door_places(prefab)) draft.fix(prefab_point(vault.room, place.at), tile::wall);
  const Rect within_ring = plan.tiles(vault.cells).grown(1);
  for (const DoorPlace& place : vault.doorways) {
    draft.fix(place.at, prefab.door);
    for (Point p = place.at; within_ring.contains(p); p = p + place.outward) dig(draft, p + place.outward);
  }
}

}  // namespace

void remove_dead_ends(Draft& draft, Plan& plan, int count) {
  // The queue holds cuts: a cell's index above the bit of a passage that it loses. For the passages of a dead end, this
  // turns its own index into the cut for its one neighbour; for any others it is 0.
  static_assert(brushes::largest_map.area() / 4 <= 1 << 24);
  std::array<int, 256> onward{};
  for (const Direction side : {Direction::east, Direction::north, Direction::west, Direction::south})
    onward[direction_bit(side)] =
        256 * (side_step(side).y * plan.size().width + side_step(side).x) + direction_bit(opposite(side));
  const std::span<std::uint8_t> passages = plan.passages.cells();
  std::vector<std::uint32_t> queue(passages.size() + 1);
  std::uint32_t* tail = queue.data();
  for (std::uint32_t cell = 0; cell < passages.size(); ++cell) {
    *tail = cell;
    tail += onward[passages[cell]] != 0 ? 1 : 0;
  }
  if (count < tail - queue.data()) {
    draft.rng.shuffle(std::span(queue.data(), tail));
    tail = queue.data() + count;
  }
  for (std::uint32_t& cell : std::span(queue.data(), tail))
    cell = 256 * cell + onward[std::exchange(passages[cell], 0)];

  // The dead ends shrink side by side, each as far as a junction or a doorway.
  const bool watched = draft.watched();
  for (const std::uint32_t* head = queue.data(); head != tail; ++head) {
    const std::uint32_t cut = *head;
    const std::uint32_t left = passages[cut >> 8] & ~cut;
    const std::uint32_t dead = static_cast<std::uint32_t>(onward[left] != 0);
    passages[cut >> 8] = static_cast<std::uint8_t>(left & (dead - 1));
    *tail = (cut & ~255U) + onward[left];
    tail += dead;
    if (watched && dead == 0) show_plan(draft, plan, "fill in a dead end");
  }
}

void paint(Draft& draft, const Plan& plan) {
  paint_corridors(draft, plan);
  for (const Chamber& chamber : plan.chambers) paint_chamber(draft, plan.tiles(chamber.cells), chamber.shape);
  for (const Doorway& way : plan.doorways) paint_doorway(draft, plan, way);
  for (const Vault& vault : plan.vaults) paint_vault(draft, plan, vault);
}

void show_plan(const Draft& draft, const Plan& plan, std::string_view caption) {
  if (!draft.watched()) return;
  Draft copy(draft.map.topology, draft.map.seed);
  copy.map = draft.map;
  copy.fixed = draft.fixed;
  paint(copy, plan);
  draft.watcher({copy.map, caption, {}});
}

}  // namespace mapgen::room_plan
