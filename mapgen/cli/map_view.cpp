#include "mapgen/cli/map_view.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "mapgen/cli/island_view.hpp"
#include "mapgen/core/environment.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/export/text.hpp"
#include "mapgen/screen/painter.hpp"

namespace mapgen::cli {
namespace {

constexpr Colour view_backdrop = rgb(0x14121a);
/// It stands out from pale floor as well as from rock.
constexpr Colour focus_colour = rgb(0xff3d6e);

/// A tile is its character on its own colour, in an ink that is faint for plain ground and strong for the rest.
Cell kind_cell(const TileKind& kind) {
  const bool plain = std::string_view("#.,~").contains(kind.tile);
  const Colour paper = kind.tile == tile::wall ? blend(kind.colour, view_backdrop, 45) : kind.colour;
  const Colour contrast = brightness(paper) > 110 ? rgb(0x000000) : rgb(0xffffff);
  return {static_cast<char32_t>(kind.tile), {blend(paper, contrast, plain ? 25 : 70), paper}};
}

Cell tile_cell(const Map& map, Point p) {
  const TileKind* kind = map.topology.contains(p) ? map.legend.find(map.tiles[p]) : nullptr;
  return kind != nullptr ? kind_cell(*kind) : Cell{' ', {view_backdrop, view_backdrop}};
}

std::string key_text(const Map& map, Abilities abilities, int columns) {
  std::string lines;
  std::size_t column = 0;
  for (const TileKind& kind : used_kinds(map)) {
    if (kind.tile == tile::nothing) continue;
    Canvas swatch({1, 1});
    const auto example = static_cast<int>(std::ranges::find(map.tiles, kind.tile) - map.tiles.begin());
    swatch[{0, 0}] =
        has_island_relief(map) ? island_cell(map, map.topology.point(example), false, {}) : kind_cell(kind);
    std::string entry = ansi_text(swatch, abilities);
    entry.back() = ' ';
    const std::size_t width = kind.name.size() + 4;
    if (column > 0) lines += column + width > static_cast<std::size_t>(columns) ? "\n" : "  ";
    column = (lines.ends_with('\n') ? 0 : column) + width;
    lines += entry + printable(kind.name);
  }
  return lines + "\n";
}

}  // namespace

std::optional<Abilities> printing_colours(ColourChoice choice, bool to_terminal) {
  const bool wanted = to_terminal && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
  if (choice == ColourChoice::never || (choice == ColourChoice::automatic && !wanted)) return std::nullopt;
  const bool direct = environment("COLORTERM") == "truecolor" || environment("COLORTERM") == "24bit";
  return Abilities{direct ? ColourDepth::direct : ColourDepth::indexed};
}

int printing_width() {
  winsize window{};
  return ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col : 80;
}

Size zoomed_size(const Topology& tiles, Zoom zoom) {
  const auto [width, height] = tiles.size;
  if (zoom == Zoom::board) return {board_tile.width * width, board_tile.height * height};
  if (zoom == Zoom::wide) return {2 * width + (tiles.grid == Grid::hex ? 1 : 0), height};
  return {width, zoom == Zoom::small ? (height + 1) / 2 : height};
}

void draw_map_view(Canvas& canvas, Rect area, const Map& map, Point origin, Zoom zoom, std::span<const Point> focus,
                   std::chrono::milliseconds time) {
  std::vector<Point> lit(focus.begin(), focus.end());
  std::ranges::sort(lit);
  const bool relief = has_island_relief(map);
  const auto cell_at = [&](Point p, bool right_half = false) {
    Cell cell = relief ? island_cell(map, p, right_half, time) : tile_cell(map, p);
    if (std::ranges::binary_search(lit, p))
      cell.style = {view_backdrop, blend(cell.style.paper, focus_colour, 85), attribute::marked};
    return cell;
  };
  for_each_point(area.size(), [&](Point at) {
    const Point p = origin + Point{at.x, zoom == Zoom::small ? 2 * at.y : at.y};
    Cell& cell = canvas[at + Point{area.x, area.y}];
    if (zoom == Zoom::narrow) {
      cell = cell_at(p);
    } else if (zoom == Zoom::board) {
      cell = cell_at(origin + Point{at.x / board_tile.width, at.y / board_tile.height});
      if (Point{at.x % board_tile.width, at.y % board_tile.height} != board_tile.centre()) cell.glyph = ' ';
    } else if (zoom == Zoom::small) {
      const Style halves{cell_at(p).style.paper, cell_at(p + Point{0, 1}).style.paper, attribute::pixels};
      cell = {halves.ink == halves.paper ? U' ' : U'▀', halves};
    } else {
      const int column = at.x - (map.topology.grid == Grid::hex ? p.y & 1 : 0);
      cell = cell_at({origin.x + (column >> 1), p.y}, (column & 1) != 0);
      if ((column & 1) != 0 && !relief && cell.glyph != tile::wall) cell.glyph = ' ';
    }
  });
}

std::string coloured_text(const Map& map, Abilities abilities, int columns) {
  std::string text;
  write_coloured_text(map, abilities, columns, [&](std::string_view piece) { text += piece; });
  return text;
}

void write_coloured_text(const Map& map, Abilities abilities, int columns, const TextSink& sink) {
  const Zoom zoom = zoomed_size(map.topology, Zoom::wide).width <= columns ? Zoom::wide : Zoom::narrow;
  Canvas row({zoomed_size(map.topology, zoom).width, 1});
  for (int y = 0; y < map.size().height; ++y) {
    draw_map_view(row, row.bounds(), map, {0, y}, zoom);
    sink(ansi_text(row, abilities));
  }
  sink(key_text(map, abilities, columns));
}

}  // namespace mapgen::cli
