#pragma once

#include <array>
#include <climits>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "mapgen/core/map.hpp"

namespace mapgen {

/// Where a walker can go. Cliffs and one-way steps are bits left out of `exits`.
struct Walkways {
  Topology topology;
  /// For each cell, the direction_bit() of each step that may be taken from it.
  Layer<std::uint8_t> exits;
  /// What it costs to enter each cell, 1 or more. Empty if every step costs 1.
  Layer<std::uint8_t> costs;
};

/// Throws BadInput unless the layers have the size of the topology.
void check_walkways(const Walkways& ways);

/// What a cell is to a walker. `blocked` cannot be entered; `solid` also stops a diagonal between two such cells.
enum class Footing : std::uint8_t { open, blocked, solid };

enum class Steps : std::uint8_t { sides, sides_and_diagonals };

/// Steps lead into open cells, from any cell that is not solid. `cliffs` is as in Map, or empty; a cliff
/// marked on one of its two cells only is a one-way step.
Walkways walkways(const Topology& topology, const Layer<Footing>& footing, Steps steps,
                  const Layer<std::uint8_t>& cliffs = {});
Walkways walkways(const Map& map, Steps steps = Steps::sides);

inline constexpr int unreachable = INT_MAX;

/// Distance fields and shortest paths. Keep one and call it again: it reuses its buffers.
/// A returned field is valid until the next call.
class Pathfinder {
 public:
  /// The cost of walking from the nearest source to each cell; `unreachable` beyond `limit`.
  const Layer<int>& distances_from(const Walkways& ways, std::span<const Point> sources, int limit = unreachable);
  /// The cost of walking from each cell to the nearest goal; `unreachable` beyond `limit`.
  const Layer<int>& distances_to(const Walkways& ways, std::span<const Point> goals, int limit = unreachable);
  /// A cheapest walk, without `from` and with `to`, as straight as may be. Empty if there is none.
  std::vector<Point> path(const Walkways& ways, Point from, Point to);

 private:
  enum class Flow : std::uint8_t { outward, inward };

  void fit(const Topology& topology);
  /// Moves the waiting cells to the start of the queue, with room after them, and returns how many there are.
  std::size_t keep_front(const int* head, const int* tail);
  /// Stops early once the cell `wanted` has its distance; -1 for none.
  template <Flow flow>
  void search(const Walkways& ways, std::span<const Point> starts, int limit, int wanted);
  template <Flow flow, int stride>
  void flood(const Walkways& ways, int starts, int limit, int wanted);
  template <Flow flow>
  void flood_by_cost(const Walkways& ways, int starts, int limit, int wanted);

  Topology topology_;
  /// Cells of one row parity at the same borders step alike: `places_` says which row of `offsets_` is a cell's.
  Layer<std::uint8_t> places_;
  /// The change of index for each direction; 0 where there is no such step.
  std::array<std::array<int, 8>, 32> offsets_{};
  Layer<int> distances_;
  std::vector<int> queue_;
  /// The waiting cells, by cost.
  std::vector<std::vector<int>> ring_;
  std::vector<std::vector<int>> spare_lists_;
};

/// A cheapest walk down a field from Pathfinder::distances_to(), without `from`. Empty if no goal is in reach.
/// Among equal steps it takes the one nearest `aim`.
std::vector<Point> descend(const Walkways& ways, const Layer<int>& distances, Point from, Point aim);
/// Its first step alone, for many walkers who share one field.
std::optional<Direction> downhill(const Walkways& ways, const Layer<int>& distances, Point from, Point aim);

}  // namespace mapgen
