#include "game/app/viewer.hpp"

#include <fmt/format.h>

#include "game/app/main_menu.hpp"
#include "game/run/report.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/recorded.hpp"
#include "tests/support/scripted_console.hpp"
#include "tests/support/shell.hpp"

using namespace underweave;
using namespace underweave::testing;

namespace viewer_test {

const std::string& watched_run() {
  static const std::string file = [] {
    const auto run = start_run({.seed = 3, .difficulty = Difficulty::gentle});
    for (int i = 0; i < 3; ++i) run->send({Verb::wait});
    play_moves(*run, 1200);
    return run->file();
  }();
  return file;
}

/// A player with a home of their own, who presses these keys.
struct Visit : Shell {
  Visit() : Shell("") {}

  std::string screen_after(std::string_view keys, const std::function<void(Sitting&)>& activity) const {
    ScriptedConsole console(keys);
    Ui ui(console);
    Sitting sitting{ui, store};
    activity(sitting);
    return console.text();
  }
  std::string replay(std::string_view keys, const std::string& run = watched_run()) const {
    return screen_after(keys, [&](Sitting& sitting) { show_replay(sitting, {run, 0}); });
  }

  Store store{path("data")};
};

bool shows_turn(const std::string& screen, int turn) { return mentions(screen, fmt::format("Turn {}\n", turn)); }

TEST_CASE("the viewer steps both ways, jumps, and plays to the end") {
  const Visit visit;
  const int last = Recording(watched_run()).info().turn;
  CHECK(shows_turn(visit.replay("Right Right Right Left"), 2));
  CHECK(shows_turn(visit.replay("Left"), 0));
  CHECK(shows_turn(visit.replay("g 7 0 0 Enter ["), 600));
  CHECK(shows_turn(visit.replay("End"), last));
  CHECK(shows_turn(visit.replay("End Home"), 0));
  CHECK(shows_turn(visit.replay("+ + + + + + + + Space"), last));
  CHECK(mentions(visit.replay(">"), "Depth 2"));
  CHECK(mentions(visit.replay("d 2 Enter <"), "Depth 1"));
}

TEST_CASE("seeing all and taking over need the same rules") {
  const Visit visit;
  const auto walls = [](const std::string& screen) { return std::ranges::count(screen, '#'); };
  CHECK(walls(visit.replay("a")) > 2 * walls(visit.replay("")));
  const std::string foreign = as_written_by(watched_run(), "0.0.1");
  for (const char* keys : {"a", "t"}) CHECK(mentions(visit.replay(keys, foreign), "other rules"));
  CHECK(visit.store.runs().empty());

  CHECK(shows_turn(visit.replay("Right Right t Y ."), 3));
  const RunInfo taken = visit.store.runs().at(0).info;
  CHECK((taken.mode == Mode::takeover && !taken.scored() && taken.turn == 3));
}

TEST_CASE("one key writes a report that opens at that turn") {
  const Visit visit;
  CHECK(mentions(visit.screen_after(". . . !", [](Sitting& sitting) { sitting.play_new({3}, Mode::run); }),
                 "Bug report"));
  const std::filesystem::directory_iterator reports(visit.path("data/reports"));
  const Replayable found = unwrap_report(mapgen::read_file(reports->path(), largest_run_file));
  CHECK(
      shows_turn(visit.screen_after("", [&](Sitting& sitting) { show_replay(sitting, {found.run, found.move}); }), 3));
}

TEST_CASE("the bot can be watched to the end of its game, which leaves no run behind") {
  const Visit visit;
  CHECK(mentions(visit.screen_after("", [](Sitting& sitting) { watch_bot(sitting, 1, {BotStyle::naive}); }),
                 "Killed by"));
  CHECK(visit.store.runs().empty());
}

TEST_CASE("the daily run goes on where it was left, and is scored once") {
  const Visit visit;
  visit.screen_after(". .", &Sitting::play_daily);
  CHECK(shows_turn(visit.screen_after("", &Sitting::play_daily), 2));
  visit.screen_after("Q Y", &Sitting::play_daily);
  CHECK(shows_turn(visit.screen_after("", &Sitting::play_daily), 0));
  const std::vector<StoredRun> runs = visit.store.runs();
  CHECK(runs.size() == 2);
  CHECK(std::ranges::count_if(runs, [](const StoredRun& run) { return run.info.scored(); }) == 1);
}

TEST_CASE("the title leads to a seed, back to that run, and to its recording") {
  const Visit visit;
  CHECK(shows_turn(visit.screen_after("f 7 Enter . .", run_main_menu), 2));
  CHECK(shows_turn(visit.screen_after("Enter", run_main_menu), 2));
  CHECK(mentions(visit.screen_after("r Enter w", run_main_menu), "The recording ends here."));
  CHECK(mentions(visit.screen_after("t", run_main_menu), "Turn 0"));
}

}  // namespace viewer_test
