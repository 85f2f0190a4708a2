#include "mapgen/pictures/island/scene.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "mapgen/core/rng.hpp"

namespace mapgen::pictures::relief {
namespace {

constexpr Topology open_hexes{{}, Grid::hex};

Point across(Point p, int side) { return p + open_hexes.delta(p.y, open_hexes.sides()[side % 6]); }

/// The shore crosses a coast edge, so land and water swap there; every other kind of edge is all one or the other.
int land_corners(const Tiling::State& state) {
  const auto known = std::ranges::find_if(state.edges, [](const std::string& edge) { return edge != "coast"; });
  if (known == state.edges.end()) return 3;
  bool land = *known != "water";
  int count = 0;
  for (int i = 0; i < 6; ++i) {
    if (state.edges[(known - state.edges.begin() + i) % 6] == "coast") land = !land;
    count += land ? 1 : 0;
  }
  return count;
}

}  // namespace

Whim::Whim(const Map& map, Point place, int purpose)
    : state_(scramble(scramble(scramble(map.seed.value + purpose) + place.x) + place.y)) {}

double Whim::next() {
  state_ = scramble(state_ + 1);
  return static_cast<double>(state_ >> 40) / (1 << 24);
}

Spot Whim::offset(double reach) {
  const double x = between(-reach, reach);
  return {x, between(-reach, reach)};
}

Sheet::Sheet(Size map) : values_({map.width + 2 * margin, map.height + 2 * margin}) {}

Rect Sheet::inside() const { return Rect{-margin, -margin, values_.size().width, values_.size().height}.grown(-1); }

void Sheet::blur(int passes) {
  for (int pass = 0; pass < passes; ++pass) {
    const Sheet before = *this;
    for_each_point(inside(), [&](Point p) {
      double sum = 2 * before[p];
      for (int side = 0; side < 6; ++side) sum += before[across(p, side)];
      (*this)[p] = sum / 8;
    });
  }
}

void add_contours(cairo_t* cr, const Contours& contours) {
  for (const std::vector<Spot>& loop : contours) {
    const Spot start = (loop.back() + loop.front()) * 0.5;
    cairo_move_to(cr, start.x, start.y);
    for (std::size_t i = 0; i < loop.size(); ++i) add_bend(cr, loop[i], (loop[i] + loop[(i + 1) % loop.size()]) * 0.5);
    cairo_close_path(cr);
  }
}

Contours Sheet::contours(double threshold) const {
  Contours loops;
  const Lattice lattice(open_hexes);
  Layer<std::uint8_t> traced(values_.size());
  const auto above = [&](Point p) { return (*this)[p] > threshold; };
  const auto seen = [&](Point p) -> std::uint8_t& { return traced[p + Point{margin, margin}]; };
  const auto trace = [&](Point p, int side) {
    std::vector<Spot>& loop = loops.emplace_back();
    while ((seen(p) >> side & 1) == 0) {
      seen(p) |= static_cast<std::uint8_t>(1 << side);
      const Point out = across(p, side);
      const double share = ((*this)[p] - threshold) / ((*this)[p] - (*this)[out]);
      loop.push_back(lattice.middle(p) + (lattice.middle(out) - lattice.middle(p)) * share);
      const Point next = across(p, side + 1);
      side = (side + (above(next) ? 5 : 1)) % 6;
      if (above(next)) p = next;
    }
  };
  for_each_point(inside(), [&](Point p) {
    for (int side = 0; side < 6 && above(p); ++side)
      if (!above(across(p, side)) && (seen(p) >> side & 1) == 0) trace(p, side);
  });
  return loops;
}

bool is_altered(const Map& map, Point p) {
  if (!map.tiling || map.tiling->cells[p] < 0) return map.tiles[p] != tile::nothing;
  const Tiling::State& state = map.tiling->states[map.tiling->cells[p]];
  const TileKind* const kind = map.legend.find(map.tiles[p]);
  const auto among = [&](std::initializer_list<std::string_view> names) {
    return kind != nullptr && std::ranges::contains(names, kind->name);
  };
  const auto has = [&](std::string_view edge) { return std::ranges::contains(state.edges, edge); };
  const auto bare = [&] { return !has("road") && !has("river"); };
  const int land = land_corners(state);
  if (among({"sea"})) return land > 2 || !bare();
  if (among({"grass", "forest", "thicket", "field", "house"})) return land < 6 || !bare();
  if (among({"beach"})) return land <= 2 || land == 6 || !bare();
  if (among({"road"})) return !has("road");
  if (among({"river", "torrent"})) return !has("river");
  if (among({"bridge"})) return !has("road") || !has("river");
  if (among({"lake"})) return land < 6;
  if (among({"village", "entrance", "exit"})) return land < 6 && !has("road");
  return !among({"crag", "mountain"});
}

Scene::Scene(const Map& island)
    : map(island), lattice(island.topology), top_level(std::ranges::max(island.heights)), land(island.size()) {
  for_each_point(map.size(), [&](Point p) {
    if (const Tiling::State* state = tile(p)) land[p] = land_corners(*state) / 6.0;
  });
}

void Scene::aim(cairo_t* cr) {
  // Shadows and banks spread a little to the south; higher ground and what stands on it rise far up the picture.
  constexpr double tallest_prop = 4;
  constexpr double farthest_spread = 3;
  Spot low;
  Spot high;
  cairo_clip_extents(cr, &low.x, &low.y, &high.x, &high.y);
  const double row_height = lifted(lattice.middle({0, 1}) - lattice.middle({}), 0).y;
  first_row = static_cast<int>(std::floor((low.y - farthest_spread) / row_height));
  end_row = static_cast<int>(std::ceil((high.y + top_level * level_rise + tallest_prop) / row_height));
}

Rect Scene::in_view(Rect area) const {
  const int top = std::max(area.y, first_row);
  return {area.x, top, area.width, std::max(std::min(area.bottom(), end_row) - top, 0)};
}

const Tiling::State* Scene::tile(Point p) const {
  return map.topology.contains(p) && map.tiling->cells[p] >= 0 ? &map.tiling->states[map.tiling->cells[p]] : nullptr;
}

std::string_view Scene::cover(Point p) const {
  const TileKind* kind = map.topology.contains(p) ? map.legend.find(map.tiles[p]) : nullptr;
  return kind != nullptr ? std::string_view(kind->name) : std::string_view();
}

Spot Scene::corner(Point p, int index) const {
  const Point shared = lattice.corner(p, index % 6);
  return lattice.spot(shared) + Whim(map, shared, 1).offset(0.07);
}

Spot Scene::seaward(Point p) const {
  Spot sum;
  for (int side = 0; side < 6; ++side)
    sum = sum + (lattice.middle(beside(p, side)) - lattice.middle(p)) * (1 - land[beside(p, side)]);
  return sum * (1 / std::max(std::hypot(sum.x, sum.y), 0.01));
}

Sheet Scene::mottle(int purpose, int passes) const {
  Sheet sheet(map.size());
  for_each_point(sheet.inside(), [&](Point p) { sheet[p] = Whim(map, p, purpose).between(-1, 1); });
  sheet.blur(passes);
  // Blurring narrows the spread by the root of the passes.
  for_each_point(sheet.inside(), [&](Point p) { sheet[p] = std::clamp(0.5 + sheet[p] * std::sqrt(passes), 0.0, 1.0); });
  return sheet;
}

void fill_polygon(cairo_t* cr, std::initializer_list<Spot> corners, Colour colour, double opacity) {
  for (const Spot corner : corners) cairo_line_to(cr, corner.x, corner.y);
  cairo_close_path(cr);
  set_colour(cr, colour, opacity);
  cairo_fill(cr);
}

void fill_ellipse(cairo_t* cr, Spot centre, Spot radii, Colour colour, double opacity) {
  cairo_save(cr);
  cairo_translate(cr, centre.x, centre.y);
  cairo_scale(cr, radii.x, radii.y);
  cairo_arc(cr, 0, 0, 1, 0, 2 * std::numbers::pi);
  cairo_restore(cr);
  set_colour(cr, colour, opacity);
  cairo_fill(cr);
}

void add_hex(cairo_t* cr, const Scene& scene, Point p) {
  cairo_new_sub_path(cr);
  for (int i = 0; i < 6; ++i) {
    const Spot corner = scene.corner(p, i);
    cairo_line_to(cr, corner.x, corner.y);
  }
  cairo_close_path(cr);
}

void paint_planks(cairo_t* cr, Spot from, Spot to) {
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  stroke_line(cr, from + Spot{0.06, 0.1}, to + Spot{0.06, 0.1}, 0.38, shade, 0.4);
  stroke_line(cr, from, to, 0.38, rgb(0x6e4526));
  stroke_line(cr, from, to, 0.25, rgb(0xbf8a52));
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
}

void stroke_line(cairo_t* cr, Spot from, Spot to, double width, Colour colour, double opacity) {
  cairo_move_to(cr, from.x, from.y);
  cairo_line_to(cr, to.x, to.y);
  cairo_set_line_width(cr, width);
  set_colour(cr, colour, opacity);
  cairo_stroke(cr);
}

}  // namespace mapgen::pictures::relief
