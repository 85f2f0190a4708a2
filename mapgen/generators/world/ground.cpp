#include "mapgen/generators/world/ground.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "mapgen/generators/automaton.hpp"
#include "mapgen/generators/caves.hpp"
#include "mapgen/spatial/bit_cells.hpp"

namespace mapgen::endless {
namespace {

/// Rooms are proposed one to a square of 8 tiles.
constexpr int lot_bits = 3;
/// How many lots apart two rooms can be and still crowd each other.
constexpr int crowding_lots = 2;
/// How far a corridor reaches along each axis.
constexpr int corridor_reach = 36;

struct Chamber {
  Rect floor;
  std::uint64_t dice = 0;
};

Chamber proposed_chamber(std::uint64_t seed, Point lot) {
  const std::uint64_t dice = hash_at(seed, lot);
  const auto bits = [dice](int shift, unsigned count) { return static_cast<int>((dice >> shift & 0xffU) % count); };
  // Even corners and odd sides leave a wall between any two corridors, and beside any room.
  return {{lot.x * 8 + 2 * bits(0, 4), lot.y * 8 + 2 * bits(8, 4), 5 + 2 * bits(16, 4), 3 + 2 * bits(24, 4)}, dice};
}

/// A proposed room stands unless it crowds one with higher dice.
std::vector<Chamber> chambers_near(std::uint64_t seed, Rect window) {
  const Point first{(window.x >> lot_bits) - crowding_lots, (window.y >> lot_bits) - crowding_lots};
  Layer<Chamber> lots(
      {(window.width >> lot_bits) + 2 + 2 * crowding_lots, (window.height >> lot_bits) + 2 + 2 * crowding_lots});
  for_each_point(lots.size(), [&](Point p) { lots[p] = proposed_chamber(seed, first + p); });
  std::vector<Chamber> chambers;
  for_each_point(Rect{0, 0, lots.size().width, lots.size().height}.grown(-crowding_lots), [&](Point p) {
    bool crowded = false;
    for_each_point(Rect{p.x, p.y, 1, 1}.grown(crowding_lots), [&](Point other) {
      crowded = crowded || (lots[other].dice > lots[p].dice && lots[other].floor.overlaps(lots[p].floor.grown(2)));
    });
    if (!crowded) chambers.push_back(lots[p]);
  });
  return chambers;
}

Point hub(const Chamber& chamber) { return {chamber.floor.centre().x & ~1, chamber.floor.centre().y & ~1}; }

/// The nearest room within reach that lies mostly east, or mostly south.
const Chamber* next_chamber(const std::vector<Chamber>& chambers, Point from, bool east) {
  const Chamber* nearest = nullptr;
  int least = 2 * corridor_reach + 1;
  for (const Chamber& chamber : chambers) {
    const Point d = hub(chamber) - from;
    const int along = east ? d.x : d.y;
    const int aside = std::abs(east ? d.y : d.x);
    if (along <= 0 || along > corridor_reach || aside > along || along + aside >= least) continue;
    nearest = &chamber;
    least = along + aside;
  }
  return nearest;
}

Rect spanning(Point a, Point b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
}

}  // namespace

BitGrid cave_ground(std::uint64_t seed, Rect window) {
  // With no rim to crowd it, the ground needs more rock than a bounded cave to look the same.
  const CavesOptions caves{.fill = 49};
  // Each pass spoils one more cell at the edge of what was drawn.
  const Rect needed = window.grown(caves.passes);
  const int first_word = needed.x >> 6;
  const int words = ((needed.right() - 1) >> 6) - first_word + 1;
  BitGrid rock({64 * words, needed.height});
  for_each_point(Size{words, needed.height}, [&](Point p) {
    Rng rng(hash_at(seed, {first_word + p.x, needed.y + p.y}));
    rock.row(p.y)[p.x] = random_word(caves.fill, rng);
  });
  for (int pass = 0; pass < caves.passes; ++pass)
    rock = automaton_pass({rock.size()}, rock, {caves.birth, caves.survival});
  return inverted(cropped(rock, {window.x - 64 * first_word, caves.passes, window.width, window.height}));
}

Layer<Tile> dungeon_ground(std::uint64_t seed, Rect window) {
  Layer<Tile> tiles(window.size(), tile::wall);
  const auto change = [&](Rect area, auto&& new_tile) {
    if (!area.overlaps(window)) return;
    for_each_point(area, [&](Point p) {
      if (!window.contains(p)) return;
      Tile& cell = tiles[p - Point{window.x, window.y}];
      cell = new_tile(cell);
    });
  };
  const auto dig = [&](Rect area, Tile tile) { change(area, [tile](Tile) { return tile; }); };
  const Rect reach = window.grown(corridor_reach);
  const std::vector<Chamber> chambers = chambers_near(seed, reach.grown(corridor_reach + 8));
  for (const Chamber& chamber : chambers) {
    const Point from = hub(chamber);
    if (!reach.contains(from)) continue;
    for (const bool east : {true, false}) {
      const Chamber* next = next_chamber(chambers, from, east);
      if (next == nullptr) continue;
      const Point to = hub(*next);
      const Point bend = (chamber.dice >> (east ? 32 : 33) & 1U) != 0 ? Point{from.x, to.y} : Point{to.x, from.y};
      dig(spanning(from, bend), tile::corridor);
      dig(spanning(bend, to), tile::corridor);
    }
  }
  for (const Chamber& chamber : chambers) {
    change(chamber.floor.grown(1), [](Tile old) { return old == tile::corridor ? tile::door : old; });
    dig(chamber.floor, tile::floor);
  }
  return tiles;
}

}  // namespace mapgen::endless
