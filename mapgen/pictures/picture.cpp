#include "mapgen/pictures/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/export/text.hpp"
#include "mapgen/export/tiled.hpp"
#include "mapgen/pictures/drawing.hpp"
#include "mapgen/pictures/encoding.hpp"
#include "mapgen/pictures/island/drawing.hpp"
#include "mapgen/pictures/maze_drawing.hpp"
#include "mapgen/pictures/motifs.hpp"
#include "mapgen/pictures/tile_drawing.hpp"
#include "mapgen/pictures/tiling_drawing.hpp"
#include "mapgen/spatial/maze_layout.hpp"
#include "mapgen/spatial/paths.hpp"

namespace mapgen {
namespace pictures {
namespace {

/// Below this many pixels a cell, shapes cannot be seen and only colours are drawn.
constexpr int least_for_shapes = 4;
/// A relief of more tiles than this is too fine to make out, unless the options give it more pixels.
constexpr int most_in_relief = 256 * 256;

/// The search for a solution takes several bytes a tile.
constexpr int most_to_solve = 20'000'000;

/// The tiles from the entrance to the exit; empty if the map lacks either.
std::vector<Point> solution_tiles(const Map& map) {
  const auto entrance = map.marker("entrance");
  const auto exit = map.marker("exit");
  if (!entrance || !exit) return {};
  std::vector<Point> route{*entrance};
  if (map.generator != "maze" || !map.maze) {
    route.append_range(Pathfinder().path(walkways(map), *entrance, *exit));
    return route;
  }
  // A maze has far fewer cells than tiles to search.
  const MazeLayout layout = maze_layout(map);
  const auto walk_to = [&](Point to) { route.append_range(map.topology.line(route.back(), to)); };
  for (const Point cell : maze_solution(map)) walk_to(layout.tile_of(cell));
  walk_to(*exit);
  return route;
}

void draw_solution(cairo_t* cr, const Map& map, std::span<const Point> route) {
  set_colour(cr, solution_red, 0.85);
  const Lattice lattice(map.topology);
  draw_route(cr, lattice, map.topology, route, 0.3);
  draw_stairs(cr, lattice.middle(route.front()), 0.62, true);
  draw_stairs(cr, lattice.middle(map.marker("exit").value_or(route.back())), 0.62, false);
}

Painting tile_shapes(const Map& map, PictureStyle style) {
  if (map.generator == "split") return [&map](cairo_t* cr) { paint_regions(cr, map); };
  if (style == PictureStyle::best && map.tiling &&
      std::ranges::adjacent_find(map.heights, std::not_equal_to()) == map.heights.end())
    return tiling_arms(map, *map.tiling);
  return outlined_tiles(map);
}

Drawing tile_drawing(const Map& map, PictureStyle style, bool solution, int pixels) {
  const Lattice lattice(map.topology);
  // Land that runs off a tiling of hexes is cut straight, or its edge would be scalloped.
  const bool trims = lattice.hex() && map.tiling && std::min(map.size().width, map.size().height) > 2;
  const Spot trim = trims ? lattice.spot({1, 1}) : Spot{};
  const Spot extent = (lattice.extent() - trim * 2) * pixels;
  const bool flat = pixels < least_for_shapes;
  const auto prepare = [=, &map]() -> Painting {
    // The search is over before the survey of the tiles takes its memory.
    std::vector<Point> route = solution ? solution_tiles(map) : std::vector<Point>();
    return
        [=, &map, route = std::move(route), tiles = flat ? tile_colours(map) : tile_shapes(map, style)](cairo_t* cr) {
          cairo_scale(cr, pixels, pixels);
          cairo_translate(cr, -trim.x, -trim.y);
          tiles(cr);
          if (!route.empty()) draw_solution(cr, map, route);
        };
  };
  // Tiles share their outlines, but each cell of a split or a tiling is drawn alone.
  const int tiles_a_shape = map.tiling || map.generator == "split" ? 1 : 3;
  return {extent.x, extent.y, when_needed(prepare), flat ? 0 : std::max(1, map.size().area() / tiles_a_shape)};
}

/// Chooses how a map is drawn. Unless the options give a scale, its longer side gets about `room` pixels.
Drawing map_drawing(const Map& map, const PictureOptions& options, double room) {
  const auto pixels = [&](Size size, int most) {
    const int fitted = static_cast<int>(room / std::max(size.width, size.height));
    return options.pixels != 0 ? options.pixels : std::clamp(fitted, 1, most);
  };
  if (options.solution &&
      (map.generator == "maze" && map.maze ? map.maze->cells.size : map.size()).area() > most_to_solve)
    throw BadInput("--solution takes maps of up to 20 million tiles or maze cells; leave it out, or lower --size");
  if (options.solution && (!map.marker("entrance") || !map.marker("exit")))
    throw BadInput(fmt::format("--solution runs from an entrance to an exit, and '{}' makes none", map.generator));
  const bool wants_maze = options.draw == PictureStyle::passages || options.draw == PictureStyle::walls ||
                          options.paint != MazePaint::plain || options.halftone || !options.halftone_image.empty() ||
                          options.thickness != 0 || options.rounding != PictureOptions{}.rounding;
  if ((options.draw == PictureStyle::heights && (wants_maze || options.solution)) ||
      (options.draw == PictureStyle::tiles && wants_maze))
    throw BadInput("that --draw takes none of the options for a maze, and heights show no solution; leave one out");
  if (options.draw == PictureStyle::heights) {
    require_heights(map);
    const int scale = pixels(map.size(), 1);
    const auto paint = [scale, greys = height_greys(map)](cairo_t* cr) {
      cairo_scale(cr, scale, scale);
      greys(cr);
    };
    return {1.0 * map.size().width * scale, 1.0 * map.size().height * scale, paint};
  }
  if (wants_maze && !map.maze)
    throw BadInput(
        fmt::format("passages, walls, --paint, --thickness, --rounding and --halftone draw a maze, and '{}' makes "
                    "none, or paints over it",
                    map.generator));
  if (map.maze && (wants_maze || (options.draw == PictureStyle::best && map.generator == "maze"))) {
    const int scale = pixels(map.maze->cells.size, 32);
    if (wants_maze || scale >= least_for_shapes) return maze_drawing(map, options, std::max(scale, least_for_shapes));
  }
  if (options.draw == PictureStyle::best && is_island(map) &&
      (options.pixels != 0 || map.size().area() <= most_in_relief))
    return island_drawing(map, options.pixels, room > 1000 ? 1.4 * room : room, options.solution);
  return tile_drawing(map, options.draw, options.solution, pixels(map.size(), map.generator == "split" ? 64 : 24));
}

struct Panel {
  Drawing drawing;
  std::string label;
};

void paint_clipped(cairo_t* cr, const Drawing& drawing, Spot corner) {
  cairo_save(cr);
  cairo_translate(cr, corner.x, corner.y);
  cairo_rectangle(cr, 0, 0, std::ceil(drawing.width), std::ceil(drawing.height));
  cairo_clip(cr);
  drawing.paint(cr);
  cairo_restore(cr);
}

/// Paints from the top down, and lets go of each panel once it is painted.
Drawing sheet_drawing(std::vector<Panel>& panels, int columns) {
  constexpr double gap = 12;
  constexpr double caption = 20;
  Spot pitch;
  Drawing sheet;
  for (const Panel& panel : panels) {
    pitch = {std::max(pitch.x, std::ceil(panel.drawing.width) + gap),
             std::max(pitch.y, std::ceil(panel.drawing.height) + caption + gap)};
    sheet.shapes += panel.drawing.shapes;
  }
  const int count = static_cast<int>(panels.size());
  const int rows = (count + columns - 1) / columns;
  sheet.width = columns * pitch.x + gap;
  sheet.height = rows * pitch.y + gap;
  sheet.paint = [=, &panels](cairo_t* cr) {
    set_colour(cr, rgb(0x0b0a0f));
    cairo_paint(cr);
    Spot low;
    Spot high;
    cairo_clip_extents(cr, &low.x, &low.y, &high.x, &high.y);
    for (int i = 0; i < count; ++i) {
      const Point place{i % columns, i / columns};
      const Spot corner{gap + place.x * pitch.x, gap + place.y * pitch.y};
      if (corner.y >= high.y || corner.y + pitch.y <= low.y) continue;
      Drawing& drawing = panels[i].drawing;
      if (drawing.paint) paint_clipped(cr, drawing, corner);
      if (corner.y + std::ceil(drawing.height) <= high.y) drawing.paint = {};
      set_colour(cr, rgb(0xb8b0c4));
      draw_label(cr, panels[i].label, corner + Spot{drawing.width / 2, drawing.height + caption * 0.7}, 12);
    }
  };
  return sheet;
}

// These three paint one tile of a tile set, in the units of a Lattice of one cell.

/// Leaves the cell as the path and the clip.
void fill_set_tile(cairo_t* cr, const Lattice& lattice, Colour colour, double opacity = 1) {
  add_cell(cr, lattice, {});
  set_colour(cr, colour, opacity);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
  cairo_fill_preserve(cr);
  cairo_clip_preserve(cr);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_DEFAULT);
}

/// Clear, but for a dark line along each of those sides.
void paint_cliff_tile(cairo_t* cr, const Lattice& lattice, int sides) {
  fill_set_tile(cr, lattice, black, 0);
  cairo_new_path(cr);
  for (int side = 0; side < lattice.sides(); ++side)
    if ((sides & direction_bit(lattice.cells.sides()[side])) != 0) add_side(cr, lattice, {}, side);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  stroke_in(cr, rgb(0x3a2a1e), 0.24);
}

void paint_set_tile(cairo_t* cr, const Lattice& lattice, const TileKind& kind) {
  fill_set_tile(cr, lattice, kind.colour);
  set_colour(cr, black, 0.1);
  cairo_set_line_width(cr, 0.08);
  cairo_stroke(cr);
  set_colour(cr, backdrop, 0.6);
  if (const Motif motif = motif_of(kind))
    motif(cr, lattice.middle({}), kind.colour);
  else if (!std::string_view("#., ").contains(kind.tile))
    draw_label(cr, std::string(1, kind.tile), lattice.middle({}), 0.8);
}

}  // namespace
}  // namespace pictures

Options describe(PictureOptions& options) {
  return {
      choice_option("draw", options.draw, {"best", "tiles", "passages", "walls", "heights"},
                    "What to draw: passages and walls need a maze, and heights gives a grey height map"),
      number_option("pixels", options.pixels, 0, 256, "Pixels to a tile or a maze cell; 0 suits the map"),
      number_option("columns", options.columns, 0, 1000, "Maps across a contact sheet; 0 suits their number"),
      flag_option("solution", options.solution, "Draw the way from the entrance to the exit"),
      choice_option("paint", options.paint, {"plain", "distance", "branch"},
                    "Colour a maze by distance from its root, or by branch, longest first"),
      number_option("thickness", options.thickness, 0, 98,
                    "A maze passage's percentage of its cell; 0 suits the style"),
      number_option("rounding", options.rounding, 0, 100, "How round a maze's bends are"),
      flag_option("halftone", options.halftone, "Vary a maze's lines in width to show a ball"),
      text_option("halftone-image", options.halftone_image, "FILE", "Show this PNG picture instead of the ball"),
      number_option("miniature", options.miniature, 0, 100,
                    "Blur a PNG towards its top and bottom, like a model; try 50"),
      number_option("grain", options.grain, 0, 100, "Add film grain to a PNG; try 30"),
  };
}

std::string draw_picture(std::span<const Map> maps, PictureFormat format, const PictureOptions& options) {
  std::string file;
  write_picture(maps, format, options, [&](std::string_view piece) { file += piece; });
  return file;
}

void write_picture(std::span<const Map> maps, PictureFormat format, const PictureOptions& options,
                   const TextSink& sink) {
  PictureOptions checked = options;
  check_ranges(describe(checked));
  if (format == PictureFormat::svg && options.miniature + options.grain > 0)
    throw BadInput("--miniature and --grain work on pixels; leave them out, or write a PNG");
  std::vector<std::pair<const Map*, std::string>> shown;
  for (const Map& map : maps) {
    const std::string seed = "seed " + printable(map.seed.text);
    shown.emplace_back(&map, map.strata.empty() ? seed : seed + ", level 1");
    for (const Map& stratum : map.strata)
      shown.emplace_back(&stratum, fmt::format("{}, level {}", seed, &stratum - map.strata.data() + 2));
  }
  if (shown.empty()) throw BadInput("a picture needs at least one map");
  if (shown.size() == 1)
    return pictures::encode(pictures::map_drawing(maps.front(), options, 1320), format, options, sink);

  const int count = static_cast<int>(shown.size());
  const int columns =
      std::min(count, options.columns != 0 ? options.columns : static_cast<int>(std::ceil(std::sqrt(count))));
  std::vector<pictures::Panel> panels;
  panels.reserve(shown.size());
  for (const auto& [map, label] : shown)
    panels.push_back({pictures::map_drawing(*map, options, std::max(1680 / columns, 170)), label});
  pictures::encode(pictures::sheet_drawing(panels, columns), format, options, sink);
}

std::string tile_set_png(const Map& map) {
  const Size tile = tiled_tile_size(map.topology.grid);
  const Topology set{tile_set_size(map)};
  const pictures::Lattice lattice({{1, 1}, map.topology.grid});
  const int highest = map.heights.empty() ? 1 : std::max(1, int{std::ranges::max(map.heights)});
  const auto paint = [&](cairo_t* cr) {
    for (int id = 0; id < set.size.area(); ++id) {
      cairo_save(cr);
      cairo_translate(cr, set.point(id).x * tile.width, set.point(id).y * tile.height);
      cairo_scale(cr, tile.width, tile.height / lattice.extent().y);
      if (id >= first_cliff_tile)
        pictures::paint_cliff_tile(cr, lattice, id - first_cliff_tile);
      else if (id >= first_height_tile)
        pictures::fill_set_tile(
            cr, lattice,
            blend(pictures::black, pictures::white, std::min((id - first_height_tile) * 100 / highest, 100)));
      else if (const TileKind* kind = map.legend.find(static_cast<Tile>(id)))
        pictures::paint_set_tile(cr, lattice, *kind);
      cairo_new_path(cr);
      cairo_restore(cr);
    }
  };
  return pictures::transparent_png({1.0 * tile.width * set.size.width, 1.0 * tile.height * set.size.height, paint});
}

}  // namespace mapgen
