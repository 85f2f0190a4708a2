#include <algorithm>
#include <optional>
#include <vector>

#include "mapgen/pictures/island/scene.hpp"

namespace mapgen::pictures::relief {
namespace {

constexpr Colour inland_water = rgb(0x3c9fcf);

bool is_covered_by(const Scene& scene, Point p, std::initializer_list<std::string_view> names) {
  return std::ranges::contains(names, scene.cover(p));
}

bool holds_water(const Scene& scene, Point p) {
  return is_covered_by(scene, p, {"sea", "river", "torrent", "lake", "bridge"});
}

/// Whether the relief has a model to stand there, or needs none.
bool stands_on_turf(const Scene& scene, Point p) {
  return is_covered_by(scene, p, {"grass", "forest", "thicket", "house", "crag", "mountain", "village", "exit"});
}

/// Nothing where the ground that is there will do.
std::optional<Colour> altered_ground(const Scene& scene, Point p, Colour turf) {
  if (holds_water(scene, p)) return scene.land[p] > 0.4 ? std::optional(inland_water) : std::nullopt;
  if (needs_counter(scene, p)) return scene.land[p] < 1 ? std::optional(turf) : std::nullopt;
  const TileKind* const kind = scene.map.legend.find(scene.map.tiles[p]);
  return kind == nullptr || kind->tile == tile::wall || stands_on_turf(scene, p) ? turf : kind->colour;
}

/// From its middle to each bridge beside it, and to dry land at either end.
void lay_altered_bridge(cairo_t* cr, const Scene& scene, Point p) {
  const Spot middle = scene.lattice.middle(p);
  int arms = 0;
  for (const bool ashore : {false, true})
    for (const Point next : scene.map.topology.neighbours(p)) {
      const bool bridge = scene.map.tiles[next] == tile::bridge;
      if (ashore ? bridge || !scene.map.walkable(next) || arms >= 2 : !bridge) continue;
      const Spot way = scene.lattice.middle(next) - middle;
      paint_planks(cr, middle - way * 0.12, middle + way * (ashore ? 0.7 : 0.5));
      ++arms;
    }
}

}  // namespace

bool needs_counter(const Scene& scene, Point p) {
  const Map& map = scene.map;
  // A ship lies off the island's own landing.
  if (scene.cover(p) == "entrance") return scene.land[p] == 1 || is_altered(map, p);
  if (scene.cover(p).empty() || !is_altered(map, p) || holds_water(scene, p) || stands_on_turf(scene, p)) return false;
  if (is_covered_by(scene, p, {"wall", "door", "road", "beach", "field", "nothing"})) return false;
  return std::ranges::none_of(map.topology.neighbours(p), [&](Point next) { return map.tiles[next] == map.tiles[p]; });
}

void paint_alterations(cairo_t* cr, const Scene& scene, int level, Colour turf) {
  std::vector<Point> bridges;
  for_each_point(scene.in_view(), [&](Point p) {
    if (scene.level(p) != level || !is_altered(scene.map, p)) return;
    if (scene.map.tiles[p] == tile::bridge) bridges.push_back(p);
    const std::optional<Colour> ground = altered_ground(scene, p, turf);
    if (!ground) return;
    add_hex(cr, scene, p);
    set_colour(cr, *ground);
    cairo_fill_preserve(cr);
    stroke_in(cr, *ground, 0.06);
  });
  for (const Point p : bridges) lay_altered_bridge(cr, scene, p);
}

}  // namespace mapgen::pictures::relief
