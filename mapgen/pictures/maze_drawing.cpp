#include "mapgen/pictures/maze_drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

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

/// What takes the whole maze to work out, and so is done once however many bands are painted.
struct MazeSurvey {
  MazeSurvey(const Map& map, const MazeGraph& maze, const PictureOptions& options) {
    const Spot extent = Lattice(maze.cells).extent();
    if (options.halftone) tone = ball_tone(extent);
    if (!options.halftone_image.empty()) tone = image_tone(options.halftone_image, extent);
    if (options.solution) route = maze_solution(map);
    if (options.paint == MazePaint::plain) return;
    values = options.paint == MazePaint::distance ? maze_distances(maze, maze.root) : maze_branches(maze);
    most = std::max(1, *std::ranges::max_element(values));
  }

  Tone tone;
  std::vector<Point> route;
  /// Each cell's distance or branch, if it is painted.
  Layer<int> values;
  double most = 1;
};

class MazePainter {
 public:
  MazePainter(cairo_t* cr, const Map& map, const MazeSurvey& survey, const PictureOptions& options, double pixels)
      : cr_(cr),
        map_(map),
        maze_(map.maze.value()),
        survey_(survey),
        options_(options),
        lattice_(maze_.cells),
        rows_(rows_in_clip(cr, lattice_)),
        overlap_(0.6 / pixels) {
    thickness_ = (options.thickness != 0 ? options.thickness : walls() || survey.tone ? 86 : 62) / 100.0;
    cairo_set_line_join(cr_, options.rounding > 0 ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
  }

  void paint() const {
    set_colour(cr_, walls() ? paper : backdrop);
    cairo_paint(cr_);
    if (walls() && options_.paint != MazePaint::plain) paint_cells();
    if (walls())
      paint_walls();
    else
      paint_passages();
    if (options_.solution) {
      const bool painted = options_.paint != MazePaint::plain;
      const double width = std::min(thickness_, 0.7) * 0.36;
      set_colour(cr_, backdrop, 0.45);
      if (painted) draw_route(cr_, lattice_, maze_.cells, survey_.route, width * 1.5);
      set_colour(cr_, painted ? white : solution_red);
      draw_route(cr_, lattice_, maze_.cells, survey_.route, width);
    }
    for (const bool entrance : {true, false})
      if (const auto cell = marked_cell(entrance ? "entrance" : "exit"))
        draw_stairs(cr_, lattice_.middle(*cell), walls() ? 0.36 : 0.42, entrance);
  }

 private:
  bool walls() const { return options_.draw == PictureStyle::walls; }

  Colour colour(Point cell) const {
    const int value = survey_.values.empty() ? -1 : survey_.values[cell];
    if (value < 0) return walls() ? paper : unpainted_passage;
    return options_.paint == MazePaint::distance ? distance_colour(value / survey_.most) : branch_colour(value);
  }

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

  void paint_passages() const {
    std::vector<Spot> ends;
    for_each_point(rows_, [&](Point cell) {
      ends.clear();
      for (int side = 0; side < lattice_.sides(); ++side)
        if (has_passage(maze_, cell, maze_.cells.sides()[side])) ends.push_back(lattice_.gate(cell, side));
      const Spot hub = lattice_.middle(cell);
      const double widest = thickness_ * (lattice_.hex() ? 0.87 : 1);
      set_colour(cr_, colour(cell));
      stroke_junction(hub, ends, survey_.tone ? widest * (0.14 + 0.86 * survey_.tone(hub)) : widest);
    });
  }

  void paint_cells() const {
    cairo_set_line_width(cr_, overlap_);
    for_each_point(rows_, [&](Point cell) {
      add_cell(cr_, lattice_, cell);
      set_colour(cr_, blend(colour(cell), paper, 30));
      cairo_fill_preserve(cr_);
      cairo_stroke(cr_);
    });
  }

  /// For each lattice point from `first` on, a bit for each wall that leaves it the way that a cell's side of that
  /// number runs.
  Layer<std::uint8_t> wall_corners(Point first) const {
    const int count = lattice_.sides();
    Layer<std::uint8_t> corners(Lattice({rows_.size(), maze_.cells.grid}).points());
    for_each_point(rows_, [&](Point cell) {
      for (int side = 0; side < count; ++side) {
        if (has_passage(maze_, cell, maze_.cells.sides()[side])) continue;
        corners[lattice_.corner(cell, side) - first] |= static_cast<std::uint8_t>(1U << side);
        corners[lattice_.corner(cell, side + 1) - first] |= static_cast<std::uint8_t>(1U << (side + count / 2) % count);
      }
    });
    return corners;
  }

  void paint_walls() const {
    const Point first{0, lattice_.centre({0, rows_.y}).y - lattice_.centre({}).y};
    const Layer<std::uint8_t> corners = wall_corners(first);
    std::vector<Spot> ends;
    set_colour(cr_, backdrop);
    for_each_point(corners.size(), [&](Point corner) {
      if (corners[corner] == 0) return;
      const Spot hub = lattice_.spot(first + corner);
      ends.clear();
      for (int side = 0; side < lattice_.sides(); ++side)
        if ((corners[corner] >> side & 1) != 0)
          ends.push_back(hub + lattice_.spot(lattice_.corner({}, side + 1) - lattice_.corner({}, side)) * 0.5);
      stroke_junction(hub, ends, (1 - thickness_) * (survey_.tone ? 0.35 + 4.5 * (1 - survey_.tone(hub)) : 1));
    });
  }

  cairo_t* cr_;
  const Map& map_;
  const MazeGraph& maze_;
  const MazeSurvey& survey_;
  const PictureOptions& options_;
  Lattice lattice_;
  Rect rows_;
  /// Shapes reach this far into their neighbours, so that no hairline shows between them.
  double overlap_;
  double thickness_ = 0;
};

}  // namespace

Drawing maze_drawing(const Map& map, const PictureOptions& options, double pixels) {
  const MazeGraph& maze = map.maze.value();
  // A square torus has no margin, so that copies of its picture join.
  const double margin = maze.cells.wrap && maze.cells.grid == Grid::square ? 0 : 0.5;
  const Spot extent = Lattice(maze.cells).extent();
  const auto survey = std::make_shared<const MazeSurvey>(map, maze, options);
  const auto paint = [=, &map](cairo_t* cr) {
    cairo_scale(cr, pixels, pixels);
    cairo_translate(cr, margin, margin);
    MazePainter(cr, map, *survey, options, pixels).paint();
  };
  const std::int64_t shapes_a_cell = options.draw == PictureStyle::walls ? 3 : 1;
  return {(extent.x + 2 * margin) * pixels, (extent.y + 2 * margin) * pixels, paint,
          shapes_a_cell * maze.cells.size.area()};
}

}  // namespace mapgen::pictures
