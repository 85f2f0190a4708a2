#include "game/floors/vaults.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/floors/build.hpp"
#include "mapgen/generators/prefab.hpp"

namespace underweave {
namespace {

constexpr int vault_site_tries = 300;
/// Of this many places that are free, the one whose doors are handiest is taken.
constexpr int vault_site_choices = 6;

template <class Accept>
bool draws_any(const VaultDef& vault, Accept&& accept) {
  return std::ranges::any_of(vault.drawing.rows,
                             [&](const std::string& row) { return std::ranges::any_of(row, accept); });
}

bool is_arena(const VaultDef& vault) {
  return std::ranges::any_of(vault.drawing.rows, [](const std::string& row) { return row.contains('>'); });
}

bool has_chasm(const Site& site, const VaultDef& vault) {
  return draws_any(vault, [&](char tile) {
    const Spot* spot = spot_for(site.content, site.def, vault, tile);
    if (spot == nullptr || !spot->terrain) return false;
    const auto is_chasm = [&](TerrainId id) { return id && site.content[id].is(TerrainFlag::chasm); };
    const auto opens_one = [&](const Ability& ability) {
      return std::ranges::any_of(ability.effects, is_chasm, &Effect::terrain);
    };
    return is_chasm(spot->terrain) || std::ranges::any_of(site.content[spot->terrain].abilities, opens_one);
  });
}

bool belongs_on(const VaultDef& vault, const FloorDef& floor, int depth) {
  return vault.weight > 0 && vault.depths.contains(depth) && (vault.habitats.empty() || vault.habitats.has(floor.kind));
}

/// Calls `visit(Point on_map, Point in_text)` for each cell of a vault.
template <class Visit>
void for_each_vault_cell(const Content& content, const VaultSite& vault, Visit&& visit) {
  const Drawing& drawing = content[vault.id].drawing;
  mapgen::for_each_point(drawing.size(), [&](Point p) {
    if (drawing.at(p) != ' ') visit(mapgen::prefab_point(vault.room, p), p);
  });
}

bool is_untouched(const mapgen::Draft& draft, mapgen::Rect area) {
  for (int y = area.y; y < area.bottom(); ++y)
    for (int x = area.x; x < area.right(); ++x)
      if (draft.map.walkable({x, y})) return false;
  const mapgen::Rect margin = area.grown(1);
  for (int y = margin.y; y < margin.bottom(); ++y)
    for (int x = margin.x; x < margin.right(); ++x)
      if (draft.is_fixed({x, y})) return false;
  return true;
}

/// In the drawing.
std::vector<Point> doors_of(const Drawing& drawing) {
  constexpr std::array<Point, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
  std::vector<Point> doors;
  mapgen::for_each_point(drawing.size(), [&](Point p) {
    if (std::string_view(" #X").contains(drawing.at(p))) return;
    if (std::ranges::any_of(sides, [&](Point side) { return drawing.at(p + side) == ' '; })) doors.push_back(p);
  });
  return doors;
}

/// Higher the more open ground there is near its doors, and the further they are from the edge of the map.
int appeal_of(const mapgen::Map& map, const mapgen::Room& room, const std::vector<Point>& doors) {
  int appeal = 0;
  for (const Point in_text : doors) {
    const Point door = mapgen::prefab_point(room, in_text);
    mapgen::for_each_point(mapgen::Rect{door.x, door.y, 1, 1}.grown(4), [&](Point p) {
      appeal += !map.size().contains(p) ? 0 : map.walkable(p) ? 10 : 1;
    });
  }
  return appeal;
}

std::optional<mapgen::Room> find_vault_site(mapgen::Draft& draft, const VaultDef& vault) {
  std::optional<mapgen::Room> best;
  int best_appeal = -1;
  const std::vector<Point> doors = doors_of(vault.drawing);
  for (int tries = 0, found = 0; tries < vault_site_tries && found < vault_site_choices; ++tries) {
    // Vaults are drawn for cells that are taller than they are wide, so they are mirrored but never laid on their side.
    const int orientation = 2 * draft.rng.below(4);
    const Size size = vault.drawing.size();
    const Size slack{draft.size().width - size.width - 4, draft.size().height - size.height - 4};
    if (slack.width < 0 || slack.height < 0) break;
    const int x = 2 + draft.rng.between(0, slack.width);
    const mapgen::Rect area{x, 2 + draft.rng.between(0, slack.height), size.width, size.height};
    if (!is_untouched(draft, area)) continue;
    ++found;
    const mapgen::Room room{area.grown(-1), vault.name, orientation};
    if (const int appeal = appeal_of(draft.map, room, doors); appeal > best_appeal) {
      best_appeal = appeal;
      best = room;
    }
  }
  return best;
}

/// The shortest tunnel from a door to the open ground, through no vault.
bool dig_from(Site& site, Point door) {
  mapgen::Map& map = site.map;
  const mapgen::Rect within = mapgen::Rect{0, 0, map.size().width, map.size().height}.grown(-1);
  Layer<int> came_from(map.size(), -1);
  std::vector<Point> queue{door};
  for (std::size_t i = 0; i < queue.size(); ++i)
    for (const Point next : map.topology.neighbours(queue[i])) {
      if (came_from[next] >= 0 || site.vaulted[next] || !within.contains(next)) continue;
      came_from[next] = static_cast<int>(i);
      queue.push_back(next);
      if (!map.walkable(next)) continue;
      for (Point p = queue[i]; p != door; p = queue[came_from[p]]) {
        map.tiles[p] = map.tiles[p] == mapgen::tile::water ? mapgen::tile::bridge : mapgen::tile::corridor;
        for (const Point side : map.topology.around(p))
          if (map.tiles[side] == mapgen::tile::nothing) map.tiles[side] = mapgen::tile::wall;
      }
      return true;
    }
  return false;
}

}  // namespace

std::vector<VaultId> choose_vaults(Site& site, std::uint64_t seed, bool guarded) {
  const Content& content = site.content;
  const int depth = site.floor.depth;
  if (site.def.vaults.high == 0) return {};
  const auto order = floor_order(content, seed);
  std::vector<int> arenas;
  std::vector<int> others;
  for (const VaultDef& vault : content.vaults) {
    // The seed deals each vault to one of the floors that could hold it.
    std::vector<int> homes;
    for (int other = 1; other <= last_depth; ++other) {
      const FloorDef& floor = other == depth ? site.def : content[order[other - 1]];
      if (floor.vaults.high > 0 && belongs_on(vault, floor, other)) homes.push_back(other);
    }
    const bool dealt = !homes.empty() && Rng(seed).stream(vault.name).pick(homes) == depth;
    arenas.push_back(guarded && belongs_on(vault, site.def, depth) && is_arena(vault) ? vault.weight : 0);
    others.push_back(dealt && !is_arena(vault) && !(site.floor.bedrock && has_chasm(site, vault)) ? vault.weight : 0);
  }
  std::vector<VaultId> chosen;
  const auto draw = [&](std::vector<int>& weights) {
    if (std::ranges::none_of(weights, [](int weight) { return weight > 0; })) return;
    chosen.push_back({static_cast<std::uint16_t>(site.rng.weighted(weights))});
    weights[chosen.back().index] = 0;
  };
  draw(arenas);
  for (int count = site.def.vaults.roll(site.rng); count > 0; --count) draw(others);
  return chosen;
}

std::vector<VaultSite> reserve_vaults(const Content& content, const std::vector<VaultId>& vaults,
                                      mapgen::Draft& draft) {
  std::vector<VaultSite> sites;
  if (draft.map.topology.grid == mapgen::Grid::hex) return sites;
  for (const VaultId id : vaults)
    if (const auto room = find_vault_site(draft, content[id])) {
      sites.push_back({id, *room});
      for_each_vault_cell(content, sites.back(), [&](Point p, Point) { draft.fix(p, mapgen::tile::wall); });
    }
  return sites;
}

bool dig_to_vaults(Site& site, const std::vector<VaultSite>& vaults) {
  std::vector<Point> doors;
  for (const VaultSite& vault : vaults) {
    for_each_vault_cell(site.content, vault, [&](Point p, Point) { site.vaulted.set(p); });
    for (const Point door : doors_of(site.content[vault.id].drawing))
      doors.push_back(mapgen::prefab_point(vault.room, door));
  }
  return std::ranges::all_of(doors, [&](Point door) { return dig_from(site, door); });
}

void furnish_vault(Site& site, const VaultSite& vault) {
  const VaultDef& def = site.content[vault.id];
  Floor& floor = site.floor;
  const TerrainId ground = terrain_for(site.content, site.def, '.');
  site.begin_display();
  for_each_vault_cell(site.content, vault, [&](Point p, Point in_text) {
    const char tile = def.drawing.at(in_text);
    if (tile == '>') floor.terrain[std::exchange(floor.exit, p)] = ground;
    floor.terrain[p] = ground;
    floor.lit[p] = def.lit ? 1 : 0;
    put(site, p, *spot_for(site.content, site.def, def, tile));
  });
  floor.vaults.push_back(vault.id);
}

}  // namespace underweave
