#include "game/floors/dressing.hpp"

#include <algorithm>
#include <utility>

#include "game/floors/survey.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/paths.hpp"

namespace underweave {
namespace {

constexpr int tries_per_patch = 12;
/// Nothing that is in the way or does harm is laid this near the entrance.
constexpr int landing_radius = 2;
constexpr int marker_radius = 2;

class Dresser {
 public:
  Dresser(Site& site, const Dressing& dressing) : site_(site), dressing_(dressing) {
    for (const TerrainId id : dressing.on) covers_[id.index] = true;
    if (dressing.on.empty()) covers_[terrain_for(site.content, site.def, '.').index] = true;
    for (const TerrainId id : {dressing.put.terrain, dressing.rim})
      obstructs_ = obstructs_ || (id && !site.content[id].safe());
    if (dressing.where == Where::far)
      for (const int steps : site.steps) farthest_ = std::max(farthest_, steps == mapgen::unreachable ? 0 : steps);
    if (dressing.where == Where::locked || dressing.put.has_item() || dressing.put.has_creature())
      sealed_ = sealed_cells(site.content, site.floor);
    if (!obstructs_) return;
    ways_ = cells_where(site.content, site.floor, is_way);
    pieces_ = count_pieces(ways_);
  }

  bool dress_among(std::vector<Point> cells) {
    std::erase_if(cells, [&](Point p) { return !covers_[site_.floor.terrain[p].index]; });
    site_.begin_display();
    int wanted = dressing_.times.roll(site_.rng);
    for (int tries = wanted * tries_per_patch; wanted > 0 && tries > 0; --tries) {
      const auto start = draw_cell(cells, site_.rng, [&](Point p) { return may_cover(p) && suits(p); });
      if (!start) break;
      if (lay(grow_patch(*start))) --wanted;
    }
    return wanted == 0;
  }

 private:
  int count_pieces(const mapgen::BitGrid& ways) const {
    return mapgen::count_components(site_.topology(), ways, site_.floor.cliffs);
  }

  bool may_cover(Point p) const {
    const Floor& floor = site_.floor;
    const auto [width, height] = floor.topology.size;
    const bool on_rim = !floor.topology.wrap && (p.x == 0 || p.y == 0 || p.x == width - 1 || p.y == height - 1);
    if (!covers_[floor.terrain[p].index] || on_rim || site_.vaulted[p] || site_.taken[p]) return false;
    if (p == floor.entrance || p == floor.exit) return false;
    return !obstructs_ || !site_.terrain(p).walkable() || !floor.topology.within(floor.entrance, p, landing_radius);
  }

  bool suits(Point p) const {
    const auto is_safe = [&](Point next) { return site_.terrain(next).safe(); };
    const auto is_wall = [&](Point next) { return !site_.terrain(next).walkable(); };
    const auto is_outside = [&](Point next) { return is_safe(next) && !site_.vaulted[next]; };
    const Topology& topology = site_.topology();
    if (std::ranges::none_of(topology.neighbours(p), is_outside) && !site_.terrain(p).walkable()) return false;
    if (!sealed_.empty() && sealed_[p] != 0) return dressing_.where == Where::locked || !dressing_.in.empty();
    switch (dressing_.where) {
      case Where::anywhere: return true;
      case Where::open: return std::ranges::all_of(topology.around(p), is_safe);
      case Where::edge: return std::ranges::any_of(topology.neighbours(p), is_wall);
      case Where::nook: return is_nook(site_, p);
      case Where::far: return site_.steps[p] != mapgen::unreachable && site_.steps[p] * 2 >= farthest_;
      case Where::locked: return false;
    }
    return false;
  }

  /// Of two cells on its edge it takes the nearer, which makes it round but ragged.
  std::vector<Point> grow_patch(Point start) {
    const auto size = static_cast<std::size_t>(dressing_.size.roll(site_.rng));
    if (size == 1) return {start};
    const Topology& topology = site_.topology();
    // A terminal's square cells are twice as tall as they are wide.
    const auto remoteness = [&](Point p) {
      const int rows = topology.grid == mapgen::Grid::square ? topology.nearest_image(start, p).y - start.y : 0;
      return topology.distance_squared(start, p) + 2 * rows * rows;
    };
    mapgen::BitGrid met(topology.size);
    met.set(start);
    std::vector<Point> patch;
    for (std::vector<Point> edge{start}; !edge.empty() && patch.size() < size;) {
      std::swap(site_.rng.pick(edge), edge.back());
      for (int i = 0; i < 2; ++i)
        if (Point& other = site_.rng.pick(edge); remoteness(other) < remoteness(edge.back()))
          std::swap(other, edge.back());
      patch.push_back(edge.back());
      edge.pop_back();
      for (const Point next : topology.neighbours(patch.back())) {
        if (!met[next] && may_cover(next)) edge.push_back(next);
        met.set(next);
      }
    }
    return patch;
  }

  std::vector<Point> rim_of(const std::vector<Point>& patch) const {
    std::vector<Point> rim;
    if (!dressing_.rim) return rim;
    for (const Point p : patch)
      for (const Point next : site_.topology().around(p))
        if (may_cover(next) && site_.terrain(next).walkable()) rim.push_back(next);
    return rim;
  }

  bool keeps_the_floor_whole(const std::vector<Point>& patch, const std::vector<Point>& rim) {
    mapgen::BitGrid ways = ways_;
    const auto mark = [&](const std::vector<Point>& cells, TerrainId terrain) {
      if (!terrain) return;
      for (const Point p : cells) site_.content[terrain].safe() ? ways.set(p) : ways.clear(p);
    };
    mark(rim, dressing_.rim);
    mark(patch, dressing_.put.terrain);
    const int pieces = count_pieces(ways);
    if (pieces > pieces_) return false;
    pieces_ = pieces;
    ways_ = std::move(ways);
    return true;
  }

  bool lay(const std::vector<Point>& patch) {
    const std::vector<Point> rim = rim_of(patch);
    if (obstructs_ && !keeps_the_floor_whole(patch, rim)) return false;
    for (const Point p : rim) site_.floor.terrain[p] = dressing_.rim;
    for (const Point p : patch) put(site_, p, dressing_.put);
    return true;
  }

  Site& site_;
  const Dressing& dressing_;
  std::array<bool, 256> covers_{};
  bool obstructs_ = false;
  int farthest_ = 0;
  Layer<std::uint8_t> sealed_;
  mapgen::BitGrid ways_;
  int pieces_ = 0;
};

std::vector<Point> cells_of(mapgen::Rect area) {
  std::vector<Point> cells;
  cells.reserve(area.size().area());
  mapgen::for_each_point(area, [&](Point p) { cells.push_back(p); });
  return cells;
}

std::vector<std::vector<Point>> places_named(const mapgen::Map& map, const std::string& name) {
  if (name.empty()) return {cells_of({0, 0, map.size().width, map.size().height})};
  std::vector<std::vector<Point>> places;
  for (const mapgen::Room& room : map.rooms)
    if (room.kind == name || name == "room") places.push_back(cells_of(room.bounds));
  for (const mapgen::Marker& marker : map.markers)
    if (marker.name == name) places.push_back(map.topology.disc(marker.at, marker_radius));
  return places;
}

}  // namespace

bool dress(Site& site, const Dressing& dressing) {
  const auto is_chasm = [&](TerrainId id) { return id && site.content[id].is(TerrainFlag::chasm); };
  if (site.floor.bedrock && (is_chasm(dressing.put.terrain) || is_chasm(dressing.rim))) return true;
  if (!dressing.depths.contains(site.floor.depth) || !site.rng.chance(dressing.chance)) return true;
  std::vector<std::vector<Point>> places = places_named(site.map, dressing.in);
  site.rng.shuffle(places);
  places.resize(std::min<std::size_t>(places.size(), dressing.places));
  Dresser dresser(site, dressing);
  bool complete = true;
  for (std::vector<Point>& cells : places) complete = dresser.dress_among(std::move(cells)) && complete;
  return complete;
}

}  // namespace underweave
