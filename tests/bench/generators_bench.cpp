// Finished, validated and hashed maps, as `mapgen GENERATOR --format hash` makes them.

#include <benchmark/benchmark.h>

#include <cstdint>

#include "mapgen/generators/caves.hpp"
#include "mapgen/generators/maze.hpp"
#include "mapgen/generators/split.hpp"
#include "mapgen/generators/terrain.hpp"
#include "mapgen/generators/world.hpp"

namespace {

template <class Settings>
void finished(benchmark::State& state, mapgen::Map (*make)(const mapgen::Seed&, const Settings&, mapgen::Watcher),
              const Settings& settings) {
  std::uint64_t seed = 0;
  while (state.KeepRunning()) benchmark::DoNotOptimize(hash_map(make(++seed, settings, {})));
}

constexpr auto microseconds = benchmark::kMicrosecond;

BENCHMARK_CAPTURE(finished, caves_80x50, mapgen::caves, {})->Unit(microseconds);
BENCHMARK_CAPTURE(finished, caves_1000x1000, mapgen::caves, {{1000, 1000}})->Unit(microseconds);
BENCHMARK_CAPTURE(finished, maze_40x25, mapgen::maze, {})->Unit(microseconds);
BENCHMARK_CAPTURE(finished, maze_500x500, mapgen::maze, {{500, 500}})->Unit(microseconds);
BENCHMARK_CAPTURE(finished, split_fair, mapgen::split, {})->Unit(microseconds);
BENCHMARK_CAPTURE(finished, split_compact, mapgen::split, {.shape = mapgen::SplitShape::compact})->Unit(microseconds);
BENCHMARK_CAPTURE(finished, terrain_1000x1000, mapgen::terrain, {{1000, 1000}})->Unit(microseconds);
BENCHMARK_CAPTURE(finished, world_chunk, mapgen::world, {{128, 128}})->Unit(microseconds);

}  // namespace
