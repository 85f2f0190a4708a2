#include "mapgen/pictures/tile_forms.hpp"

#include <algorithm>
#include <bitset>
#include <tuple>

#include "mapgen/export/text.hpp"

namespace mapgen::pictures {
namespace {

struct Spread {
  double cells = 0;
  double like_neighbours = 0;
  double height = 0;
  int lowest = 255;
  int highest = 0;
};

/// How the things of one kind stand. The lists have a place for each kind of tile.
struct Standing {
  int things = 0;
  int inset = 0;
  /// How many of them have that tile around them, and how many sides they share with it.
  std::vector<int> near;
  std::vector<int> sides;
};

Form form_of(const Map& map, const TileKind& kind, const Spread& spread, bool has_ways) {
  const auto among = [&](std::initializer_list<Tile> tiles) { return std::ranges::contains(tiles, kind.tile); };
  const Role role = role_of(kind);
  // Roads and rivers wider than a tile are grounds.
  if (role == Role::way && spread.like_neighbours < 2.6 * spread.cells) return Form::way;
  if (among({tile::wall, tile::nothing})) return Form::rock;
  if (among({tile::door, tile::entrance, tile::exit}) || role == Role::ore || role == Role::settlement)
    return Form::thing;
  if (among({tile::bridge}) && has_ways && !map.heights.empty()) return Form::thing;
  if (among({tile::floor, tile::corridor, tile::water, tile::bridge}) || !map.heights.empty()) return Form::ground;
  return spread.like_neighbours < 1.4 * spread.cells ? Form::thing : Form::ground;
}

/// Masonry runs in straight lines, where rock and coasts turn at every few tiles.
bool looks_built(const Map& map, const Layer<Tile>& ground) {
  if (map.maze || !map.rooms.empty()) return true;
  if (!map.heights.empty()) return false;
  int straight = 0;
  int bent = 0;
  for_each_point(Size{map.size().width - 1, map.size().height - 1}, [&](Point p) {
    int blocked = 0;
    for_each_point(Rect{p.x, p.y, 2, 2}, [&](Point q) { blocked += map.legend.walkable(ground[q]) ? 0 : 1; });
    straight += blocked == 2 ? 1 : 0;
    bent += blocked % 2;
  });
  return straight >= 2 * bent;
}

}  // namespace

TileForms::TileForms(const Map& map) : ground_(map.tiles) {
  std::array<Spread, 256> spreads;
  const auto spread_of = [&](Tile tile) -> Spread& { return spreads[static_cast<unsigned char>(tile)]; };
  for_each_point(map.size(), [&](Point p) {
    Spread& spread = spread_of(map.tiles[p]);
    ++spread.cells;
    const int height = map.heights.empty() ? 0 : map.heights[p];
    spread.height += height;
    spread.lowest = std::min(spread.lowest, height);
    spread.highest = std::max(spread.highest, height);
    for (const Point next : map.topology.neighbours(p))
      spread.like_neighbours += map.tiles[next] == map.tiles[p] ? 1 : 0;
  });
  const std::vector<TileKind> kinds = used_kinds(map);
  const bool has_ways = std::ranges::contains(kinds, Role::way, role_of);
  for (const TileKind& kind : kinds) {
    const Spread& spread = spread_of(kind.tile);
    forms_.push_back(
        {kind, role_of(kind), motif_of(kind), form_of(map, kind, spread, has_ways), spread.lowest, spread.highest});
  }
  std::ranges::stable_sort(forms_, {}, [&](const TileForm& tile) {
    const Spread& spread = spread_of(tile.kind.tile);
    return std::tuple(tile.form, tile.kind.tile == tile::bridge, tile.kind.name == "road", spread.height / spread.cells,
                      -spread.cells);
  });
  for (std::size_t i = 0; i < forms_.size(); ++i) rank_[static_cast<unsigned char>(forms_[i].kind.tile)] = i;
  find_homes(map);
  for_each_point(map.size(), [&](Point p) {
    if (of(map.tiles[p]).form > Form::ground) ground_[p] = ground_under(map, p);
  });
  contour_ = looks_built(map, ground_) ? Contour::built : Contour::natural;
}

void TileForms::find_homes(const Map& map) {
  const auto rank = [&](Point p) { return rank_[static_cast<unsigned char>(map.tiles[p])]; };
  const std::vector<int> zeros(forms_.size());
  std::vector<Standing> standings(forms_.size(), {0, 0, zeros, zeros});
  for_each_point(map.size(), [&](Point p) {
    if (of(map.tiles[p]).form != Form::thing) return;
    const auto rock_at = [&](Direction side) {
      auto next = map.topology.step(p, side);
      return !next || of(map.tiles[*next]).form == Form::rock;
    };
    const auto rock_across = [&](Direction side) { return rock_at(side) && rock_at(opposite(side)); };
    Standing& standing = standings[rank(p)];
    ++standing.things;
    standing.inset += std::ranges::any_of(map.topology.sides(), rock_across) ? 1 : 0;
    for (const Point next : map.topology.neighbours(p)) ++standing.sides[rank(next)];
    std::bitset<128> counted;
    for (const Point next : map.topology.around(p)) {
      standing.near[rank(next)] += counted[rank(next)] ? 0 : 1;
      counted.set(rank(next));
    }
  });
  for (std::size_t thing = 0; thing < forms_.size(); ++thing) {
    const Standing& standing = standings[thing];
    forms_[thing].inset = 2 * standing.inset > standing.things;
    int most = 0;
    for (std::size_t ground = 0; ground < forms_.size(); ++ground) {
      if (forms_[ground].form != Form::ground || !forms_[ground].kind.walkable) continue;
      if (10 * standing.near[ground] < 9 * standing.things || standing.sides[ground] <= most) continue;
      most = standing.sides[ground];
      forms_[thing].home = forms_[ground].kind.tile;
    }
  }
}

/// Its kind's home if that lies around it, or else the commonest ground there. Only what cannot be walked may stand on
/// ground that cannot, and on rock only if its kind is set in rock or there is nothing else.
Tile TileForms::ground_under(const Map& map, Point p) const {
  const TileForm& own = of(map.tiles[p]);
  if (own.role == Role::ore && of(tile::wall).kind.tile == tile::wall) return tile::wall;
  const Neighbours beside = map.topology.neighbours(p);
  const auto score = [&](Tile tile) {
    if (of(tile).form > Form::ground) return 0;
    if (!own.inset && of(tile).form == Form::rock) return 1;
    if (!own.inset && tile == own.home) return 100;
    const int count = 1 + static_cast<int>(std::ranges::count(beside, tile, [&](Point n) { return map.tiles[n]; }));
    return map.legend.walkable(tile) ? 2 * count + (map.walkable(p) ? 20 : 1) : 2 * count;
  };
  Tile best = map.tiles[p];
  for (const Point next : map.topology.around(p))
    if (score(ground_[next]) > score(best)) best = ground_[next];
  return best;
}

}  // namespace mapgen::pictures
