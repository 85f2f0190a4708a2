#include <csignal>
#include <memory>
#include <string>

#include "mapgen/core/rng.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game_pty.hpp"

namespace kill_test {

/// -1 if the screen shows none.
int turn_on(const Pty& game) {
  const std::string screen = game.screen.text();
  const std::size_t at = screen.find("Turn ");
  return at == std::string::npos ? -1 : static_cast<int>(std::strtol(&screen[at + 5], nullptr, 10));
}

/// The floor's code is on the last line, but colours are sent in turn, so the cursor's return marks the frame's end.
bool await_first_frame(Pty& game) {
  return game.until([&] { return turn_on(game) >= 0 && game.output.contains("\x1b[?25h"); });
}

std::string runs_of(const PlayerHome& home) {
  Pty listing(game_command({"runs", "--json"}), home.at_home());
  listing.finish();
  return listing.output;
}

/// Each run is killed ten times, in the middle of exploring, fighting and taking the stairs.
void kill_at_random_instants(int kills) {
  mapgen::Rng rng(1);
  std::unique_ptr<PlayerHome> home;
  int seen = 0;
  int advances = 0;
  for (int kill_number = 0; kill_number <= kills; ++kill_number) {
    INFO("kill " << kill_number);
    std::unique_ptr<Pty> game;
    if (home && !mentions(runs_of(*home), R"("finished":true)")) {
      game = std::make_unique<Pty>(game_command({"continue"}), home->at_home());
      REQUIRE(await_first_frame(*game));
      REQUIRE(turn_on(*game) >= seen);
    }
    if (!game || kill_number % 10 == 0) {
      game.reset();
      home = std::make_unique<PlayerHome>("reduced_motion = true\nhints = false\n");
      game = std::make_unique<Pty>(game_command({"--seed", std::to_string(kill_number)}), home->at_home());
      REQUIRE(await_first_frame(*game));
    }
    const int before = seen = turn_on(*game);
    for (int keys = rng.between(1, 12); keys > 0; --keys) {
      game->send(rng.pick(std::array{"o", "o", ">", "\t\t\t", "hjkl", "...."}));
      game->receive(20);
    }
    usleep(rng.below(2000));
    kill(game->child(), SIGKILL);
    REQUIRE(game->finish() == 128 + SIGKILL);
    seen = std::max(seen, turn_on(*game));
    advances += seen > before ? 1 : 0;
  }
  CHECK(advances > kills / 3);
}

TEST_CASE("kills at random instants lose no turn") { kill_at_random_instants(20); }

TEST_CASE("500 kills at random instants lose no turn", "[.kills]") { kill_at_random_instants(500); }

TEST_CASE("a hangup or a crash loses no turn, and a crash restores the terminal and tells how to report it") {
  const PlayerHome home("");
  Pty first(game_command({"--seed", "7"}), home.at_home());
  REQUIRE(first.await("Turn 0"));
  first.send("..");
  REQUIRE(first.await("Turn 2"));
  Pty rival(game_command({"continue"}), home.at_home());
  CHECK(rival.finish() == 1);
  CHECK(mentions(rival.output, "open in another program"));
  first.hang_up();
  first.finish();

  Pty second(game_command({"continue"}), home.at_home());
  REQUIRE(second.await("Turn 2"));
  second.send(".");
  REQUIRE(second.await("Turn 3"));
  kill(second.child(), SIGABRT);
  CHECK(second.finish() == 128 + SIGABRT);
  CHECK(second.as_found());
  CHECK(mentions(second.output, "underweave report"));
  CHECK(Pty(game_command({"continue"}), home.at_home()).await("Turn 3"));
}

}  // namespace kill_test
