// The cave, maze and labelling kernels, each beside the plain way to write it and beside Boost.Graph.

#include <benchmark/benchmark.h>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/connected_components.hpp>
#include <boost/graph/random_spanning_tree.hpp>
#include <cstdint>
#include <vector>

#include "mapgen/generators/automaton.hpp"
#include "mapgen/generators/caves.hpp"
#include "mapgen/generators/maze.hpp"
#include "mapgen/spatial/components.hpp"

namespace kernels_bench {
namespace {

using mapgen::BitGrid;
using mapgen::Point;
using mapgen::Topology;
using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;

Topology shape_of(const benchmark::State& state) {
  return {{static_cast<int>(state.range(0)), static_cast<int>(state.range(1))}};
}

Graph graph_of(const Topology& shape, const BitGrid& open) {
  Graph graph(shape.size.area());
  open.for_each_set([&](Point p) {
    for (const Point next : {p + Point{1, 0}, p + Point{0, 1}})
      if (shape.contains(next) && open[next]) boost::add_edge(shape.index(p), shape.index(next), graph);
  });
  return graph;
}

BitGrid cave_cells(const Topology& shape) { return walkable_cells(mapgen::caves(1, {shape.size})); }

void automaton_bit_rows(benchmark::State& state) {
  const BitGrid alive = cave_cells(shape_of(state));
  while (state.KeepRunning()) benchmark::DoNotOptimize(automaton_pass(shape_of(state), alive, {}));
}

void automaton_plain(benchmark::State& state) {
  const Topology shape = shape_of(state);
  mapgen::Layer<std::uint8_t> alive(shape.size);
  cave_cells(shape).for_each_set([&](Point p) { alive[p] = 1; });
  while (state.KeepRunning()) {
    mapgen::Layer<std::uint8_t> next(shape.size);
    for_each_point(mapgen::Rect{1, 1, shape.size.width - 2, shape.size.height - 2}, [&](Point p) {
      int count = 0;
      for_each_point(mapgen::Rect{p.x - 1, p.y - 1, 3, 3}, [&](Point q) { count += alive[q]; });
      next[p] = count >= 5 ? 1 : 0;
    });
    benchmark::DoNotOptimize(next);
  }
}

void components_by_runs(benchmark::State& state) {
  const BitGrid open = cave_cells(shape_of(state));
  while (state.KeepRunning()) benchmark::DoNotOptimize(count_components(shape_of(state), open));
}

void components_plain(benchmark::State& state) {
  const Topology shape = shape_of(state);
  const BitGrid open = cave_cells(shape);
  while (state.KeepRunning()) {
    BitGrid unseen = open;
    int count = 0;
    open.for_each_set([&](Point start) {
      if (!unseen[start]) return;
      ++count;
      for (std::vector<Point> stack{start}; !stack.empty();) {
        const Point p = stack.back();
        stack.pop_back();
        for (const Point next : {p + Point{1, 0}, p - Point{1, 0}, p + Point{0, 1}, p - Point{0, 1}})
          if (unseen[next]) unseen.clear(stack.emplace_back(next));
      }
    });
    benchmark::DoNotOptimize(count);
  }
}

void components_boost_graph(benchmark::State& state) {
  const Topology shape = shape_of(state);
  const BitGrid open = cave_cells(shape);
  std::vector<int> labels(shape.size.area());
  while (state.KeepRunning())
    benchmark::DoNotOptimize(boost::connected_components(graph_of(shape, open), labels.data()));
}

void wilson_padded(benchmark::State& state) {
  mapgen::Rng rng(1);
  while (state.KeepRunning()) benchmark::DoNotOptimize(weave_maze(shape_of(state), mapgen::MazeAlgorithm::wilson, rng));
}

void wilson_plain(benchmark::State& state) {
  const Topology shape = shape_of(state);
  mapgen::Rng rng(1);
  while (state.KeepRunning()) {
    mapgen::Layer<Point> onward(shape.size);
    BitGrid woven(shape.size);
    woven.set(shape.size.centre());
    for_each_point(shape.size, [&](Point start) {
      for (Point p = start; !woven[p]; p = onward[p]) onward[p] = rng.pick(shape.neighbours(p));
      for (Point p = start; !woven[p]; p = onward[p]) woven.set(p);
    });
    benchmark::DoNotOptimize(onward);
  }
}

void wilson_boost_graph(benchmark::State& state) {
  const Topology shape = shape_of(state);
  mapgen::Rng rng(1);
  const Graph grid = graph_of(shape, random_cells(shape.size, 100, rng));
  std::vector<std::size_t> parents(shape.size.area());
  while (state.KeepRunning())
    boost::random_spanning_tree(grid, rng,
                                boost::predecessor_map(parents.data()).root_vertex(shape.index(shape.size.centre())));
}

void cave_sizes(benchmark::internal::Benchmark* bench) {
  bench->Args({80, 50})->Args({1000, 1000})->Unit(benchmark::kMicrosecond);
}

void maze_sizes(benchmark::internal::Benchmark* bench) {
  bench->Args({40, 25})->Args({500, 500})->Unit(benchmark::kMicrosecond);
}

BENCHMARK(automaton_bit_rows)->Apply(cave_sizes);
BENCHMARK(automaton_plain)->Apply(cave_sizes);
BENCHMARK(components_by_runs)->Apply(cave_sizes);
BENCHMARK(components_plain)->Apply(cave_sizes);
BENCHMARK(components_boost_graph)->Apply(cave_sizes);
BENCHMARK(wilson_padded)->Apply(maze_sizes);
BENCHMARK(wilson_plain)->Apply(maze_sizes);
BENCHMARK(wilson_boost_graph)->Apply(maze_sizes);

}  // namespace
}  // namespace kernels_bench
