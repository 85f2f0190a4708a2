#pragma once

#include <ctime>
#include <string>

#include "tests/bench/harness/measure.hpp"
#include "tests/support/game_pty.hpp"

inline double cpu_seconds_of(const Pty& pty) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(pty.child(), &clock) != 0 || clock_gettime(clock, &time) != 0) return 0;
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

inline void fall_quiet(Pty& pty, int milliseconds) {
  while (pty.receive(milliseconds)) {
  }
}

template <class Measure, class... Arguments>
void add_terminal_bench(const std::string& name, int passes, Measure measure, const Arguments&... arguments) {
  benchmark::RegisterBenchmark(("terminal/" + name).c_str(), measure, arguments...)
      ->Iterations(passes)
      ->UseManualTime();
}
