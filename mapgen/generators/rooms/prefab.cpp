#include "mapgen/generators/prefab.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "mapgen/core/text.hpp"
#include "mapgen/generators/rooms/plan.hpp"
#include "mapgen/spatial/components.hpp"

namespace mapgen {
namespace {

constexpr std::array<Point, 4> prefab_sides{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};

bool on_prefab_outline(const Prefab& prefab, Point p) {
  return std::ranges::any_of(prefab_sides, [&](Point side) { return prefab.at(p + side) == tile::nothing; });
}

/// The way out from a door on the outline, if the room lies right behind it and nothing stands before it.
std::optional<Point> way_out_of_prefab(const Prefab& prefab, const Legend& legend, Point door) {
  const Size size = prefab.size();
  for (const Point side : prefab_sides) {
    Point p = door + side;
    while (size.contains(p) && prefab.at(p) == tile::nothing) p = p + side;
    if (!size.contains(p) && legend.walkable(prefab.at(door - side)) && !on_prefab_outline(prefab, door - side))
      return side;
  }
  return std::nullopt;
}

Legend prefab_legend(const Prefab& prefab) {
  Legend legend;
  for (const TileKind& kind : prefab.tiles) legend.define(kind);
  return legend;
}

std::optional<std::string> prefab_cell_fault(const Prefab& prefab, const Legend& legend, Point p) {
  const Tile drawn = prefab.at(p);
  if (legend.find(drawn) == nullptr)
    return fmt::format("'{}' has no meaning; define it as a tile", printable({&drawn, 1}));
  if (drawn == tile::entrance || drawn == tile::exit) return "stairs are placed by the generator; take them out";
  if (!legend.walkable(drawn) || !on_prefab_outline(prefab, p)) return std::nullopt;
  if (drawn != prefab.door) return fmt::format("the outline is open; close it with a wall or a '{}'", prefab.door);
  if (!way_out_of_prefab(prefab, legend, p)) return "a door needs floor behind it and a straight way out; move it";
  return std::nullopt;
}

std::optional<std::string> prefab_drawing_fault(const Prefab& prefab) {
  const Size size = prefab.size();
  if (std::min(size.width, size.height) < 3 || std::max(size.width, size.height) > max_prefab_side)
    return fmt::format("it is {}x{}; each side takes 3 to {}", size.width, size.height, max_prefab_side);
  if (prefab.doorways < 1) return "it needs 1 or more doorways";
  const Legend legend = prefab_legend(prefab);
  for (const TileKind& kind : Legend().kinds())
    if (legend.walkable(kind.tile) != kind.walkable)
      return fmt::format("'{}' is the standard {}; use another character", kind.tile, kind.name);

  BitGrid inside(size);
  for (int y = 0; y < size.height; ++y)
    for (int x = 0; x < size.width; ++x) {
      const Point p{x, y};
      if (const auto fault = prefab_cell_fault(prefab, legend, p))
        return fmt::format("row {}, column {}: {}", y + 1, x + 1, *fault);
      if (legend.walkable(prefab.at(p)) && !on_prefab_outline(prefab, p)) inside.set(p);
    }
  if (room_plan::door_places(prefab).empty())
    return fmt::format("it has no way in; put a '{}' in its outer wall", prefab.door);
  if (const int pieces = count_components({size}, inside); pieces != 1)
    return fmt::format("its floor is in {} pieces; join them", pieces);
  return std::nullopt;
}

}  // namespace

Size Prefab::size() const {
  std::size_t width = 0;
  for (const std::string& row : rows) width = std::max(width, row.size());
  return {static_cast<int>(width), static_cast<int>(rows.size())};
}

Tile Prefab::at(Point p) const {
  const bool drawn = p.y >= 0 && p.y < std::ssize(rows) && p.x >= 0 && p.x < std::ssize(rows[p.y]);
  return drawn ? rows[p.y][p.x] : tile::nothing;
}

std::optional<std::string> prefab_fault(const Prefab& prefab) {
  const auto fault = prefab_drawing_fault(prefab);
  if (!fault) return std::nullopt;
  return fmt::format("the prefab '{}': {}", printable(prefab.name), *fault);
}

Point prefab_point(const Room& room, Point in_text) {
  const Rect outline = room.bounds.grown(1);
  Size size = room.orientation % 2 == 0 ? outline.size() : Size{outline.height, outline.width};
  Point p = in_text;
  if (room.orientation >= 4) p.x = size.width - 1 - p.x;
  for (int turn = 0; turn < room.orientation % 4; ++turn) {
    p = {size.height - 1 - p.y, p.x};
    size = {size.height, size.width};
  }
  return p + Point{outline.x, outline.y};
}

std::vector<room_plan::DoorPlace> room_plan::door_places(const Prefab& prefab) {
  const Legend legend = prefab_legend(prefab);
  std::vector<DoorPlace> places;
  for_each_point(prefab.size(), [&](Point p) {
    if (prefab.at(p) != prefab.door || !legend.walkable(prefab.door)) return;
    if (const auto outward = way_out_of_prefab(prefab, legend, p)) places.push_back({p, *outward});
  });
  return places;
}

}  // namespace mapgen
