#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>
#include <vector>

#include "mapgen/pictures/island/scene.hpp"
#include "mapgen/pictures/motifs.hpp"

namespace mapgen::pictures::relief {
namespace {

/// Paints one thing with its foot at 0,0, about one unit in size.
using Model = void (*)(cairo_t*, Whim&);

constexpr Colour plaster = rgb(0xfbf1da);
constexpr Colour stone = rgb(0xd9d4c8);

Colour shaded(Colour colour, int percent = 30) { return blend(colour, shade, percent); }

template <std::size_t count>
Colour one_of(const std::array<Colour, count>& colours, Whim& whim) {
  return colours[static_cast<std::size_t>(whim.next() * count)];
}

void cast_shadow(cairo_t* cr, double length, double depth) {
  fill_ellipse(cr, {length * 0.55, depth * 0.25}, {length, depth}, shade, 0.24);
}

void draw_fir(cairo_t* cr, Whim& whim) {
  const Colour needles = one_of(std::array{rgb(0x3a8a4e), rgb(0x2f7d52), rgb(0x469552), rgb(0x2c7048)}, whim);
  cast_shadow(cr, 0.34, 0.13);
  fill_polygon(cr,
               {{0, -0.92},
                {-0.17, -0.46},
                {-0.1, -0.45},
                {-0.27, -0.07},
                {0, 0.02},
                {0.27, -0.07},
                {0.1, -0.45},
                {0.17, -0.46}},
               needles);
  fill_polygon(cr, {{0, -0.92}, {0.02, 0.02}, {0.27, -0.07}, {0.1, -0.45}, {0.17, -0.46}}, shaded(needles, 38));
}

void draw_oak(cairo_t* cr, Whim& whim) {
  const Colour leaves = whim.next() < 0.06
                            ? one_of(std::array{rgb(0xe0a436), rgb(0xd9792f)}, whim)
                            : one_of(std::array{rgb(0x56a63e), rgb(0x6bb442), rgb(0x47993f), rgb(0x7dba45)}, whim);
  cast_shadow(cr, 0.34, 0.14);
  stroke_line(cr, {0, 0}, {0, -0.2}, 0.08, rgb(0x6b4a2e));
  fill_ellipse(cr, {0, -0.38}, {0.29, 0.28}, shaded(leaves, 36));
  fill_ellipse(cr, {-0.055, -0.43}, {0.225, 0.215}, leaves);
  fill_ellipse(cr, {-0.11, -0.5}, {0.1, 0.085}, blend(leaves, rgb(0xf4f6a0), 35));
}

/// Four walls seen from a corner. The left one is in the sun.
void draw_walls(cairo_t* cr, double left, double right, double height, Colour colour) {
  const Spot up{0, -height};
  const Spot front{(left - right) / 2, (left + right) * 0.21};
  const Spot west = front + Spot{-left, -left * 0.42};
  const Spot east = front + Spot{right, -right * 0.42};
  fill_polygon(cr, {front, east, east + Spot{height * 0.9, height * 0.2}, front + Spot{height * 0.9, height * 0.3}},
               shade, 0.3);
  fill_polygon(cr, {west, front, east, east + up, front + up, west + up}, colour);
  fill_polygon(cr, {front, east, east + up, front + up}, shaded(colour));
  for (const Spot wall : {west, east}) {
    const Spot window = (front + wall) * 0.5 + up * 0.55;
    stroke_line(cr, window, window + Spot{0, 0.06}, 0.06, rgb(0x4a3b3a));
  }
}

void draw_house(cairo_t* cr, Whim& whim) {
  const Colour roof =
      one_of(std::array{rgb(0xd9573b), rgb(0xe0703f), rgb(0xc74a3a), rgb(0xd9573b), rgb(0x5878a8)}, whim);
  const bool gable_left = whim.next() < 0.5;
  const double length = whim.between(0.36, 0.46);
  constexpr double breadth = 0.27;
  draw_walls(cr, gable_left ? breadth : length, gable_left ? length : breadth, 0.27, plaster);
  const double way = gable_left ? 1 : -1;
  const Spot eave{way * (breadth - length) / 2, (breadth + length) * 0.21 - 0.26};
  const Spot along{way * length, -length * 0.42};
  const Spot back = eave + Spot{-way * breadth, -breadth * 0.42};
  const Spot ridge = (eave + back) * 0.5 + Spot{0, -0.24};
  fill_polygon(cr, {back + Spot{-way * 0.04, 0.02}, ridge, ridge + along, back + along},
               shaded(roof, gable_left ? 0 : 35));
  fill_polygon(cr, {back, eave, ridge}, gable_left ? plaster : shaded(plaster));
  fill_polygon(cr, {eave + Spot{0, 0.04}, eave + along + Spot{way * 0.04, 0.02}, ridge + along, ridge},
               shaded(roof, gable_left ? 16 : 0));
}

/// A square tower under a pointed roof; returns the tip.
Spot draw_tower(cairo_t* cr, double side, double height, Colour walls, Colour roof) {
  draw_walls(cr, side, side, height, walls);
  const Spot tip{0, -height - side * 2.4};
  const double eaves = side * 1.25;
  fill_polygon(cr, {{-eaves, -height}, {0, eaves * 0.42 - height}, {eaves, -height}, tip}, roof);
  fill_polygon(cr, {{0, eaves * 0.42 - height}, {eaves, -height}, tip}, shaded(roof, 35));
  return tip;
}

void draw_steeple(cairo_t* cr, Whim& /*whim*/) { draw_tower(cr, 0.18, 0.72, plaster, rgb(0x4f6f9e)); }

void draw_turret(cairo_t* cr, Whim& /*whim*/) { draw_tower(cr, 0.15, 0.58, stone, rgb(0xd0483a)); }

void draw_keep(cairo_t* cr, Whim& /*whim*/) {
  const Spot pole = draw_tower(cr, 0.3, 0.95, stone, rgb(0xd0483a));
  stroke_line(cr, pole, pole + Spot{0, -0.3}, 0.035, rgb(0x4a3b3a));
  fill_polygon(cr, {pole + Spot{0, -0.32}, pole + Spot{0.38, -0.22}, pole + Spot{0, -0.12}}, rgb(0xffd34d));
}

void draw_windmill(cairo_t* cr, Whim& whim) {
  draw_tower(cr, 0.16, 0.52, plaster, rgb(0x9a5f3a));
  const Spot hub{-0.07, -0.56};
  const double angle = whim.between(0.3, 1.2);
  for (int sail = 0; sail < 4; ++sail) {
    const Spot arm{std::cos(angle + sail * std::numbers::pi / 2) * 0.44,
                   std::sin(angle + sail * std::numbers::pi / 2) * 0.48};
    const Spot cloth{-arm.y * 0.26, arm.x * 0.26};
    fill_polygon(cr, {hub + arm * 0.25, hub + arm, hub + arm + cloth, hub + arm * 0.25 + cloth}, white);
    stroke_line(cr, hub, hub + arm, 0.035, rgb(0x6b4a2e));
  }
}

/// Returns the summit.
Spot draw_rock_faces(cairo_t* cr, Whim& whim) {
  const Spot summit{whim.between(-0.1, 0.1), -0.8};
  const Spot knee{whim.between(-0.08, 0.14), -0.3};
  const Spot west{-0.3, whim.between(-0.45, -0.3)};
  const Spot east{0.3, whim.between(-0.5, -0.3)};
  cast_shadow(cr, 0.55, 0.2);
  fill_polygon(cr, {{-0.52, 0.02}, west, summit, east, {0.52, 0.02}, {0.25, 0.17}, {-0.15, 0.2}}, rgb(0x77798a));
  fill_polygon(cr, {{-0.52, 0.02}, west, summit, knee, {-0.15, 0.2}}, rgb(0xc4bcae));
  fill_polygon(cr, {knee, {0.25, 0.17}, {-0.15, 0.2}}, rgb(0x9c9898));
  return summit;
}

void draw_rock(cairo_t* cr, Whim& whim) {
  cairo_scale(cr, 1, 0.8);
  draw_rock_faces(cr, whim);
}

void draw_peak(cairo_t* cr, Whim& whim) {
  const Spot top = draw_rock_faces(cr, whim);
  const Spot west = top + (Spot{-0.3, -0.38} - top) * 0.62;
  const Spot east = top + (Spot{0.3, -0.4} - top) * 0.62;
  const Spot low{top.x * 0.4 + 0.02, -0.46};
  fill_polygon(cr, {top, west, (west + low) * 0.5 + Spot{0, -0.07}, low}, white);
  fill_polygon(cr, {top, low, (east + low) * 0.5 + Spot{0, -0.07}, east}, rgb(0xc3d2e8));
}

void draw_stack(cairo_t* cr, Whim& whim) {
  fill_ellipse(cr, {0, 0.08}, {0.8, 0.32}, white, 0.45);
  draw_rock(cr, whim);
}

void draw_ship(cairo_t* cr, Whim& /*whim*/) {
  fill_ellipse(cr, {0.05, 0.08}, {0.68, 0.15}, white, 0.4);
  fill_polygon(cr, {{-0.55, -0.2}, {-0.3, -0.12}, {0.35, -0.12}, {0.62, -0.24}, {0.36, 0.1}, {-0.42, 0.1}},
               rgb(0x7a4a2a));
  stroke_line(cr, {0, -0.1}, {0, -1.05}, 0.04, rgb(0x4a3020));
  fill_polygon(cr, {{-0.04, -0.98}, {-0.04, -0.2}, {-0.5, -0.26}}, white);
  fill_polygon(cr, {{0.04, -0.86}, {0.04, -0.2}, {0.5, -0.26}}, rgb(0xe6dcc8));
  fill_polygon(cr, {{0, -1.1}, {0.24, -1.03}, {0, -0.96}}, rgb(0xd0483a));
}

void draw_sheep(cairo_t* cr, Whim& /*whim*/) {
  fill_ellipse(cr, {0.04, 0.02}, {0.1, 0.04}, shade, 0.25);
  fill_ellipse(cr, {0, -0.05}, {0.09, 0.06}, white);
  fill_ellipse(cr, {-0.09, -0.06}, {0.035, 0.035}, rgb(0x3a3438));
}

/// A course of masonry that fills its cell.
void draw_wall(cairo_t* cr, Whim& /*whim*/) {
  constexpr double side = 0.29 * squash;
  constexpr double rise = 0.3;
  fill_polygon(cr, {{-0.5, -rise}, {-0.5, side}, {0, 2 * side}, {0.5, side}, {0.5, -rise}}, shaded(stone, 22));
  fill_polygon(cr, {{0, 0}, {0, 2 * side}, {0.5, side}, {0.5, -rise}}, shaded(stone, 48));
  cairo_translate(cr, 0, -rise);
  fill_polygon(cr, {{-0.51, -side}, {-0.51, side}, {0, 2 * side}, {0.51, side}, {0.51, -side}, {0, -2 * side}}, stone);
}

struct Prop {
  /// Null for a counter that shows the cell's tile.
  Model model;
  Spot ground;
  Point cell;
  double size;
  Whim whim;
};

class Props {
 public:
  explicit Props(const Scene& scene) : scene_(scene), firs_(scene.mottle(20, 6)) {
    for_each_point(scene.map.size(), [&](Point p) { furnish(p); });
    std::ranges::stable_sort(props_, {}, depth_of);
  }

  void operator()(cairo_t* cr) const {
    const auto from_row = [&](int row) {
      return std::ranges::lower_bound(props_, scene_.lattice.middle({0, row}).y, {}, depth_of);
    };
    for (Prop prop : std::span(from_row(scene_.first_row), from_row(scene_.end_row))) {
      const Spot foot = lifted(prop.ground, scene_.level(prop.cell));
      cairo_save(cr);
      cairo_translate(cr, foot.x, foot.y);
      cairo_scale(cr, prop.size, prop.size);
      if (prop.model != nullptr)
        prop.model(cr, prop.whim);
      else
        draw_token(cr, {0, -0.2}, *scene_.map.legend.find(scene_.map.tiles[prop.cell]));
      cairo_restore(cr);
    }
  }

 private:
  static double depth_of(const Prop& prop) { return prop.ground.y; }

  /// Props are painted over all the land, so one whose foot is behind higher ground has to be left out.
  bool behind_a_hill(Point p, Spot ground) const {
    const Spot foot = lifted(ground, scene_.level(p));
    bool hidden = false;
    for_each_point(Rect{p.x - 1, p.y + 1, 3, 2}, [&](Point front) {
      const Spot gap = foot - lifted(scene_.lattice.middle(front), scene_.level(front));
      hidden = hidden || (scene_.level(front) > scene_.level(p) && std::abs(gap.x) < 0.55 && gap.y > -0.33);
    });
    return hidden;
  }

  void add(Point p, Model model, Spot offset, double size, bool always = false) {
    const Spot ground = scene_.lattice.middle(p) + offset;
    if (!always && behind_a_hill(p, ground)) return;
    props_.push_back({model, ground, p, size, Whim(scene_.map, p, 100 + static_cast<int>(props_.size() % 64))});
    if (model == draw_windmill) windmills_.push_back(ground);
  }

  void plant(Point p, int trees, Whim& whim) {
    const double start = whim.between(0, 6);
    for (int i = 0; i < trees; ++i) {
      const double angle = start + 2 * std::numbers::pi * i / trees;
      const Spot offset = Spot{std::cos(angle), std::sin(angle)} * 0.27 + whim.offset(0.08);
      const bool fir = firs_[p] * 0.8 + scene_.level(p) * 0.2 + whim.between(-0.2, 0.2) > 0.72;
      add(p, fir ? draw_fir : draw_oak, offset, whim.between(0.78, 1.15));
    }
  }

  int count_around(Point p, std::string_view cover) const {
    return static_cast<int>(std::ranges::count_if(scene_.map.topology.neighbours(p),
                                                  [&](Point next) { return scene_.cover(next) == cover; }));
  }

  bool near_windmill(Point p) const {
    return std::ranges::any_of(windmills_, [&](Spot windmill) {
      const Spot gap = windmill - scene_.lattice.middle(p);
      return std::hypot(gap.x, gap.y) < 7;
    });
  }

  void pile_rocks(Point p, Whim& whim) {
    const Spot offset = whim.offset(0.12);
    if (scene_.level(p) >= 4 || scene_.cover(p) == "mountain")
      return add(p, draw_peak, offset, 1 + whim.between(0.06, 0.3) * count_around(p, "crag"), true);
    const Model model = scene_.land[p] == 0 ? draw_stack : draw_rock;
    add(p, model, offset, whim.between(0.55, 0.8));
    const double lesser = whim.between(0.28, 0.42);
    add(p, model, offset + Spot{whim.next() < 0.5 ? -0.3 : 0.3, 0.22}, lesser);
  }

  void furnish(Point p) {
    const std::string_view cover = scene_.cover(p);
    if (scene_.map.tiles[p] == tile::wall) return add(p, draw_wall, {}, 1, true);
    if (needs_counter(scene_, p)) return add(p, nullptr, {}, 1, true);
    if (cover == "grass" && is_altered(scene_.map, p)) return;
    Whim whim(scene_.map, p, 21);
    const double luck = whim.next();
    if (cover == "forest") plant(p, count_around(p, "forest") > 3 ? 3 : 2, whim);
    if (cover == "thicket") plant(p, 4, whim);
    if (cover == "crag" || cover == "mountain") pile_rocks(p, whim);
    if (cover == "grass" && luck < 0.03 + 0.05 * count_around(p, "forest")) plant(p, 1, whim);
    if (cover == "grass" && luck > 0.99 - 0.07 * count_around(p, "field"))
      for (int i = 0; i < 3; ++i) add(p, draw_sheep, whim.offset(0.3), 1);
    if (cover == "field" && luck < 0.3 && !near_windmill(p)) add(p, draw_windmill, {}, 1.3);
    if (cover == "house") add(p, draw_house, whim.offset(0.1), 1.15, true);
    if (cover == "village") add(p, draw_steeple, {0, -0.15}, 1.2, true);
    if (cover == "entrance") add(p, draw_ship, scene_.seaward(p) * 2, 1.25, true);
    if (cover != "exit") return;
    add(p, draw_keep, {}, 1.25, true);
    for (const Spot corner : {Spot{-0.5, 0.1}, Spot{0.5, 0.1}}) add(p, draw_turret, corner, 1.25, true);
  }

  const Scene& scene_;
  Sheet firs_;
  std::vector<Prop> props_;
  std::vector<Spot> windmills_;
};

}  // namespace

Painting props_painting(const Scene& scene) { return Props(scene); }

}  // namespace mapgen::pictures::relief
