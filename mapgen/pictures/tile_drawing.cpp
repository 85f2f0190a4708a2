#include "mapgen/pictures/tile_drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "mapgen/core/rng.hpp"
#include "mapgen/export/text.hpp"
#include "mapgen/pictures/drawing.hpp"
#include "mapgen/pictures/tile_forms.hpp"
#include "mapgen/pictures/tile_ways.hpp"

namespace mapgen::pictures {
namespace {

/// Light from the north-west on the slopes, as a veil of white and black.
Painting slope_shading(const Map& map) {
  if (map.heights.empty()) return [](cairo_t*) {};
  const Size size = map.size();
  const auto slope = [&map, size](int x, int y) {
    return map.heights[{std::min(x + 1, size.width - 1), std::min(y + 1, size.height - 1)}] -
           map.heights[{std::max(x - 1, 0), std::max(y - 1, 0)}];
  };
  double total = 1;
  for_each_point(size, [&](Point p) { total += std::abs(slope(p.x, p.y)); });
  const double gain = 24.0 * size.area() / total;
  std::array<bool, 256> is_water{};
  for (const TileKind& kind : used_kinds(map))
    is_water[static_cast<unsigned char>(kind.tile)] = !kind.walkable && kind.colour.blue > kind.colour.red + 60;
  const auto fill_row = [=, &map](int y, std::span<std::uint32_t> row) {
    for (int x = 0; x < size.width; ++x) {
      const double light = slope(x, y) * gain * (is_water[static_cast<unsigned char>(map.tiles[{x, y}])] ? 0.2 : 1);
      const auto alpha = static_cast<std::uint32_t>(std::min(light > 0 ? 0.6 * light : -light, 90.0));
      row[x] = light > 0 ? alpha * 0x01010101U : alpha << 24;
    }
  };
  return [=, &map](cairo_t* cr) { paint_raster(cr, Lattice(map.topology), CAIRO_FILTER_BILINEAR, fill_row); };
}

/// Paints the rows in the clip. Outlines are closed beyond it, too far off for the cut to show.
class TilePainter {
 public:
  TilePainter(cairo_t* cr, const Map& map, const TileForms& forms)
      : cr_(cr), map_(map), lattice_(map.topology), forms_(forms), rows_(rows_in_clip(cr, lattice_, 3)) {}

  void paint(const Painting& shading) const {
    if (rows_.height == 0) return;
    cairo_set_line_join(cr_, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr_, CAIRO_LINE_CAP_ROUND);
    const TileForm& lowest = forms_.all().front();
    const bool walled = forms_.of(tile::wall).kind.tile == tile::wall;
    const BitGrid hollow = forms_.grounds_where(rows_, [](const TileForm& tile) { return tile.form != Form::rock; });
    set_colour(cr_,
               (lattice_.hex() && map_.heights.empty()) || lowest.form == Form::rock ? backdrop : lowest.kind.colour);
    cairo_paint(cr_);
    if (walled) paint_rock(hollow);
    paint_grounds();
    if (map_.heights.empty()) paint_joints();
    paint_motifs();
    shading(cr_);
    if (walled) paint_wall_shadow(hollow);
    for (const TileForm& tile : forms_.all())
      if (tile.form == Form::way) paint_way(cr_, map_, forms_, tile.kind);
    paint_things();
  }

 private:
  void add_outlines_of(const BitGrid& cells) const {
    cairo_save(cr_);
    cairo_translate(cr_, 0, (lattice_.middle({0, rows_.y}) - lattice_.middle({})).y);
    add_outlines(cr_, Lattice({rows_.size(), map_.topology.grid}), cells, forms_.contour());
    cairo_restore(cr_);
  }

  void paint_rock(const BitGrid& hollow) const {
    const Colour stone = forms_.of(tile::wall).kind.colour;
    add_outlines_of(forms_.grounds_where(rows_, [](const TileForm& tile) { return tile.kind.tile != tile::nothing; }));
    set_colour(cr_, blend(stone, backdrop, 68));
    cairo_fill(cr_);
    add_outlines_of(hollow);
    stroke_in(cr_, blend(stone, backdrop, 42), 2.2);
    add_outlines_of(hollow);
    stroke_in(cr_, stone, 1.2);
  }

  /// Over heights each ground also lies under all the higher ones, so that smoothing leaves no gap between them.
  /// Elsewhere only the first does.
  void paint_grounds() const {
    bool first = true;
    for (const TileForm& ground : forms_.all()) {
      if (ground.form == Form::rock) continue;
      const bool underlies = (first || !map_.heights.empty()) && ground.form == Form::ground;
      add_outlines_of(forms_.grounds_where(
          rows_, [&](const TileForm& tile) { return underlies ? &tile >= &ground : &tile == &ground; }));
      set_colour(cr_, blend(ground.kind.colour, black, ground.motif != nullptr ? 8 : 0));
      cairo_fill_preserve(cr_);
      if (!ground.kind.walkable && map_.heights.empty()) stroke_in(cr_, blend(ground.kind.colour, black, 35), 0.08);
      cairo_new_path(cr_);
      first = false;
    }
  }

  /// Faint lines between the tiles that can be walked, to count steps by.
  void paint_joints() const {
    const auto open = [&](Point p) { return map_.legend.walkable(forms_.ground(p)); };
    for (int y = rows_.y; y < rows_.bottom(); ++y) {
      for_each_point(Rect{0, y, map_.size().width, 1}, [&](Point p) {
        for (int side = 0; open(p) && side < lattice_.sides() / 2; ++side) {
          auto next = lattice_.cells.step(p, lattice_.cells.sides()[side]);
          if (next && open(*next)) add_side(cr_, lattice_, p, side);
        }
      });
      stroke_in(cr_, black, 0.06, forms_.contour() == Contour::built ? 0.09 : 0.06);
    }
  }

  void paint_motifs() const {
    for_each_point(rows_, [&](Point p) {
      const TileForm& tile = forms_.of(map_.tiles[p]);
      if (tile.form != Form::ground || tile.motif == nullptr) return;
      const std::uint64_t noise = scramble(static_cast<std::uint64_t>(map_.topology.index(p)));
      const Spot nudge{static_cast<double>(noise & 15) / 50 - 0.15, static_cast<double>(noise >> 4 & 15) / 50 - 0.15};
      if ((noise >> 8) % 4 != 0) tile.motif(cr_, lattice_.middle(p) + nudge, tile.kind.colour);
    });
  }

  void paint_wall_shadow(const BitGrid& hollow) const {
    cairo_save(cr_);
    add_outlines_of(hollow);
    cairo_clip(cr_);
    cairo_translate(cr_, 0.16, 0.22);
    add_outlines_of(inverted(hollow));
    set_colour(cr_, backdrop, 0.24);
    cairo_fill(cr_);
    cairo_restore(cr_);
    add_outlines_of(hollow);
    stroke_in(cr_, backdrop, 0.1, 0.85);
  }

  void paint_things() const {
    for_each_point(rows_, [&](Point p) {
      const TileForm& thing = forms_.of(map_.tiles[p]);
      if (thing.form != Form::thing) return;
      const Tile east = map_.tiles[map_.topology.step(p, Direction::east).value_or(p)];
      const Tile west = map_.tiles[map_.topology.step(p, Direction::west).value_or(p)];
      if (thing.kind.tile == tile::door)
        paint_bar(p, thing.kind.colour, !map_.legend.walkable(east) || !map_.legend.walkable(west));
      else if (thing.kind.tile == tile::bridge)
        paint_bar(p, blend(thing.kind.colour, paper, 25),
                  forms_.of(east).kind.name == "road" || forms_.of(west).kind.name == "road");
      else
        draw_token(cr_, lattice_.middle(p), thing.kind);
    });
  }

  void paint_bar(Point p, Colour colour, bool level) const {
    const Spot half = level ? Spot{0.5, 0.22} : Spot{0.22, 0.5};
    const Spot corner = lattice_.middle(p) - half;
    cairo_rectangle(cr_, corner.x, corner.y, 2 * half.x, 2 * half.y);
    set_colour(cr_, colour);
    cairo_fill_preserve(cr_);
    stroke_in(cr_, blend(colour, black, 60), 0.08);
  }

  cairo_t* cr_;
  const Map& map_;
  Lattice lattice_;
  const TileForms& forms_;
  Rect rows_;
};

}  // namespace

Painting outlined_tiles(const Map& map) {
  return [&map, forms = TileForms(map), shading = slope_shading(map)](cairo_t* cr) {
    TilePainter(cr, map, forms).paint(shading);
  };
}

Painting tile_colours(const Map& map) {
  std::array<std::uint32_t, 256> palette{};
  for (const TileKind& kind : used_kinds(map)) palette[static_cast<unsigned char>(kind.tile)] = pixel(kind.colour);
  return [&map, palette, shade = slope_shading(map)](cairo_t* cr) {
    paint_raster(cr, Lattice(map.topology), CAIRO_FILTER_NEAREST, [&](int y, std::span<std::uint32_t> row) {
      std::ranges::transform(map.tiles.row(y), row.begin(),
                             [&](Tile t) { return palette[static_cast<unsigned char>(t)]; });
    });
    shade(cr);
  };
}

void paint_regions(cairo_t* cr, const Map& map) {
  const Lattice lattice(map.topology);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  for (const TileKind& kind : used_kinds(map)) {
    const BitGrid region = cells_where(map.tiles, [&](Tile tile) { return tile == kind.tile; });
    add_outlines(cr, lattice, region, Contour::built);
    set_colour(cr, kind.colour);
    cairo_fill_preserve(cr);
    stroke_in(cr, backdrop, 0.14);
    for_each_point(rows_in_clip(cr, lattice), [&](Point p) {
      if (!region[p]) return;
      add_cell(cr, lattice, p);
      stroke_in(cr, backdrop, 0.02, 0.12);
      set_colour(cr, backdrop, 0.55);
      draw_label(cr, std::string(1, kind.tile), lattice.middle(p), 0.42);
    });
  }
}

Painting height_greys(const Map& map) {
  const unsigned highest = std::max(1U, unsigned{*std::ranges::max_element(map.heights)});
  return [&map, highest](cairo_t* cr) {
    paint_raster(cr, Lattice({map.size()}), CAIRO_FILTER_NEAREST, [&](int y, std::span<std::uint32_t> row) {
      std::ranges::transform(map.heights.row(y), row.begin(),
                             [&](unsigned height) { return 0xff000000U | height * 255 / highest * 0x010101U; });
    });
  };
}

}  // namespace mapgen::pictures
