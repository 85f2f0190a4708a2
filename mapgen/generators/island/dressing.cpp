#include <algorithm>
#include <cstdlib>

#include "mapgen/generators/island/edges.hpp"
#include "mapgen/spatial/paths.hpp"

namespace mapgen::isle {
namespace {

void mark_cliffs(Map& map, const Plan& plan, const IslandStates& states) {
  map.cliffs.reset(map.size());
  for_each_point(map.size(), [&](Point p) {
    // The lower cell of a cliff finds it; only tiles on land can be two levels down from anything.
    if (plan.plots[p].zone < Zone::shore) return;
    for (int side = 0; side < 6; ++side) {
      const Point next = beside(p, side);
      if (map.heights[next] < map.heights[p] + 2 || state_of(states[p]) == nullptr || state_of(states[next]) == nullptr)
        continue;
      map.cliffs[p] |= direction_bit(hex_directions[side]);
      map.cliffs[next] |= direction_bit(opposite(hex_directions[side]));
    }
  });
}

/// Houses stand beside the road at the village's heart, and fields lie around them.
void build_village(Draft& draft, Point heart, Rng& rng) {
  const Map& map = draft.map;
  draft.put(heart, island_tile::village);
  draft.map.markers.push_back({"village", heart});
  const int reach = std::min(map.size().width, map.size().height) > 50 ? 3 : 2;
  for (const Point p : map.topology.disc(heart, reach)) {
    if (map.tiles[p] != island_tile::grass || std::abs(map.heights[p] - map.heights[heart]) > 1) continue;
    const int distance = map.topology.distance(heart, p);
    const bool roadside = std::ranges::any_of(map.topology.neighbours(p),
                                              [&](Point next) { return map.tiles[next] == island_tile::road; });
    if (distance == 1 || (distance < reach && rng.chance(roadside ? 70 : 20)))
      draft.put(p, island_tile::house);
    else if (rng.chance(distance == 2 ? 65 : 35))
      draft.put(p, island_tile::field);
  }
}

void plant_forests(Draft& draft, int percent, Rng& rng) {
  const Field woods = hex_noise(draft.size(), 8, 2, rng);
  std::vector<int> values;
  for_each_point(draft.size(), [&](Point p) {
    if (draft.map.tiles[p] == island_tile::grass) values.push_back(woods[p]);
  });
  const int edge = share_of(values, 100 - percent);
  for_each_point(draft.size(), [&](Point p) {
    if (draft.map.tiles[p] == island_tile::grass && woods[p] >= edge) draft.put(p, island_tile::forest);
  });
}

void close_unreachable(Draft& draft, Point landing) {
  Pathfinder finder;
  const Layer<int>& distances = finder.distances_from(walkways(draft.map), {&landing, 1});
  for_each_point(draft.size(), [&](Point p) {
    if (distances[p] != unreachable || !draft.map.walkable(p)) return;
    const Tile was = draft.map.tiles[p];
    draft.put(p, was == island_tile::river   ? island_tile::torrent
                 : was == island_tile::beach ? island_tile::crag
                                             : island_tile::thicket);
  });
}

}  // namespace

void dress(Draft& draft, const Plan& plan, const IslandStates& states, int forest_percent, Rng& rng) {
  paint(draft, collapse::island_tiles(), states);
  mark_cliffs(draft.map, plan, states);
  draft.put(plan.landing, tile::entrance);
  draft.put(plan.exit, tile::exit);
  draft.map.markers.push_back({"entrance", plan.landing});
  draft.map.markers.push_back({"exit", plan.exit});
  for (const Point heart : plan.villages) build_village(draft, heart, rng);
  draft.show("building villages", plan.villages);
  plant_forests(draft, forest_percent, rng);
  close_unreachable(draft, plan.landing);
  draft.show("planting forests");
}

}  // namespace mapgen::isle
