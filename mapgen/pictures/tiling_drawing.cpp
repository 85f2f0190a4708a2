#include "mapgen/pictures/tiling_drawing.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <ranges>
#include <utility>
#include <vector>

#include "mapgen/pictures/motifs.hpp"
#include "mapgen/pictures/shapes.hpp"

namespace mapgen::pictures {
namespace {

struct StateLook {
  /// What most of its cells show. One that shows another was painted over.
  Tile glyph = tile::nothing;
  /// For each side, the colour of the ground there, or nothing where an arm runs.
  std::array<std::optional<Colour>, 6> grounds;
  /// The ground between two arms.
  Colour inner = backdrop;
};

/// Goes by the set alone, so that every seed is drawn alike.
class Stylist {
 public:
  Stylist(const Map& map, const Tiling& tiling, int sides)
      : map_(map), states_(tiling.states), sides_(sides), looks_(states_.size()) {
    std::vector<int> votes(states_.size());
    for_each_point(map.size(), [&](Point p) {
      const int state = tiling.cells[p];
      if (state < 0) return;
      if (votes[state] == 0) looks_[state].glyph = map.tiles[p];
      votes[state] += looks_[state].glyph == map.tiles[p] ? 1 : -1;
    });
  }

  std::vector<StateLook> looks() && {
    for (const auto& [state, look] : std::views::zip(states_, looks_)) {
      const std::string& edge = state.edges[0];
      if (std::ranges::count(state.edges, edge) == sides_ && !grounds_.contains(edge) && !banks_of(edge))
        grounds_.emplace(edge, colour_of(state, look));
    }
    std::map<std::string_view, std::optional<Banks>> banks;
    for (const auto& [state, look] : std::views::zip(states_, looks_)) {
      std::optional<Colour> outer;
      std::optional<Banks> parted;
      for (int side = 0; side < sides_; ++side) {
        const std::string& edge = state.edges[side];
        look.grounds[side] = ground_of(edge);
        if (look.grounds[side]) outer = look.grounds[side];
        if (!banks.contains(edge)) banks.emplace(edge, banks_of(edge));
        if (!look.grounds[side] && !parted) parted = banks[edge];
      }
      look.inner = !parted ? outer.value_or(backdrop) : outer == parted->first ? parted->second : parted->first;
    }
    return std::move(looks_);
  }

 private:
  using Banks = std::pair<Colour, Colour>;

  std::optional<Colour> ground_of(std::string_view edge) const {
    const auto found = grounds_.find(edge);
    return found == grounds_.end() ? std::nullopt : std::optional(found->second);
  }

  /// The grounds on either hand, if some tile has the edge running straight between two that are known.
  std::optional<Banks> banks_of(const std::string& edge) const {
    const int half = sides_ / 2;
    for (const Tiling::State& state : states_)
      for (int side = 0; side < half; ++side) {
        if (state.edges[side] != edge || state.edges[side + half] != edge) continue;
        const auto left = ground_of(state.edges[side + 1]);
        const auto right = ground_of(state.edges[(side + half + 1) % sides_]);
        if (left && right) return Banks{*left, *right};
      }
    return std::nullopt;
  }

  Colour colour_of(const Tiling::State& state, const StateLook& look) const {
    for (const TileKind& kind : map_.legend.kinds())
      if (kind.name == state.tile) return kind.colour;
    const TileKind* const kind = map_.legend.find(look.glyph);
    return kind != nullptr ? kind->colour : backdrop;
  }

  const Map& map_;
  const std::vector<Tiling::State>& states_;
  int sides_;
  std::vector<StateLook> looks_;
  std::map<std::string_view, Colour> grounds_;
};

struct TilingPainter {
  cairo_t* cr;
  const Map& map;
  const Tiling& tiling;
  const std::vector<StateLook>& looks;
  Lattice lattice{map.topology};

  std::optional<Colour> ground(std::optional<Point> p, int side) const {
    return p && tiling.cells[*p] >= 0 ? looks[tiling.cells[*p]].grounds[side % lattice.sides()] : std::nullopt;
  }

  /// At the corner that follows that side. Between two arms, it is that of the cells beyond them if they show one.
  Colour corner_colour(Point p, int side) const {
    const int sides = lattice.sides();
    const auto beyond = [&](int which) { return map.topology.step(p, map.topology.sides()[which % sides]); };
    for (const auto colour : {ground(p, side), ground(p, side + 1), ground(beyond(side), side + sides / 2 - 1),
                              ground(beyond(side + 1), side + sides / 2 + 2)})
      if (colour) return *colour;
    return tiling.cells[p] >= 0 ? looks[tiling.cells[p]].inner : backdrop;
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
    if (kind->name == "entrance" || kind->name == "exit") return draw_token(cr, lattice.middle(p), *kind);
    if (tiling.cells[p] >= 0 && kind->tile != looks[tiling.cells[p]].glyph) {
      add_cell(cr, lattice, p);
      return fill_piece(kind->colour);
    }
    std::vector<Spot> ends;
    for (int side = 0; side < lattice.sides() && tiling.cells[p] >= 0; ++side)
      if (!ground(p, side)) ends.push_back(lattice.gate(p, side));
    if (ends.empty() && kind->colour == ground(p, 0)) return;
    add_junction(cr, lattice.middle(p), ends, 0.5, 0.02);
    if (ends.size() != 2) add_disc(cr, lattice.middle(p), ends.empty() ? 0.18 : 0.16);
    stroke_in(cr, kind->colour, 0.36);
  }
};

}  // namespace

Painting tiling_arms(const Map& map, const Tiling& tiling) {
  return [&map, &tiling, looks = Stylist(map, tiling, Lattice(map.topology).sides()).looks()](cairo_t* cr) {
    const TilingPainter painter{cr, map, tiling, looks};
    const Rect rows = rows_in_clip(cr, painter.lattice);
    set_colour(cr, backdrop);
    cairo_paint(cr);
    for_each_point(rows, [&](Point p) { painter.paint_ground(p); });
    for_each_point(rows, [&](Point p) { painter.paint_arms(p); });
  };
}

}  // namespace mapgen::pictures
