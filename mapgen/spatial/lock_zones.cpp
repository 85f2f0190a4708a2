#include "mapgen/spatial/lock_zones.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "mapgen/core/text.hpp"
#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/network.hpp"
#include "mapgen/spatial/pieces.hpp"

namespace mapgen {
namespace {

/// A walker's progress through the zones that gates part.
class GateWalk {
 public:
  GateWalk(const Map& map, BitGrid open, const std::vector<Gate>& gates)
      : open_(std::move(open)),
        zones_(map.topology, open_, map.cliffs),
        gates_(gates),
        gates_of_(zones_.areas().size()),
        entered_(zones_.areas().size()),
        met_(gates.size()) {
    for (int gate = 0; gate < std::ssize(gates); ++gate)
      for (const Point p : gates[gate].thresholds)
        if (const int zone = zone_at(p); zone >= 0) gates_of_[zone].push_back(gate);
  }

  /// -1 where no walker can stand.
  int zone_at(Point p) const { return open_.size().contains(p) && open_[p] ? zones_.at(p) : -1; }

  void enter(Point p) {
    const int zone = zone_at(p);
    if (zone < 0 || std::exchange(entered_[zone], 1) != 0) return;
    new_zones.push_back(zone);
    for (const int gate : gates_of_[zone])
      if (std::exchange(met_[gate], 1) == 0) new_gates.push_back(gate);
  }

  void pass(int gate) {
    for (const Point p : gates_[gate].thresholds) enter(p);
  }

  /// Each is listed once, when the walker first comes to it. The caller empties the lists.
  std::vector<int> new_zones;
  std::vector<int> new_gates;

 private:
  BitGrid open_;
  Pieces zones_;
  const std::vector<Gate>& gates_;
  std::vector<std::vector<int>> gates_of_;
  std::vector<std::uint8_t> entered_;
  std::vector<std::uint8_t> met_;
};

LockFault fault_of_lock(const Map& map, const Locks& locks, int index) {
  const Point at = locks.gates[index].tiles.front();
  const std::optional<Point> key = locks.keys[index];
  const std::string lock = fmt::format("lock {} at {},{}", locks.numbers[index], at.x, at.y);
  if (!key) return {lock + " has no key", at};
  const char* const why = map.walkable(*key) ? "cannot be reached first" : "cannot be walked on";
  return {fmt::format("{} never opens: its key at {},{} {}", lock, key->x, key->y, why), *key};
}

/// Takes the gate that `first` is part of out of `unseen` and of `open`.
Gate take_gate(const Topology& topology, Point first, BitGrid& unseen, BitGrid& open) {
  Gate gate{{first}, {}};
  unseen.clear(first);
  open.clear(first);
  for (std::size_t i = 0; i < gate.tiles.size(); ++i) {
    for (const Point next : topology.neighbours(gate.tiles[i])) {
      if (unseen[next]) {
        gate.tiles.push_back(next);
        unseen.clear(next);
        open.clear(next);
      } else if (open[next]) {
        gate.thresholds.push_back(next);
      }
    }
  }
  return gate;
}

}  // namespace

BitGrid cells_of_tile(const Map& map, Tile wanted) {
  return cells_where(map.tiles, [wanted](Tile tile) { return tile == wanted; });
}

std::vector<Gate> take_gates(const Topology& topology, const BitGrid& cells, BitGrid& open) {
  BitGrid unseen = cells;
  std::vector<Gate> gates;
  cells.for_each_set([&](Point p) {
    if (unseen[p]) gates.push_back(take_gate(topology, p, unseen, open));
  });
  return gates;
}

std::vector<int> sole_gates(const Topology& topology, const BitGrid& open, const std::vector<Gate>& gates) {
  const Pieces zones(topology, open);
  const int count = static_cast<int>(gates.size());
  std::vector<Link> links;
  for (int gate = 0; gate < count; ++gate)
    for (const Point p : gates[gate].thresholds)
      if (open[p]) links.push_back({gate, count + zones.at(p)});
  std::vector<int> sole = cut_nodes(count + zones.count(), links);
  std::erase_if(sole, [count](int node) { return node >= count; });
  return sole;
}

std::optional<int> marker_number(const Marker& marker, std::string_view kind) {
  const std::string_view name = marker.name;
  if (!name.starts_with(kind) || !name.substr(kind.size()).starts_with(' ')) return std::nullopt;
  const auto number = parse_number<int>(name.substr(kind.size()));
  return number > 0 && number <= 1'000'000 ? number : std::nullopt;
}

int last_lock_number(const Map& map) {
  int last = 0;
  for (const Marker& marker : map.markers)
    for (const char* kind : {"lock", "key"}) last = std::max(last, marker_number(marker, kind).value_or(0));
  return last;
}

Locks::Locks(const Map& map) {
  if (std::ranges::none_of(map.markers, [](const Marker& marker) { return marker_number(marker, "lock") > 0; })) return;
  open = walkable_cells(map);
  BitGrid unseen = cells_of_tile(map, tile::lock);
  std::map<int, Point> key_of;
  for (const Marker& marker : map.markers)
    if (const auto number = marker_number(marker, "key"); number && map.topology.contains(marker.at))
      key_of.emplace(*number, marker.at);
  for (const Marker& marker : map.markers) {
    const auto number = marker_number(marker, "lock");
    if (!number || !map.topology.contains(marker.at)) continue;
    numbers.push_back(*number);
    gates.push_back(take_gate(map.topology, marker.at, unseen, open));
    keys.push_back(key_of.contains(*number) ? std::optional(key_of[*number]) : std::nullopt);
  }
}

std::optional<LockFault> lock_fault(const Map& map) {
  Locks locks(map);
  if (locks.gates.empty()) return std::nullopt;
  const auto entrance = map.marker("entrance");
  if (!entrance) return std::nullopt;
  GateWalk walk(map, std::move(locks.open), locks.gates);
  std::map<int, std::vector<int>> keys_in;
  for (int lock = 0; lock < std::ssize(locks.keys); ++lock)
    if (const auto key = locks.keys[lock]) keys_in[walk.zone_at(*key)].push_back(lock);
  enum Progress : std::uint8_t { met = 1, key_found = 2, opened = met | key_found };
  std::vector<int> progress(locks.gates.size());
  const auto advance = [&](int lock, Progress by) {
    progress[lock] |= by;
    if (progress[lock] == opened) walk.pass(lock);
  };
  for (walk.enter(*entrance); !walk.new_zones.empty() || !walk.new_gates.empty();) {
    for (const int zone : std::exchange(walk.new_zones, {}))
      for (const int lock : keys_in[zone]) advance(lock, key_found);
    for (const int lock : std::exchange(walk.new_gates, {})) advance(lock, met);
  }
  const auto shut = std::ranges::find(progress, met);
  if (shut == progress.end()) return std::nullopt;
  return fault_of_lock(map, locks, static_cast<int>(shut - progress.begin()));
}

std::optional<LockFault> unmarked_lock_fault(const Map& map) {
  const auto entrance = map.marker("entrance");
  BitGrid open = walkable_cells(map);
  const std::vector<Gate> gates = take_gates(map.topology, cells_of_tile(map, tile::lock), open);
  if (gates.empty() || !entrance) return std::nullopt;
  GateWalk walk(map, std::move(open), gates);
  const BitGrid keys = cells_of_tile(map, tile::key);
  std::map<int, int> keys_in;
  keys.for_each_set([&](Point p) { ++keys_in[walk.zone_at(p)]; });
  const auto fault = [&](int gate) {
    const Point at = gates[gate].tiles.front();
    return LockFault{fmt::format("there are too few keys to open the lock at {},{}", at.x, at.y), at};
  };
  walk.enter(*entrance);
  for (int depth = 1, found = 0; !walk.new_gates.empty(); ++depth) {
    for (const int zone : std::exchange(walk.new_zones, {})) found += keys_in[zone];
    if (found < depth) return fault(walk.new_gates.front());
    for (const int gate : std::exchange(walk.new_gates, {})) walk.pass(gate);
  }
  if (keys.count() < std::ssize(gates)) return fault(keys.count());
  return std::nullopt;
}

}  // namespace mapgen
