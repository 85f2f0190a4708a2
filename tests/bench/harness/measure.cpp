#include "tests/bench/harness/measure.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <span>
#include <stdexcept>

namespace bench {

std::string size_text(mapgen::Size size) { return fmt::format("{}x{}", size.width, size.height); }

void add(const std::string& name, const std::function<void(State&)>& body) {
  benchmark::RegisterBenchmark(name.c_str(), body);
}

void add_sized(const std::string& name, const std::function<void(State&, mapgen::Size)>& body, int count) {
  for (const mapgen::Size size : std::span(sizes).first(count))
    add(name + "/" + size_text(size), [=](State& state) { body(state, size); });
}

double peak_megabytes(pid_t process) {
  std::ifstream status(fmt::format("/proc/{}/status", process));
  double kilobytes = 0;
  for (std::string word; status >> word;)
    if (word == "VmHWM:") status >> kilobytes;
  return kilobytes / 1024;
}

double reset_peak() {
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << 5;
  return peak_megabytes(getpid());
}

void report_peak_above(State& state, double megabytes) {
  state.counters["peak_MB"] = std::max(peak_megabytes(getpid()) - megabytes, 0.0);
}

Usage run_program(std::vector<std::string> words) {
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  // The child's peak starts at the size of this heap.
  malloc_trim(0);
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) {
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    _exit(execv(arguments[0], arguments.data()));
  }
  int status = 0;
  rusage usage{};
  if (wait4(child, &status, 0, &usage) != child || status != 0)
    throw std::runtime_error(fmt::format("this failed: {}", fmt::join(words, " ")));
  const auto seconds = [](timeval t) { return static_cast<double>(t.tv_sec) + static_cast<double>(t.tv_usec) / 1e6; };
  return {seconds(usage.ru_utime) + seconds(usage.ru_stime),
          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
          static_cast<double>(usage.ru_maxrss) / 1024};
}

}  // namespace bench
