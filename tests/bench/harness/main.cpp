// Google Benchmark with a shorter run and a table of our own. Its options all apply, such as --benchmark_out=FILE.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cstdio>
#include <exception>
#include <map>
#include <string>
#include <vector>

namespace {

std::string duration_text(double seconds) {
  if (seconds < 0.9995e-3) return fmt::format("{:.3g} us", seconds * 1e6);
  if (seconds < 0.9995) return fmt::format("{:.3g} ms", seconds * 1e3);
  return fmt::format("{:.3g} s ", seconds);
}

class TableReporter final : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override {
    print_row("Benchmark", "Time", "Peak MB", "");
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs)
      if (run.run_type == Run::RT_Iteration) report(run);
  }

 private:
  static void print_row(const std::string& name, const std::string& time, const std::string& peak,
                        const std::string& notes) {
    fmt::print("{:<46}{:>10}{:>9}{}\n", name, time, peak, notes);
    std::fflush(stdout);
  }

  void report(const Run& run) {
    const std::string& name = run.run_name.function_name;
    const double time = run.run_name.time_type.empty() ? run.GetAdjustedCPUTime() : run.GetAdjustedRealTime();
    const double seconds = seconds_[name] = time / benchmark::GetTimeUnitMultiplier(run.time_unit);
    std::string peak;
    std::string notes;
    const auto ours = seconds_.find(name.substr(0, name.rfind('/')));
    if (ours != seconds_.end() && (name.ends_with("/plain") || name.ends_with("/boost")))
      notes = fmt::format("  {:.1f} times ours", seconds / ours->second);
    for (const auto& [counter, count] : run.counters) {
      if (counter == "peak_MB")
        peak = fmt::format("{:.1f}", count.value);
      else
        notes += fmt::format("  {} {:.4g}", counter, count.value);
    }
    print_row(name, duration_text(seconds), peak, notes);
  }

  std::map<std::string, double> seconds_;
};

}  // namespace

int main(int argc, char** argv) try {
  std::string shorter = "--benchmark_min_time=0.1";
  std::vector<char*> words(argv, argv + argc);
  words.insert(words.begin() + 1, shorter.data());
  ++argc;
  benchmark::Initialize(&argc, words.data());
  if (benchmark::ReportUnrecognizedArguments(argc, words.data())) return 2;
  TableReporter table;
  benchmark::RunSpecifiedBenchmarks(&table);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench: %s\n", error.what());
  return 1;
}
