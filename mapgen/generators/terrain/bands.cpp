#include "mapgen/generators/terrain/bands.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/joining.hpp"

namespace mapgen {
namespace {

/// The tile for each coarse height, where it is closed and where it is open.
std::array<std::array<Tile, 256>, 2> terrain_tiles(TerrainLevels levels) {
  const int land = std::min(levels.peaks, field_top) - levels.sea;
  std::array<std::array<Tile, 256>, 2> tiles;
  const auto paint_from = [&](int open, int height, Tile tile) {
    std::fill(tiles[open].begin() + std::clamp((height + 127) / 256, 0, 256), tiles[open].end(), tile);
  };
  paint_from(0, 0, tile::deep_water);
  paint_from(0, levels.sea - land / 4, tile::water);
  paint_from(0, levels.sea + land / 2, tile::peak);
  paint_from(1, 0, tile::shore);
  paint_from(1, levels.sea > 0 ? levels.sea + land / 9 : 0, tile::meadow);
  paint_from(1, levels.sea + land * 2 / 3, tile::upland);
  return tiles;
}

}  // namespace

std::span<const TileKind> terrain_kinds() {
  static const std::vector<TileKind> kinds{
      {tile::deep_water, "deep water", false, rgb(0x2a5a9c)},
      {tile::shore, "shore", true, rgb(0xdccb92)},
      {tile::meadow, "meadow", true, rgb(0x7fb257)},
      {tile::upland, "upland", true, rgb(0x587f48)},
      {tile::peak, "peak", false, rgb(0x9a948f)},
  };
  return kinds;
}

BitGrid valley_cells(const Field& heights, TerrainLevels levels) {
  if (levels.peaks <= std::max(levels.sea, 0) || levels.sea > field_top) return BitGrid(heights.size());
  const auto lowest = static_cast<std::uint16_t>(std::max(levels.sea, 0));
  const auto span = static_cast<std::uint16_t>(std::min(levels.peaks - 1, field_top) - lowest);
  return cells_where(heights,
                     [=](std::uint16_t height) { return static_cast<std::uint16_t>(height - lowest) <= span; });
}

void paint_terrain(Draft& draft, const Field& heights, TerrainLevels levels, const BitGrid& open) {
  const auto tile_of = terrain_tiles(levels);
  const auto [width, height] = draft.size();
  const Layer<Tile> before = draft.fixed.empty() ? Layer<Tile>() : draft.map.tiles;
  draft.map.heights.reset(draft.size());
  for (int y = 0; y < height; ++y) {
    const std::uint16_t* from = heights.row(y).data();
    const BitGrid::Word* words = open.row(y).data();
    Tile* tiles = draft.map.tiles.row(y).data();
    std::uint8_t* coarse = draft.map.heights.row(y).data();
    for (int x = 0; x < width; ++words) {
      BitGrid::Word bits = *words;
      for (const int end = std::min(x + 64, width); x < end; ++x, bits >>= 1) {
        const unsigned level = from[x] >> 8U;
        coarse[x] = static_cast<std::uint8_t>(level);
        tiles[x] = tile_of[bits & 1U][level];
      }
    }
  }
  draft.fixed.for_each_set([&](Point p) { draft.map.tiles[p] = before[p]; });
}

void join_terrain(Draft& draft, Field& heights, TerrainLevels levels, BitGrid open, int smallest_pocket,
                  const BitGrid& held) {
  const BitGrid natural = valley_cells(heights, levels);
  std::vector<Point> bridges;
  const auto note_bridges = [&](std::span<const Point> cells) {
    for (const Point p : cells) {
      if (heights[p] < levels.sea) bridges.push_back(p);
      if (draft.watched()) draft.put(p, heights[p] < levels.sea ? tile::bridge : tile::upland);
    }
    draft.show("a pass or a bridge", cells);
  };
  join_cells(draft.map.topology, open, {smallest_pocket, Tunnels::straight, &held, nullptr, note_bridges}, draft.rng);

  // Heights follow the ground that smoothing and joining changed.
  const auto set_height = [&](Point p, int height) {
    heights[p] = static_cast<std::uint16_t>(std::clamp(height, 0, field_top));
  };
  const int middle = (levels.sea + std::min(levels.peaks, field_top)) / 2;
  without(natural, open).for_each_set([&](Point p) {
    set_height(p, heights[p] < middle && levels.sea > 0 ? levels.sea - 1 : levels.peaks);
  });
  for (const Point p : bridges) open.clear(p);
  without(open, natural).for_each_set([&](Point p) {
    set_height(p, heights[p] < middle ? levels.sea : levels.peaks - 1);
  });
  paint_terrain(draft, heights, levels, open);
  for (const Point p : bridges) draft.put(p, tile::bridge);
  draft.show("joined valleys");
}

}  // namespace mapgen
