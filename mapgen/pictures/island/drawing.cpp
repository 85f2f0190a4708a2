#include "mapgen/pictures/island/drawing.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "mapgen/pictures/island/scene.hpp"
#include "mapgen/spatial/paths.hpp"

namespace mapgen::pictures {
namespace relief {
namespace {

/// The land and some sea around it, in hex widths.
struct View {
  Spot corner;
  Spot size;
};

View view_of(const Map& map) {
  const Lattice lattice(map.topology);
  Spot low = lifted(lattice.middle(map.size().centre()), 0);
  Spot high = low;
  for_each_point(map.size(), [&](Point p) {
    const int state = map.tiling->cells[p];
    const bool open_sea = state < 0 || std::ranges::count(map.tiling->states[state].edges, "water") == 6;
    if (open_sea && (map.tiles[p] == tile::water || !is_altered(map, p))) return;
    const Spot at = lifted(lattice.middle(p), map.heights[p]);
    low = {std::min(low.x, at.x), std::min(low.y, at.y)};
    high = {std::max(high.x, at.x), std::max(high.y, at.y)};
  });
  constexpr double aspect = 1.5;
  const double width = std::max(high.x - low.x + 8, (high.y - low.y + 4.6) * aspect);
  const Spot size{width, width / aspect};
  return {(low + high - size) * 0.5, size};
}

/// Where the way from the entrance to the exit lies in the picture; empty if the map lacks either.
std::vector<Spot> solution_line(const Scene& scene) {
  const auto entrance = scene.map.marker("entrance");
  const auto exit = scene.map.marker("exit");
  if (!entrance || !exit) return {};
  const auto spot_of = [&](Point p) { return lifted(scene.lattice.middle(p), scene.level(p)); };
  std::vector<Spot> line{spot_of(*entrance)};
  for (const Point p : Pathfinder().path(walkways(scene.map), *entrance, *exit)) line.push_back(spot_of(p));
  return line;
}

Painting island_painting(const Map& map, const View& view, double scale, bool solution) {
  const auto scene = std::make_shared<Scene>(map);
  return [=, coats = std::array{sea_painting(*scene), land_painting(*scene), props_painting(*scene)},
          route = solution ? solution_line(*scene) : std::vector<Spot>()](cairo_t* cr) {
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -view.corner.x, -view.corner.y);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    scene->aim(cr);
    for (const Painting& coat : coats) coat(cr);
    for (const Spot at : route) cairo_line_to(cr, at.x, at.y);
    stroke_in(cr, solution_red, 0.22, 0.9);
  };
}

}  // namespace
}  // namespace relief

bool is_island(const Map& map) {
  if (!map.tiling || map.topology.grid != Grid::hex || map.topology.wrap || map.heights.empty()) return false;
  const auto has_tile = [&](std::string_view name) {
    return std::ranges::contains(map.tiling->states, name, &Tiling::State::tile);
  };
  return std::ranges::all_of(std::array{"skerry", "beach bluff", "slope saddle"}, has_tile);
}

Drawing island_drawing(const Map& map, int pixels, double room, bool solution) {
  const relief::View view = relief::view_of(map);
  const double scale = pixels != 0 ? pixels : std::min(room / view.size.x, 48.0);
  return {view.size.x * scale, view.size.y * scale,
          when_needed([=, &map] { return relief::island_painting(map, view, scale, solution); }),
          std::int64_t{4} * map.size().area()};
}

}  // namespace mapgen::pictures
