#include "mapgen/spatial/locks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <string>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/choke_points.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/finish.hpp"
#include "mapgen/spatial/paths.hpp"
#include "mapgen/spatial/pieces.hpp"

namespace mapgen {
namespace {

/// In steps from the entrance.
constexpr int first_room_reach = 20;

/// Those of the cells that could take a lock: free, and apart from the locks that there are.
BitGrid lockable(const Draft& draft, BitGrid cells) {
  const Map& map = draft.map;
  for (const Marker& marker : map.markers)
    if (map.topology.contains(marker.at)) cells.clear(marker.at);
  for (const Gate& gate : Locks(map).gates)
    for (const auto* list : {&gate.tiles, &gate.thresholds})
      for (const Point p : *list) cells.clear(p);
  return without(std::move(cells), draft.fixed);
}

BitGrid door_cells(const Map& map) {
  return map.legend.walkable(tile::door) ? cells_of_tile(map, tile::door) : BitGrid(map.size());
}

/// The cells where a passage that is the only way somewhere opens out.
BitGrid passage_mouths(const Map& map) {
  const auto ways_out = [&](Point p) {
    return std::ranges::count_if(map.topology.neighbours(p), [&](Point next) { return map.walkable(next); });
  };
  BitGrid mouths(map.size());
  for (const Point p : choke_points(map)) {
    const Neighbours beside = map.topology.neighbours(p);
    const auto opens_out = [&](Point next) { return map.walkable(next) && ways_out(next) > 2; };
    if (ways_out(p) == 2 && std::ranges::any_of(beside, opens_out)) mouths.set(p);
  }
  return mouths;
}

/// The gates of those cells that could be locked, and are the only way to somewhere.
std::vector<Gate> gates_to_lock(const Draft& draft, BitGrid cells) {
  const Topology& topology = draft.map.topology;
  BitGrid open = walkable_cells(draft.map);
  std::vector<Gate> gates = take_gates(topology, lockable(draft, std::move(cells)), open);
  std::vector<Gate> sole;
  for (const int gate : sole_gates(topology, open, gates)) sole.push_back(std::move(gates[gate]));
  return sole;
}

/// Puts first the threshold that is nearest the entrance.
void face_entrance(std::vector<Gate>& gates, const Layer<int>& distances) {
  for (Gate& gate : gates)
    if (!gate.thresholds.empty())
      std::swap(gate.thresholds[0],
                *std::ranges::min_element(gate.thresholds, {}, [&](Point p) { return distances[p]; }));
}

void choose_gates(Draft& draft, std::vector<Gate>& gates, int count) {
  const Point entrance = draft.map.marker("entrance").value();
  const Walkways ways = walkways(draft.map);
  Pathfinder pathfinder;
  BitGrid main_route(draft.size());
  for (const Point p : pathfinder.path(ways, entrance, draft.map.marker("exit").value())) main_route.set(p);
  const Layer<int>& distances = pathfinder.distances_from(ways, {&entrance, 1});
  const auto distance = [&](Point p) { return distances[p]; };

  std::erase_if(gates, [&](const Gate& gate) { return distance(gate.tiles[0]) == unreachable; });
  draft.rng.shuffle(gates);
  // A lock on the first room is no puzzle, so those near the entrance come last.
  std::stable_partition(gates.begin(), gates.end(),
                        [&](const Gate& gate) { return distance(gate.tiles[0]) > first_room_reach; });
  face_entrance(gates, distances);
  const auto last = std::ranges::max_element(gates, {}, [&](const Gate& gate) {
    return std::ranges::any_of(gate.tiles, [&](Point p) { return main_route[p]; }) ? distance(gate.tiles[0]) : 0;
  });
  if (last != gates.end() && distance(last->tiles[0]) > first_room_reach) std::iter_swap(gates.begin(), last);
  gates.resize(std::min<std::size_t>(gates.size(), count));
}

/// The free cells of each zone between locks, where a key can lie.
class KeyPlaces {
 public:
  /// `open` is without the locks.
  KeyPlaces(const Draft& draft, BitGrid open)
      : map_(draft.map),
        entrance_(map_.marker("entrance").value()),
        open_(open),
        zones_(map_.topology, open),
        floors_(zones_.areas().size()) {
    for (const Marker& marker : map_.markers)
      if (map_.topology.contains(marker.at)) open.clear(marker.at);
    open.for_each_set([&](Point p) {
      if (map_.tiles[p] == tile::floor && !draft.is_fixed(p)) floors_[zones_.at(p)].push_back(map_.topology.index(p));
    });
  }

  /// Whether a walker has been there by the time of coming to the gate.
  bool lies_before(Point p, const Gate& gate) const {
    const auto shares_zone = [&](Point other) { return open_[other] && zones_.at(other) == zones_.at(p); };
    return open_[p] && (shares_zone(gate.thresholds[0]) || shares_zone(entrance_));
  }

  /// Uses up a cell that lies before the gate.
  std::optional<Point> take_before(const Gate& gate, Rng& rng) {
    const auto key = take(gate.thresholds[0], gate.tiles[0], rng);
    return key ? key : take(entrance_, gate.tiles[0], rng);
  }

 private:
  /// In the zone of `within`: of a few, the furthest from `lock`.
  std::optional<Point> take(Point within, Point lock, Rng& rng) {
    if (!open_[within]) return std::nullopt;
    std::vector<int>& cells = floors_[zones_.at(within)];
    if (cells.empty()) return std::nullopt;
    const auto distance = [&](int cell) { return map_.topology.distance(map_.topology.point(cell), lock); };
    std::swap(rng.pick(cells), cells.back());
    for (int tries = 0; tries < 2; ++tries)
      if (int& other = rng.pick(cells); distance(other) > distance(cells.back())) std::swap(other, cells.back());
    const Point taken = map_.topology.point(cells.back());
    cells.pop_back();
    return taken;
  }

  const Map& map_;
  Point entrance_;
  BitGrid open_;
  Pieces zones_;
  std::vector<std::vector<int>> floors_;
};

/// Unfixes the cell, and puts back what the lock or the key stood on.
void lift_from(Draft& draft, Point p) {
  Tile& lifted = draft.map.tiles[p];
  if (lifted != tile::lock && lifted != tile::key) return;
  lifted = lifted == tile::lock ? tile::door : tile::floor;
  if (!draft.fixed.empty()) draft.fixed.clear(p);
}

void erase_numbered(Map& map, std::string_view kind, int number) {
  std::erase_if(map.markers, [&](const Marker& marker) { return marker_number(marker, kind) == number; });
}

void put_key(Map& map, int number, Point p) {
  map.tiles[p] = tile::key;
  map.markers.push_back({fmt::format("key {}", number), p});
}

/// Moves each key that does not lie before its lock.
void settle_keys(Draft& draft, Locks& locks, KeyPlaces& places) {
  if (locks.gates.empty()) return;
  const Point entrance = draft.map.marker("entrance").value();
  face_entrance(locks.gates, Pathfinder().distances_from(walkways(draft.map), {&entrance, 1}));
  for (std::size_t i = 0; i < locks.gates.size(); ++i) {
    const Gate& gate = locks.gates[i];
    const std::optional<Point> old = locks.keys[i];
    if (draft.map.tiles[gate.tiles[0]] != tile::lock || gate.thresholds.empty()) continue;
    if (old && places.lies_before(*old, gate)) continue;
    const auto key = places.take_before(gate, draft.rng);
    if (!key) continue;
    if (old) lift_from(draft, *old);
    erase_numbered(draft.map, "key", locks.numbers[i]);
    put_key(draft.map, locks.numbers[i], *key);
    draft.show("move a key to lie before its lock", {&*key, 1});
  }
}

/// Locks gates among those cells, one for each of the numbers while they last. Returns how many.
int lay_locks(Draft& draft, BitGrid cells, std::span<const int> numbers) {
  Map& map = draft.map;
  std::vector<Gate> gates = gates_to_lock(draft, std::move(cells));
  choose_gates(draft, gates, static_cast<int>(numbers.size()));
  define_lock_tiles(map.legend);

  Locks earlier(map);
  BitGrid open = earlier.gates.empty() ? walkable_cells(map) : earlier.open;
  for (const Gate& gate : gates)
    for (const Point p : gate.tiles) open.clear(p);
  KeyPlaces places(draft, std::move(open));
  settle_keys(draft, earlier, places);
  int locked = 0;
  for (const Gate& gate : gates) {
    const auto key = places.take_before(gate, draft.rng);
    if (!key) continue;
    const int number = numbers[locked++];
    for (const Point p : gate.tiles) map.tiles[p] = tile::lock;
    map.markers.push_back({fmt::format("lock {}", number), gate.tiles[0]});
    put_key(map, number, *key);
    draft.show("lock a door, and leave its key before it", gate.tiles);
  }
  return locked;
}

/// Takes away the locks that have a way round, with their keys, and returns their numbers.
std::vector<int> lift_idle_locks(Draft& draft, const Locks& locks) {
  const std::vector<int> sole = sole_gates(draft.map.topology, locks.open, locks.gates);
  std::vector<int> lifted;
  for (int i = 0; i < std::ssize(locks.gates); ++i) {
    if (std::ranges::binary_search(sole, i) || draft.map.tiles[locks.gates[i].tiles[0]] != tile::lock) continue;
    for (const Point p : locks.gates[i].tiles) lift_from(draft, p);
    if (const auto key = locks.keys[i]) lift_from(draft, *key);
    for (const char* kind : {"lock", "key"}) erase_numbered(draft.map, kind, locks.numbers[i]);
    lifted.push_back(locks.numbers[i]);
  }
  return lifted;
}

}  // namespace

void define_lock_tiles(Legend& legend) {
  for (const TileKind& kind :
       {TileKind{tile::lock, "locked door", true, rgb(0xb5408f)}, {tile::key, "key", true, rgb(0xf5c518)}}) {
    const TileKind* const known = legend.find(kind.tile);
    if (known == nullptr)
      legend.define(kind);
    else if (lowercase(known->name) != kind.name || !known->walkable)
      throw BadInput(fmt::format("a {} is drawn as '{}', which already means {}; use another character for that",
                                 kind.name, kind.tile, printable(known->name)));
  }
}

int add_locks(Draft& draft, int count) {
  if (count <= 0) return 0;
  place_stairs(draft);
  if (!draft.map.marker("entrance") || !draft.map.marker("exit")) return 0;
  std::vector<int> numbers(std::min(count, draft.size().area()));
  std::iota(numbers.begin(), numbers.end(), last_lock_number(draft.map) + 1);
  return lay_locks(draft, door_cells(draft.map), numbers);
}

bool fix_locks(Draft& draft) {
  const Locks locks(draft.map);
  for (const Gate& gate : locks.gates)
    for (const Point p : gate.tiles) draft.fix(p, draft.map.tiles[p]);
  for (const std::optional<Point>& key : locks.keys)
    if (key) draft.fix(*key, draft.map.tiles[*key]);
  return !locks.gates.empty();
}

void mend_locks(Draft& draft) {
  const Locks locks(draft.map);
  const auto is_lock_tile = [&](const Gate& gate) { return draft.map.tiles[gate.tiles[0]] == tile::lock; };
  if (std::ranges::none_of(locks.gates, is_lock_tile) || !draft.map.marker("entrance") || !draft.map.marker("exit"))
    return;
  const std::vector<int> lifted = lift_idle_locks(draft, locks);
  std::span<const int> left = lifted;
  left = left.subspan(lay_locks(draft, door_cells(draft.map), left));
  if (!left.empty()) left = left.subspan(lay_locks(draft, passage_mouths(draft.map), left));
  if (!left.empty())
    throw BadInput(fmt::format(
        "later steps leave a way round lock {}, and no other place for it and its key; add the locks after them",
        left.front()));
}

}  // namespace mapgen
