#include "mapgen/pictures/maze_drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "mapgen/pictures/halftone.hpp"
#include "mapgen/pictures/shapes.hpp"
#include "mapgen/spatial/maze_graph.hpp"
#include "mapgen/spatial/maze_layout.hpp"

namespace mapgen::pictures {
namespace {

constexpr Colour unpainted_passage = rgb(0xe9dfc8);

/// Sunrise to dusk, for a share from 0 to 1.
Colour distance_colour(double share) {
  constexpr std::array stops{rgb(0xfff3b0), rgb(0xffc15e), rgb(0xf77f5b), rgb(0xd9538c),
                             rgb(0x9159c9), rgb(0x4a78d8), rgb(0x35b8c4)};
  const double along = share * (stops.size() - 1);
  const auto stop = std::min(static_cast<std::size_t>(along), stops.size() - 2);
  return blend(stops[stop], stops[stop + 1], static_cast<int>((along - static_cast<double>(stop)) * 100));
}

/// The longest branches are the brightest.
Colour branch_colour(int branch) {
  constexpr std::array hues{rgb(0xffd75e), rgb(0x4fc3f7), rgb(0xff7a70), rgb(0x7bd88f), rgb(0xc792ea),
                            rgb(0xffa552), rgb(0x45d1c2), rgb(0xf48fc0), rgb(0xb5d454), rgb(0x8c9eff)};
  return blend(hues[branch % hues.size()], rgb(0x5a5670),
               static_cast<int>(std::min(80.0, 13 * std::log2(1 + branch / 4.0))));
}

Layer<Colour> cell_colours(const MazeGraph& maze, MazePaint paint, Colour plain) {
  Layer<Colour> colours(maze.cells.size, plain);
  if (paint == MazePaint::plain) return colours;
  const Layer<int> values = paint == MazePaint::distance ? maze_distances(maze, maze.root) : maze_branches(maze);
  const double most = std::max(1, *std::ranges::max_element(values));
  std::ranges::transform(values, colours.begin(), [&](int value) {
    return value < 0 ? plain : paint == MazePaint::distance ? distance_colour(value / most) : branch_colour(value);
  });
  return colours;
}

class MazePainter {
 public:
  MazePainter(cairo_t* cr, const Map& map, const MazeGraph& maze, const PictureOptions& options, double pixels)
      : cr_(cr), map_(map), maze_(maze), options_(options), lattice_(maze.cells), overlap_(0.6 / pixels) {
    if (options.halftone) tone_ = ball_tone(lattice_.extent());
    if (!options.halftone_image.empty()) tone_ = image_tone(options.halftone_image, lattice_.extent());
    thickness_ = (options.thickness != 0 ? options.thickness : walls() || tone_ ? 86 : 62) / 100.0;
    cairo_set_line_join(cr_, options.rounding > 0 ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
  }

  void paint() const {
    set_colour(cr_, walls() ? paper : backdrop);
    cairo_paint(cr_);
    const Layer<Colour> colours = cell_colours(maze_, options_.paint, walls() ? paper : unpainted_passage);
    if (walls() && options_.paint != MazePaint::plain) paint_cells(colours);
    if (walls())
      paint_walls();
    else
      paint_passages(colours);
    if (options_.solution) {
      const bool painted = options_.paint != MazePaint::plain;
      const std::vector<Point> route = maze_solution(map_);
      const double width = std::min(thickness_, 0.7) * 0.36;
      set_colour(cr_, backdrop, 0.45);
      if (painted) draw_route(cr_, lattice_, maze_.cells, route, width * 1.5);
      set_colour(cr_, painted ? white : solution_red);
      draw_route(cr_, lattice_, maze_.cells, route, width);
    }
    for (const bool entrance : {true, false})
      if (const auto cell = marked_cell(entrance ? "entrance" : "exit"))
        draw_stairs(cr_, lattice_.middle(*cell), walls() ? 0.36 : 0.42, entrance);
  }

 private:
  bool walls() const { return options_.draw == PictureStyle::walls; }

  std::optional<Point> marked_cell(std::string_view name) const {
    const auto at = map_.marker(name);
    return at ? std::optional(maze_layout(map_).cell_of(*at)) : std::nullopt;
  }

  void stroke_junction(Spot hub, std::span<const Spot> ends, double width) const {
    const bool round = options_.rounding > 0;
    const Spot tip = ends.size() == 1 && !round ? hub + (hub - ends.front()) * width : hub;
    add_junction(cr_, tip, ends, options_.rounding / 100.0, overlap_);
    cairo_set_line_cap(cr_, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_width(cr_, width);
    cairo_stroke(cr_);
    if (ends.size() == 2 || !round) return;
    add_disc(cr_, hub, width / 2);
    cairo_fill(cr_);
  }

  void paint_passages(const Layer<Colour>& colours) const {
    std::vector<Spot> ends;
    for_each_point(maze_.cells.size, [&](Point cell) {
      ends.clear();
      for (int side = 0; side < lattice_.sides(); ++side)
        if (has_passage(maze_, cell, maze_.cells.sides()[side])) ends.push_back(lattice_.gate(cell, side));
      const Spot hub = lattice_.middle(cell);
      const double widest = thickness_ * (lattice_.hex() ? 0.87 : 1);
      set_colour(cr_, colours[cell]);
      stroke_junction(hub, ends, tone_ ? widest * (0.14 + 0.86 * tone_(hub)) : widest);
    });
  }

  void paint_cells(const Layer<Colour>& colours) const {
    cairo_set_line_width(cr_, overlap_);
    for_each_point(maze_.cells.size, [&](Point cell) {
      add_cell(cr_, lattice_, cell);
      set_colour(cr_, blend(colours[cell], paper, 30));
      cairo_fill_preserve(cr_);
      cairo_stroke(cr_);
    });
  }

  /// For each lattice point, a bit for each wall that leaves it the way that a cell's side of that number runs.
  Layer<std::uint8_t> wall_corners() const {
    const int count = lattice_.sides();
    Layer<std::uint8_t> corners(lattice_.points());
    for_each_point(maze_.cells.size, [&](Point cell) {
      for (int side = 0; side < count; ++side) {
        if (has_passage(maze_, cell, maze_.cells.sides()[side])) continue;
        corners[lattice_.corner(cell, side)] |= static_cast<std::uint8_t>(1U << side);
        corners[lattice_.corner(cell, side + 1)] |= static_cast<std::uint8_t>(1U << (side + count / 2) % count);
      }
    });
    return corners;
  }

  void paint_walls() const {
    const Layer<std::uint8_t> corners = wall_corners();
    std::vector<Spot> ends;
    set_colour(cr_, backdrop);
    for_each_point(corners.size(), [&](Point corner) {
      if (corners[corner] == 0) return;
      const Spot hub = lattice_.spot(corner);
      ends.clear();
      for (int side = 0; side < lattice_.sides(); ++side)
        if ((corners[corner] >> side & 1) != 0)
          ends.push_back(hub + lattice_.spot(lattice_.corner({}, side + 1) - lattice_.corner({}, side)) * 0.5);
      stroke_junction(hub, ends, (1 - thickness_) * (tone_ ? 0.35 + 4.5 * (1 - tone_(hub)) : 1));
    });
  }

  cairo_t* cr_;
  const Map& map_;
  const MazeGraph& maze_;
  const PictureOptions& options_;
  Lattice lattice_;
  /// Shapes reach this far into their neighbours, so that no hairline shows between them.
  double overlap_;
  double thickness_ = 0;
  Tone tone_;
};

}  // namespace

Drawing maze_drawing(const Map& map, const PictureOptions& options, double pixels) {
  const MazeGraph& maze = map.maze.value();
  // A square torus has no margin, so that copies of its picture join.
  const double margin = maze.cells.wrap && maze.cells.grid == Grid::square ? 0 : 0.5;
  const Spot extent = Lattice(maze.cells).extent();
  return {(extent.x + 2 * margin) * pixels, (extent.y + 2 * margin) * pixels, [=, &map, &maze](cairo_t* cr) {
            cairo_scale(cr, pixels, pixels);
            cairo_translate(cr, margin, margin);
            MazePainter(cr, map, maze, options, pixels).paint();
          }};
}

}  // namespace mapgen::pictures
