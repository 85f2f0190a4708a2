#include "mapgen/pictures/tile_ways.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "mapgen/core/rng.hpp"
#include "mapgen/pictures/drawing.hpp"

namespace mapgen::pictures {
namespace {

/// Easing carries a bend three tiles along, and a line is drawn to the next.
constexpr int way_rows_to_spare = 6;

/// Where one way runs in some rows. Ways run on over bridges and stairs; rivers run into the sea, and the rest into
/// settlements.
class WayLines {
 public:
  WayLines(const Map& map, const TileForms& forms, const TileKind& way, Rect rows)
      : map_(map), lattice_(map.topology), rows_(rows), links_(rows.size()), shifts_(rows.size()) {
    const bool river = way.name == "river";
    const auto carries = [&](Point p) {
      const Tile tile = map.tiles[p];
      return tile == way.tile || tile == tile::bridge ||
             (!river && (forms.of(tile).role == Role::settlement || tile == tile::entrance || tile == tile::exit));
    };
    for_each_point(rows, [&](Point p) {
      if (!carries(p)) return;
      links_[local(p)] = sides_where(p, carries) & sides_with_edge(p, way.name);
      const unsigned mouths = sides_where(p, [&](Point next) { return river && map.tiles[next] == tile::water; });
      if (mouths != 0) open_mouth(p, mouths);
      if (links_[local(p)] != 0 || map.tiles[p] == way.tile) cells_.push_back(p);
    });
    if (!map.heights.empty()) ease(way.tile);
  }

  const std::vector<Point>& cells() const { return cells_; }

  void add_cell(cairo_t* cr, Point p) const {
    const Spot hub = lattice_.middle(p) + shift(p);
    std::array<Spot, 6> ends{hub};
    std::size_t count = 0;
    for_each_link(p, [&](int side, Point next) {
      const Spot gate = lattice_.gate(p, side);
      const bool mouth = map_.tiles[next] == tile::water;
      ends[count++] = mouth ? gate + (gate - lattice_.middle(p)) * 0.4 : gate + (shift(p) + shift(next)) * 0.5;
    });
    add_junction(cr, hub, std::span(ends).first(std::max<std::size_t>(count, 1)), count == 2 ? 1 : 0.4);
  }

 private:
  Point local(Point p) const { return {p.x, p.y - rows_.y}; }
  Spot shift(Point p) const { return rows_.contains(p) ? shifts_[local(p)] : Spot{}; }

  template <class Test>
  std::uint8_t sides_where(Point p, const Test& test) const {
    unsigned sides = 0;
    for (int side = 0; side < lattice_.sides(); ++side)
      if (auto next = map_.topology.step(p, map_.topology.sides()[side]); next && test(*next)) sides |= 1U << side;
    return static_cast<std::uint8_t>(sides);
  }

  /// In a tiling that names its edges after the way, two tiles of it side by side need not be joined.
  std::uint8_t sides_with_edge(Point p, const std::string& name) const {
    if (!map_.tiling || map_.tiling->cells[p] < 0) return 0xff;
    const Tiling::State& state = map_.tiling->states[map_.tiling->cells[p]];
    unsigned sides = 0;
    for (int side = 0; side < lattice_.sides(); ++side) sides |= state.edges[side] == name ? 1U << side : 0;
    return sides != 0 ? static_cast<std::uint8_t>(sides) : 0xff;
  }

  template <class Visit>
  void for_each_link(Point p, const Visit& visit) const {
    for (unsigned left = links_[local(p)]; left != 0; left &= left - 1) {
      const int side = std::countr_zero(left);
      visit(side, map_.topology.step(p, map_.topology.sides()[side]).value_or(p));
    }
  }

  /// One mouth, straight ahead if the sea lies there.
  void open_mouth(Point p, unsigned mouths) {
    const int half = lattice_.sides() / 2;
    const unsigned ahead = mouths & (links_[local(p)] << half | links_[local(p)] >> half);
    links_[local(p)] |= static_cast<std::uint8_t>(std::bit_floor(ahead != 0 ? ahead : mouths));
  }

  /// Nudges each tile of the way, then draws it towards its neighbours, which turns steps into slopes.
  void ease(Tile own) {
    std::vector<Point> loose;
    for (const Point p : cells_) {
      if (map_.tiles[p] != own || std::popcount(links_[local(p)]) < 2) continue;
      loose.push_back(p);
      const std::uint64_t noise = scramble(static_cast<std::uint64_t>(map_.topology.index(p)) + 1);
      shifts_[local(p)] =
          Spot{static_cast<double>(noise & 15) - 7.5, static_cast<double>(noise >> 4 & 15) - 7.5} * 0.07;
    }
    std::vector<Spot> eased(loose.size());
    for (int pass = 0; pass < 3; ++pass) {
      std::ranges::transform(loose, eased.begin(), [&](Point p) {
        Spot sum = shift(p) * 2;
        for_each_link(p, [&](int side, Point next) {
          sum = sum + (lattice_.gate(p, side) - lattice_.middle(p)) * 2 + shift(next);
        });
        return sum * (1.0 / (2 + std::popcount(links_[local(p)])));
      });
      for (std::size_t i = 0; i < loose.size(); ++i) shifts_[local(loose[i])] = eased[i];
    }
  }

  const Map& map_;
  Lattice lattice_;
  Rect rows_;
  std::vector<Point> cells_;
  /// A bit for each side that the way leaves by.
  Layer<std::uint8_t> links_;
  /// From the middle of each cell to where the way passes.
  Layer<Spot> shifts_;
};

/// It widens as it falls.
void paint_river(cairo_t* cr, const Map& map, const WayLines& lines, const TileForm& river) {
  for (const Point p : lines.cells()) {
    const int height = map.heights.empty() ? 0 : std::clamp<int>(map.heights[p], river.lowest, river.highest);
    lines.add_cell(cr, p);
    stroke_in(cr, river.kind.colour, 0.62 - 0.4 * (height - river.lowest) / (river.highest - river.lowest + 1));
  }
}

}  // namespace

void paint_way(cairo_t* cr, const Map& map, const TileForms& forms, const TileKind& way) {
  const WayLines lines(map, forms, way, rows_in_clip(cr, Lattice(map.topology), way_rows_to_spare));
  if (way.name == "river") return paint_river(cr, map, lines, forms.of(way.tile));
  const auto stroke = [&](Colour ink, double width) {
    for (const Point p : lines.cells()) lines.add_cell(cr, p);
    stroke_in(cr, ink, width);
  };
  if (way.name == "road") {
    stroke(blend(way.colour, black, 30), 0.44);
    return stroke(blend(way.colour, paper, 45), 0.26);
  }
  stroke(blend(way.colour, black, 45), 0.56);
  stroke(blend(way.colour, paper, 35), 0.34);
  const std::array<double, 2> sleepers{0.14, 0.36};
  cairo_save(cr);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash(cr, sleepers.data(), sleepers.size(), 0.32);
  stroke(rgb(0x6b4a2b), 0.76);
  cairo_restore(cr);
}

}  // namespace mapgen::pictures
