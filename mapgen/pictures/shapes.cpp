#include "mapgen/pictures/shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "mapgen/core/layer.hpp"
#include "mapgen/core/legend.hpp"
#include "mapgen/pictures/drawing.hpp"

namespace mapgen::pictures {
namespace {

/// Adds a closed polygon whose corners are cut by up to `radius`, except on the edge of the picture.
void add_rounded_polygon(cairo_t* cr, const std::vector<Spot>& points, double radius, Spot extent) {
  const auto at = [](const std::vector<Spot>& list, std::size_t i) { return list[i % list.size()]; };
  std::vector<Spot> corners;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Spot in = at(points, i + 1) - points[i];
    const Spot out = at(points, i + 2) - at(points, i + 1);
    if (std::abs(in.x * out.y - in.y * out.x) > 1e-6) corners.push_back(at(points, i + 1));
  }
  cairo_new_sub_path(cr);
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Spot corner = at(corners, i + 1);
    const auto towards = [&](Spot other) {
      const Spot way = other - corner;
      return corner + way * std::min(0.5, radius / std::hypot(way.x, way.y));
    };
    const bool sharp = radius == 0 || corner.x <= 0 || corner.y <= 0 || corner.x >= extent.x || corner.y >= extent.y;
    const Spot start = sharp ? corner : towards(corners[i]);
    cairo_line_to(cr, start.x, start.y);
    if (!sharp) add_bend(cr, corner, towards(at(corners, i + 2)));
  }
  cairo_close_path(cr);
}

class OutlineTracer {
 public:
  OutlineTracer(const Lattice& lattice, const BitGrid& inside)
      : lattice_(lattice), inside_(inside), sides_(lattice.cells.sides()), traced_(inside.size()) {}

  bool starts_outline(Point cell, int side) const { return (traced_[cell] >> side & 1) == 0 && !beyond(cell, side); }

  /// Follows the outline that this side is on, with the inside on its left.
  std::vector<Spot> trace(Point cell, int side, Contour contour) {
    const int count = lattice_.sides();
    std::vector<Spot> points;
    while ((traced_[cell] >> side & 1) == 0) {
      traced_[cell] |= static_cast<std::uint8_t>(1U << side);
      if (contour == Contour::natural && lattice_.cells.step(cell, sides_[side])) {
        points.push_back(lattice_.gate(cell, side));
      } else {
        if (contour == Contour::natural) add_corner(points, cell, side);
        add_corner(points, cell, side + 1);
      }
      const auto ahead = beyond(cell, (side + 1) % count);
      const auto across = ahead && !lattice_.hex() ? beyond(*ahead, side) : ahead;
      side = (side + (across ? count - 1 : ahead ? 0 : 1)) % count;
      cell = across.value_or(ahead.value_or(cell));
    }
    if (points.front().x == points.back().x && points.front().y == points.back().y) points.pop_back();
    return points;
  }

 private:
  void add_corner(std::vector<Spot>& points, Point cell, int index) const {
    const Spot corner = lattice_.spot(lattice_.corner(cell, index));
    if (points.empty() || points.back().x != corner.x || points.back().y != corner.y) points.push_back(corner);
  }

  /// The neighbour on that side, if it is inside.
  std::optional<Point> beyond(Point cell, int side) const {
    auto next = lattice_.cells.step(cell, sides_[side]);
    return next && inside_[*next] ? next : std::nullopt;
  }

  const Lattice& lattice_;
  const BitGrid& inside_;
  std::span<const Direction> sides_;
  Layer<std::uint8_t> traced_;
};

}  // namespace

Point Lattice::centre(Point cell) const {
  return hex() ? Point{2 * cell.x + 1 + (cell.y & 1), 3 * cell.y + 2} : Point{2 * cell.x + 1, 2 * cell.y + 1};
}

Point Lattice::corner(Point cell, int index) const {
  constexpr std::array<Point, 6> of_hex{{{1, 1}, {1, -1}, {0, -2}, {-1, -1}, {-1, 1}, {0, 2}}};
  constexpr std::array<Point, 4> of_square{{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
  return centre(cell) + (hex() ? of_hex[index % 6] : of_square[index % 4]);
}

Size Lattice::points() const {
  const Size size = cells.size;
  return hex() ? Size{2 * size.width + 2, 3 * size.height + 2} : Size{2 * size.width + 1, 2 * size.height + 1};
}

Spot Lattice::spot(Point lattice) const {
  return {lattice.x * 0.5, lattice.y * (hex() ? 0.5 * std::numbers::inv_sqrt3 : 0.5)};
}

void add_cell(cairo_t* cr, const Lattice& lattice, Point cell) {
  cairo_new_sub_path(cr);
  for (int i = 0; i < lattice.sides(); ++i) {
    const Spot corner = lattice.spot(lattice.corner(cell, i));
    cairo_line_to(cr, corner.x, corner.y);
  }
  cairo_close_path(cr);
}

void add_side(cairo_t* cr, const Lattice& lattice, Point cell, int side) {
  const Spot from = lattice.spot(lattice.corner(cell, side));
  const Spot to = lattice.spot(lattice.corner(cell, side + 1));
  cairo_move_to(cr, from.x, from.y);
  cairo_line_to(cr, to.x, to.y);
}

void add_disc(cairo_t* cr, Spot centre, double radius) {
  cairo_new_sub_path(cr);
  cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * std::numbers::pi);
}

void add_bend(cairo_t* cr, Spot corner, Spot to) {
  Spot from;
  cairo_get_current_point(cr, &from.x, &from.y);
  const Spot first = from + (corner - from) * 0.6;
  const Spot second = to + (corner - to) * 0.6;
  cairo_curve_to(cr, first.x, first.y, second.x, second.y, to.x, to.y);
}

void add_junction(cairo_t* cr, Spot hub, std::span<const Spot> ends, double rounding, double overlap) {
  const auto line_to = [&](Spot end, double share) {
    const Spot to = hub + (end - hub) * share;
    cairo_line_to(cr, to.x, to.y);
  };
  for (std::size_t i = 0; i < (ends.size() == 2 ? 1 : ends.size()); ++i) {
    const Spot to = ends.size() == 1 ? hub : ends[(i + 1) % ends.size()];
    cairo_new_sub_path(cr);
    line_to(ends[i], 1 + 2 * overlap);
    line_to(ends[i], rounding);
    if (rounding > 0) add_bend(cr, hub, hub + (to - hub) * rounding);
    line_to(to, 1 + 2 * overlap);
  }
}

void stroke_in(cairo_t* cr, Colour colour, double width, double opacity) {
  set_colour(cr, colour, opacity);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
}

void add_outlines(cairo_t* cr, const Lattice& lattice, const BitGrid& inside, Contour contour) {
  OutlineTracer tracer(lattice, inside);
  inside.for_each_set([&](Point cell) {
    for (int side = 0; side < lattice.sides(); ++side)
      if (tracer.starts_outline(cell, side))
        add_rounded_polygon(cr, tracer.trace(cell, side, contour), contour == Contour::natural ? 0.9 : 0,
                            lattice.extent());
  });
}

Rect rows_in_clip(cairo_t* cr, const Lattice& lattice, int spare) {
  Spot low;
  Spot high;
  cairo_clip_extents(cr, &low.x, &low.y, &high.x, &high.y);
  const Size size = lattice.cells.size;
  const auto row = [&](double y, int more) {
    return static_cast<int>(std::clamp<double>(y / lattice.extent().y * size.height + more, 0, size.height));
  };
  const int first = row(low.y, -spare) & ~1;
  return {0, first, size.width, high.y > low.y ? row(high.y, spare + 1) - first : 0};
}

void paint_raster(cairo_t* cr, const Lattice& lattice, cairo_filter_t filter,
                  const std::function<void(int y, std::span<std::uint32_t> row)>& fill_row) {
  const Size size = lattice.cells.size;
  const Rect rows = rows_in_clip(cr, lattice);
  if (rows.height == 0) return;
  const Surface image(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.width, rows.height), cairo_surface_destroy);
  auto* pixels = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(image.get()));
  if (pixels == nullptr) throw std::bad_alloc();
  for (int y = 0; y < rows.height; ++y)
    fill_row(rows.y + y, {pixels + y * size.width, static_cast<std::size_t>(size.width)});
  cairo_surface_mark_dirty(image.get());
  cairo_save(cr);
  cairo_scale(cr, lattice.extent().x / size.width, lattice.extent().y / size.height);
  cairo_set_source_surface(cr, image.get(), 0, rows.y);
  cairo_pattern_set_filter(cairo_get_source(cr), filter);
  if (filter != CAIRO_FILTER_NEAREST) cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_rectangle(cr, 0, rows.y, size.width, rows.height);
  cairo_fill(cr);
  cairo_restore(cr);
}

void draw_label(cairo_t* cr, const std::string& text, Spot centre, double height) {
  cairo_select_font_face(cr, "monospace", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size(cr, height);
  cairo_text_extents_t box;
  cairo_text_extents(cr, text.c_str(), &box);
  cairo_move_to(cr, centre.x - box.x_bearing - box.width / 2, centre.y - box.y_bearing - box.height / 2);
  cairo_show_text(cr, text.c_str());
  cairo_new_path(cr);
}

void draw_route(cairo_t* cr, const Lattice& lattice, const Topology& topology, std::span<const Point> route,
                double width) {
  const auto sides = topology.sides();
  const auto gate_towards = [&](Point cell, std::size_t other) {
    const auto way = other < route.size() ? topology.direction(cell, route[other]) : std::nullopt;
    return way ? lattice.gate(cell, static_cast<int>(std::ranges::find(sides, *way) - sides.begin()))
               : lattice.middle(cell);
  };
  const Rect rows = rows_in_clip(cr, lattice);
  for (std::size_t i = 0; i < route.size(); ++i) {
    if (!rows.contains(route[i])) continue;
    const Spot from = gate_towards(route[i], i - 1);
    if (i == 0 || !rows.contains(route[i - 1]) || !lattice.cells.direction(route[i - 1], route[i]))
      cairo_move_to(cr, from.x, from.y);
    add_bend(cr, lattice.middle(route[i]), gate_towards(route[i], i + 1));
  }
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
}

void draw_stairs(cairo_t* cr, Spot centre, double radius, bool entrance) {
  const Colour colour = Legend().find(entrance ? tile::entrance : tile::exit)->colour;
  add_disc(cr, centre, radius);
  set_colour(cr, colour);
  cairo_fill_preserve(cr);
  stroke_in(cr, blend(colour, black, 55), radius * 0.16);
  const double tip = radius * (entrance ? -0.3 : 0.3);
  cairo_move_to(cr, centre.x - tip * 0.7, centre.y - radius * 0.42);
  cairo_line_to(cr, centre.x + tip, centre.y);
  cairo_line_to(cr, centre.x - tip * 0.7, centre.y + radius * 0.42);
  set_colour(cr, white);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width(cr, radius * 0.26);
  cairo_stroke(cr);
}

}  // namespace mapgen::pictures
