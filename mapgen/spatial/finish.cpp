#include "mapgen/spatial/finish.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/flood.hpp"
#include "mapgen/spatial/lock_zones.hpp"
#include "mapgen/spatial/pieces.hpp"

namespace mapgen {
namespace {

/// A filled pocket becomes what lies west of it, so that an islet sinks and a hollow turns to rock.
Tile pocket_filling(const Draft& draft, Point p) {
  for (const Point beside : {p - Point{1, 0}, p - Point{0, 1}})
    if (draft.size().contains(beside) && !draft.is_fixed(beside) && !draft.map.walkable(beside))
      return draft.map.tiles[beside];
  return tile::wall;
}

/// Turns to rock the pools, pillars and furniture that only filled cells could get to, and forgets their rooms.
void bury_contents(Draft& draft, const BitGrid& filled) {
  Map& map = draft.map;
  BitGrid seen(map.size());
  std::vector<Point> heap;
  const auto gather = [&](Point p) {
    const bool rock = map.tiles[p] == tile::wall || map.tiles[p] == tile::nothing;
    if (seen[p] || (rock && !filled[p]) || draft.is_fixed(p)) return;
    seen.set(p);
    heap.push_back(p);
  };
  filled.for_each_set([&](Point first) {
    bool in_sight = false;
    heap.clear();
    gather(first);
    for (std::size_t i = 0; i < heap.size(); ++i)
      for (const Point next : map.topology.neighbours(heap[i]))
        map.walkable(next) ? void(in_sight = true) : gather(next);
    if (in_sight) return;
    for (const Point p : heap) map.tiles[p] = tile::wall;
  });
  std::erase_if(map.rooms, [&](const Room& room) {
    bool lost = false;
    bool kept = false;
    for_each_point(room.bounds, [&](Point p) {
      lost = lost || (map.topology.contains(p) && filled[p]);
      kept = kept || (map.topology.contains(p) && map.walkable(p));
    });
    return lost && !kept;
  });
}

/// Where stairs may go. Each kind is tried only if the one before offers nothing.
enum class StairGround : std::uint8_t { free_floor, free_walkable, walkable };
constexpr std::array stair_grounds{StairGround::free_floor, StairGround::free_walkable, StairGround::walkable};

bool suits_stairs(const Draft& draft, Point p, StairGround ground) {
  if (!draft.map.walkable(p) || (ground != StairGround::walkable && draft.is_fixed(p))) return false;
  if (ground == StairGround::free_floor && draft.map.tiles[p] != tile::floor) return false;
  return !std::ranges::contains(draft.map.markers, p, &Marker::at);
}

/// The outermost of a few cells drawn at random.
std::optional<Point> outlying_cell(Draft& draft, StairGround ground) {
  const Map& map = draft.map;
  const Size size = map.size();
  for (int round = 0; round < 8; ++round) {
    std::array<std::uint64_t, 20> words;
    draft.rng.fill(words);
    // Whether a cell is open is a coin toss, so choosing takes no branch: its worth stands above its place.
    std::uint64_t best = 0;
    for (const std::uint64_t word : words) {
      Dice dice(word);
      const int x = dice.below(size.width);
      const int y = dice.below(size.height);
      const Tile tile = map.tiles[{x, y}];
      const int open =
          static_cast<int>(ground == StairGround::free_floor ? tile == tile::floor : map.legend.walkable(tile));
      const Point out = Point{x, y} - size.centre();
      const std::uint64_t worth = static_cast<unsigned>((out.x * out.x + out.y * out.y + 1) * open);
      best = std::max(best, worth << 32 | static_cast<unsigned>(y << 16 | x));
    }
    const Point p{static_cast<int>(best & 0xffffU), static_cast<int>(best >> 16 & 0xffffU)};
    if (suits_stairs(draft, p, ground)) return p;
  }
  for (int cell = 0; cell < size.area(); ++cell)
    if (suits_stairs(draft, map.topology.point(cell), ground)) return map.topology.point(cell);
  return std::nullopt;
}

void put_stairs(Draft& draft, Stairs stairs, Point p) {
  draft.put(p, stairs.tile);
  draft.map.markers.push_back({std::string(stairs.name), p});
  draft.show(stairs.name, {&p, 1});
}

bool can_stand(const Map& map, Point p) { return map.topology.contains(p) && map.walkable(p); }

std::optional<std::string> stairs_fault(const Map& map, std::string_view name) {
  const auto at = map.marker(name);
  if (!at) return fmt::format("there is no {}", name);
  if (!can_stand(map, *at)) return fmt::format("the {} at {},{} is not on a walkable tile", name, at->x, at->y);
  return std::nullopt;
}

/// Returns whether it proved the map sound on the way, which saves a second search.
bool place_and_prove_stairs(Draft& draft) {
  Map& map = draft.map;
  map.markers.reserve(2);
  std::optional<Point> entrance = adopt_stairs(map, entrance_stairs);
  const std::optional<Point> exit = adopt_stairs(map, exit_stairs);
  for (const StairGround ground : stair_grounds) {
    if (entrance || exit) break;
    entrance = outlying_cell(draft, ground);
    if (entrance) put_stairs(draft, entrance_stairs, *entrance);
  }
  if (entrance.has_value() == exit.has_value()) return false;
  const Point known = entrance ? *entrance : *exit;
  if (!can_stand(map, known)) return false;
  for (const StairGround ground : stair_grounds) {
    const Flood reach = flood(map, known, [&draft, ground](Point p) { return suits_stairs(draft, p, ground); });
    if (!reach.farthest) continue;
    put_stairs(draft, entrance ? exit_stairs : entrance_stairs, *reach.farthest);
    return reach.complete && map.walkable(*reach.farthest);
  }
  return false;
}

std::string describe_break(const Map& map, Point entrance) {
  const Pieces pieces(map.topology, walkable_cells(map), map.cliffs);
  const int home = pieces.at(entrance);
  std::optional<Point> lost;
  pieces.for_each_run([&](int piece, int y, int begin, int) {
    if (piece != home && !lost) lost = Point{begin, y};
  });
  return fmt::format("the walkable tiles form {} pieces; there is no way from the entrance to {},{}", pieces.count(),
                     lost->x, lost->y);
}

}  // namespace

std::optional<Point> adopt_stairs(Map& map, Stairs stairs) {
  if (const auto at = map.marker(stairs.name)) return at;
  const std::size_t cell = std::string_view(map.tiles.cells().data(), map.tiles.cells().size()).find(stairs.tile);
  if (cell == std::string_view::npos) return std::nullopt;
  map.markers.push_back({std::string(stairs.name), map.topology.point(static_cast<int>(cell))});
  return map.markers.back().at;
}

void dig_tile(Map& map, Point p) { map.tiles[p] = map.tiles[p] == tile::water ? tile::bridge : tile::floor; }

void join_components(Draft& draft, int smallest_pocket, Tunnels tunnels) {
  Map& map = draft.map;
  BitGrid open = walkable_cells(map);
  BitGrid held = draft.fixed;
  for (const Marker& marker : map.markers) {
    if (!map.topology.contains(marker.at)) continue;
    if (held.empty()) held = BitGrid(map.size());
    held.set(marker.at);
  }
  BitGrid painted = open;
  const auto paint_tunnel = [&](std::span<const Point> cells) {
    for (const Point p : cells) {
      if (!painted[p]) dig_tile(map, p);
      painted.set(p);
    }
    draft.show("tunnel", cells);
  };
  join_cells(map.topology, open, {smallest_pocket, tunnels, &held, &map.cliffs, std::cref(paint_tunnel)}, draft.rng);
  const BitGrid filled = without(std::move(painted), open);
  filled.for_each_set([&](Point p) { map.tiles[p] = pocket_filling(draft, p); });
  if (map.heights.empty() && filled.count() > 0) bury_contents(draft, filled);
  draft.show("joined");
}

void rejoin_along(Draft& draft, const BitGrid& ways) {
  Map& map = draft.map;
  const auto entrance = map.marker("entrance");
  if (!entrance || !can_stand(map, *entrance)) return;
  const BitGrid walkable = walkable_cells(map);
  const BitGrid blocked = without(without(ways, walkable), draft.fixed);
  if (blocked.count() == 0) return;
  const Pieces reach(map.topology, inverted(without(inverted(walkable), blocked)), map.cliffs);
  BitGrid open = walkable;
  walkable.for_each_set([&](Point p) {
    if (reach.at(p) != reach.at(*entrance)) open.clear(p);
  });
  const BitGrid held = inverted(blocked);
  const auto paint_tunnel = [&](std::span<const Point> cells) {
    for (const Point p : cells)
      if (!map.walkable(p)) dig_tile(map, p);
    draft.show("reopen a way", cells);
  };
  join_cells(map.topology, open, {0, Tunnels::straight, &held, &map.cliffs, std::cref(paint_tunnel)}, draft.rng);
}

void place_stairs(Draft& draft) { place_and_prove_stairs(draft); }

std::optional<std::string> dungeon_fault(const Map& map) {
  for (const char* name : {"entrance", "exit"})
    if (auto fault = stairs_fault(map, name)) return fault;
  const Point entrance = *map.marker("entrance");
  if (entrance == map.marker("exit")) return "the entrance and the exit are on the same tile";
  if (!flood(map, entrance, [](Point) { return true; }).complete) return describe_break(map, entrance);
  if (const auto fault = lock_fault(map)) return fault->what;
  return std::nullopt;
}

void require_floor_for_stairs(const Draft& draft) {
  const BitGrid open = walkable_cells(draft.map);
  if (open.count() >= 2) return;
  open.for_each_set([&](Point p) {
    if (draft.is_fixed(p))
      throw BadInput(
          fmt::format("no floor reaches the fixed cell at {},{}; dig some, and leave a way to that cell "
                      "which is neither fixed nor on the map's edge",
                      p.x, p.y));
  });
  throw BadInput(
      "there is no floor for two stairs; dig some first, fix fewer cells, or set dungeon = false in a recipe");
}

Map finish_dungeon(Draft&& draft) {
  if (place_and_prove_stairs(draft) && !lock_fault(draft.map)) return std::move(draft.map);
  if (const auto fault = dungeon_fault(draft.map)) {
    if (!draft.fixed.empty()) require_floor_for_stairs(draft);
    throw Failure(fmt::format("the {} map of seed {} is broken: {}", printable(draft.map.generator),
                              printable(draft.map.seed.text), *fault));
  }
  return std::move(draft.map);
}

}  // namespace mapgen
