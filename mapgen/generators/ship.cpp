#include "mapgen/generators/ship.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "mapgen/core/repainting.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/generators/brushes.hpp"
#include "mapgen/generators/rooms/plan.hpp"

namespace mapgen {
namespace ship_works {
namespace {

using room_plan::Plan;
using room_plan::Shape;

constexpr Size least_size{46, 21};
/// Columns behind the stern, for the exhaust.
constexpr int stern = 4;

/// A use for a room. Its drawing, with '/' between rows, repeats to fill the floor.
struct Fitting {
  std::string_view kind;
  std::string_view drawing;
};

struct KeyRoom {
  Fitting fitting;
  Size cells;
  Shape shape;
};

constexpr KeyRoom engine_room{{"engine room",
                               "......./"
                               "MMMM.c./"
                               "MMMM.../"
                               "......./"
                               "......./"
                               "......./"
                               "MMMM.../"
                               "MMMM.c./"
                               "......."},
                              {4, 5},
                              Shape::rectangle};
constexpr KeyRoom reactor{{"reactor",
                           "........./"
                           "........./"
                           "..c...c../"
                           "....@..../"
                           "...@@@.../"
                           "....@..../"
                           "..c...c../"
                           "........./"
                           "........."},
                          {5, 5},
                          Shape::round};
constexpr KeyRoom bridge{{"bridge",
                          ".c.c.cc/"
                          "......c/"
                          "......c/"
                          "......c/"
                          ".c.c.cc"},
                         {4, 3},
                         Shape::rectangle};

constexpr std::array<Fitting, 5> cabin_fittings{{
    {"quarters", "b./../b./../b."},
    {"cargo hold", "xx.x../x...../...xx./x..xx./xx...."},
    {"garden", "\"\"/../\"\"/../\"\""},
    {"mess", "..../.tt./..../.tt./...."},
    {"sickbay", "bc./.../.../.../bc."},
}};

std::span<const TileKind> tile_kinds() {
  static const std::vector<TileKind> kinds{
      {tile::wall, "wall", false, rgb(0x39445a)},
      {tile::floor, "floor", true, rgb(0xc3ccd6)},
      {tile::door, "door", true, rgb(0xf0b23c)},
      {ship_tile::hull, "hull", false, rgb(0x8492aa)},
      {ship_tile::window, "window", false, rgb(0x86dcf5)},
      {ship_tile::duct, "duct", true, rgb(0x4f9c9a)},
      {ship_tile::machine, "machine", false, rgb(0xb5603c)},
      {ship_tile::core, "reactor core", false, rgb(0x8a5cf0)},
      {ship_tile::console, "console", false, rgb(0x3583d6)},
      {ship_tile::crate, "crate", false, rgb(0xa67f4a)},
      {ship_tile::bunk, "bunk", false, rgb(0x7d7fb8)},
      {ship_tile::table, "table", false, rgb(0x7f8a98)},
      {ship_tile::plant, "plant bed", true, rgb(0x62b061)},
      {ship_tile::flame, "exhaust", false, rgb(0xff8a3c)},
      {ship_tile::star, "star", false, rgb(0x5c5a78)},
  };
  return kinds;
}

/// The ship's outline, which is the same above and below its keel.
struct Hull {
  /// The row of tiles, and of the plan's cells, down the middle.
  int keel = 0;
  int keel_cell = 0;
  /// For each column, how many rows the ship reaches from the keel; -1 where there is no ship.
  std::vector<int> reach;

  /// Whether the ship holds everything within `margin` of the tile.
  bool holds(Point p, int margin) const {
    if (p.x < margin || p.x + margin >= std::ssize(reach)) return false;
    return std::abs(p.y - keel) + margin <= *std::min_element(&reach[p.x - margin], &reach[p.x + margin] + 1);
  }
};

Hull shape_hull(Size size, Rng& rng) {
  // Percentages of the length and of the beam, from the stern: a winged cruiser, an arrowhead, a hammerhead.
  using Outline = std::array<Point, 7>;
  constexpr std::array<Outline, 3> outlines{{
      {{{0, 75}, {7, 100}, {30, 100}, {42, 68}, {60, 80}, {76, 76}, {100, 28}}},
      {{{0, 88}, {4, 100}, {28, 100}, {48, 88}, {66, 70}, {84, 52}, {100, 22}}},
      {{{0, 72}, {6, 94}, {28, 94}, {38, 68}, {54, 100}, {76, 100}, {100, 42}}},
  }};
  Outline outline = rng.pick(outlines);
  for (std::size_t i = 2; i + 1 < outline.size(); ++i) outline[i].x += rng.between(-3, 3);

  const int keel_cell = (size.height - 1) / 4;
  Hull hull{1 + 2 * keel_cell, keel_cell, std::vector<int>(size.width, -1)};
  const int length = size.width - stern - 2;
  const std::int64_t beam = std::min({hull.keel, size.height - 1 - hull.keel - size.height / 40, length * 2 / 5});
  std::size_t next = 1;
  for (int x = 0; x <= length; ++x) {
    while (outline[next].x * length < 100 * x) ++next;
    const Point a = outline[next - 1];
    const Point b = outline[next];
    const std::int64_t run = std::int64_t{b.x - a.x} * length;
    const auto rows = static_cast<int>(beam * (a.y * run + (b.y - a.y) * (100 * x - a.x * length)) / (100 * run));
    // Wide enough for the key rooms, until the nose closes.
    hull.reach[stern + x] = std::min(std::max(rows, 6), 1 + (length - x) * 3 / 2);
  }
  return hull;
}

void draw_hull(Draft& draft, const Hull& hull) {
  const int nose = draft.size().width - 6;
  for_each_point(draft.size(), [&](Point p) {
    if (hull.holds(p, 1)) return;
    const int from_keel = std::abs(p.y - hull.keel);
    Tile shown = Dice(draft.rng).chance(3) ? ship_tile::star : tile::nothing;
    if (hull.holds(p, 0)) shown = p.x >= nose && from_keel <= 4 ? ship_tile::window : ship_tile::hull;
    // Each jet is three rows wide, and longest in the middle.
    const int off_jet = std::abs(from_keel % 6 - 3);
    if (p.x < stern && p.x >= 2 * off_jet && from_keel / 6 * 6 + 4 <= hull.reach[stern]) shown = ship_tile::flame;
    draft.put(p, shown);
  });
  draft.show("shape the hull");
}

Plan plan_within(Draft& draft, const Hull& hull) {
  brushes::fill(draft, brushes::whole(draft), tile::wall);
  Plan plan = room_plan::survey(draft, 1);
  plan.inherited = true;
  for_each_point(plan.size(), [&](Point cell) {
    if (hull.holds({1 + 2 * cell.x, 1 + 2 * cell.y}, 2)) return;
    plan.taken.set(cell);
    plan.open.clear(cell);
  });
  return plan;
}

/// Puts the room on the keel, as near the wanted column of cells as it fits.
void place_key_room(Plan& plan, const Hull& hull, const KeyRoom& room, int wanted, std::vector<Fitting>& fittings) {
  std::optional<Rect> best;
  for (int x = 0; x + room.cells.width <= plan.size().width; ++x) {
    const Rect cells{x, hull.keel_cell - room.cells.height / 2, room.cells.width, room.cells.height};
    if (is_vacant(plan, cells) && (!best || std::abs(x - wanted) < std::abs(best->x - wanted))) best = cells;
  }
  if (!best) return;
  add_chamber(plan, {*best, room.shape});
  fittings.push_back(room.fitting);
}

/// In mirrored pairs, each with a column left beside it for ducts.
void place_cabins(Draft& draft, Plan& plan, const Hull& hull, int density, std::vector<Fitting>& fittings) {
  std::size_t next_fitting = draft.rng.below(cabin_fittings.size());
  const auto attempts = std::int64_t{draft.size().area()} * density / 1000;
  for (std::int64_t i = 0; i < attempts; ++i) {
    Dice dice(draft.rng);
    // The larger sizes have the first choice.
    const int width = dice.between(3, i < attempts / 2 ? 5 : 4);
    const int height = i < attempts / 4 ? 3 : dice.between(2, 3);
    const int x = dice.between(1, plan.size().width - width - 1);
    const Rect port{x, dice.below(hull.keel_cell - height + 1), width, height};
    const Rect starboard{x, 2 * hull.keel_cell + 1 - port.bottom(), width, height};
    if (!is_vacant(plan, port) || !is_vacant(plan, starboard)) continue;
    for (const Rect cells : {port, starboard}) {
      add_chamber(plan, {cells});
      reserve(plan, {cells.x - 1, cells.y, cells.width + 2, cells.height});
      fittings.push_back(cabin_fittings[next_fitting++ % cabin_fittings.size()]);
    }
    show_plan(draft, plan, "place a pair of cabins");
  }
}

void fit_out(Draft& draft, Rect floor, const Fitting& fitting) {
  const auto rows = split_text(fitting.drawing, '/');
  for_each_point(floor.size(), [&](Point p) {
    const std::string_view row = rows[p.y % rows.size()];
    const Tile thing = row[p.x % row.size()];
    if (thing != tile::floor) brushes::furnish(draft, p + Point{floor.x, floor.y}, tile::floor, thing);
  });
  draft.map.rooms.push_back({floor, std::string(fitting.kind)});
  if (fitting.kind == engine_room.fitting.kind)
    brushes::suggest_stairs(draft, "entrance", floor.centre(), tile::entrance);
  if (fitting.kind == bridge.fitting.kind) brushes::suggest_stairs(draft, "exit", floor.centre(), tile::exit);
}

void build(Draft& draft, const ShipOptions& options) {
  const TileLoan loan = start_repainting(draft, tile_kinds());
  const Hull hull = shape_hull(draft.size(), draft.rng);
  Plan plan = plan_within(draft, hull);
  draw_hull(draft, hull);

  std::vector<Fitting> fittings;
  place_key_room(plan, hull, engine_room, 0, fittings);
  place_key_room(plan, hull, reactor, plan.size().width / 2 - 3 + draft.rng.between(0, 1), fittings);
  place_key_room(plan, hull, bridge, plan.size().width, fittings);
  show_plan(draft, plan, "place the key rooms");
  place_cabins(draft, plan, hull, options.cabins, fittings);

  RoomsOptions ducts;
  ducts.loops = options.loops;
  ducts.doors = 100;
  connect(draft, plan, ducts);
  if (!plan.chambers.empty()) remove_dead_ends(draft, plan, all_dead_ends);
  paint(draft, plan);
  for (std::size_t i = 0; i < fittings.size(); ++i) fit_out(draft, plan.tiles(plan.chambers[i].cells), fittings[i]);
  draft.show("fit out the rooms");
  if (!draft.fixed.empty()) join_components(draft);
}

}  // namespace
}  // namespace ship_works

Options describe(ShipOptions& options) {
  return {
      size_option(options.size, ship_works::least_size, brushes::largest_map, "In tiles"),
      number_option("cabins", options.cabins, 0, 1000, "Tries at placing a pair of cabins, for each thousand tiles"),
      number_option("loops", options.loops, 0, 100, "Percentage of rooms with a hatch more than they need"),
  };
}

void carve_ship(Draft& draft, const ShipOptions& options) {
  check_options(options);
  brushes::require_plain_draft(draft, "ship", ship_works::least_size);
  ship_works::build(draft, options);
}

Map ship(const Seed& seed, const ShipOptions& options, Watcher watcher) {
  return brushes::generate("ship", carve_ship, seed, options, std::move(watcher));
}

}  // namespace mapgen
