#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "mapgen/core/error.hpp"
#include "mapgen/core/repainting.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/generators/terrain/bands.hpp"
#include "mapgen/generators/world.hpp"
#include "mapgen/generators/world/ground.hpp"
#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/joining.hpp"

namespace mapgen::endless {
namespace {

constexpr int farthest = 2'000'000'000;
constexpr int chunk_bits = 7;
static_assert(1 << chunk_bits == chunk_side);

/// The chunk within the ground that is drawn for it, which has one more cell all round.
constexpr Rect inner{1, 1, chunk_side, chunk_side};

// Joining a chunk on its own opens cells near its border, and filling pockets closes some. These sizes balance the
// two, so that the rows along a border are as open as any.
constexpr int cave_pocket = 5;
constexpr int dungeon_pocket = 6;
constexpr int terrain_pocket = 12;

constexpr TerrainLevels world_levels{27'000, 41'500};

Rect ground_window(Point chunk) {
  return Rect{chunk.x * chunk_side, chunk.y * chunk_side, chunk_side, chunk_side}.grown(1);
}

constexpr std::array<Point, 4> outwards{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

Point edge_cell(Point outward, int along) {
  const int edge = outward.x + outward.y > 0 ? chunk_side - 1 : 0;
  return outward.x != 0 ? Point{edge, along % chunk_side} : Point{along % chunk_side, edge};
}

/// One cell on each edge that stays open, facing the neighbour's. Both chunks see the same ground along the edge, so
/// both choose the same place: one where the ground is open on either side, if there is any.
BitGrid gates(std::uint64_t seed, Point chunk, const BitGrid& ground) {
  BitGrid cells(inner.size());
  for (const Point outward : outwards) {
    const int start = static_cast<int>(hash_at(~seed, chunk + chunk + outward) % chunk_side);
    int along = start;
    for (; along < start + chunk_side; ++along)
      if (const Point p = edge_cell(outward, along) + Point{inner.x, inner.y}; ground[p] && ground[p + outward]) break;
    cells.set(edge_cell(outward, along));
  }
  return cells;
}

/// A chunk's share of the ground, with its gates open.
struct Plan {
  Plan(std::uint64_t seed, Point chunk, const BitGrid& ground)
      : held(gates(seed, chunk, ground)), open(cropped(ground, inner)) {
    copy_cells(open, held, held);
  }

  BitGrid held;
  BitGrid open;
};

template <class T>
Layer<T> inner_part(const Layer<T>& ground) {
  Layer<T> part(inner.size());
  for (int y = 0; y < chunk_side; ++y) std::copy_n(&ground[{inner.x, inner.y + y}], chunk_side, part.row(y).begin());
  return part;
}

/// Joins the plan's open cells, and calls `paint` with the result; for a watcher, before and on the way too.
template <class Paint>
void join_plan(Draft& draft, Plan& plan, int pocket, Tunnels tunnels, const Paint& paint) {
  Joining joining{pocket, tunnels, &plan.held};
  if (draft.watched()) {
    paint(plan.open);
    draft.show("the bare ground");
    joining.on_tunnel = [&](std::span<const Point> cells) {
      paint(plan.open);
      draft.show("tunnel", cells);
    };
  }
  join_cells(draft.map.topology, plan.open, joining, draft.rng);
  paint(plan.open);
}

void carve_cave_chunk(Draft& draft, std::uint64_t seed, Point chunk) {
  Plan plan(seed, chunk, cave_ground(seed, ground_window(chunk)));
  join_plan(draft, plan, cave_pocket, Tunnels::winding,
            [&](const BitGrid& open) { paint_cells(draft, open, tile::floor, tile::wall); });
}

void carve_dungeon_chunk(Draft& draft, std::uint64_t seed, Point chunk) {
  const Layer<Tile> ground = dungeon_ground(seed, ground_window(chunk));
  Plan plan(seed, chunk, cells_where(ground, [](Tile tile) { return tile != tile::wall; }));
  join_plan(draft, plan, dungeon_pocket, Tunnels::straight, [&](const BitGrid& open) {
    draft.map.tiles.fill(tile::wall);
    open.for_each_set([&](Point p) {
      const Tile drawn = ground[p + Point{inner.x, inner.y}];
      draft.map.tiles[p] = drawn == tile::wall ? tile::corridor : drawn;
    });
  });
}

void carve_terrain_chunk(Draft& draft, std::uint64_t seed, Point chunk) {
  const TileLoan loan(draft.map, terrain_kinds());
  const Field ground = noise_field({seed, 40}, ground_window(chunk));
  Plan plan(seed, chunk, valley_cells(ground, world_levels));
  Field heights = inner_part(ground);
  if (draft.watched()) {
    paint_terrain(draft, heights, world_levels, plan.open);
    draft.show("the bare ground");
  }
  join_terrain(draft, heights, world_levels, std::move(plan.open), terrain_pocket, plan.held);
}

Option position_option(Point& at) {
  const auto set = [&at](std::string_view typed) {
    const auto parts = split_text(typed, ',');
    const auto x = parse_number<std::int64_t>(parts.front());
    const auto y = parse_number<std::int64_t>(parts.back());
    if (parts.size() != 2 || !x || !y || std::min(*x, *y) < -farthest || std::max(*x, *y) > farthest)
      throw BadInput(fmt::format("at takes a column and a row from -{0} to {0}, as in -300,64, not '{1}'", farthest,
                                 printable(typed)));
    at = {static_cast<int>(*x), static_cast<int>(*y)};
  };
  return {"at", "The window's top left tile; either number may be negative", "X,Y",
          [&at] { return fmt::format("{},{}", at.x, at.y); }, set};
}

/// `corner` is where the chunk's top left tile falls in the draft.
void copy_chunk(Draft& draft, const Map& chunk, Point corner) {
  Map& map = draft.map;
  const int left = std::max(corner.x, 0);
  const int count = std::min(corner.x + chunk_side, map.size().width) - left;
  if (!chunk.heights.empty() && map.heights.empty()) map.heights.reset(map.size());
  for (int y = std::max(corner.y, 0); y < std::min(corner.y + chunk_side, map.size().height); ++y) {
    const Point first{left, y};
    if (!chunk.heights.empty()) std::copy_n(&chunk.heights[first - corner], count, &map.heights[first]);
    if (draft.fixed.empty())
      std::copy_n(&chunk.tiles[first - corner], count, &map.tiles[first]);
    else
      for_each_point(Rect{left, y, count, 1}, [&](Point p) { draft.put(p, chunk.tiles[p - corner]); });
  }
}

/// Shows the steps of the chunk at `corner` in the draft, but for those that happen outside it.
Watcher chunk_watcher(Draft& draft, Point corner) {
  if (!draft.watched()) return {};
  return [&draft, corner](const Frame& frame) {
    std::vector<Point> focus;
    for (const Point p : frame.focus)
      if (draft.size().contains(p + corner)) focus.push_back(p + corner);
    if (focus.empty() && !frame.focus.empty()) return;
    copy_chunk(draft, frame.map, corner);
    draft.show(frame.caption, focus);
  };
}

}  // namespace
}  // namespace mapgen::endless

namespace mapgen {

Options describe(WorldOptions& options) {
  return {size_option(options.size, {1, 1}, {16'384, 16'384}, "Width and height of the window in tiles"),
          endless::position_option(options.at),
          choice_option("kind", options.kind, {"caves", "dungeons", "terrain"}, "What the world is made of")};
}

Map world_chunk(const Seed& seed, WorldKind kind, Point chunk, Watcher watcher) {
  constexpr int last = (endless::farthest + max_side) / chunk_side + 1;
  if (std::min(chunk.x, chunk.y) < -last || std::max(chunk.x, chunk.y) > last)
    throw BadInput(fmt::format("a chunk's position takes -{0} to {0}, not {1},{2}", last, chunk.x, chunk.y));
  Draft draft({{chunk_side, chunk_side}}, seed);
  draft.map.generator = "world";
  draft.watcher = std::move(watcher);
  const std::uint64_t ground_seed = draft.rng();
  draft.rng = Rng(endless::hash_at(seed.value, chunk));
  switch (kind) {
    case WorldKind::caves: endless::carve_cave_chunk(draft, ground_seed, chunk); break;
    case WorldKind::dungeons: endless::carve_dungeon_chunk(draft, ground_seed, chunk); break;
    case WorldKind::terrain: endless::carve_terrain_chunk(draft, ground_seed, chunk); break;
  }
  if (count_components(draft.map.topology, walkable_cells(draft.map)) != 1)
    throw Failure(fmt::format("chunk {},{} of the world of seed {} is broken", chunk.x, chunk.y, printable(seed.text)));
  return std::move(draft.map);
}

void carve_world(Draft& draft, const WorldOptions& options) {
  check_options(options);
  if (draft.map.topology.grid != Grid::square || draft.map.topology.wrap)
    throw BadInput("an endless world needs square cells and no wrapping");
  constexpr int bits = endless::chunk_bits;
  const Point at = options.at;
  const TileLoan loan =
      start_repainting(draft, options.kind == WorldKind::terrain ? terrain_kinds() : std::span<const TileKind>());
  for (int y = at.y >> bits; y <= (at.y + draft.size().height - 1) >> bits; ++y)
    for (int x = at.x >> bits; x <= (at.x + draft.size().width - 1) >> bits; ++x) {
      const Point corner = Point{x * chunk_side, y * chunk_side} - at;
      const Map chunk = world_chunk(draft.map.seed, options.kind, {x, y}, endless::chunk_watcher(draft, corner));
      endless::copy_chunk(draft, chunk, corner);
      if (draft.watched()) draft.show(fmt::format("chunk {},{}", x, y));
    }
}

std::optional<std::string> world_fault(const Map& map, const WorldOptions& options) {
  const Point chunk{options.at.x >> endless::chunk_bits, options.at.y >> endless::chunk_bits};
  const Map own = world_chunk(map.seed, options.kind, chunk);
  const Topology glued{own.size(), Grid::square, true};
  for (const Point outward : endless::outwards) {
    const Map other = world_chunk(map.seed, options.kind, chunk + outward);
    bool passable = false;
    for (int along = 0; along < chunk_side && !passable; ++along) {
      const Point p = endless::edge_cell(outward, along);
      passable = own.walkable(p) && other.walkable(*glued.locate(p + outward));
    }
    if (!passable)
      return fmt::format("there is no way from chunk {},{} to chunk {},{}", chunk.x, chunk.y, chunk.x + outward.x,
                         chunk.y + outward.y);
  }
  return std::nullopt;
}

Map world(const Seed& seed, const WorldOptions& options, Watcher watcher) {
  check_options(options);
  Draft draft({options.size}, seed);
  draft.map.generator = "world";
  draft.watcher = std::move(watcher);
  carve_world(draft, options);
  return std::move(draft.map);
}

}  // namespace mapgen
