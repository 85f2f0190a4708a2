#include <benchmark/benchmark.h>

#include "mapgen/generators/island.hpp"
#include "mapgen/generators/wfc.hpp"

namespace {

/// Items are hexes, so linear time shows as an even rate.
void island_of_radius(benchmark::State& state) {
  const int radius = static_cast<int>(state.range(0));
  int seed = 0;
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(mapgen::island(++seed, {radius}));
  state.SetItemsProcessed(state.iterations() * (3 * radius * (radius + 1) + 1));
}
BENCHMARK(island_of_radius)->Arg(16)->Arg(37)->Arg(120)->Unit(benchmark::kMillisecond);

void wfc_with_no_plan_64x64(benchmark::State& state) {
  int seed = 0;
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(mapgen::wfc(++seed, {{64, 64}}));
}
BENCHMARK(wfc_with_no_plan_64x64)->Unit(benchmark::kMillisecond);

}  // namespace
