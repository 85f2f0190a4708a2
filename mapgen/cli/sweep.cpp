#include "mapgen/cli/sweep.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <utility>

#include "mapgen/commands/subcommand.hpp"
#include "mapgen/core/error.hpp"
#include "mapgen/core/jobs.hpp"

namespace mapgen::cli {
namespace {

/// If this many are refused from the start, the options or the recipe are at fault, and not the seeds.
constexpr std::uint64_t most_opening_refusals = 20;

/// Shown on standard error, if that is a terminal.
class ProgressBar {
 public:
  explicit ProgressBar(double total) : total_(total) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  void update(std::uint64_t done, std::uint64_t failed) {
    if (!shown_ || Clock::now() < next_) return;
    next_ = Clock::now() + std::chrono::milliseconds(100);
    constexpr std::size_t width = 28;
    const double share = static_cast<double>(done) / total_;
    const double seconds = std::chrono::duration<double>(Clock::now() - start_).count();
    fmt::print(stderr, "\r[{:-<{}}] {:3.0f}%  {} maps, {} failed, {:.0f} s left\033[K",
               std::string(static_cast<std::size_t>(share * width), '#'), width, 100 * share, done, failed,
               seconds * (1 - share) / share);
  }

  void clear() const {
    if (shown_) std::fputs("\r\033[K", stderr);
  }

 private:
  using Clock = std::chrono::steady_clock;

  double total_;
  bool shown_ = ::isatty(STDERR_FILENO) != 0;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_ = start_;
};

struct SeedOutcome {
  std::optional<std::string> fault;
  std::optional<Tiling::Repairs> repairs;
  /// Whether the fault is a BadInput.
  bool refused = false;
};

SeedOutcome seed_outcome(const Operation& generator, const Seed& seed) {
  try {
    const Map map = generator.make(seed, {});
    return {generator.fault(map), map.tiling ? std::optional(map.tiling->repairs) : std::nullopt};
  } catch (const Failure& failure) {
    return {failure.what(), std::nullopt};
  } catch (const BadInput& refusal) {
    return {refusal.what(), std::nullopt, true};
  }
}

/// How often wave function collapse needed each of its recoveries.
class RepairTally {
 public:
  void add(const Tiling::Repairs& repairs) {
    const std::array counts{repairs.backtracks, repairs.unfixed, repairs.resolved, repairs.hidden};
    for (std::size_t i = 0; i < counts.size(); ++i) {
      times_[i] += counts[i];
      maps_[i] += counts[i] > 0 ? 1 : 0;
    }
    used_ = true;
  }

  std::string text() const {
    constexpr std::array names{"backtracks", "unfixed", "resolved", "hidden"};
    std::string lines;
    for (std::size_t i = 0; i < names.size() && used_; ++i)
      lines += fmt::format("  {}: {} in {} of the maps\n", names[i], times_[i], maps_[i]);
    return lines;
  }

 private:
  std::array<std::uint64_t, 4> times_{};
  std::array<std::uint64_t, 4> maps_{};
  bool used_ = false;
};

}  // namespace

Options describe(SweepRequest& request) {
  return {seeds_option(request.seeds, "Every seed from A to B"), seed_option(request.seed, "This seed alone"),
          jobs_option(request.jobs)};
}

int sweep(const Source& source, const SweepRequest& request) {
  refuse_seed_with_seeds(request.seed, request.seeds);
  const SeedRange seeds = request.seeds.value_or(SeedRange{});
  const auto seed_of = [&](std::uint64_t number) { return request.seed ? *request.seed : Seed(number); };
  ProgressBar progress(static_cast<double>(seeds.last - seeds.first) + 1);
  std::uint64_t done = 0;
  std::uint64_t failed = 0;
  std::uint64_t refused = 0;
  std::string unreported;
  RepairTally repairs;
  const auto judge = [&](std::uint64_t number) { return seed_outcome(source.operation, seed_of(number)); };
  for_each_seed(seeds, request.jobs, judge, [&](std::uint64_t number, const SeedOutcome& outcome) {
    if (outcome.repairs) repairs.add(*outcome.repairs);
    if (const auto& fault = outcome.fault) {
      ++failed;
      unreported += fmt::format("mapgen {} --seed {}  # {}\n", source.words, shell_word(seed_of(number).text), *fault);
    }
    ++done;
    refused += outcome.refused ? 1 : 0;
    if (refused == done && (done == most_opening_refusals || number == seeds.last))
      throw BadInput(outcome.fault.value_or(""));
    if (refused < done && !unreported.empty()) {
      progress.clear();
      write_output(std::exchange(unreported, {}));
    }
    progress.update(done, failed);
  });
  progress.clear();
  write_output(fmt::format("{}: {} map{} checked, {} failed\n", source.words, done, done == 1 ? "" : "s", failed) +
               repairs.text());
  return failed == 0 ? 0 : 1;
}

}  // namespace mapgen::cli
