#include "mapgen/pictures/island/drawing.hpp"

#include <algorithm>

#include "mapgen/pictures/island/scene.hpp"
#include "mapgen/spatial/paths.hpp"

namespace mapgen::pictures {
namespace relief {
namespace {

/// Open sea on each side of the map.
constexpr Spot surround{1, 0.5};

void paint_solution(cairo_t* cr, const Scene& scene) {
  const auto entrance = scene.map.marker("entrance");
  const auto exit = scene.map.marker("exit");
  if (!entrance || !exit) return;
  std::vector<Point> route = Pathfinder().path(walkways(scene.map), *entrance, *exit);
  route.insert(route.begin(), *entrance);
  for (const Point p : route) {
    const Spot at = lifted(scene.lattice.middle(p), scene.level(p));
    cairo_line_to(cr, at.x, at.y);
  }
  cairo_set_line_width(cr, 0.22);
  set_colour(cr, solution_red, 0.9);
  cairo_stroke(cr);
}

}  // namespace
}  // namespace relief

bool is_island(const Map& map) {
  return map.tiling && map.topology.grid == Grid::hex && !map.heights.empty() &&
         std::ranges::count(map.markers, "village", &Marker::name) > 0;
}

Drawing island_drawing(const Map& map, double pixels, bool solution) {
  const Spot extent = (relief::lifted(Lattice(map.topology).extent(), 0) + relief::surround * 2) * pixels;
  return {extent.x, extent.y, [&map, pixels, solution](cairo_t* cr) {
            cairo_scale(cr, pixels, pixels);
            cairo_translate(cr, relief::surround.x, relief::surround.y + relief::level_rise);
            cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
            cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
            const relief::Scene scene(map);
            paint_sea(cr, scene);
            paint_land(cr, scene);
            paint_props(cr, scene);
            if (solution) relief::paint_solution(cr, scene);
          }};
}

}  // namespace mapgen::pictures
