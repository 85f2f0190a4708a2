#include <algorithm>
#include <array>

#include "mapgen/pictures/island/scene.hpp"

namespace mapgen::pictures::relief {
namespace {

constexpr std::array turf{rgb(0x7ab648), rgb(0x8ac04f), rgb(0x9cc75a), rgb(0xaeca6c), rgb(0xbcc88a)};
constexpr Colour sand = rgb(0xf2e2ab);
constexpr double shoreline = 0.42;
constexpr double turf_line = 0.88;
/// How much sun a face across each side gets, from -1 to 1. The sun is in the west, a little to the north.
constexpr std::array sunlight{-1.0, -0.3, 0.8, 0.9, 0.15, -0.8};

Colour turf_at(int level) { return turf[std::min<std::size_t>(level, turf.size() - 1)]; }

Colour in_sun(Colour colour, double sun) {
  return sun > 0 ? blend(colour, rgb(0xfff4cf), static_cast<int>(sun * 30))
                 : blend(colour, shade, static_cast<int>(-sun * 42));
}

/// The rows out of view count as level 0, so that outlines close there.
int level_in(Rect view, const Scene& scene, Point p) { return view.contains(p) ? scene.map.heights[p] : 0; }

/// Calls `visit(cell, side)` for each side where the ground of this level, or higher, ends.
template <class Visit>
void for_each_brink(const Scene& scene, int level, Visit visit) {
  const Rect view = scene.in_view();
  for_each_point(view, [&](Point p) {
    for (int side = 0; side < 6 && scene.level(p) >= level; ++side)
      if (level_in(view, scene, scene.beside(p, side)) < level) visit(p, side);
  });
}

/// Adds the outlines of the ground at this level or higher.
void add_terrace(cairo_t* cr, const Scene& scene, int level, Spot shift = {}) {
  const Rect view = scene.in_view();
  Layer<std::uint8_t> sides(view.size());
  const auto traced = [&](Point p) -> std::uint8_t& { return sides[{p.x, p.y - view.y}]; };
  for_each_brink(scene, level, [&](Point p, int side) {
    if ((traced(p) >> side & 1) != 0) return;
    cairo_new_sub_path(cr);
    while ((traced(p) >> side & 1) == 0) {
      traced(p) |= static_cast<std::uint8_t>(1 << side);
      const Spot corner = scene.corner(p, side) + shift;
      cairo_line_to(cr, corner.x, corner.y);
      const Point next = scene.beside(p, side + 1);
      const bool turns_in = level_in(view, scene, next) >= level;
      side = (side + (turns_in ? 5 : 1)) % 6;
      if (turns_in) p = next;
    }
    cairo_close_path(cr);
  });
}

/// Where the face under a corner meets the level below: a bank spreads out, a cliff does not.
Spot foot_of_corner(const Scene& scene, Point p, int index, int level) {
  const Spot top = scene.corner(p, index);
  Spot outward;
  for (const Point cell : {p, scene.beside(p, index), scene.beside(p, index + 5)}) {
    if (scene.level(cell) > level || scene.level(cell) < level - 1) return top;
    if (scene.level(cell) < level)
      outward = outward + scene.lattice.middle(cell) - scene.lattice.spot(scene.lattice.corner(p, index % 6));
  }
  return top + outward * 0.46;
}

/// Filled and outlined alike, so that no seam shows between faces.
void paint_facet(cairo_t* cr, std::initializer_list<Spot> corners, Colour colour) {
  for (const Spot corner : corners) cairo_line_to(cr, corner.x, corner.y);
  cairo_close_path(cr);
  set_colour(cr, colour);
  cairo_fill_preserve(cr);
  cairo_set_line_width(cr, 0.025);
  cairo_stroke(cr);
}

void paint_face(cairo_t* cr, const Scene& scene, Point p, int side, int level) {
  const Spot left = lifted(scene.corner(p, side), level);
  const Spot right = lifted(scene.corner(p, side + 1), level);
  const Spot left_foot = lifted(foot_of_corner(scene, p, side, level), level - 1);
  const Spot right_foot = lifted(foot_of_corner(scene, p, side + 1, level), level - 1);
  if (scene.level(p) - scene.level(scene.beside(p, side)) == 1)
    return paint_facet(cr, {left, right, right_foot, left_foot},
                       in_sun(blend(turf_at(level - 1), rgb(0x4f8a3a), 45), sunlight[side] * 0.8));
  Whim whim(scene.map, p, 10 + side);
  const double split = whim.between(0.3, 0.7);
  const Spot crack = left + (right - left) * split;
  const Spot crack_foot = left_foot + (right_foot - left_foot) * split;
  const Colour rock = level == scene.level(p) ? rgb(0xc2ab8a) : rgb(0xa89478);
  paint_facet(cr, {left, crack, crack_foot, left_foot}, in_sun(rock, sunlight[side] + whim.between(-0.1, 0.25)));
  paint_facet(cr, {crack, right, right_foot, crack_foot}, in_sun(rock, sunlight[side] + whim.between(-0.35, 0)));
  if (level != scene.level(p)) return;
  const Spot lip{0, 0.07};
  fill_polygon(cr, {left, right, right + lip, crack + lip * 1.7, left + lip}, in_sun(rgb(0x5f9a40), sunlight[side]));
}

/// Patches of lusher and drier grass, the dark floor of woods, and a faint trace of the hexes.
void paint_turf(cairo_t* cr, const Scene& scene, int level, const Sheet& lushness) {
  constexpr int tints = 5;
  for (int tint = 0; tint <= tints; ++tint) {
    for_each_point(scene.in_view(), [&](Point p) {
      if (scene.level(p) != level || scene.land[p] < 1) return;
      const bool wooded = scene.cover(p) == "forest" || scene.cover(p) == "thicket";
      const double dryness = lushness[p] + Whim(scene.map, p, 5).between(-0.2, 0.2);
      if (tint == (wooded ? tints : std::clamp(static_cast<int>(dryness * tints), 0, tints - 1))) add_hex(cr, scene, p);
    });
    if (tint == tints)
      set_colour(cr, rgb(0x2f6b35), 0.4);
    else
      set_colour(cr, tint < 2 ? rgb(0x3f8f3c) : rgb(0xe9e58a), tint < 2 ? 0.09 * (2 - tint) : 0.1 * (tint - 2));
    cairo_fill(cr);
  }
}

/// Thin coats, each wider or farther than the last, add up to soft edges.
void paint_shadows(cairo_t* cr, const Scene& scene, int level) {
  for (int coat = 1; coat <= 5; ++coat) {
    for (int above = 1; above <= 2; ++above) add_terrace(cr, scene, level + above, Spot{0.15, 0.08} * (coat * above));
    set_colour(cr, shade, 0.072);
    cairo_fill(cr);
  }
  add_terrace(cr, scene, level + 1);
  set_colour(cr, shade, 0.035);
  for (const double width : {0.45, 0.7, 1.0, 1.35}) {
    cairo_set_line_width(cr, width);
    cairo_stroke_preserve(cr);
  }
  cairo_new_path(cr);
}

/// The edges of the wet sand, the dry sand and the turf.
struct Coast {
  Contours wet;
  Contours dry;
  Contours turf;
};

void paint_lowland(cairo_t* cr, const Scene& scene, const Coast& coast, const Sheet& lushness) {
  const auto fill_above = [&](double level, const Contours& edge, Colour colour) {
    const OnLevel ground(cr, level);
    add_contours(cr, edge);
    set_colour(cr, colour);
    cairo_fill(cr);
  };
  fill_above(-0.16, coast.wet, rgb(0xd2bb84));
  fill_above(0, coast.dry, sand);
  fill_above(-0.1, coast.turf, rgb(0x8fae58));
  const OnLevel ground(cr, 0);
  cairo_save(cr);
  add_contours(cr, coast.turf);
  set_colour(cr, turf_at(0));
  cairo_fill_preserve(cr);
  cairo_clip(cr);
  paint_turf(cr, scene, 0, lushness);
  cairo_restore(cr);
  paint_ways(cr, scene, 0);
  paint_alterations(cr, scene, 0, turf_at(0));
  paint_shadows(cr, scene, 0);
}

void paint_upland(cairo_t* cr, const Scene& scene, int level, const Sheet& lushness) {
  for_each_brink(scene, level, [&](Point p, int side) { paint_face(cr, scene, p, side, level); });
  paint_descents(cr, scene, level);
  const OnLevel ground(cr, level);
  add_terrace(cr, scene, level);
  set_colour(cr, turf_at(level));
  cairo_fill_preserve(cr);
  cairo_clip_preserve(cr);
  cairo_set_line_width(cr, 0.1);
  set_colour(cr, rgb(0xf4f6b8), 0.5);
  cairo_stroke(cr);
  paint_turf(cr, scene, level, lushness);
  paint_ways(cr, scene, level);
  paint_alterations(cr, scene, level, turf_at(level));
  paint_shadows(cr, scene, level);
}

}  // namespace

Painting land_painting(const Scene& scene) {
  const Sheet& land = scene.land;
  return [&scene, lushness = scene.mottle(6, 5),
          coast =
              Coast{land.contours(shoreline), land.contours(shoreline + 0.03), land.contours(turf_line)}](cairo_t* cr) {
    paint_lowland(cr, scene, coast, lushness);
    for (int level = 1; level <= scene.top_level; ++level) paint_upland(cr, scene, level, lushness);
  };
}

}  // namespace mapgen::pictures::relief
