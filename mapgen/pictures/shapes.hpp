#pragma once

#include <cairo.h>

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "mapgen/core/bit_grid.hpp"
#include "mapgen/core/colour.hpp"
#include "mapgen/core/topology.hpp"

namespace mapgen::pictures {

inline constexpr Colour backdrop = rgb(0x14121a);
inline constexpr Colour paper = rgb(0xfaf6ec);
inline constexpr Colour black = rgb(0x000000);
inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour solution_red = rgb(0xe8403c);

struct Spot {
  double x = 0;
  double y = 0;

  friend Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
  friend Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
  friend Spot operator*(Spot a, double scale) { return {a.x * scale, a.y * scale}; }
};

/// Where cells lie in a picture, in units of one cell's width. Every centre and corner is on a lattice of whole
/// numbers, so that the corners which cells share can be told exactly.
struct Lattice {
  explicit Lattice(const Topology& topology) : cells{topology.size, topology.grid} {}

  /// Never wrapped.
  Topology cells;

  bool hex() const { return cells.grid == Grid::hex; }
  int sides() const { return hex() ? 6 : 4; }
  Point centre(Point cell) const;
  /// Side i of Topology::sides() runs from corner i to corner i + 1.
  Point corner(Point cell, int index) const;
  /// One past the last corner.
  Size points() const;
  Spot spot(Point lattice) const;
  Spot middle(Point cell) const { return spot(centre(cell)); }
  /// The middle of a cell's side.
  Spot gate(Point cell, int side) const { return (spot(corner(cell, side)) + spot(corner(cell, side + 1))) * 0.5; }
  Spot extent() const { return spot({points().width - 1, points().height - 1}); }
};

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

void add_cell(cairo_t* cr, const Lattice& lattice, Point cell);
void add_side(cairo_t* cr, const Lattice& lattice, Point cell, int side);
void add_disc(cairo_t* cr, Spot centre, double radius);
/// From the current point to `to`, bending towards `corner`.
void add_bend(cairo_t* cr, Spot corner, Spot to);

/// Adds lines from a hub to each of `ends`, curving from each to the next over that share of their length.
/// Each runs `overlap` past its end, so that no hairline shows where another goes on.
void add_junction(cairo_t* cr, Spot hub, std::span<const Spot> ends, double rounding, double overlap = 0);

void stroke_in(cairo_t* cr, Colour colour, double width, double opacity = 1);

/// `built` keeps the cells' corners; `natural` smooths them away.
enum class Contour : std::uint8_t { built, natural };

/// Adds the closed outlines of the set cells to the path.
void add_outlines(cairo_t* cr, const Lattice& lattice, const BitGrid& inside, Contour contour);

/// The rows of cells that may show in the clip, with some to spare on either side. The first is an even one.
Rect rows_in_clip(cairo_t* cr, const Lattice& lattice, int spare = 2);

/// Paints one colour a cell, given as premultiplied 0xAARRGGBB, over the lattice's extent. Asks only for the rows
/// in the clip.
void paint_raster(cairo_t* cr, const Lattice& lattice, cairo_filter_t filter,
                  const std::function<void(int y, std::span<std::uint32_t> row)>& fill_row);
constexpr std::uint32_t pixel(Colour c) { return 0xff000000U | c.red << 16 | c.green << 8 | c.blue; }

/// Draws text centred on a spot, in the current colour.
void draw_label(cairo_t* cr, const std::string& text, Spot centre, double height);

/// Strokes a line through the centres of those cells, broken where it wraps round a torus.
void draw_route(cairo_t* cr, const Lattice& lattice, const Topology& topology, std::span<const Point> route,
                double width);

/// A disc with a chevron, pointing left for the entrance and right for the exit.
void draw_stairs(cairo_t* cr, Spot centre, double radius, bool entrance);

}  // namespace mapgen::pictures
