#include "mapgen/pipeline/brush_steps.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/generators/noise.hpp"
#include "mapgen/spatial/components.hpp"

namespace mapgen {
namespace {

Options with_brush(Brush& brush, Options others) {
  others.insert(others.begin(),
                {text_option("tile", brush.tile, "TILE", "What to paint: a character, or its name in the legend"),
                 text_option("on", brush.on, "TILES", "The tiles to paint over, as characters or names; empty for all"),
                 flag_option("fixed", brush.fixed, "Keep later steps off what is painted")});
  return others;
}

template <class Settings>
void check_brush_step(Settings settings) {
  check_ranges(describe(settings));
}

/// A brush at work on one draft.
class Stroke {
 public:
  Stroke(Draft& draft, const Brush& brush)
      : draft_(draft),
        brush_(brush),
        tile_(tile_named(draft.map.legend, brush.tile)),
        on_(tiles_named(draft.map.legend, brush.on)) {}

  Tile tile() const { return tile_; }
  void paint(Point p) const { paint(p, tile_); }
  void paint(Point p, Tile tile) const {
    if (draft_.is_fixed(p) || (!on_.empty() && !on_.contains(draft_.map.tiles[p]))) return;
    draft_.map.tiles[p] = tile;
    if (brush_.fixed) draft_.fix(p, tile);
  }

 private:
  Draft& draft_;
  const Brush& brush_;
  Tile tile_;
  std::string on_;
};

Noise draft_noise(Draft& draft, int scale, int octaves) {
  return {.seed = draft.rng(),
          .scale = scale,
          .octaves = octaves,
          .period = draft.map.topology.wrap ? draft.size() : Size{}};
}

/// Without blank lines at either end, or the indentation that all share.
std::vector<std::string_view> stamp_lines(std::string_view text) {
  std::vector<std::string_view> lines = split_lines(text);
  for (std::string_view& line : lines) line = trimmed_right(line);
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  lines.erase(lines.begin(), std::ranges::find_if_not(lines, &std::string_view::empty));
  std::size_t indent = std::string_view::npos;
  for (const std::string_view line : lines) indent = std::min(indent, line.find_first_not_of(" \t"));
  for (std::string_view& line : lines) line.remove_prefix(std::min(indent, line.size()));
  return lines;
}

/// No tunnel could reach a bridge that has nothing but fixed water around it.
void sink_stranded_bridges(Draft& draft, const std::vector<Point>& bridges, Tile water) {
  const Components pieces = label_components(draft.map.topology, walkable_cells(draft.map));
  std::vector<int> ashore = pieces.areas;
  for (const Point p : bridges)
    if (pieces.labels[p] >= 0) --ashore[pieces.labels[p]];
  for (const Point p : bridges)
    if (pieces.labels[p] >= 0 && ashore[pieces.labels[p]] == 0) draft.fix(p, water);
}

}  // namespace

Options describe(FillOptions& options) {
  return with_brush(options.brush, {number_option("chance", options.chance, 0, 100, "The percentage of cells painted"),
                                    text_option("near", options.near, "TILES", "Only beside one of these tiles")});
}

void fill_tiles(Draft& draft, const FillOptions& options) {
  check_brush_step(options);
  const Stroke stroke(draft, options.brush);
  const std::string near = tiles_named(draft.map.legend, options.near);
  const Layer<Tile> before = near.empty() ? Layer<Tile>() : draft.map.tiles;
  const auto attracts = [&](Point p) { return near.contains(before[p]); };
  for_each_point(draft.size(), [&](Point p) {
    if (!near.empty() && std::ranges::none_of(draft.map.topology.neighbours(p), attracts)) return;
    if (options.chance == 100 || draft.rng.chance(options.chance)) stroke.paint(p);
  });
}

Options describe(BorderOptions& options) {
  return with_brush(options.brush, {number_option("width", options.width, 1, max_side, "In tiles")});
}

void lay_border(Draft& draft, const BorderOptions& options) {
  check_brush_step(options);
  const Stroke stroke(draft, options.brush);
  const Rect inside = Rect{0, 0, draft.size().width, draft.size().height}.grown(-options.width);
  for_each_point(draft.size(), [&](Point p) {
    if (!inside.contains(p)) stroke.paint(p);
  });
}

Options describe(PatchesOptions& options) {
  return with_brush(options.brush,
                    {number_option("share", options.share, 0, 100, "The percentage of the map within a patch"),
                     number_option("scale", options.scale, 2, 4096, "The width of the largest patches, in tiles")});
}

void lay_patches(Draft& draft, const PatchesOptions& options) {
  check_brush_step(options);
  const Stroke stroke(draft, options.brush);
  const Field field =
      noise_field(draft_noise(draft, options.scale, 3), {0, 0, draft.size().width, draft.size().height});
  const int level = level_at_share(field, options.share);
  for_each_point(draft.size(), [&](Point p) {
    if (field[p] < level) stroke.paint(p);
  });
}

Options describe(RiverOptions& options) {
  return with_brush(options.brush,
                    {number_option("width", options.width, 1, 256, "In tiles"),
                     flag_option("down", options.down, "Run from top to bottom, not from side to side"),
                     text_option("bridges", options.bridges, "TILES", "The tiles that become bridges over it")});
}

void lay_river(Draft& draft, const RiverOptions& options) {
  check_brush_step(options);
  const Stroke stroke(draft, options.brush);
  const std::string bridged = tiles_named(draft.map.legend, options.bridges);
  const auto turned = [&](Point p) { return options.down ? p : Point{p.y, p.x}; };
  const Point far = turned({draft.size().width, draft.size().height});
  const Point strip = turned({1, far.y});
  const Field bends = noise_field(draft_noise(draft, std::max(2, far.y / 2), 2), {0, 0, strip.x, strip.y});
  const int swing = std::min(far.x, far.y) / 2;
  const int middle = far.x / 2 + draft.rng.between(-far.x / 6, far.x / 6);
  const auto bank = [&](int along) {
    return middle + (bends[along] - field_top / 2) * swing / field_top - options.width / 2;
  };
  std::vector<Point> fixed_bridges;
  for (int along = 0; along < far.y; ++along) {
    // Each row reaches back to the last, so that the water is never broken.
    const int here = bank(along);
    const int before = bank(std::max(along - 1, 0));
    for (int across = std::min(here, before); across < std::max(here, before) + options.width; ++across) {
      auto p = draft.map.topology.locate(turned({across, along}));
      if (!p || draft.is_fixed(*p)) continue;
      const bool crossed = bridged.contains(draft.map.tiles[*p]);
      stroke.paint(*p, crossed ? tile::bridge : stroke.tile());
      if (crossed && draft.is_fixed(*p)) fixed_bridges.push_back(*p);
    }
  }
  if (!fixed_bridges.empty()) sink_stranded_bridges(draft, fixed_bridges, stroke.tile());
}

Options describe(StampOptions& options) {
  const auto read_at = [&options](std::string_view typed) {
    const auto parts = split_text(typed, ',');
    const auto x = parse_number<std::int16_t>(parts.front());
    const auto y = parse_number<std::int16_t>(parts.back());
    const bool centred = lowercase(trimmed(typed)) == "centre";
    if (!centred && (parts.size() != 2 || !x || !y))
      throw BadInput(fmt::format("at takes [x, y] or \"centre\", not '{}'", printable(typed)));
    options.at = x && y ? std::optional(Point{*x, *y}) : std::nullopt;
  };
  return {text_option("rows", options.rows, "TEXT", "A line to a row; a space leaves the map as it is"),
          {"at", "Its top left corner", "X,Y",
           [&options] { return options.at ? fmt::format("{},{}", options.at->x, options.at->y) : "centre"; }, read_at},
          flag_option("fixed", options.fixed, "Keep later steps off it"),
          text_option("room", options.room, "NAME", "List it among the map's rooms as this kind")};
}

void stamp_rows(Draft& draft, const StampOptions& options) {
  const std::vector<std::string_view> lines = stamp_lines(options.rows);
  if (lines.empty()) throw BadInput("the stamp is empty; give it rows = ''' ... '''");
  const Size size{static_cast<int>(std::ranges::max(lines, {}, &std::string_view::size).size()),
                  static_cast<int>(lines.size())};
  const Point at = options.at.value_or(draft.size().centre() - size.centre());
  if (!draft.size().contains(at) || !draft.size().contains(at + Point{size.width - 1, size.height - 1}))
    throw BadInput(fmt::format("a stamp of {}x{} at {},{} reaches outside the {}x{} map", size.width, size.height, at.x,
                               at.y, draft.size().width, draft.size().height));
  const Brush brush{"wall", "", options.fixed};
  const Stroke stroke(draft, brush);
  for_each_point(size, [&](Point p) {
    const std::string_view line = lines[p.y];
    if (p.x < std::ssize(line) && line[p.x] != ' ') stroke.paint(at + p, tile_named(draft.map.legend, {line[p.x]}));
  });
  const Rect bounds{at.x, at.y, size.width, size.height};
  if (!options.room.empty())
    draft.map.rooms.push_back({bounds.grown(std::min(size.width, size.height) > 2 ? -1 : 0), options.room});
}

}  // namespace mapgen
