#include <algorithm>
#include <array>
#include <vector>

#include "mapgen/pictures/island/scene.hpp"

namespace mapgen::pictures::relief {
namespace {

struct Coat {
  double width;
  Colour colour;
};

constexpr std::array river_coats{Coat{0.56, rgb(0xb9cf8a)}, Coat{0.42, rgb(0x3c9fcf)}, Coat{0.2, rgb(0x62c2e2)}};
constexpr std::array road_coats{Coat{0.34, rgb(0xb79a62)}, Coat{0.24, rgb(0xecd7a2)}};

Spot gate_of(const Scene& scene, Point p, int side) {
  return (scene.corner(p, side) + scene.corner(p, side + 1)) * 0.5;
}

std::vector<int> sides_with(const Scene& scene, Point p, std::string_view kind) {
  std::vector<int> sides;
  for (int side = 0; side < 6 && scene.tile(p) != nullptr; ++side)
    if (scene.tile(p)->edges[side] == kind) sides.push_back(side);
  return sides;
}

/// Curves between each pair of a cell's gates of one kind. A single gate leads to the centre.
void add_ways_of_cell(cairo_t* cr, const Scene& scene, Point p, std::string_view kind) {
  const std::vector<int> sides = sides_with(scene, p, kind);
  const Spot centre = scene.lattice.middle(p);
  const auto start = [&](int side) {
    const Spot gate = gate_of(scene, p, side);
    cairo_move_to(cr, gate.x, gate.y);
  };
  if (sides.size() == 1) {
    start(sides[0]);
    cairo_line_to(cr, centre.x, centre.y);
  }
  for (std::size_t i = 0; i < sides.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (sides.size() > 2 && (sides[i] - sides[j]) % 4 == 1) continue;
      start(sides[i]);
      add_bend(cr, centre + Whim(scene.map, p, 7).offset(0.1), gate_of(scene, p, sides[j]));
    }
  }
}

void stroke_ways(cairo_t* cr, const Scene& scene, int level, std::string_view kind, std::span<const Coat> coats) {
  for (const Coat& coat : coats) {
    for_each_point(scene.in_view(), [&](Point p) {
      // A river's grassy bank ends where the beach begins.
      if (scene.level(p) == level && (scene.land[p] == 1 || &coat != river_coats.data()))
        add_ways_of_cell(cr, scene, p, kind);
    });
    cairo_set_line_width(cr, coat.width);
    set_colour(cr, coat.colour);
    cairo_stroke(cr);
    if (kind != "river") continue;
    for_each_point(scene.in_view(), [&](Point p) {
      if (scene.level(p) != level || scene.cover(p) != "lake") return;
      Whim whim(scene.map, p, 8);
      for (int lobe = 0; lobe < 3; ++lobe)
        add_disc(cr, scene.lattice.middle(p) + whim.offset(0.16), 0.07 + coat.width * 0.55);
    });
    cairo_fill(cr);
  }
}

/// A river widens and pales as it crosses the beach.
void paint_mouth(cairo_t* cr, const Scene& scene, Point p) {
  if (scene.land[p] == 1 || sides_with(scene, p, "river").empty()) return;
  const Spot centre = scene.lattice.middle(p);
  const Spot inland = centre * 0.6 + gate_of(scene, p, sides_with(scene, p, "river")[0]) * 0.4;
  constexpr int steps = 8;
  for (int step = 0; step <= steps; ++step) {
    const double share = 1.0 * step / steps;
    const Spot at =
        inland + (centre - inland) * std::min(2 * share, 1.0) + scene.seaward(p) * (share * (scene.land[p] + 0.25));
    const double radius = 0.19 + 0.2 * share * share;
    fill_ellipse(cr, at, {radius, radius}, blend(rgb(0x52b6dc), shallow_water, 100 * step / steps),
                 std::min(1.0, 2.2 - 2 * share));
  }
}

void paint_field(cairo_t* cr, const Scene& scene, Point p) {
  constexpr std::array crops{rgb(0xe9cb5c), rgb(0xdcae48), rgb(0xb9cf55), rgb(0xb98a55), rgb(0xf0dc7e)};
  Whim whim(scene.map, p, 9);
  const Colour crop = crops[static_cast<std::size_t>(whim.next() * crops.size())];
  const int turn = static_cast<int>(whim.next() * 3);
  const Spot centre = scene.lattice.middle(p);
  const auto corner = [&](int i) { return centre + (scene.corner(p, turn + i) - centre) * 0.88; };
  fill_polygon(cr, {corner(0), corner(1), corner(2), corner(3), corner(4), corner(5)}, crop);
  for (const double along : {0.25, 0.75}) {
    for (const auto& [a, b, c, d] : {std::array{1, 0, 2, 3}, std::array{5, 0, 4, 3}}) {
      const Spot from = corner(a) + (corner(b) - corner(a)) * along;
      const Spot to = corner(c) + (corner(d) - corner(c)) * along;
      cairo_move_to(cr, from.x, from.y);
      cairo_line_to(cr, to.x, to.y);
    }
  }
  cairo_set_line_width(cr, 0.06);
  set_colour(cr, rgb(0x6b4a1e), 0.25);
  cairo_stroke(cr);
}

void paint_woodwork(cairo_t* cr, const Scene& scene, Point p) {
  const std::vector<int> roads = sides_with(scene, p, "road");
  const Spot centre = scene.lattice.middle(p);
  if (roads.size() == 1 && scene.land[p] < 1)
    paint_planks(cr, centre - scene.seaward(p) * 0.2, centre + scene.seaward(p) * 1.25);
  if (roads.size() == 2 && !sides_with(scene, p, "river").empty())
    paint_planks(cr, centre + (gate_of(scene, p, roads[0]) - centre) * 0.85,
                 centre + (gate_of(scene, p, roads[1]) - centre) * 0.85);
}

}  // namespace

void paint_ways(cairo_t* cr, const Scene& scene, int level) {
  for_each_point(scene.in_view(), [&](Point p) {
    if (scene.level(p) != level) return;
    if (scene.cover(p) == "field") paint_field(cr, scene, p);
    if (scene.cover(p) == "village" || scene.cover(p) == "exit")
      fill_ellipse(cr, scene.lattice.middle(p), {0.55, 0.55}, road_coats[1].colour);
    if (scene.cover(p) == "house") fill_ellipse(cr, scene.lattice.middle(p), {0.52, 0.52}, road_coats[1].colour, 0.4);
  });
  stroke_ways(cr, scene, level, "river", river_coats);
  if (level == 0) for_each_point(scene.in_view(), [&](Point p) { paint_mouth(cr, scene, p); });
  stroke_ways(cr, scene, level, "road", road_coats);
  for_each_point(scene.in_view(), [&](Point p) {
    if (scene.level(p) == level) paint_woodwork(cr, scene, p);
  });
}

void paint_descents(cairo_t* cr, const Scene& scene, int level) {
  for_each_point(scene.in_view(), [&](Point p) {
    for (int side = 0; side < 6 && scene.level(p) == level && scene.tile(p) != nullptr; ++side) {
      const std::string& kind = scene.tile(p)->edges[side];
      const Point below = scene.beside(p, side);
      if (scene.level(below) >= level || (kind != "road" && kind != "river")) continue;
      const Spot gate = gate_of(scene, p, side);
      const Spot top = lifted(gate, level);
      const bool steep = scene.level(below) < level - 1;
      const Spot foot = lifted(gate + (scene.lattice.middle(below) - gate) * (steep ? 0.15 : 0.55), scene.level(below));
      if (kind == "road") {
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
        stroke_line(cr, top, foot, 0.29, road_coats[0].colour);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        stroke_line(cr, top, foot, 0.19, road_coats[1].colour);
        continue;
      }
      stroke_line(cr, top, foot, 0.34, rgb(0x74cdea));
      for (const double x : {-0.09, 0.0, 0.09})
        stroke_line(cr, top + Spot{x, 0.04}, foot + Spot{x, 0}, 0.04, white, 0.75);
      fill_ellipse(cr, foot + Spot{0, 0.05}, {0.24, 0.13}, white, 0.9);
    }
  });
}

}  // namespace mapgen::pictures::relief
