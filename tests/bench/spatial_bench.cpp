#include <benchmark/benchmark.h>

#include "mapgen/generators/caves.hpp"
#include "mapgen/spatial/paths.hpp"
#include "mapgen/spatial/sight.hpp"

namespace {

/// The default cave, 80x50, and its floor in a random order.
struct SampleCave {
  SampleCave() {
    mapgen::for_each_point(map.size(), [&](mapgen::Point p) {
      if (map.walkable(p)) floor.push_back(p);
    });
    mapgen::Rng(1).shuffle(floor);
  }
  mapgen::Point next_place() { return floor[taken++ % floor.size()]; }

  mapgen::Map map = mapgen::caves(1);
  std::vector<mapgen::Point> floor;
  std::size_t taken = 0;
};

void walkways_60x34(benchmark::State& state) {
  const mapgen::Topology topology{{60, 34}};
  const mapgen::Layer<mapgen::Footing> footing(topology.size);
  for ([[maybe_unused]] auto _ : state)
    benchmark::DoNotOptimize(mapgen::walkways(topology, footing, mapgen::Steps::sides_and_diagonals));
}
BENCHMARK(walkways_60x34);

/// The argument is what every step costs; 0 leaves costs out.
void distance_map_of_cave(benchmark::State& state) {
  SampleCave cave;
  mapgen::Walkways ways = mapgen::walkways(cave.map, mapgen::Steps::sides_and_diagonals);
  if (state.range(0) > 0) ways.costs.reset(cave.map.size(), static_cast<std::uint8_t>(state.range(0)));
  mapgen::Pathfinder finder;
  for ([[maybe_unused]] auto _ : state) {
    const mapgen::Point source = cave.next_place();
    benchmark::DoNotOptimize(finder.distances_from(ways, {&source, 1}));
  }
}
BENCHMARK(distance_map_of_cave)->Arg(0)->Arg(2);

void field_of_view_in_cave(benchmark::State& state) {
  SampleCave cave;
  mapgen::Layer<std::uint8_t> heights(cave.map.size(), mapgen::opaque);
  for (const mapgen::Point p : cave.floor) heights[p] = 0;
  std::vector<mapgen::Point> seen;
  std::int64_t cells = 0;
  for ([[maybe_unused]] auto _ : state) {
    mapgen::field_of_view(cave.map.topology, heights, cave.next_place(), 20, seen);
    cells += std::ssize(seen);
  }
  state.SetItemsProcessed(cells);
}
BENCHMARK(field_of_view_in_cave);

}  // namespace
