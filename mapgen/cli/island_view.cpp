#include "mapgen/cli/island_view.hpp"

#include <algorithm>
#include <array>

#include "mapgen/core/rng.hpp"
#include "mapgen/generators/island.hpp"

namespace mapgen::cli {
namespace isle_view {
namespace {

constexpr std::array turf{rgb(0x4f9a3c), rgb(0x6cae45), rgb(0x8fc055), rgb(0xb4cf74), rgb(0xd6dcaa)};
/// By cells from the shore.
constexpr std::array depths{rgb(0x4fc0c4), rgb(0x2f9fbc), rgb(0x2078a8), rgb(0x175a8e)};
constexpr Colour shadow = rgb(0x14304a);
constexpr Colour foam = rgb(0xffffff);
constexpr Colour rock = rgb(0x5a4030);

Tile tile_at(const Map& map, Point p) { return map.topology.contains(p) ? map.tiles[p] : tile::nothing; }

bool is_sea(Tile tile) { return tile == tile::water || tile == tile::nothing; }

Point toward(const Map& map, Point p, Direction way) { return p + map.topology.delta(p.y, way); }

int rise_toward(const Map& map, Point p, Direction way) {
  const Point next = toward(map, p, way);
  return (map.topology.contains(next) ? map.heights[next] : 0) - map.heights[p];
}

/// A number below `count` that belongs to one column of one cell.
int quirk(Point p, bool right_half, int count) {
  const int column = 2 * p.x + (right_half ? 1 : 0);
  return static_cast<int>(scramble(static_cast<std::uint64_t>(p.y) * 65'536 + column) % count);
}

/// Cells of sea between this one and the nearest land, up to the last of the depths.
int cells_from_shore(const Map& map, Point p) {
  const auto sides = map.topology.sides();
  Point corner = p;
  for (int ring = 1; ring < std::ssize(depths); ++ring) {
    corner = toward(map, corner, Direction::south_west);
    for (const Direction side : sides) {
      for (int step = 0; step < ring; ++step) {
        corner = toward(map, corner, side);
        if (!is_sea(tile_at(map, corner))) return ring - 1;
      }
    }
  }
  return static_cast<int>(depths.size()) - 1;
}

/// Surf rolls in across the shallows, and a slow swell crosses the open sea.
Cell sea_cell(const Map& map, Point p, bool right_half, int time) {
  constexpr int period = 3'200;
  const int depth = cells_from_shore(map, p);
  const bool open = depth + 1 == std::ssize(depths);
  const int sweep = (2 * p.x + (p.y & 1) + (right_half ? 1 : 0)) * (open ? 70 : 22) + p.y * (open ? 410 : 60);
  const int phase = ((time + (open ? 0 : depth * 520) + sweep + quirk(p, right_half, 160)) % period + period) % period;
  const int crest = std::max(4 - std::abs(phase - 500) / 125, 0);
  if (open)
    return {crest > 1 && quirk(p, right_half, 7) == 0 ? U'~' : U' ',
            {blend(depths[depth], foam, crest * 10), depths[depth]}};
  const Colour paper = blend(depths[depth], foam, crest * (7 - 2 * depth));
  return {crest > 1 ? (depth == 0 ? U'≈' : U'~') : U' ', {blend(paper, foam, 85 - 20 * depth), paper}};
}

/// Ripples travel the way the river runs.
Cell river_cell(const Map& map, Point p, bool right_half, int time) {
  const auto way = map.tiling ? island_ground(map.tiling->cells, p).downstream : std::nullopt;
  const Point flow = way ? Topology{}.delta(0, *way) : Point{};
  const int along = flow.x * (2 * p.x + (p.y & 1) + (right_half ? 1 : 0)) + flow.y * p.y;
  const bool falls = way && rise_toward(map, p, *way) < 0;
  const bool glint = ((time / (falls ? 90 : 220) - along) & 3) == 0;
  const Colour paper = falls ? rgb(0x8fd4f0) : rgb(0x3c9fdf);
  return {glint || falls ? U'≈' : U'~', {blend(paper, foam, glint ? 90 : 35), paper}};
}

Cell land_cell(const Map& map, Point p, bool right_half) {
  const Colour ground = turf[std::min<std::size_t>(map.heights[p], turf.size() - 1)];
  const auto left_only = [&](char32_t glyph, Style style) { return Cell{right_half ? U' ' : glyph, style}; };
  const Colour road = rgb(0xe0c088);
  switch (const Tile tile = map.tiles[p]) {
    case island_tile::grass: return {quirk(p, right_half, 9) == 0 ? U'\'' : U' ', {blend(ground, shadow, 25), ground}};
    case island_tile::beach: return {quirk(p, right_half, 4) == 0 ? U'.' : U' ', {rgb(0xc4ac70), rgb(0xf0e0a8)}};
    case island_tile::forest:
      return left_only(map.heights[p] >= 2 ? U'♠' : U'♣', {rgb(0x14482a), blend(ground, rgb(0x2f6b35), 45)});
    case island_tile::thicket: return {U'♠', {rgb(0x14482a), blend(ground, rgb(0x2f6b35), 65)}};
    case island_tile::field: return {U'≡', {rgb(0xa8842c), rgb(0xe2c458)}};
    case island_tile::road: return left_only(U'·', {rgb(0x7a5a30), road});
    case island_tile::village: return left_only(U'⌂', {foam, rgb(0xe08a2c), attribute::bold});
    case island_tile::house: return left_only(U'⌂', {rgb(0xfbf1da), rgb(0xc4553b)});
    case island_tile::lake: return left_only(U'○', {rgb(0x9fd6f2), rgb(0x3c9fdf)});
    case island_tile::crag:
    case island_tile::mountain:
      return left_only(U'▲', map.heights[p] >= 4 ? Style{foam, rgb(0x8d8a94)} : Style{rgb(0x5a5860), rgb(0xa8a49c)});
    case tile::bridge: return {U'═', {rgb(0xf0d8a8), rgb(0x8a5a30)}};
    case tile::entrance:
    case tile::exit: return left_only(static_cast<char32_t>(tile), {foam, rgb(0x9c2fb0), attribute::bold});
    default: return left_only(static_cast<char32_t>(tile), {shadow, ground});
  }
}

}  // namespace
}  // namespace isle_view

bool has_island_relief(const Map& map) {
  return map.topology.grid == Grid::hex && !map.heights.empty() && map.legend.find(island_tile::torrent) != nullptr;
}

Cell island_cell(const Map& map, Point p, bool right_half, std::chrono::milliseconds time) {
  const Tile tile = isle_view::tile_at(map, p);
  const auto moment = static_cast<int>(time.count() % 1'000'000'000);
  if (tile == tile::nothing && !map.tiling) return {' ', {isle_view::shadow, rgb(0x14121a)}};
  if (isle_view::is_sea(tile)) return isle_view::sea_cell(map, p, right_half, moment);
  if (tile == island_tile::river || tile == island_tile::torrent)
    return isle_view::river_cell(map, p, right_half, moment);

  Cell cell = isle_view::land_cell(map, p, right_half);
  const int above = isle_view::rise_toward(map, p, right_half ? Direction::north_east : Direction::north_west);
  const int beside = isle_view::rise_toward(map, p, right_half ? Direction::east : Direction::west);
  const int below = isle_view::rise_toward(map, p, right_half ? Direction::south_east : Direction::south_west);
  const int shade = std::clamp(above + (right_half ? 0 : beside), -1, 3);
  cell.style.paper =
      blend(cell.style.paper, shade < 0 ? rgb(0xfff8d0) : isle_view::shadow, shade < 0 ? 14 : 13 * shade);
  const bool bare = cell.glyph == ' ' || tile == island_tile::grass || tile == island_tile::beach;
  if (bare && below <= -2) return {U'▄', cell.style.in(blend(isle_view::rock, cell.style.paper, right_half ? 10 : 30))};
  if (bare && beside <= -2)
    return {right_half ? U'▐' : U'▌', cell.style.in(blend(isle_view::rock, cell.style.paper, 25))};
  if (bare && below == -1) return {U'▁', cell.style.in(blend(cell.style.paper, isle_view::shadow, 45))};
  return cell;
}

}  // namespace mapgen::cli
