// The game in memory, with no screen and no files.

#include <fmt/format.h>

#include <optional>
#include <stdexcept>
#include <vector>

#include "game/run/rerun.hpp"
#include "tests/bench/game/samples.hpp"
#include "tests/bench/harness/measure.hpp"

namespace underweave::samples {
namespace {

using bench::measure;
using bench::State;

/// The floors of that kind, or all, in the runs of the first seeds.
std::vector<Setup> floors_of(std::optional<FloorKind> kind, int seeds) {
  const Content& content = shipped_content();
  std::vector<Setup> floors;
  for (int seed = 1; seed <= seeds; ++seed) {
    int depth = 0;
    for (const FloorId floor : floor_order(content, seed)) {
      ++depth;
      if (!kind || content[floor].kind == kind)
        floors.push_back({.seed = seed, .scope = Scope::single_floor, .depth = depth});
    }
  }
  return floors;
}

void populated_floor(State& state, std::optional<FloorKind> kind) {
  const std::vector<Setup> floors = floors_of(kind, 20);
  const auto build_all = [&] {
    std::size_t monsters = 0;
    for (const Setup& floor : floors)
      monsters += build_floor(shipped_content(), floor.seed, floor.depth).monsters.size();
    return monsters;
  };
  measure(state, build_all, std::ssize(floors));
}

/// One command, and the player's view after it.
void turns_of(State& state, const std::vector<Episode>& episodes) {
  std::int64_t commands = 0;
  for (const Episode& episode : episodes) commands += std::ssize(episode.commands);
  const auto play_all = [&] {
    int turn = 0;
    for (const Episode& episode : episodes) {
      Play play(shipped_content(), episode.start);
      for (const Command& command : episode.commands) {
        if (const Refusal refusal = play.send(command)) throw std::runtime_error("refused: " + *refusal);
        turn = play.view().turn;
      }
    }
    return turn;
  };
  measure(state, play_all, commands);
}

void turn_on(State& state, FloorKind kind) {
  std::vector<Episode> episodes;
  for (const Setup& floor : floors_of(kind, 3)) episodes.push_back(bot_episode(floor));
  turns_of(state, episodes);
}

void continuing(State& state) {
  state.counters["turns"] = Recording(long_recording()).info().turn;
  measure(state, [] {
    Recording recording(long_recording());
    return Run(recording).view().turn;
  });
}

void verified_turn(State& state) {
  const Recording recording(long_recording());
  const auto replay = [&] {
    if (verify(recording).first_differing_turn) throw std::runtime_error("the replay differs");
    return true;
  };
  measure(state, replay, recording.info().turn);
}

void seeking(State& state) {
  const Recording recording(long_recording());
  Playback playback(recording);
  Rng rng(1);
  measure(state, [&] {
    playback.seek_turn(rng.below(recording.info().turn));
    return playback.move();
  });
}

void bot_games(State& state) {
  constexpr int games = 8;
  const auto play_all = [&] {
    std::size_t commands = 0;
    for (int seed = 1; seed <= games; ++seed) commands += bot_episode({.seed = seed}).commands.size();
    state.counters["commands"] = static_cast<double>(commands) / games;
    return commands;
  };
  measure(state, play_all, games);
}

[[maybe_unused]] const bool game_benches_added = [] {
  using enum FloorKind;
  bench::add("game/floor/any", [](State& state) { populated_floor(state, std::nullopt); });
  for (const FloorKind kind : {rooms, caves, maze, island, split, loom}) {
    bench::add(fmt::format("game/floor/{}", name_of(kind)), [kind](State& state) { populated_floor(state, kind); });
    bench::add(fmt::format("game/turn/{}", name_of(kind)), [kind](State& state) { turn_on(state, kind); });
  }
  bench::add("game/turn/burning_crowd", [](State& state) { turns_of(state, {burning_crowd()}); });
  bench::add("game/continue", continuing);
  bench::add("game/verified_turn", verified_turn);
  bench::add("game/seek", seeking);
  bench::add("game/bot_game", bot_games);
  return true;
}();

}  // namespace
}  // namespace underweave::samples
