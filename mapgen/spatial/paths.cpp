#include "mapgen/spatial/paths.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <optional>
#include <utility>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/error.hpp"
#include "mapgen/core/prefetch.hpp"

namespace mapgen {
namespace {

/// A cell's own place in a layer, and those above and below it.
template <class T>
[[gnu::always_inline]] inline void prefetch_column(const Layer<T>& layer, int cell) {
  prefetch(layer[std::max(cell - layer.size().width, 0)]);
  prefetch(layer[cell]);
  prefetch(layer[std::min(cell + layer.size().width, layer.size().area() - 1)]);
}

/// Whether a step changes the index alike from every row but the outer two: on bounded squares with no exit over a
/// side.
bool steps_alike(const Walkways& ways) {
  const auto [width, height] = ways.topology.size;
  if (ways.topology.grid != Grid::square || ways.topology.wrap || width < 3 || height < 3) return false;
  constexpr unsigned westward = 0x38;
  constexpr unsigned eastward = 0x83;
  for (int y = 0; y < height; ++y)
    if (((ways.exits[{0, y}] & westward) | (ways.exits[{width - 1, y}] & eastward)) != 0) return false;
  return true;
}

/// Eight at a time, where a plain fill does one.
void forget_distances(std::span<int> distances) {
  std::array<int, 8> eight{};
  eight.fill(unreachable);
  std::size_t done = 0;
  for (; done + 8 <= distances.size(); done += 8) std::memcpy(&distances[done], eight.data(), sizeof eight);
  std::ranges::fill(distances.subspan(done), unreachable);
}

template <class Field>
std::optional<Direction> step_down(const Walkways& ways, const Field& field, Point at, Point aim) {
  const Topology& topology = ways.topology;
  const int here = field(at);
  const bool inner = Rect{0, 0, topology.size.width, topology.size.height}.grown(-1).contains(at);
  std::optional<Direction> best;
  int nearest = INT_MAX;
  for (unsigned left = here == unreachable ? 0U : ways.exits[at]; left != 0; left &= left - 1) {
    const auto direction = static_cast<Direction>(std::countr_zero(left));
    Point next = at + topology.delta(at.y, direction);
    if (!inner) next = topology.locate(next).value_or(at);
    if (field(next) != here - (ways.costs.empty() ? 1 : ways.costs[next])) continue;
    if (const int remoteness = topology.distance_squared(next, aim); remoteness < nearest) {
      nearest = remoteness;
      best = direction;
    }
  }
  return best;
}

template <class Field>
std::vector<Point> walk_down(const Walkways& ways, const Field& field, Point from, Point aim) {
  std::vector<Point> walk;
  for (Point at = from; field(at) != 0; at = walk.back()) {
    const std::optional<Direction> way = step_down(ways, field, at, aim);
    if (!way) return {};
    walk.push_back(ways.topology.step(at, *way).value_or(at));
  }
  return walk;
}

/// Whether there is any walk to look for. Throws BadInput for a field of another map.
bool can_descend(const Walkways& ways, const Layer<int>& distances, Point from) {
  check_walkways(ways);
  check_layer(ways.topology, distances.size(), "a distance field");
  return ways.topology.contains(from);
}

}  // namespace

void check_walkways(const Walkways& ways) {
  check_layer(ways.topology, ways.exits.size(), "a layer of exits");
  if (!ways.costs.empty()) check_layer(ways.topology, ways.costs.size(), "a layer of costs");
}

void Pathfinder::fit(const Topology& topology) {
  if (topology == topology_) return;
  topology_ = topology;
  const int width = topology.size.width;
  const int height = topology.size.height;
  places_.reset(topology.size);

  std::uint32_t known = 0;
  for (int y = 0; y < height; ++y) {
    const auto row = places_.row(y);
    std::ranges::fill(row, static_cast<std::uint8_t>((y & 1) | (y == 0 ? 2 : 0) | (y == height - 1 ? 4 : 0)));
    row.front() |= 8U;
    row.back() |= 16U;
    for (const int x : {0, width / 2, width - 1}) {
      if ((known >> row[x] & 1U) != 0) continue;
      known |= 1U << row[x];
      const Point p{x, y};
      for (int d = 0; d < 8; ++d)
        offsets_[row[x]][d] =
            topology.index(topology.step(p, static_cast<Direction>(d)).value_or(p)) - topology.index(p);
    }
  }
}

std::size_t Pathfinder::keep_front(const int* head, const int* tail) {
  const auto waiting = static_cast<std::size_t>(tail - head);
  std::memmove(queue_.data(), head, waiting * sizeof(int));
  if (waiting > queue_.size() / 4) queue_.resize(4 * queue_.size());
  return waiting;
}

/// Breadth first, over every `stride`th direction. Whether a step is new is a coin toss, so it takes no branch.
template <Pathfinder::Flow flow, int stride>
void Pathfinder::flood(const Walkways& ways, int starts, int limit, int wanted) {
  int* const distances = distances_.cells().data();
  const std::uint8_t* const exits = ways.exits.cells().data();
  const std::uint8_t* const places = places_.cells().data();
  int* tail = queue_.data() + starts;
  const int* end = queue_.data() + queue_.size();
  const bool uncached = distances_.size().area() >= uncached_area;
  // A long front outgrows the cache, so inner cells do without `places` where they can.
  const int first_inner = distances_.size().width + 1;
  const unsigned inner = uncached && steps_alike(ways) ? distances_.size().area() - 2 * first_inner : 0;
  const int inner_place = inner != 0 ? places[first_inner] : 0;
  for (const int* head = queue_.data(); head != tail; ++head) {
    if (end - tail <= 8) [[unlikely]] {
      const auto waiting = keep_front(head, tail);
      head = queue_.data();
      tail = queue_.data() + waiting;
      end = head + queue_.size();
    }
    if (uncached && tail - head > prefetch_lead) {
      prefetch_column(distances_, head[prefetch_lead]);
      prefetch(exits[head[prefetch_lead]]);
      if (inner == 0) prefetch(places[head[prefetch_lead]]);
    }
    const int cell = *head;
    if (distances[cell] >= limit || cell == wanted) return;
    const unsigned next = distances[cell] + 1;
    const auto& offsets = offsets_[static_cast<unsigned>(cell - first_inner) < inner ? inner_place : places[cell]];
    const unsigned own = exits[cell];
#pragma GCC unroll 8
    for (int d = 0; d < 8; d += stride) {
      const int other = cell + offsets[d];
      const unsigned allowed = (flow == Flow::outward ? own >> d : exits[other] >> (d ^ 4)) & 1U;
      const unsigned old = distances[other];
      // Only `unreachable` carries into the top bit.
      const unsigned fresh = allowed & (old + 1) >> 31;
      distances[other] = static_cast<int>(old ^ (-fresh & (next ^ unreachable)));
      *tail = other;
      tail += fresh;
    }
  }
}

/// Dijkstra's search with a ring of lists, one for each cost that a step can add.
template <Pathfinder::Flow flow>
void Pathfinder::flood_by_cost(const Walkways& ways, int starts, int limit, int wanted) {
  // Served lists are used again, so memory follows the front and not the map.
  const auto retire = [this](std::vector<int>& list) { spare_lists_.emplace_back(std::move(list)).clear(); };
  ring_.resize(256);
  for (std::vector<int>& list : ring_)
    if (!list.empty()) retire(list);
  int pending = 0;
  const auto wait = [&](int cell, int distance) {
    std::vector<int>& list = ring_[distance & 255];
    if (list.empty() && !spare_lists_.empty()) {
      list = std::move(spare_lists_.back());
      spare_lists_.pop_back();
    }
    list.push_back(cell);
    ++pending;
  };
  for (int i = 0; i < starts; ++i) wait(queue_[i], 0);
  const bool uncached = distances_.size().area() >= uncached_area;
  for (int distance = 0; pending > 0; ++distance) {
    std::vector<int>& list = ring_[distance & 255];
    for (std::size_t i = 0; i < list.size(); ++i, --pending) {
      if (uncached && i + prefetch_lead < list.size()) {
        const int ahead = list[i + prefetch_lead];
        prefetch_column(distances_, ahead);
        prefetch_column(ways.costs, ahead);
        prefetch(ways.exits[ahead]);
        prefetch(places_[ahead]);
      }
      const int cell = list[i];
      if (distances_[cell] != distance) continue;
      if (cell == wanted) return;
      const auto& offsets = offsets_[places_[cell]];
      for (unsigned left = flow == Flow::outward ? ways.exits[cell] : 255U; left != 0; left &= left - 1) {
        const int d = std::countr_zero(left);
        const int other = cell + offsets[d];
        if (flow == Flow::inward && (ways.exits[other] >> (d ^ 4) & 1) == 0) continue;
        const int total = distance + ways.costs[flow == Flow::outward ? other : cell];
        if (total >= distances_[other] || total > limit) continue;
        if (total == distance) throw BadInput("a cell costs 0 to enter; give every cell a cost of 1 or more");
        distances_[other] = total;
        wait(other, total);
      }
    }
    if (!list.empty()) retire(list);
  }
}

template <Pathfinder::Flow flow>
void Pathfinder::search(const Walkways& ways, std::span<const Point> starts, int limit, int wanted) {
  check_walkways(ways);
  fit(ways.topology);
  if (distances_.size() == ways.topology.size)
    forget_distances(distances_.cells());
  else
    distances_.reset(ways.topology.size, unreachable);
  queue_.resize(std::max({queue_.size(), starts.size(), std::size_t{1024}}));
  int count = 0;
  for (const Point start : starts) {
    if (!ways.topology.contains(start) || distances_[start] == 0) continue;
    distances_[start] = 0;
    queue_[count++] = ways.topology.index(start);
  }
  const auto has_diagonal = [](std::uint8_t exits) { return (exits & 0xaaU) != 0; };
  if (!ways.costs.empty())
    flood_by_cost<flow>(ways, count, limit, wanted);
  else if (std::ranges::any_of(ways.exits, has_diagonal))
    flood<flow, 1>(ways, count, limit, wanted);
  else
    flood<flow, 2>(ways, count, limit, wanted);
}

const Layer<int>& Pathfinder::distances_from(const Walkways& ways, std::span<const Point> sources, int limit) {
  search<Flow::outward>(ways, sources, limit, -1);
  return distances_;
}

const Layer<int>& Pathfinder::distances_to(const Walkways& ways, std::span<const Point> goals, int limit) {
  search<Flow::inward>(ways, goals, limit, -1);
  return distances_;
}

std::vector<Point> Pathfinder::path(const Walkways& ways, Point from, Point to) {
  if (!ways.topology.contains(from) || !ways.topology.contains(to)) return {};
  check_walkways(ways);
  if (ways.costs.empty()) {
    // On open ground a search would find this very walk.
    const auto as_the_crow_flies = [&](Point p) { return ways.topology.distance(p, to); };
    if (std::vector<Point> walk = walk_down(ways, as_the_crow_flies, from, to); !walk.empty()) return walk;
  }
  search<Flow::inward>(ways, {&to, 1}, unreachable, ways.topology.index(from));
  return descend(ways, distances_, from, to);
}

std::optional<Direction> downhill(const Walkways& ways, const Layer<int>& distances, Point from, Point aim) {
  if (!can_descend(ways, distances, from)) return std::nullopt;
  return step_down(ways, [&](Point p) { return distances[p]; }, from, aim);
}

std::vector<Point> descend(const Walkways& ways, const Layer<int>& distances, Point from, Point aim) {
  if (!can_descend(ways, distances, from)) return {};
  return walk_down(ways, [&](Point p) { return distances[p]; }, from, aim);
}

}  // namespace mapgen
