#include "mapgen/pictures/tiling_drawing.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <vector>

#include "mapgen/pictures/shapes.hpp"

namespace mapgen::pictures {
namespace {

/// For each side of a state, the colour of the ground there, or nothing where an arm runs.
using Grounds = std::array<std::optional<Colour>, 6>;

/// An edge is ground if it is the commonest, or if over a third of its uses are by tiles that have it all round. It
/// takes the colour of the commonest such tile.
std::vector<Grounds> grounds_of_states(const Map& map, const Tiling& tiling, int sides) {
  struct Uses {
    int all = 0;
    int filling = 0;
    int most_cells = 0;
    Colour colour = backdrop;
  };
  std::vector<int> cells(tiling.states.size());
  std::vector<Tile> glyphs(tiling.states.size());
  for_each_point(map.size(), [&](Point p) {
    if (tiling.cells[p] < 0) return;
    ++cells[tiling.cells[p]];
    glyphs[tiling.cells[p]] = map.tiles[p];
  });
  std::map<std::string_view, Uses> uses;
  for (std::size_t state = 0; state < cells.size(); ++state) {
    const auto edges = std::span(tiling.states[state].edges).first(sides);
    for (const std::string& edge : edges) uses[edge].all += cells[state];
    const TileKind* kind = map.legend.find(glyphs[state]);
    if (std::ranges::count(edges, edges[0]) < sides || kind == nullptr) continue;
    Uses& filled = uses[edges[0]];
    filled.filling += sides * cells[state];
    if (cells[state] > filled.most_cells) filled.colour = kind->colour;
    filled.most_cells = std::max(filled.most_cells, cells[state]);
  }
  const auto commonest = std::ranges::max_element(uses, {}, [](const auto& use) { return use.second.all; });
  std::vector<Grounds> grounds(cells.size());
  for (std::size_t state = 0; state < cells.size(); ++state)
    for (int side = 0; side < sides; ++side)
      if (const auto use = uses.find(tiling.states[state].edges[side]);
          use == commonest || 3 * use->second.filling > use->second.all)
        grounds[state][side] = use->second.colour;
  return grounds;
}

struct TilingPainter {
  cairo_t* cr;
  const Map& map;
  const Tiling& tiling;
  const std::vector<Grounds>& grounds;
  Lattice lattice{map.topology};

  std::optional<Colour> ground(std::optional<Point> p, int side) const {
    return p && tiling.cells[*p] >= 0 ? grounds[tiling.cells[*p]][side % lattice.sides()] : std::nullopt;
  }

  /// At the corner that follows that side. Between two arms, it is that of the cells beyond them, or of any nearby.
  Colour corner_colour(Point p, int side) const {
    const int sides = lattice.sides();
    const auto beyond = [&](int which) { return map.topology.step(p, map.topology.sides()[which % sides]); };
    for (const auto colour : {ground(p, side), ground(p, side + 1), ground(beyond(side), side + sides / 2 - 1),
                              ground(beyond(side + 1), side + sides / 2 + 2)})
      if (colour) return *colour;
    for (const Point near : map.topology.disc(p, 1))
      for (int other = 0; other < sides; ++other)
        if (const auto colour = ground(near, other)) return *colour;
    return backdrop;
  }

  /// Without its outline, the backdrop would show between one piece and the next.
  void fill_piece(Colour colour) const {
    set_colour(cr, colour);
    cairo_fill_preserve(cr);
    stroke_in(cr, colour, 0.12);
  }

  void paint_ground(Point p) const {
    std::array<Colour, 6> corners;
    for (int side = 0; side < lattice.sides(); ++side) corners[side] = corner_colour(p, side);
    if (std::count(corners.begin(), corners.begin() + lattice.sides(), corners[0]) == lattice.sides()) {
      add_cell(cr, lattice, p);
      return fill_piece(corners[0]);
    }
    for (int side = 0; side < lattice.sides(); ++side) {
      for (const Spot spot : {lattice.middle(p), lattice.gate(p, side), lattice.spot(lattice.corner(p, side + 1)),
                              lattice.gate(p, side + 1)})
        cairo_line_to(cr, spot.x, spot.y);
      cairo_close_path(cr);
      fill_piece(corners[side]);
    }
  }

  void paint_arms(Point p) const {
    const TileKind* kind = map.legend.find(map.tiles[p]);
    if (kind == nullptr) return;
    std::vector<Spot> ends;
    for (int side = 0; side < lattice.sides() && tiling.cells[p] >= 0; ++side)
      if (!ground(p, side)) ends.push_back(lattice.gate(p, side));
    if (ends.empty() && kind->colour == ground(p, 0)) return;
    add_junction(cr, lattice.middle(p), ends, 0.8, 0.02);
    if (ends.size() != 2) add_disc(cr, lattice.middle(p), ends.empty() ? 0.18 : 0.16);
    stroke_in(cr, kind->colour, 0.36);
  }
};

}  // namespace

Painting tiling_arms(const Map& map, const Tiling& tiling) {
  return [&map, &tiling, grounds = grounds_of_states(map, tiling, Lattice(map.topology).sides())](cairo_t* cr) {
    const TilingPainter painter{cr, map, tiling, grounds};
    const Rect rows = rows_in_clip(cr, painter.lattice);
    set_colour(cr, backdrop);
    cairo_paint(cr);
    for_each_point(rows, [&](Point p) { painter.paint_ground(p); });
    for_each_point(rows, [&](Point p) { painter.paint_arms(p); });
  };
}

}  // namespace mapgen::pictures
