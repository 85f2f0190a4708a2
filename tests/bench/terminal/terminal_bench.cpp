// The real program in a pseudo-terminal of 80x24, TERM=xterm-256color. Times are the program's own CPU time.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <stdexcept>
#include <string>
#include <vector>

#include "tests/bench/terminal/walks.hpp"
#include "tests/bench/terminal/watching.hpp"

namespace {

namespace uw = underweave;

constexpr int measured_moves = 300;

struct Look {
  const char* suffix;
  const char* config;
  const char* colorterm;
};

constexpr std::array looks{Look{"", "", ""}, Look{"/plain_theme", "theme = 'plain'", ""},
                           Look{"/plain_theme/no_hints", "theme = 'plain'\nhints = false", ""},
                           Look{"/direct_colour", "", "truecolor"}};

/// Ends the Claim's shuffle or count, with a key that does nothing else.
void cut_short(Pty& game) {
  for (int presses = 0; presses < 3; ++presses) {
    game.send("~");
    fall_quiet(game, 5);
  }
}

void terminal_move(benchmark::State& state, uw::FloorKind kind, int act, Look look) {
  std::vector<double> bytes;
  double memory = 0;
  std::size_t scene_bytes = 0;
  for ([[maybe_unused]] auto pass : state) {
    double seconds = 0;
    for (const auto& walk : uw::samples::walks_on(kind, act, measured_moves)) {
      GamePty game({"floor", "--seed", std::to_string(walk.seed), "--depth", std::to_string(walk.depth)},
                   {.environment = {{"COLORTERM", look.colorterm}}}, look.config);
      game.await("Turn 0");
      fall_quiet(game, 50);
      if (kind == uw::FloorKind::split) cut_short(game);
      for (const uw::samples::Press& press : walk.keys) {
        const double before = cpu_seconds_of(game);
        const std::size_t sent = game.output.size();
        const std::string awaited = fmt::format("Turn {}\n", press.turn);
        game.send({&press.key, 1});
        if (!game.until([&] { return game.output.size() > sent && game.shows(awaited); }))
          throw std::runtime_error("the program did not follow the moves");
        fall_quiet(game, 2);
        if (press.changes_scene) {
          scene_bytes = std::max(scene_bytes, game.output.size() - sent);
          cut_short(game);
          continue;
        }
        bytes.push_back(static_cast<double>(game.output.size() - sent));
        seconds += cpu_seconds_of(game) - before;
      }
      memory = std::max(memory, bench::peak_megabytes(game.child()));
    }
    state.SetIterationTime(seconds / static_cast<double>(bytes.size()));
  }
  std::ranges::sort(bytes);
  state.counters["median_bytes"] = bytes.at(bytes.size() / 2);
  state.counters["p99_bytes"] = bytes.at(bytes.size() * 99 / 100 - 1);
  state.counters["peak_MB"] = memory;
  if (scene_bytes > 0) state.counters["most_for_a_new_board"] = static_cast<double>(scene_bytes);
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
  using enum uw::FloorKind;
  for (const Look& look : looks) {
    for (const auto kind : {rooms, caves, maze, island, split})
      for (const int act : {1, 2, 3})
        add_terminal_bench(fmt::format("move/{}/act_{}{}", name_of(kind), act, look.suffix), 1, terminal_move, kind,
                           act, look);
    add_terminal_bench(fmt::format("move/loom{}", look.suffix), 1, terminal_move, loom, 4, look);
  }
  return true;
}();

}  // namespace
