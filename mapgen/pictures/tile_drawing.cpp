#include "mapgen/pictures/tile_drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "mapgen/core/rng.hpp"
#include "mapgen/export/text.hpp"
#include "mapgen/pictures/drawing.hpp"
#include "mapgen/pictures/motifs.hpp"

namespace mapgen::pictures {
namespace {

/// How a kind of tile lies on one map, which decides how it is drawn.
struct Usage {
  TileKind kind;
  double cells = 0;
  double like_neighbours = 0;
  double height = 0;

  bool is_rock() const { return kind.tile == tile::wall || kind.tile == tile::nothing; }
  /// Things stand alone or in pairs; grounds spread.
  bool is_thing() const {
    constexpr std::array things{tile::door, tile::entrance, tile::exit};
    constexpr std::array grounds{tile::floor, tile::corridor, tile::water, tile::bridge};
    if (is_rock() || std::ranges::count(grounds, kind.tile) != 0) return false;
    return std::ranges::count(things, kind.tile) != 0 || like_neighbours < 1.4 * cells;
  }
};

/// From the ground that is painted first to the last: rock, then by height or by extent, and narrow ways on top.
std::vector<Usage> tile_usage(const Map& map) {
  std::array<Usage, 256> by_code;
  for_each_point(map.size(), [&](Point p) {
    Usage& usage = by_code[static_cast<unsigned char>(map.tiles[p])];
    ++usage.cells;
    usage.height += map.heights.empty() ? 0 : map.heights[p];
    for (const Point next : map.topology.neighbours(p))
      usage.like_neighbours += map.tiles[next] == map.tiles[p] ? 1 : 0;
  });
  std::vector<Usage> used;
  for (const TileKind& kind : used_kinds(map))
    used.emplace_back(by_code[static_cast<unsigned char>(kind.tile)]).kind = kind;
  std::ranges::stable_sort(used, {}, [&](const Usage& u) {
    const bool narrow = u.kind.tile == tile::bridge || u.kind.name == "road" || u.kind.name == "river";
    return u.is_rock() ? std::tuple(0, 0.0, 0.0)
                       : std::tuple(narrow ? 2 : 1, narrow ? 0 : u.height / u.cells, -u.cells);
  });
  return used;
}

/// Light from the north-west on the slopes, as a veil of white and black.
void shade_slopes(cairo_t* cr, const Lattice& lattice, const Map& map) {
  if (map.heights.empty()) return;
  const Size size = map.size();
  const auto slope = [&](int x, int y) {
    return map.heights[{std::min(x + 1, size.width - 1), std::min(y + 1, size.height - 1)}] -
           map.heights[{std::max(x - 1, 0), std::max(y - 1, 0)}];
  };
  double total = 1;
  for_each_point(size, [&](Point p) { total += std::abs(slope(p.x, p.y)); });
  const double gain = 24.0 * size.area() / total;
  paint_raster(cr, lattice, CAIRO_FILTER_BILINEAR, [&](int y, std::span<std::uint32_t> row) {
    for (int x = 0; x < size.width; ++x) {
      const Tile tile = map.tiles[{x, y}];
      const bool sea = tile == tile::water || tile == 'w';
      const double light = slope(x, y) * gain * (sea ? 0.2 : 1);
      const auto alpha = static_cast<std::uint32_t>(std::min(light > 0 ? 0.6 * light : -light, 90.0));
      row[x] = light > 0 ? alpha * 0x01010101U : alpha << 24;
    }
  });
}

class TilePainter {
 public:
  TilePainter(cairo_t* cr, const Map& map) : cr_(cr), map_(map), lattice_(map.topology), used_(tile_usage(map)) {
    for (std::size_t i = 0; i < used_.size(); ++i) rank_[static_cast<unsigned char>(used_[i].kind.tile)] = i;
    ground_ = map.tiles;
    for_each_point(map.size(), [&](Point p) {
      if (usage(map.tiles[p]).is_thing()) ground_[p] = ground_under(p);
    });
    contour_ = looks_built() ? Contour::built : Contour::natural;
  }

  void paint() {
    cairo_set_line_join(cr_, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr_, CAIRO_LINE_CAP_ROUND);
    const bool walled = std::ranges::any_of(used_, [](const Usage& u) { return u.kind.tile == tile::wall; });
    const BitGrid hollow = cells_where([](const Usage& u) { return !u.is_rock(); });
    set_colour(cr_, map_.topology.grid == Grid::hex || used_.front().is_rock() ? backdrop : used_.front().kind.colour);
    cairo_paint(cr_);
    if (walled) paint_rock(hollow);
    paint_grounds();
    if (contour_ == Contour::built) paint_joints();
    paint_motifs();
    shade_slopes(cr_, lattice_, map_);
    if (walled) paint_wall_shadow(hollow);
    paint_things();
  }

 private:
  const Usage& usage(Tile tile) const { return used_[rank_[static_cast<unsigned char>(tile)]]; }

  template <class Test>
  BitGrid cells_where(const Test& test) const {
    BitGrid cells(map_.size());
    for_each_point(map_.size(), [&](Point p) {
      if (test(usage(ground_[p]))) cells.set(p);
    });
    return cells;
  }

  /// The commonest ground beside a thing. Only what cannot be walked may be set in a wall.
  Tile ground_under(Point p) const {
    const Neighbours near = map_.topology.neighbours(p);
    const auto score = [&](Tile tile) {
      if (usage(tile).is_thing()) return 0;
      const int count = static_cast<int>(std::ranges::count(near, tile, [&](Point n) { return map_.tiles[n]; }));
      if (map_.legend.walkable(tile)) return 2 * count + (map_.walkable(p) ? 10 : 1);
      return map_.walkable(p) ? 0 : 2 * count;
    };
    Tile best = map_.tiles[p];
    for (const Point next : map_.topology.around(p))
      if (score(map_.tiles[next]) > score(best)) best = map_.tiles[next];
    return best;
  }

  /// Masonry runs in straight lines, where rock and coasts turn at every few tiles.
  bool looks_built() const {
    if (!map_.heights.empty()) return false;
    if (map_.maze || map_.tiling) return true;
    int straight = 0;
    int bent = 0;
    for_each_point(Size{map_.size().width - 1, map_.size().height - 1}, [&](Point p) {
      int walls = 0;
      for_each_point(Rect{p.x, p.y, 2, 2}, [&](Point q) { walls += ground_[q] == tile::wall ? 1 : 0; });
      straight += walls == 2 ? 1 : 0;
      bent += walls % 2;
    });
    return straight > 3 * bent / 2;
  }

  void paint_rock(const BitGrid& hollow) const {
    const Colour stone = usage(tile::wall).kind.colour;
    add_outlines(cr_, lattice_, cells_where([](const Usage& u) { return u.kind.tile != tile::nothing; }), contour_);
    set_colour(cr_, blend(stone, backdrop, 68));
    cairo_fill(cr_);
    add_outlines(cr_, lattice_, hollow, contour_);
    for (const auto& [width, shade] : {std::pair(2.0, 42), std::pair(1.0, 0)}) {
      set_colour(cr_, blend(stone, backdrop, shade));
      cairo_set_line_width(cr_, width);
      cairo_stroke_preserve(cr_);
    }
    cairo_new_path(cr_);
  }

  /// Over heights each ground also lies under all the higher ones, so that smoothing leaves no gap between them.
  /// Elsewhere only the first does.
  void paint_grounds() const {
    bool first = true;
    for (const Usage& ground : used_) {
      if (ground.is_rock()) continue;
      const bool underlies = (first || !map_.heights.empty()) && !ground.is_thing();
      const BitGrid cells = cells_where([&](const Usage& u) { return underlies ? &u >= &ground : &u == &ground; });
      add_outlines(cr_, lattice_, cells, contour_);
      const bool darker = motif_of(ground.kind) != nullptr && !ground.kind.name.starts_with("gr");
      set_colour(cr_, blend(ground.kind.colour, black, darker ? 10 : 0));
      cairo_fill(cr_);
      first = first && ground.is_thing();
    }
  }

  /// Faint lines between the tiles that can be walked, to count steps by.
  void paint_joints() const {
    for (int y = 0; y < map_.size().height; ++y) {
      for (int x = 0; x < map_.size().width; ++x)
        if (map_.legend.walkable(ground_[{x, y}])) add_cell(cr_, lattice_, {x, y});
      set_colour(cr_, black, 0.07);
      cairo_set_line_width(cr_, 0.06);
      cairo_stroke(cr_);
    }
  }

  void paint_motifs() const {
    for_each_point(map_.size(), [&](Point p) {
      const Usage& ground = usage(map_.tiles[p]);
      const Motif motif = ground.is_thing() ? nullptr : motif_of(ground.kind);
      if (motif == nullptr) return;
      const std::uint64_t noise = scramble(static_cast<std::uint64_t>(map_.topology.index(p)));
      const Spot nudge{static_cast<double>(noise & 15) / 50 - 0.15, static_cast<double>(noise >> 4 & 15) / 50 - 0.15};
      if ((noise >> 8) % 4 != 0 || !ground.kind.walkable) motif(cr_, lattice_.middle(p) + nudge, ground.kind.colour);
    });
  }

  void paint_wall_shadow(const BitGrid& hollow) const {
    cairo_save(cr_);
    add_outlines(cr_, lattice_, hollow, contour_);
    cairo_clip(cr_);
    cairo_translate(cr_, 0.16, 0.22);
    add_outlines(cr_, lattice_, cells_where([](const Usage& u) { return u.is_rock(); }), contour_);
    set_colour(cr_, backdrop, 0.24);
    cairo_fill(cr_);
    cairo_restore(cr_);
    add_outlines(cr_, lattice_, hollow, contour_);
    set_colour(cr_, backdrop, 0.85);
    cairo_set_line_width(cr_, 0.1);
    cairo_stroke(cr_);
  }

  void paint_things() const {
    for_each_point(map_.size(), [&](Point p) {
      const Usage& thing = usage(map_.tiles[p]);
      if (thing.kind.tile == tile::door)
        paint_door(p, thing.kind.colour);
      else if (thing.is_thing())
        draw_token(cr_, lattice_.middle(p), thing.kind);
    });
  }

  void paint_door(Point p, Colour colour) const {
    const auto open = [&](Direction side) { return map_.walkable(map_.topology.step(p, side).value_or(p)); };
    const Spot half = open(Direction::east) && open(Direction::west) ? Spot{0.2, 0.5} : Spot{0.5, 0.2};
    const Spot corner = lattice_.middle(p) - half;
    cairo_rectangle(cr_, corner.x, corner.y, 2 * half.x, 2 * half.y);
    set_colour(cr_, colour);
    cairo_fill_preserve(cr_);
    set_colour(cr_, blend(colour, black, 60));
    cairo_set_line_width(cr_, 0.08);
    cairo_stroke(cr_);
  }

  cairo_t* cr_;
  const Map& map_;
  Lattice lattice_;
  std::vector<Usage> used_;
  /// Each tile's place in `used_`.
  std::array<std::size_t, 256> rank_{};
  /// The tiles, with what lies under each thing in its place.
  Layer<Tile> ground_;
  Contour contour_ = Contour::built;
};

}  // namespace

void paint_tiles(cairo_t* cr, const Map& map) { TilePainter(cr, map).paint(); }

void paint_tile_colours(cairo_t* cr, const Map& map) {
  std::array<std::uint32_t, 256> palette{};
  for (const TileKind& kind : used_kinds(map)) palette[static_cast<unsigned char>(kind.tile)] = pixel(kind.colour);
  const Lattice lattice(map.topology);
  paint_raster(cr, lattice, CAIRO_FILTER_NEAREST, [&](int y, std::span<std::uint32_t> row) {
    std::ranges::transform(map.tiles.row(y), row.begin(),
                           [&](Tile t) { return palette[static_cast<unsigned char>(t)]; });
  });
  shade_slopes(cr, lattice, map);
}

void paint_regions(cairo_t* cr, const Map& map) {
  const Lattice lattice(map.topology);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  for (const TileKind& kind : used_kinds(map)) {
    BitGrid region(map.size());
    for_each_point(map.size(), [&](Point p) {
      if (map.tiles[p] == kind.tile) region.set(p);
    });
    add_outlines(cr, lattice, region, Contour::built);
    set_colour(cr, kind.colour);
    cairo_fill_preserve(cr);
    set_colour(cr, backdrop);
    cairo_set_line_width(cr, 0.14);
    cairo_stroke(cr);
    region.for_each_set([&](Point p) {
      add_cell(cr, lattice, p);
      set_colour(cr, backdrop, 0.12);
      cairo_set_line_width(cr, 0.02);
      cairo_stroke(cr);
      set_colour(cr, backdrop, 0.55);
      draw_label(cr, std::string(1, kind.tile), lattice.middle(p), 0.42);
    });
  }
}

void paint_heights(cairo_t* cr, const Map& map) {
  const unsigned highest = std::max(1U, unsigned{*std::ranges::max_element(map.heights)});
  paint_raster(cr, Lattice({map.size()}), CAIRO_FILTER_NEAREST, [&](int y, std::span<std::uint32_t> row) {
    std::ranges::transform(map.heights.row(y), row.begin(),
                           [&](unsigned height) { return 0xff000000U | height * 255 / highest * 0x010101U; });
  });
}

}  // namespace mapgen::pictures
