// The real program in a pseudo-terminal of 80x24, TERM=xterm-256color. Times are the program's own CPU time.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "game/pilot/pilot.hpp"
#include "game/rules/play.hpp"
#include "game/ui/map/map_view.hpp"
#include "tests/bench/terminal/watching.hpp"

namespace {

namespace uw = underweave;

constexpr std::size_t measured_moves = 300;

struct Walk {
  int seed = 0;
  int depth = 0;
  /// Each key, and the turn that it leads to.
  std::vector<std::pair<char, int>> keys;
};

std::optional<uw::Command> exploring_step(const uw::Play& play) {
  for (const auto task : {uw::Errand::Task::explore, uw::Errand::Task::fight}) {
    const uw::Advice advice = uw::Pilot(play.content(), play.view(), {task}).next(play.view());
    if (const auto* command = std::get_if<uw::Command>(&advice); command != nullptr && command->verb == uw::Verb::move)
      return *command;
  }
  return std::nullopt;
}

/// Moves that explore and fight, the dearest kind, on the first act's floor of that kind for one seed after another.
std::vector<Walk> walks_on(uw::FloorKind kind) {
  std::vector<Walk> walks;
  for (std::size_t moves = 0, seed = 1; moves < measured_moves && seed < 100; ++seed)
    for (int depth = 1; depth <= uw::floors_per_act; ++depth) {
      uw::Play play(uw::shipped_content(), {.seed = seed, .scope = uw::Scope::single_floor, .depth = depth});
      if (uw::floor_kind(play.content(), play.view()) != kind) continue;
      Walk& walk = walks.emplace_back(Walk{static_cast<int>(seed), depth});
      // A walk that goes round in circles would measure one move many times.
      for (std::map<uw::Point, int> visits; moves < measured_moves && ++visits[play.view().you.at] <= 8; ++moves) {
        const std::optional<uw::Command> step = exploring_step(play);
        if (!step || play.send(*step) || play.view().outcome != uw::Outcome::playing || play.view().choice) break;
        walk.keys.emplace_back("69874123"[static_cast<int>(step->direction)], play.view().turn);
      }
    }
  return walks;
}

void terminal_move(benchmark::State& state, uw::FloorKind kind, const char* config) {
  std::vector<double> bytes;
  double memory = 0;
  for ([[maybe_unused]] auto pass : state) {
    double seconds = 0;
    for (const Walk& walk : walks_on(kind)) {
      GamePty game({"floor", "--seed", std::to_string(walk.seed), "--depth", std::to_string(walk.depth)}, {}, config);
      game.await("Turn 0");
      fall_quiet(game, 50);
      const double before = cpu_seconds_of(game);
      for (const auto& [key, turn] : walk.keys) {
        const std::size_t sent = game.output.size();
        const std::string awaited = fmt::format("Turn {}\n", turn);
        game.send({&key, 1});
        if (!game.until([&] { return game.output.size() > sent && game.shows(awaited); }))
          throw std::runtime_error("the program did not follow the moves");
        fall_quiet(game, 2);
        bytes.push_back(static_cast<double>(game.output.size() - sent));
      }
      seconds += cpu_seconds_of(game) - before;
      memory = std::max(memory, bench::peak_megabytes(game.child()));
    }
    state.SetIterationTime(seconds / static_cast<double>(bytes.size()));
  }
  std::ranges::sort(bytes);
  state.counters["median_bytes"] = bytes.at(bytes.size() / 2);
  state.counters["p99_bytes"] = bytes.at(bytes.size() * 99 / 100 - 1);
  state.counters["peak_MB"] = memory;
}

void terminal_start(benchmark::State& state, const std::vector<std::string>& arguments, const char* awaited) {
  for ([[maybe_unused]] auto pass : state) {
    GamePty game(arguments);
    game.await(awaited);
    state.SetIterationTime(cpu_seconds_of(game));
  }
}

/// One second, once the screen has come to rest.
void terminal_idle(benchmark::State& state, const std::vector<std::string>& arguments, const char* awaited) {
  for ([[maybe_unused]] auto pass : state) {
    GamePty game(arguments);
    game.await(awaited);
    fall_quiet(game, 500);
    const double before = cpu_seconds_of(game);
    const std::size_t sent = game.output.size();
    fall_quiet(game, 1000);
    state.SetIterationTime(cpu_seconds_of(game) - before);
    state.counters["bytes"] = static_cast<double>(game.output.size() - sent);
  }
}

/// By the clock, from the key to the closing of the pack.
void terminal_escape(benchmark::State& state) {
  GamePty game({"--seed", "1"});
  game.await("Turn 0");
  for ([[maybe_unused]] auto pass : state) {
    game.send("i");
    game.await("Pack,");
    const auto pressed = std::chrono::steady_clock::now();
    game.send("\x1b");
    game.until([&] { return !game.shows("Pack,"); });
    state.SetIterationTime(std::chrono::duration<double>(std::chrono::steady_clock::now() - pressed).count());
  }
}

[[maybe_unused]] const bool terminal_benches_added = [] {
  const std::vector<std::string> new_run{"--seed", "1"};
  add_terminal_bench("start/run", 20, terminal_start, new_run, "Turn 0");
  add_terminal_bench("start/title", 20, terminal_start, std::vector<std::string>{}, "Five builders");
  add_terminal_bench("escape", 20, terminal_escape);
  add_terminal_bench("idle/run", 1, terminal_idle, new_run, "Turn 0");
  add_terminal_bench("idle/title", 1, terminal_idle, std::vector<std::string>{}, "Five builders");
  for (const auto kind : {uw::FloorKind::rooms, uw::FloorKind::caves, uw::FloorKind::maze, uw::FloorKind::island}) {
    add_terminal_bench(fmt::format("move/{}", name_of(kind)), 1, terminal_move, kind, "");
    add_terminal_bench(fmt::format("move/{}/plain_theme", name_of(kind)), 1, terminal_move, kind, "theme = 'plain'");
  }
  return true;
}();

}  // namespace
