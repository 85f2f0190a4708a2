#include "mapgen/spatial/locks.hpp"

#include <algorithm>
#include <string>

#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/finish.hpp"
#include "mapgen/spatial/network.hpp"

namespace mapgen {
namespace {

/// In steps from the entrance.
constexpr int first_room_reach = 20;

/// Door tiles that touch, which open and lock as one.
struct Gate {
  std::vector<Point> tiles;
  /// The open cells beside it; the first is the nearest to the entrance.
  std::vector<Point> thresholds;
};

Gate gate_at(const Map& map, Point first, BitGrid& unseen_doors, BitGrid& open) {
  Gate gate{{first}, {}};
  unseen_doors.clear(first);
  for (std::size_t i = 0; i < gate.tiles.size(); ++i) {
    open.clear(gate.tiles[i]);
    for (const Point next : map.topology.neighbours(gate.tiles[i])) {
      if (unseen_doors[next])
        gate.tiles.push_back(next);
      else if (open[next])
        gate.thresholds.push_back(next);
      unseen_doors.clear(next);
    }
  }
  return gate;
}

/// The gates that are the only way to somewhere.
std::vector<Gate> sole_gates(const Draft& draft) {
  const Map& map = draft.map;
  BitGrid open = walkable_cells(map);
  BitGrid doors(map.size());
  open.for_each_set([&](Point p) {
    if (map.tiles[p] == tile::door && !draft.is_fixed(p)) doors.set(p);
  });
  for (const Marker& marker : map.markers) doors.clear(marker.at);
  std::vector<Gate> gates;
  BitGrid(doors).for_each_set([&](Point p) {
    if (doors[p]) gates.push_back(gate_at(map, p, doors, open));
  });

  const Components regions = label_components(map.topology, open);
  const int gate_count = static_cast<int>(gates.size());
  std::vector<Link> links;
  for (int gate = 0; gate < gate_count; ++gate)
    for (const Point p : gates[gate].thresholds) links.push_back({gate, gate_count + regions.labels[p]});
  std::vector<Gate> sole;
  for (const int node : cut_nodes(gate_count + static_cast<int>(regions.areas.size()), links))
    if (node < gate_count) sole.push_back(std::move(gates[node]));
  return sole;
}

void choose_gates(Draft& draft, std::vector<Gate>& gates, int count) {
  const Point entrance = *draft.map.marker("entrance");
  const Walkways ways = walkways(draft.map);
  Pathfinder pathfinder;
  BitGrid main_route(draft.size());
  for (const Point p : pathfinder.path(ways, entrance, *draft.map.marker("exit"))) main_route.set(p);
  const Layer<int>& distances = pathfinder.distances_from(ways, {&entrance, 1});
  const auto distance = [&](Point p) { return distances[p]; };

  std::erase_if(gates, [&](const Gate& gate) { return distance(gate.tiles[0]) == unreachable; });
  draft.rng.shuffle(gates);
  // A lock on the first room is no puzzle, so those near the entrance come last.
  std::stable_partition(gates.begin(), gates.end(),
                        [&](const Gate& gate) { return distance(gate.tiles[0]) > first_room_reach; });
  for (Gate& gate : gates) std::swap(gate.thresholds[0], *std::ranges::min_element(gate.thresholds, {}, distance));
  const auto last = std::ranges::max_element(gates, {}, [&](const Gate& gate) {
    return std::ranges::any_of(gate.tiles, [&](Point p) { return main_route[p]; }) ? distance(gate.tiles[0]) : 0;
  });
  if (last != gates.end() && distance(last->tiles[0]) > first_room_reach) std::iter_swap(gates.begin(), last);
  gates.resize(std::min<std::size_t>(gates.size(), count));
}

/// The free cells of each zone between locks, where a key can lie.
class KeyPlaces {
 public:
  KeyPlaces(const Draft& draft, const std::vector<Gate>& gates) : map_(draft.map) {
    BitGrid open = walkable_cells(map_);
    for (const Gate& gate : gates)
      for (const Point p : gate.tiles) open.clear(p);
    zones_ = label_components(map_.topology, open);
    floors_.resize(zones_.areas.size());
    for (const Marker& marker : map_.markers) open.clear(marker.at);
    open.for_each_set([&](Point p) {
      if (map_.tiles[p] == tile::floor && !draft.is_fixed(p))
        floors_[zones_.labels[p]].push_back(map_.topology.index(p));
    });
  }

  /// Uses up a cell in the zone of `within`: of a few, the furthest from `lock`.
  std::optional<Point> take(Point within, Point lock, Rng& rng) {
    std::vector<int>& cells = floors_[zones_.labels[within]];
    if (cells.empty()) return std::nullopt;
    const auto distance = [&](int cell) { return map_.topology.distance(map_.topology.point(cell), lock); };
    std::swap(rng.pick(cells), cells.back());
    for (int tries = 0; tries < 2; ++tries)
      if (int& other = rng.pick(cells); distance(other) > distance(cells.back())) std::swap(other, cells.back());
    const Point taken = map_.topology.point(cells.back());
    cells.pop_back();
    return taken;
  }

 private:
  const Map& map_;
  Components zones_;
  std::vector<std::vector<int>> floors_;
};

}  // namespace

int add_locks(Draft& draft, int count) {
  if (count <= 0) return 0;
  place_stairs(draft);
  if (!draft.map.marker("entrance") || !draft.map.marker("exit")) return 0;
  std::vector<Gate> gates = sole_gates(draft);
  choose_gates(draft, gates, count);
  Map& map = draft.map;
  map.legend.define_unless_known({tile::lock, "locked door", true, rgb(0xb5408f)});
  map.legend.define_unless_known({tile::key, "key", true, rgb(0xf5c518)});

  KeyPlaces places(draft, gates);
  const Point entrance = *map.marker("entrance");
  int locked = 0;
  for (const Gate& gate : gates) {
    auto key = places.take(gate.thresholds[0], gate.tiles[0], draft.rng);
    if (!key) key = places.take(entrance, gate.tiles[0], draft.rng);
    if (!key) continue;
    const std::string number = std::to_string(++locked);
    for (const Point p : gate.tiles) map.tiles[p] = tile::lock;
    map.tiles[*key] = tile::key;
    map.markers.push_back({"lock " + number, gate.tiles[0]});
    map.markers.push_back({"key " + number, *key});
    draft.show("lock a door, and leave its key before it", gate.tiles);
  }
  return locked;
}

}  // namespace mapgen
