#pragma once

#include <memory>
#include <string>
#include <vector>

#include "game/floors/build.hpp"
#include "tests/support/recorded.hpp"
#include "tests/support/scene.hpp"

// The games that the benchmarks in memory and those in a terminal share.

namespace underweave::samples {

/// A game as it was, and the commands that came next.
struct Episode {
  World start;
  std::vector<Command> commands;
};

/// Plays a game, and keeps it as an episode.
class Chronicle final : public Session {
 public:
  explicit Chronicle(const Setup& setup) : play_(shipped_content(), setup), episode_{play_.world()} {}

  const Content& content() const override { return play_.content(); }
  const PlayerView& view() const override { return play_.view(); }
  Refusal send(const Command& command) override {
    Refusal refusal = play_.send(command);
    if (!refusal) episode_.commands.push_back(command);
    return refusal;
  }
  const Episode& episode() const { return episode_; }

 private:
  Play play_;
  Episode episode_;
};

inline Episode bot_episode(const Setup& setup) {
  Chronicle game(setup);
  testing::play_moves(game, last_depth * stalled_after);
  return game.episode();
}

/// The longest of a few gentle games, saved a little before its end.
inline const std::string& long_recording() {
  static const std::string file = [] {
    Setup best;
    std::vector<Command> longest;
    for (int seed = 1; seed <= 4; ++seed) {
      const Setup setup{.seed = seed, .difficulty = Difficulty::gentle};
      Episode episode = bot_episode(setup);
      if (episode.commands.size() <= longest.size()) continue;
      best = setup;
      longest = std::move(episode.commands);
    }
    const auto run = testing::start_run(best);
    for (std::size_t i = 0; i + 10 < longest.size(); ++i) run->send(longest[i]);
    return run->file();
  }();
  return file;
}

/// A lit meadow of 60x34 on which 150 hounds hunt the player while 24 fires spread, and thirty turns of waiting.
inline Episode burning_crowd() {
  std::string picture;
  for_each_point(Size{60, 34}, [&](Point p) {
    const bool hound = p.x % 4 == 1 && p.y % 3 == 1 && p.y < 30;
    picture += p == Point{30, 17} ? '@' : hound ? 'h' : '"';
    if (p.x == 59) picture += '\n';
  });
  Scene scene(picture, {.cast = {{'h', "thread hound"}}});
  scene.game.for_each_actor([&](Actor& actor) { scene.toughen(actor); });
  for_each_point(Size{6, 4}, [&](Point p) { scene.ignite({4 + 10 * p.x, 5 + 8 * p.y}); });
  return {scene.game.world, std::vector<Command>(30)};
}

}  // namespace underweave::samples
