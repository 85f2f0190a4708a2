#include <benchmark/benchmark.h>

#include <string>

#include "mapgen/mapgen.hpp"

namespace {

using mapgen::Map;

Map bench_cave(int width, int height) { return mapgen::caves(1, {.size = {width, height}}); }
Map bench_maze(int width, int height) { return mapgen::maze(1, {.size = {width / 2, height / 2}}); }
Map bench_terrain(int width, int height) { return mapgen::terrain(1, {.size = {width, height}}); }

/// Small, large, and ten times large.
void export_sizes(benchmark::internal::Benchmark* run) {
  run->Args({80, 50})->Args({1000, 1000})->Args({3162, 3162})->Unit(benchmark::kMicrosecond);
}

template <class Write>
void exporting(benchmark::State& state, Map (*make)(int, int), Write write) {
  const Map map = make(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
  while (state.KeepRunning()) benchmark::DoNotOptimize(write(map));
  state.SetItemsProcessed(state.iterations() * map.size().area());
}

std::string bench_json(const Map& map) { return mapgen::to_json(map); }

BENCHMARK_CAPTURE(exporting, text, bench_cave, [](const Map& map) { return map.text(); })->Apply(export_sizes);
BENCHMARK_CAPTURE(exporting, hash, bench_cave, mapgen::hash_map)->Apply(export_sizes);
BENCHMARK_CAPTURE(exporting, json, bench_cave, bench_json)->Apply(export_sizes);
BENCHMARK_CAPTURE(exporting, json_maze, bench_maze, bench_json)->Apply(export_sizes);
BENCHMARK_CAPTURE(exporting, json_heights, bench_terrain, bench_json)->Apply(export_sizes);
BENCHMARK_CAPTURE(exporting, csv, bench_cave, [](const Map& map) { return mapgen::to_csv(map); })->Apply(export_sizes);
BENCHMARK_CAPTURE(exporting, tmx, bench_cave, [](const Map& map) {
  return mapgen::to_tmx(map, "a.png");
})->Apply(export_sizes);
BENCHMARK_CAPTURE(exporting, tmj, bench_cave, [](const Map& map) {
  return mapgen::to_tmj(map, "a.png");
})->Apply(export_sizes);
BENCHMARK_CAPTURE(exporting, obj, bench_terrain, mapgen::to_obj)
    ->Args({80, 50})
    ->Args({1000, 1000})
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(exporting, stats, bench_cave, mapgen::map_stats)->Apply(export_sizes);

void reading_json(benchmark::State& state) {
  const std::string json = bench_json(bench_cave(static_cast<int>(state.range(0)), static_cast<int>(state.range(1))));
  while (state.KeepRunning()) benchmark::DoNotOptimize(mapgen::read_maps({"bench", json}));
}
BENCHMARK(reading_json)->Apply(export_sizes);

void recipe_of_four_steps(benchmark::State& state) {
  mapgen::Recipe recipe{{.size = {static_cast<int>(state.range(0)), static_cast<int>(state.range(1))}}};
  recipe.then("caves", mapgen::carve_caves)
      .then("patches", mapgen::lay_patches)
      .then("river", mapgen::lay_river)
      .then("scatter", mapgen::scatter_things);
  std::uint64_t seed = 0;
  while (state.KeepRunning()) benchmark::DoNotOptimize(recipe.make(++seed));
}
BENCHMARK(recipe_of_four_steps)->Apply(export_sizes);

}  // namespace
