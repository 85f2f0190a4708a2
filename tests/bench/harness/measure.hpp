#pragma once

#include <benchmark/benchmark.h>
#include <sys/types.h>

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "mapgen/core/geometry.hpp"

namespace bench {

using benchmark::State;

/// Small, large, and ten times large.
inline constexpr std::array<mapgen::Size, 3> sizes{{{80, 50}, {1000, 1000}, {3162, 3162}}};

std::string size_text(mapgen::Size size);

/// A benchmark called NAME/plain or NAME/boost is a baseline: added after NAME, it is shown as a multiple of it.
void add(const std::string& name, const std::function<void(State&)>& body);

/// NAME/WxH for each of the first `count` sizes.
void add_sized(const std::string& name, const std::function<void(State&, mapgen::Size)>& body, int count = 3);

/// The most memory that a process has had resident.
double peak_megabytes(pid_t process);

/// Gives free memory back, starts this process's peak afresh, and returns it.
double reset_peak();

void report_peak_above(State& state, double megabytes);

/// Times `job`, and notes how much memory it needs. A call counts as `units`: the turns of a game, say.
template <class Job>
void measure(State& state, Job&& job, std::int64_t units = 1) {
  const double before = reset_peak();
  while (state.KeepRunningBatch(units)) benchmark::DoNotOptimize(job());
  report_peak_above(state, before);
}

struct Usage {
  double cpu_seconds = 0;
  double wall_seconds = 0;
  double megabytes = 0;
};

/// Runs a program, whose path comes first, and discards its output. Throws if it fails.
Usage run_program(std::vector<std::string> words);

}  // namespace bench
