#include <algorithm>

#include "tests/support/catch.hpp"
#include "tests/support/game_pty.hpp"

namespace {

const std::vector<std::string> seeded_run{"--seed", "7"};

bool cursor_on_player(Pty& game) {
  return game.until([&] { return game.screen.under_cursor().glyph == "@" && game.screen.modes.contains(25); });
}

}  // namespace

TEST_CASE("the game is played on every common terminal, and leaves it as it was found") {
  const std::string term = GENERATE("xterm", "xterm-256color", "tmux-256color", "screen", "linux", "vt100");
  const std::string locale = GENERATE("C.UTF-8", "C");
  INFO(term << " " << locale);
  GamePty game(seeded_run, {.environment = {{"TERM", term}, {"LC_ALL", locale}}});
  REQUIRE((game.await("Turn 0") && game.await("Depth 1")));
  game.send(".\x1bOu.");
  REQUIRE(game.await("Turn 3"));
  CHECK(cursor_on_player(game));
  game.send("?");
  REQUIRE(game.await("Fight the nearest"));
  game.send("\x1b");
  REQUIRE(game.until([&] { return !game.shows("Fight the nearest"); }));
  game.send("S");
  CHECK(game.finish() == 0);
  CHECK(game.as_found());
  CHECK((locale != "C" || std::ranges::all_of(game.output, [](unsigned char byte) { return byte < 128; })));
}

TEST_CASE("one key leads from launch to the first move") {
  GamePty game({});
  REQUIRE(game.await("Five builders"));
  game.send("\r.");
  CHECK(game.await("Turn 1"));
}

TEST_CASE("NO_COLOR sends no colour") {
  GamePty game(seeded_run, {.environment = {{"NO_COLOR", "1"}}});
  REQUIRE((game.await("Turn 0") && cursor_on_player(game)));
  CHECK(std::ranges::all_of(game.screen.spots,
                            [](const Emulator::Spot& spot) { return spot.ink < 0 && spot.paper < 0; }));
}

TEST_CASE("pasted text and stray sequences take no turn") {
  GamePty game(seeded_run);
  REQUIRE(game.await("Turn 0"));
  game.send("\x1b[200~....hjkl\r\x1b[201~\x1b[?1;2c\x1b[3;3R\x1b]0;...\a.p");
  REQUIRE(game.await("Messages"));
  game.send("\r");
  CHECK(game.await("Turn 1\n"));
}

TEST_CASE("any screen survives a resize down to 1x1") {
  const std::string keys = GENERATE("", "x", "i", "?", "\r", "m", "p", "f", "=");
  GamePty game(seeded_run);
  REQUIRE(game.await("Turn 0"));
  game.send("." + keys);
  REQUIRE(game.until([&] { return !game.shows("Turn 0"); }));
  game.resize({1, 1});
  REQUIRE(game.await("W"));
  game.resize({50, 10});
  REQUIRE(game.await("too small"));
  game.resize({131, 43});
  REQUIRE(game.await(keys.empty() ? "Turn 1" : "Esc"));
  game.send("\x03");
  CHECK(game.finish() == 0);
}

TEST_CASE("nothing is lost to Ctrl-C or a closed terminal") {
  const bool closed = GENERATE(false, true);
  GamePty game(seeded_run);
  REQUIRE(game.await("Turn 0"));
  game.send("...i");
  REQUIRE(game.await("Pack"));
  closed ? game.hang_up() : game.send("\x03");
  REQUIRE(game.finish() >= 0);
  Pty resumed(game_command({"continue"}), game.at_home());
  CHECK(resumed.await("Turn 3"));
}

TEST_CASE("a mistake in config.toml is one line that names its place") {
  GamePty game(seeded_run, {}, "hints = true\ntheme = \"drak\"\n");
  CHECK(game.finish() == 2);
  CHECK(mentions(game.output, "config.toml:2: "));
  CHECK(std::ranges::count(game.output, '\n') == 1);
}
