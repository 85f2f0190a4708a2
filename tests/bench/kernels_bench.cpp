// The cave and maze kernels, each beside the plain way to write it and beside Boost.Graph.

#include <array>
#include <boost/graph/connected_components.hpp>
#include <boost/graph/random_spanning_tree.hpp>
#include <cstdint>
#include <random>
#include <vector>

#include "mapgen/generators/automaton.hpp"
#include "mapgen/generators/maze.hpp"
#include "tests/bench/baselines.hpp"

namespace bench::kernels {
namespace {

using mapgen::BitGrid;
using mapgen::Point;
using mapgen::Size;
using mapgen::Topology;

/// A byte a cell, 1 for rock, with a rim of rock.
using Rock = std::vector<std::uint8_t>;

void plain_pass(Size size, const Rock& now, Rock& next) {
  for (int y = 1; y < size.height - 1; ++y)
    for (int x = 1; x < size.width - 1; ++x) {
      int count = 0;
      for (int dy = -1; dy <= 1; ++dy)
        for (int dx = -1; dx <= 1; ++dx) count += now[(y + dy) * size.width + x + dx];
      next[y * size.width + x] = count >= 5 ? 1 : 0;
    }
}

int plain_pieces(int width, Rock closed) {
  int count = 0;
  std::vector<int> queue;
  for (int start = 0; start < std::ssize(closed); ++start) {
    if (closed[start] != 0) continue;
    ++count;
    closed[start] = 1;
    queue.assign(1, start);
    for (std::size_t i = 0; i < queue.size(); ++i)
      for (const int step : {1, -1, width, -width})
        if (const int cell = queue[i] + step; closed[cell] == 0) closed[queue.emplace_back(cell)] = 1;
  }
  return count;
}

Rock cave_rock(Size size) {
  Rock rock(size.area(), 1);
  cave_cells(size).for_each_set([&](Point p) { rock[p.y * size.width + p.x] = 0; });
  return rock;
}

void cave_ours(State& state, Size size) {
  std::uint64_t seed = 0;
  measure(state, [&] { return mapgen::caves(++seed, {size}); });
}

/// The textbook cave: 45% rock, five passes, and a count of the pieces, which it leaves apart.
void cave_plain(State& state, Size size) {
  unsigned seed = 0;
  measure(state, [&] {
    std::mt19937 rng(++seed);
    Rock now(size.area(), 1);
    Rock next = now;
    for (int y = 1; y < size.height - 1; ++y)
      for (int x = 1; x < size.width - 1; ++x) now[y * size.width + x] = rng() % 100 < 45 ? 1 : 0;
    for (int pass = 0; pass < 5; ++pass) {
      plain_pass(size, now, next);
      now.swap(next);
    }
    return plain_pieces(size.width, std::move(now));
  });
}

void automaton_ours(State& state, Size size) {
  const BitGrid alive = cave_cells(size);
  measure(state, [&] { return automaton_pass({size}, alive, {}); });
}

void automaton_plain(State& state, Size size) {
  const Rock now = cave_rock(size);
  measure(state, [&] {
    Rock next(now.size());
    plain_pass(size, now, next);
    return next;
  });
}

void components_ours(State& state, Size size) {
  const BitGrid open = cave_cells(size);
  measure(state, [&] { return count_components({size}, open); });
}

void components_plain(State& state, Size size) {
  const Rock rock = cave_rock(size);
  measure(state, [&] { return plain_pieces(size.width, rock); });
}

/// Building the graph is not timed.
void components_boost(State& state, Size size) {
  const Graph graph = graph_of(cave_cells(size));
  std::vector<int> labels(size.area());
  measure(state, [&] { return boost::connected_components(graph, labels.data()); });
}

void wilson_ours(State& state, Size size) {
  mapgen::Rng rng(1);
  measure(state, [&] { return weave_maze({size}, mapgen::MazeAlgorithm::wilson, rng); });
}

void wilson_plain(State& state, Size size) {
  const Topology shape{size};
  mapgen::Rng rng(1);
  measure(state, [&] {
    mapgen::Layer<Point> onward(size);
    BitGrid woven(size);
    woven.set(size.centre());
    for_each_point(size, [&](Point start) {
      for (Point p = start; !woven[p]; p = onward[p]) onward[p] = rng.pick(shape.neighbours(p));
      for (Point p = start; !woven[p]; p = onward[p]) woven.set(p);
    });
    return onward;
  });
}

void wilson_boost(State& state, Size size) {
  mapgen::Rng rng(1);
  const Graph grid = graph_of(random_cells(size, 100, rng));
  const std::size_t root = Topology{size}.index(size.centre());
  measure(state, [&] {
    std::vector<std::size_t> parents(size.area());
    boost::random_spanning_tree(grid, rng, boost::predecessor_map(parents.data()).root_vertex(root));
    return parents;
  });
}

[[maybe_unused]] const bool added = [] {
  add_compared("kernel/cave", cave_ours, cave_plain);
  add_compared("kernel/automaton", automaton_ours, automaton_plain);
  add_compared("kernel/components", components_ours, components_plain, components_boost);
  add_compared("kernel/wilson", wilson_ours, wilson_plain, wilson_boost, {{{40, 25}, {500, 500}, {1581, 1581}}});
  return true;
}();

}  // namespace
}  // namespace bench::kernels
