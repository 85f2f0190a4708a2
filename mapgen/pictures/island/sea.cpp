#include <algorithm>
#include <array>
#include <vector>

#include "mapgen/pictures/island/scene.hpp"

namespace mapgen::pictures::relief {
namespace {

constexpr Colour deep_water = rgb(0x175a8e);
constexpr Colour mid_water = rgb(0x2596b8);
constexpr int reach_of_shallows = 9;
constexpr int depth_count = 18;

/// reach_of_shallows on land, and one less with each cell out to sea.
Sheet nearness_to_land(const Scene& scene) {
  Sheet near(scene.map.size());
  for (int pass = 0; pass < reach_of_shallows; ++pass) {
    for_each_point(near.inside(), [&](Point p) {
      if (scene.land[p] > 0) near[p] = reach_of_shallows - 1 + scene.land[p];
      for (int side = 0; side < 6; ++side) near[p] = std::max(near[p], near[scene.beside(p, side)] - 1);
    });
  }
  near.blur(1);
  return near;
}

/// From the deepest to the shallowest.
std::vector<Contours> depth_contours(const Scene& scene, Sheet near) {
  const Sheet banks = scene.mottle(2, 7);
  for_each_point(near.inside(),
                 [&](Point p) { near[p] += (banks[p] - 0.55) * near[p] * (reach_of_shallows - near[p]) * 0.22; });
  near.blur(2);
  std::vector<Contours> depths;
  for (int depth = 1; depth <= depth_count; ++depth) depths.push_back(near.contours(0.4 + 7.5 * depth / depth_count));
  return depths;
}

void paint_depths(cairo_t* cr, const std::vector<Contours>& depths) {
  for (int depth = 1; depth <= depth_count; ++depth) {
    const int percent = 200 * depth * depth / (depth_count * depth_count);
    add_contours(cr, depths[depth - 1]);
    set_colour(cr,
               percent < 100 ? blend(deep_water, mid_water, percent) : blend(mid_water, shallow_water, percent - 100));
    cairo_fill(cr);
  }
}

/// A broken line of foam.
struct Wave {
  Contours course;
  double width;
  double opacity;
  std::array<double, 4> dashes;
};

/// Fainter the farther out they are.
std::array<Wave, 3> waves_round(const Sheet& near) {
  return {Wave{near.contours(7.55), 0.09, 0.6, {3.4, 0.5, 1.3, 0.8}},
          Wave{near.contours(6.95), 0.07, 0.34, {1.7, 1.2, 2.8, 1.9}},
          Wave{near.contours(6.2), 0.06, 0.17, {1.2, 2.6, 2.1, 3.3}}};
}

void paint_wave(cairo_t* cr, const Wave& wave) {
  add_contours(cr, wave.course);
  cairo_set_dash(cr, wave.dashes.data(), static_cast<int>(wave.dashes.size()), 0);
  stroke_in(cr, white, wave.width, wave.opacity);
  cairo_set_dash(cr, nullptr, 0, 0);
}

/// Glints gather in the shallows; the open sea has ripples.
void paint_shimmer(cairo_t* cr, const Scene& scene, const Sheet& near, const Sheet& wind) {
  for_each_point(scene.in_view(near.inside()), [&](Point p) {
    Whim whim(scene.map, p, 4);
    const Spot at = scene.lattice.middle(p) + whim.offset(0.45);
    if (scene.land[p] > 0 || whim.next() > (near[p] > 5 ? 0.6 : 0.22) * wind[p] * wind[p] * 2) return;
    if (near[p] > 5) return stroke_line(cr, at, at + Spot{whim.between(0.03, 0.22), 0}, 0.07, white, 0.6);
    cairo_move_to(cr, at.x - 0.4, at.y);
    add_bend(cr, at + Spot{-0.15, 0.08}, at + Spot{0, -0.14});
    add_bend(cr, at + Spot{0.15, 0.08}, at + Spot{0.4, 0});
    cairo_set_line_width(cr, 0.06);
    set_colour(cr, white, whim.between(0.08, 0.24));
    cairo_stroke(cr);
  });
}

}  // namespace

Painting sea_painting(const Scene& scene) {
  const Sheet near = nearness_to_land(scene);
  return [&scene, near, depths = depth_contours(scene, near), waves = waves_round(near), wind = scene.mottle(3, 4),
          surf = scene.land.contours(0.3)](cairo_t* cr) {
    set_colour(cr, deep_water);
    cairo_paint(cr);
    const OnLevel sea(cr, -0.12);
    paint_depths(cr, depths);
    for (const Wave& wave : waves) paint_wave(cr, wave);
    paint_shimmer(cr, scene, near, wind);
    add_contours(cr, surf);
    cairo_set_line_width(cr, 0.16);
    set_colour(cr, white, 0.8);
    cairo_stroke_preserve(cr);
    set_colour(cr, rgb(0xb5ecdc));
    cairo_fill(cr);
  };
}

}  // namespace mapgen::pictures::relief
