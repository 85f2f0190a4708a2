#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "mapgen/core/map.hpp"
#include "mapgen/pictures/drawing.hpp"
#include "mapgen/pictures/shapes.hpp"

// Lengths are in hex widths. The ground is squashed from north to south, and each level lifts it up the picture. So
// higher ground always covers lower, and the land can be painted one level after another.

namespace mapgen::pictures::relief {

inline constexpr double squash = 0.74;
inline constexpr double level_rise = 0.44;
inline constexpr Colour shallow_water = rgb(0x7fdcd0);
inline constexpr Colour shade = rgb(0x14304a);

/// Where a point of the ground at that level is in the picture.
inline Spot lifted(Spot ground, double level) { return {ground.x, ground.y * squash - level * level_rise}; }

/// While it lives, drawing is in ground coordinates on one level.
class OnLevel {
 public:
  OnLevel(cairo_t* cr, double level) : cr_(cr) {
    cairo_save(cr);
    cairo_translate(cr, 0, -level * level_rise);
    cairo_scale(cr, 1, squash);
  }
  OnLevel(const OnLevel&) = delete;
  OnLevel& operator=(const OnLevel&) = delete;
  ~OnLevel() { cairo_restore(cr_); }

 private:
  cairo_t* cr_;
};

/// Numbers from 0 to 1 that depend only on the map's seed, a place and how many were taken before.
class Whim {
 public:
  Whim(const Map& map, Point place, int purpose);
  double next();
  double between(double low, double high) { return low + (high - low) * next(); }
  Spot offset(double reach);

 private:
  std::uint64_t state_;
};

/// Closed curves, each by the corners that it bends towards.
using Contours = std::vector<std::vector<Spot>>;
void add_contours(cairo_t* cr, const Contours& contours);

/// One number for each cell centre, over the map and a margin around it.
class Sheet {
 public:
  explicit Sheet(Size map);

  /// Without the outermost cells, which stay 0 so that every contour closes.
  Rect inside() const;
  double& operator[](Point p) { return values_[p + Point{margin, margin}]; }
  double operator[](Point p) const { return values_[p + Point{margin, margin}]; }
  /// Mixes each value with its neighbours'.
  void blur(int passes);
  /// Round all that is above the threshold, which must be positive.
  Contours contours(double threshold) const;

 private:
  static constexpr int margin = 12;
  Layer<double> values_;
};

/// Whether the cell's tile is not what the island's own tiling has there: it was fixed before, or painted after.
bool is_altered(const Map& map, Point p);

struct Scene {
  explicit Scene(const Map& island);

  const Map& map;
  Lattice lattice;
  int top_level = 0;
  /// The share of each cell's corners that are land.
  Sheet land;
  /// The band that is being painted shows nothing of the rows outside these.
  int first_row = 0;
  int end_row = 0;

  /// Sets those rows from the clip.
  void aim(cairo_t* cr);
  /// The part of an area, or of the map, in those rows.
  Rect in_view(Rect area) const;
  Rect in_view() const { return in_view({0, 0, map.size().width, map.size().height}); }
  /// Null outside the island.
  const Tiling::State* tile(Point p) const;
  /// The legend's name for the cell.
  std::string_view cover(Point p) const;
  int level(Point p) const { return map.heights.contains(p) ? map.heights[p] : 0; }
  Point beside(Point p, int side) const { return p + map.topology.delta(p.y, map.topology.sides()[side % 6]); }
  /// A cell's corner, a little out of true, and the same for the three cells that share it.
  Spot corner(Point p, int index) const;
  /// The way from a coast cell's centre to its open water, as a step of one cell.
  Spot seaward(Point p) const;
  /// Soft random hills from 0 to 1, wider with more passes.
  Sheet mottle(int purpose, int passes) const;
};

void fill_polygon(cairo_t* cr, std::initializer_list<Spot> corners, Colour colour, double opacity = 1);
void fill_ellipse(cairo_t* cr, Spot centre, Spot radii, Colour colour, double opacity = 1);
void add_hex(cairo_t* cr, const Scene& scene, Point p);
void paint_planks(cairo_t* cr, Spot from, Spot to);
void stroke_line(cairo_t* cr, Spot from, Spot to, double width, Colour colour, double opacity = 1);

// These three survey the whole island. What they return paints the rows that the scene is then aimed at.
Painting sea_painting(const Scene& scene);
Painting land_painting(const Scene& scene);
/// All that stands up, back to front.
Painting props_painting(const Scene& scene);

/// Fields, lakes, rivers and roads of one level, in its ground coordinates.
void paint_ways(cairo_t* cr, const Scene& scene, int level);
/// Ramps and waterfalls from this level down.
void paint_descents(cairo_t* cr, const Scene& scene, int level);
/// The ground of one level's altered cells, in its ground coordinates.
void paint_alterations(cairo_t* cr, const Scene& scene, int level, Colour turf);
/// Whether an altered cell holds a thing that the relief has no model of, which is then shown as a counter.
bool needs_counter(const Scene& scene, Point p);

}  // namespace mapgen::pictures::relief
