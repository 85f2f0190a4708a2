#include "mapgen/pictures/motifs.hpp"

#include <algorithm>
#include <string_view>

#include "mapgen/core/text.hpp"
#include "mapgen/pictures/drawing.hpp"

namespace mapgen::pictures {
namespace {

void add_line_through(cairo_t* cr, Spot origin, std::initializer_list<Spot> points) {
  cairo_new_sub_path(cr);
  for (const Spot point : points) cairo_line_to(cr, origin.x + point.x, origin.y + point.y);
}

void fill_and_edge(cairo_t* cr, Colour colour) {
  set_colour(cr, colour);
  cairo_fill_preserve(cr);
  stroke_in(cr, blend(colour, black, 50), 0.07);
}

void tree_motif(cairo_t* cr, Spot centre, Colour colour) {
  add_disc(cr, centre + Spot{0.08, 0.1}, 0.42);
  set_colour(cr, black, 0.25);
  cairo_fill(cr);
  add_disc(cr, centre, 0.4);
  set_colour(cr, colour);
  cairo_fill(cr);
  add_disc(cr, centre - Spot{0.09, 0.1}, 0.22);
  set_colour(cr, blend(colour, rgb(0xe8f5a0), 20));
  cairo_fill(cr);
}

void peak_motif(cairo_t* cr, Spot centre, Colour colour) {
  add_line_through(cr, centre, {{-0.5, 0.36}, {0, -0.46}, {0.08, 0.36}});
  set_colour(cr, blend(colour, white, 25));
  cairo_fill(cr);
  add_line_through(cr, centre, {{0.5, 0.36}, {0, -0.46}, {0.08, 0.36}});
  set_colour(cr, blend(colour, backdrop, 30));
  cairo_fill(cr);
}

void hill_motif(cairo_t* cr, Spot centre, Colour colour) {
  cairo_move_to(cr, centre.x - 0.3, centre.y + 0.14);
  add_bend(cr, centre - Spot{0, 0.34}, centre + Spot{0.3, 0.14});
  stroke_in(cr, blend(colour, black, 22), 0.08);
}

void tuft_motif(cairo_t* cr, Spot centre, Colour colour) {
  add_line_through(cr, centre, {{-0.17, -0.06}, {-0.07, 0.14}});
  add_line_through(cr, centre, {{0, -0.14}, {0, 0.14}});
  add_line_through(cr, centre, {{0.17, -0.06}, {0.07, 0.14}});
  stroke_in(cr, blend(colour, black, 18), 0.06);
}

void pillar_motif(cairo_t* cr, Spot centre, Colour colour) {
  add_disc(cr, centre, 0.38);
  fill_and_edge(cr, colour);
}

void prop_motif(cairo_t* cr, Spot centre, Colour colour) {
  cairo_rectangle(cr, centre.x - 0.24, centre.y - 0.24, 0.48, 0.48);
  fill_and_edge(cr, colour);
}

void rubble_motif(cairo_t* cr, Spot centre, Colour colour) {
  add_disc(cr, centre + Spot{-0.18, 0.12}, 0.17);
  add_disc(cr, centre + Spot{0.2, 0.18}, 0.1);
  add_disc(cr, centre + Spot{0.08, -0.2}, 0.13);
  set_colour(cr, blend(colour, black, 22));
  cairo_fill(cr);
}

void star_motif(cairo_t* cr, Spot centre, Colour colour) {
  add_disc(cr, centre, 0.09);
  set_colour(cr, blend(colour, white, 40));
  cairo_fill(cr);
}

void gem_motif(cairo_t* cr, Spot centre, Colour colour) {
  add_line_through(cr, centre, {{-0.4, 0}, {0, -0.4}, {0.4, 0}, {0, 0.4}});
  cairo_close_path(cr);
  fill_and_edge(cr, colour);
}

void house_motif(cairo_t* cr, Spot centre, Colour colour) {
  add_line_through(cr, centre, {{-0.5, 0.5}, {-0.5, -0.1}, {0, -0.65}, {0.5, -0.1}, {0.5, 0.5}});
  cairo_close_path(cr);
  fill_and_edge(cr, colour);
}

}  // namespace

Role role_of(const TileKind& kind) {
  const std::vector<std::string_view> words = split_text(kind.name, ' ');
  const auto named = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::find_first_of(words, names) != words.end();
  };
  if (named({"ore", "vein"})) return Role::ore;
  if (named({"road", "river", "rail", "rails"})) return Role::way;
  if (named({"house", "village", "town", "city"})) return Role::settlement;
  return Role::other;
}

Motif motif_of(const TileKind& kind) {
  if (role_of(kind) == Role::ore) return gem_motif;
  if (role_of(kind) == Role::settlement) return house_motif;
  const std::initializer_list<std::pair<std::string_view, Motif>> motifs{
      {"tree", tree_motif},     {"forest", tree_motif},   {"thicket", tree_motif}, {"mountain", peak_motif},
      {"peak", peak_motif},     {"hills", hill_motif},    {"marsh", tuft_motif},   {"grass", tuft_motif},
      {"plant", tuft_motif},    {"pillar", pillar_motif}, {"prop", prop_motif},    {"star", star_motif},
      {"rubble", rubble_motif}, {"moss", tuft_motif},     {"upland", hill_motif}};
  for (const auto& [name, motif] : motifs)
    if (split_text(kind.name, ' ').back() == name) return motif;
  return nullptr;
}

void draw_token(cairo_t* cr, Spot centre, const TileKind& kind) {
  if (kind.tile == tile::entrance || kind.tile == tile::exit)
    return draw_stairs(cr, centre, 0.62, kind.tile == tile::entrance);
  if (const Motif motif = motif_of(kind)) return motif(cr, centre, kind.colour);
  if (kind.walkable)
    add_disc(cr, centre, 0.42);
  else
    cairo_rectangle(cr, centre.x - 0.42, centre.y - 0.42, 0.84, 0.84);
  fill_and_edge(cr, kind.colour);
  const bool light = kind.colour.red + 2 * kind.colour.green + kind.colour.blue > 480;
  set_colour(cr, blend(kind.colour, light ? black : white, 75));
  draw_label(cr, std::string(1, kind.tile), centre, 0.68);
}

}  // namespace mapgen::pictures
