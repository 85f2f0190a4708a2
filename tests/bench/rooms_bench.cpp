#include <benchmark/benchmark.h>

#include <cstdint>

#include "mapgen/generators/mine.hpp"
#include "mapgen/generators/realm.hpp"
#include "mapgen/generators/rooms.hpp"
#include "mapgen/generators/ship.hpp"
#include "mapgen/generators/town.hpp"

namespace {

template <class Settings>
void built_map(benchmark::State& state, mapgen::Map (*make)(const mapgen::Seed&, const Settings&, mapgen::Watcher)) {
  Settings settings;
  settings.size = {static_cast<int>(state.range(0)), static_cast<int>(state.range(1))};
  std::uint64_t seed = 0;
  while (state.KeepRunning()) benchmark::DoNotOptimize(hash_map(make(++seed, settings, {})));
}

BENCHMARK_CAPTURE(built_map, rooms, mapgen::rooms)->Args({80, 50})->Args({1000, 1000})->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(built_map, town, mapgen::town)->Args({80, 50})->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(built_map, mine, mapgen::mine)->Args({80, 50})->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(built_map, ship, mapgen::ship)->Args({80, 50})->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(built_map, realm, mapgen::realm)->Args({80, 50})->Unit(benchmark::kMicrosecond);

}  // namespace
