#include <nlohmann/json.hpp>
#include <vector>

#include "mapgen/core/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/emulator.hpp"
#include "tests/support/shell.hpp"

namespace commands_test {

using nlohmann::json;

struct Home : Shell {
  Home() : Shell(UNDERWEAVE_PROGRAM, "export HOME=$PWD/home XDG_DATA_HOME= XDG_CONFIG_HOME=\n") {}
};

std::vector<json> json_lines(const std::string& text) {
  std::vector<json> lines;
  for (const std::string_view line : mapgen::split_text(text, '\n'))
    if (!line.empty()) lines.push_back(json::parse(line));
  return lines;
}

TEST_CASE("the uninterrupted, the replayed and the resumed game end on the same hash") {
  const Home home;
  for (const std::string games :
       {"--seeds 1..2", "--seeds 1..4 --style naive", "--seeds 1..4 --style monkey --depth 7"}) {
    const auto checked = home.run("underweave bot --check " + games);
    INFO("underweave bot --check " << games << "\n" << checked.err);
    CHECK(checked.status == 0);
    CHECK(mentions(checked.out, "every game ends on the same hash"));
  }
}

TEST_CASE("bot writes a line a game whatever the jobs, and recordings that verify") {
  const Home home;
  const auto one = home.run("underweave bot --seeds 1..3 --style naive --json --jobs 1 --record games");
  CHECK(one.out == home.run("underweave bot --seeds 1..3 --style naive --json --jobs 3").out);
  const std::vector<json> games = json_lines(one.out);
  REQUIRE(games.size() == 3);
  for (const json& game : games) {
    CHECK((game.at("depth") >= 1 && game.at("turns") > 0 && game.at("cause").is_string() &&
           game.at("outcome") != "stalled"));
    const auto verified =
        home.run("underweave replay --verify games/naive-" + game.at("seed").get<std::string>() + ".run");
    CHECK(verified.status == 0);
    CHECK(mentions(verified.out, game.at("hash").get<std::string>()));
  }
  const auto cut = home.run("head -c -9 games/naive-1.run > cut.run; underweave replay cut.run --verify");
  CHECK((cut.status == 1 && mentions(cut.err, "damaged after turn")));
  CHECK(mentions(home.run("underweave continue cut.run").err, "recovered up to turn"));
  CHECK(!std::filesystem::exists(home.path("home")));
}

TEST_CASE("an asciicast plays to the run's last screen") {
  const Home home;
  const json game = json_lines(home.run("underweave bot --seed 1 --style naive --json --record .").out).at(0);
  REQUIRE(home.run("underweave replay naive-1.run --asciicast run.cast --speed 10").status == 0);
  const std::vector<json> cast = json_lines(home.read("run.cast"));
  CHECK((cast.at(0).at("version") == 2 && cast[0].at("width") == 80 && cast[0].at("height") == 24));
  CHECK((cast.at(2).at(0) == 0.1 && cast[2].at(1) == "o"));
  Emulator terminal({80, 24});
  for (std::size_t i = 1; i < cast.size(); ++i) terminal.feed(cast[i].at(2).get<std::string>());
  CHECK(mentions(terminal.text(), "Turn " + game.at("turns").dump()));
}

TEST_CASE("runs lists a run, and report wraps it with no user name or path") {
  const Home home;
  CHECK(home.run("underweave runs --json").out.empty());
  home.run("underweave bot --seed 'a \"b\"' --style naive --record home/.local/share/underweave/runs");
  const json run = json_lines(home.run("underweave runs --json").out).at(0);
  CHECK((run.at("seed") == "a \"b\"" && run.at("finished") == true && run.at("turn") > 0 && run.at("depth") >= 1));
  CHECK(std::filesystem::exists(run.at("file").get<std::string>()));

  const auto made = home.run(
      "file=$(USER=somebody LOGNAME=somebody TERM=vt220 underweave report --turn 5) && cat \"$file\" &&"
      " underweave replay \"$file\" --verify");
  CHECK(made.status == 0);
  CHECK((mentions(made.out, "TERM=vt220") && mentions(made.out, "Turn        5\n") && mentions(made.out, "Verified")));
  CHECK((!mentions(made.out, "somebody") && !mentions(made.out, home.path(""))));
}

TEST_CASE("catalog finds what floor shows, and writes no file") {
  const Home home;
  const json floor = json::parse(home.run("underweave floor --seed 7 --depth 1 --json").out);
  const std::string code = floor.at("code");
  CHECK(json::parse(home.run("underweave floor " + mapgen::lowercase(code) + " --json").out) == floor);
  for (const char* list : {"monsters", "items"}) {
    const std::string name = floor.at(list).at(0).at("name");
    CHECK(mentions(home.run("underweave catalog --seeds 6..8 --depth 1 --find \"" + name + "\"").out, code));
  }
  CHECK(json_lines(home.run("underweave catalog --seeds 1..2 --json").out).size() == 32);
  CHECK(json::parse(home.run("underweave check-data --json").out).at("monsters") > 10);
  CHECK(!std::filesystem::exists(home.path("home")));
}

TEST_CASE("what cannot be done is refused with its cause, and leaves no run behind") {
  const Home home;
  home.run(
      "echo junk > junk; mkdir mod; printf '[[monsters]]\\nname = 3\\n' > mod/a.toml; underweave bot --seed 1 --style "
      "naive --record .");
  struct Refused {
    const char* words;
    int status;
    const char* cause;
  };
  for (const Refused& one : std::initializer_list<Refused>{{"continue", 1, "no unfinished run"},
                                                           {"continue junk", 2, "not an Underweave run"},
                                                           {"continue naive-1.run", 2, "is over"},
                                                           {"replay", 2, "no run to replay"},
                                                           {"replay absent", 2, "absent"},
                                                           {"replay junk --verify", 2, "not an Underweave run"},
                                                           {"replay naive-1.run --turn 999999", 2, "ends at turn"},
                                                           {"replay naive-1.run --asciicast naive-1.run", 2, "itself"},
                                                           {"floor", 2, "code"},
                                                           {"floor --seed 1 --depth 17", 2, "16"},
                                                           {"bot", 2, "--seeds"},
                                                           {"catalog --seed 1 --find jackall", 2, "did you mean"},
                                                           {"check-data mod", 2, "a.toml:2"},
                                                           {"--seed 1", 2, "terminal"}}) {
    const auto result = home.run(std::string("underweave ") + one.words);
    INFO(one.words << ": " << result.err);
    CHECK((result.status == one.status && mentions(result.err, one.cause) && result.out.empty()));
  }
  CHECK(!std::filesystem::exists(home.path("home")));
}

}  // namespace commands_test
