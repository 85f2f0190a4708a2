// The real program in a pseudo-terminal, on games that were saved for it. Times are its own CPU time.

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "tests/bench/game/samples.hpp"
#include "tests/bench/terminal/watching.hpp"

namespace underweave::samples {
namespace {

using bench::State;

/// A home with one run in it.
struct SavedHome : PlayerHome {
  explicit SavedHome(const std::string& recording) : PlayerHome("") {
    const std::string runs = at_home().environment.at("XDG_DATA_HOME") + "/underweave/runs";
    std::filesystem::create_directory(runs);
    path = runs + "/bench.run";
    mapgen::write_file(path, recording);
  }

  std::string path;
};

/// `underweave continue` or `underweave replay`, once its first frame is up.
struct SavedGamePty : SavedHome, Pty {
  SavedGamePty(const std::string& recording, bool replay)
      : SavedHome(recording), Pty(replay ? game_command({"replay", path}) : game_command({"continue"}), at_home()) {
    if (!await("Turn ")) throw std::runtime_error("the game did not open:\n" + screen.text());
  }
};

std::string saved_after(const Episode& episode, std::size_t commands) {
  Run run(content_with({}), std::make_unique<Play>(shipped_content(), episode.start), Mode::takeover, nullptr);
  for (std::size_t i = 0; i < commands; ++i) run.send(episode.commands[i]);
  return run.file();
}

/// Until the screen shows that text and has come to rest.
void time_keys(State& state, Pty& game, const std::string& keys, const std::string& awaited) {
  fall_quiet(game, 50);
  const double before = cpu_seconds_of(game);
  const std::size_t sent = game.output.size();
  game.send(keys);
  if (!game.until([&] { return game.output.size() > sent && game.shows(awaited); }))
    throw std::runtime_error(fmt::format("no '{}' on the screen:\n{}", awaited, game.screen.text()));
  fall_quiet(game, 100);
  state.SetIterationTime(cpu_seconds_of(game) - before);
  state.counters["bytes"].value += static_cast<double>(game.output.size() - sent);
  state.counters["bytes"].flags = benchmark::Counter::kAvgIterations;
  state.counters["peak_MB"] = bench::peak_megabytes(game.child());
}

/// One press, which walks until there is something to see.
void exploring(State& state) {
  for (int seed = 1; state.KeepRunning(); ++seed) {
    GamePty game({"--seed", std::to_string(seed)});
    game.await("Turn 0");
    time_keys(state, game, "o", "Turn ");
  }
}

void taking_stairs(State& state) {
  for (int seed = 1; state.KeepRunning(); ++seed) {
    const Episode episode = bot_episode({.seed = seed, .difficulty = Difficulty::gentle});
    const auto stairs = std::ranges::find(episode.commands, Verb::descend, &Command::verb);
    const std::string file = saved_after(episode, stairs - episode.commands.begin());
    SavedGamePty game(file, false);
    time_keys(state, game, ">", fmt::format("Depth {}", Recording(file).info().depth + 1));
  }
}

void waiting_in_fire(State& state) {
  SavedGamePty game(saved_after(burning_crowd(), 0), false);
  for (int turn = 1; state.KeepRunning(); ++turn) time_keys(state, game, ".", fmt::format("Turn {}", turn));
}

/// What a key costs at that slow pace when nothing happens: waking, cold caches and a share of a sync.
void waiting_alone(State& state) {
  GamePty game({"--seed", "1"});
  game.await("Turn 0");
  for (int turn = 1; state.KeepRunning(); ++turn) time_keys(state, game, ".", fmt::format("Turn {}", turn));
}

/// At the pace of the other moves.
void hurrying_in_fire(State& state) {
  constexpr int turns = 20;
  while (state.KeepRunning()) {
    SavedGamePty game(saved_after(burning_crowd(), 0), false);
    fall_quiet(game, 50);
    const double before = cpu_seconds_of(game);
    for (int turn = 1; turn <= turns; ++turn) {
      game.send(".");
      if (!game.await(fmt::format("Turn {}\n", turn))) throw std::runtime_error("the program did not follow the moves");
      fall_quiet(game, 2);
    }
    state.SetIterationTime((cpu_seconds_of(game) - before) / turns);
  }
}

void opening(State& state, bool replay) {
  while (state.KeepRunning()) {
    const SavedGamePty game(long_recording(), replay);
    state.SetIterationTime(cpu_seconds_of(game));
    state.counters["peak_MB"] = bench::peak_megabytes(game.child());
  }
}

void jumping(State& state) {
  SavedGamePty game(long_recording(), true);
  game.send(" ");
  const int last = Recording(long_recording()).info().turn;
  for (Rng rng(1); state.KeepRunning();) {
    const int turn = rng.below(last);
    time_keys(state, game, fmt::format("g{}\r", turn), fmt::format("Turn {}", turn));
  }
}

[[maybe_unused]] const bool journey_benches_added = [] {
  add_terminal_bench("explore", 10, exploring);
  add_terminal_bench("stairs", 5, taking_stairs);
  add_terminal_bench("burning_crowd", 20, waiting_in_fire);
  add_terminal_bench("burning_crowd/hurried", 5, hurrying_in_fire);
  add_terminal_bench("wait_alone", 20, waiting_alone);
  add_terminal_bench("continue", 10, opening, false);
  add_terminal_bench("replay", 10, opening, true);
  add_terminal_bench("seek", 20, jumping);
  return true;
}();

}  // namespace
}  // namespace underweave::samples
