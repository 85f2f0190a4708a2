#include <sys/resource.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>

#include "game/floors/build.hpp"
#include "game/run/report.hpp"
#include "game/run/rerun.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/recorded.hpp"
#include "tests/support/shell.hpp"

using namespace underweave;
using namespace underweave::testing;

namespace save_test {

struct Scratch : Shell {
  Scratch() : Shell("") {}
  Store store{path("data")};
};

std::string bytes_of(const std::string& path) { return mapgen::read_file(path, largest_run_file); }
void put_bytes(const std::string& path, std::string_view bytes) { std::ofstream(path, std::ios::binary) << bytes; }

const Setup gentle_run{.seed = 3, .difficulty = Difficulty::gentle};

TEST_CASE("a report names the command that never ended, and no other") {
  const Scratch scratch;
  auto run = start_run(gentle_run, &scratch.store);
  const std::string path = run->path();
  const auto report = [&](const std::string& file) { return report_text(file, {}, "", path); };
  REQUIRE_FALSE(run->send({Verb::wait}));
  run.reset();
  run = Run::resume(path, scratch.store);
  const std::string before = bytes_of(path);
  REQUIRE_FALSE(run->send(Command::with(Verb::drop, 1)));
  // The file as a crash inside that command would have left it.
  CHECK(report(before).contains("Unfinished  drop item b, on turn 1\n"));
  CHECK(!report(bytes_of(path)).contains("Unfinished"));
  REQUIRE(run->send(Command::with(Verb::drop, pack_size - 1)));
  CHECK(!report(bytes_of(path)).contains("Unfinished"));
  run.reset();
  CHECK_FALSE(std::filesystem::exists(path + ".intent"));
}

/// Stands in for a full disk.
class SizeLimit {
 public:
  explicit SizeLimit(std::size_t bytes) {
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{bytes, before_.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~SizeLimit() { setrlimit(RLIMIT_FSIZE, &before_); }

 private:
  rlimit before_{};
};

TEST_CASE("after every command the file on disk holds the game, with no rules needed") {
  const Scratch scratch;
  const auto run = start_run(gentle_run, &scratch.store);
  int moves = 0;
  const auto check = [&] {
    if (moves++ % 16 != 0) return;
    Recording left(as_written_by(bytes_of(run->path()), "0.0.1"));
    const Run resumed(left);
    REQUIRE(!left.damaged());
    REQUIRE(hash_of(resumed) == hash_of(*run));
  };
  check();
  play_moves(*run, 1200, BotStyle::smart, check);
  CHECK(run->view().depth > 1);
}

TEST_CASE("a run goes on after an upgrade, and each release verifies its own part") {
  const Scratch scratch;
  const auto old = start_run(gentle_run);
  play_moves(*old, 70);
  const std::string path = scratch.path("old.run");
  put_bytes(path, as_written_by(old->file(), "0.0.1"));
  const auto run = Run::resume(path, scratch.store);
  CHECK(hash_of(*run) == hash_of(*old));
  CHECK(!run->earlier_events().empty());
  play_moves(*run, 600);

  const Recording recording(bytes_of(path));
  const Verdict verdict = verify(recording);
  CHECK(verdict.foreign_moves == 70);
  CHECK(verdict.moves == 600);
  CHECK(verdict.hash == hash_of(*run));
  CHECK(Playback(recording, 70).view().turn == old->view().turn);
  CHECK(Rerun(recording).at(69) == nullptr);
}

TEST_CASE("a file from a newer release is refused and left untouched") {
  const Scratch scratch;
  const std::string file = start_run(gentle_run)->file();
  for (const std::string& newer :
       {as_written_by(file, "10.0.0"), "underweave run 99\n" + std::string(after_first_line(file))}) {
    const std::string path = scratch.path("newer.run");
    put_bytes(path, newer);
    CHECK(mentions(error_of([&] { Run::resume(path, scratch.store); }), "newer release"));
    CHECK(bytes_of(path) == newer);
  }
}

TEST_CASE("two programs cannot open one run, and a new run never replaces another") {
  const Scratch scratch;
  auto first = start_run(gentle_run, &scratch.store);
  const auto second = start_run(gentle_run, &scratch.store);
  const std::string path = first->path();
  CHECK(path != second->path());
  CHECK(mentions(error_of([&] { Run::resume(path, scratch.store); }), "open in another program"));
  play_moves(*first, 5);
  first.reset();
  const auto again = Run::resume(path, scratch.store);
  CHECK(again->view().turn == 5);
  CHECK(mentions(error_of([&] { Run::resume(path, scratch.store); }), "open in another program"));
  CHECK(scratch.store.runs().size() == 2);
}

TEST_CASE("a long sitting's file is written afresh, and stays locked") {
  const Scratch scratch;
  // An empty floor with a slow clock, to change gear on for thousands of turns.
  const SharedContent timeless = content_with({{"mine.toml", "[tuning]\nfloor_time = 9999\n"}});
  Floor floor = build_floor(*timeless, 3, 1);
  floor.monsters.clear();
  Run run(timeless, std::make_unique<Play>(*timeless, gentle_run, floor), Mode::takeover, &scratch.store);
  for (std::size_t size = 0; size <= std::filesystem::file_size(run.path());) {
    size = std::filesystem::file_size(run.path());
    REQUIRE(size < (2 << 20));
    REQUIRE(!run.send(Command::with(Verb::equip, 0)));
  }
  CHECK(mentions(error_of([&] { Run::resume(run.path(), scratch.store); }), "open in another program"));
  REQUIRE(!run.send({Verb::wait}));
  CHECK(verify(Recording(bytes_of(run.path()))).hash == hash_of(run));
}

TEST_CASE("a full disk is told, play goes on, the last good save stays, and saving catches up") {
  const Scratch scratch;
  const auto run = start_run(gentle_run, &scratch.store);
  play_moves(*run, 10);
  const std::string good = bytes_of(run->path());
  {
    const SizeLimit full(good.size() + 20);
    play_moves(*run, 30);
  }
  CHECK(run->view().turn > 10);
  CHECK(mentions(run->warning(), "Cannot save: File too large. Turn 10 is saved."));
  CHECK(bytes_of(run->path()) == good);
  play_moves(*run, 1);
  CHECK(run->warning().empty());
  CHECK(verify(Recording(bytes_of(run->path()))).hash == hash_of(*run));
}

TEST_CASE("a folder that cannot be written to is told, and used as soon as it can be") {
  const Scratch scratch;
  scratch.write("data", "a file in the folder's place");
  const auto run = start_run(gentle_run, &scratch.store);
  play_moves(*run, 10);
  CHECK(mentions(run->warning(), "None of this run is saved"));
  std::filesystem::remove(scratch.path("data"));
  play_moves(*run, 1);
  CHECK(run->warning().empty());
  CHECK(verify(Recording(bytes_of(run->path()))).hash == hash_of(*run));
}

TEST_CASE("every truncation, and a flip in any byte, gives a state that the run was in or a clear error") {
  const auto run = start_run({.seed = 3, .difficulty = Difficulty::gentle, .depth = 2});
  std::map<std::uint64_t, int> moves_by_hash{{hash_of(*run), 0}};
  int moves = 0;
  const std::size_t first_moment = run->file().size();
  play_moves(*run, 12, BotStyle::smart, [&] { moves_by_hash[hash_of(*run)] = ++moves; });
  const std::string file = run->file();
  // The moves that were recovered, or -1.
  const auto recover = [&](const std::string& damaged) {
    try {
      const Recording recording(damaged);
      REQUIRE(recording.damaged());
      return moves_by_hash.at(state_hash(recording.last_world()));
    } catch (const mapgen::BadInput&) {
      return -1;
    }
  };
  int last = -1;
  for (std::size_t at = 0; at < file.size(); ++at) {
    INFO("byte " << at << " of " << file.size());
    const int recovered = recover(file.substr(0, at));
    REQUIRE(recovered >= last);
    REQUIRE((recovered >= 0 || at < first_moment + 8));
    last = recovered;
    std::string flipped = file;
    flipped[at] = static_cast<char>(flipped[at] ^ 1 << at % 8);
    if (at % 3 == 0 && at > 20) REQUIRE(recover(flipped) == recovered);
  }
  CHECK(last == moves - 1);
}

TEST_CASE("a damaged file is never overwritten: the run is recovered to a new one, and says so") {
  const Scratch scratch;
  auto run = start_run(gentle_run, &scratch.store);
  play_moves(*run, 20);
  const std::string path = run->path();
  run.reset();
  std::string damaged = bytes_of(path);
  damaged.pop_back();
  put_bytes(path, damaged);
  CHECK(scratch.store.runs().at(0).damaged);

  run = Run::resume(path, scratch.store);
  CHECK(mentions(run->warning(), "recovered up to turn 19"));
  play_moves(*run, 20);
  CHECK(run->warning().empty());
  CHECK(verify(Recording(bytes_of(run->path()))).hash == hash_of(*run));
  CHECK(bytes_of(path) == damaged);
  REQUIRE(scratch.store.runs().size() == 1);
  CHECK(scratch.store.runs()[0].path == run->path());
}

TEST_CASE("a last step that passes its checksum but cannot be played is given up") {
  const auto run = start_run(gentle_run);
  play_moves(*run, 5);
  World broken = run->play().world();
  broken.player.at = {-5, -5};
  std::string patch;
  put_patch(patch, run->play().world(), broken);
  std::string file = run->file();
  put_record(file, Step{.turn = 6, .depth = 1, .world_patch = patch});
  Recording recording(file);
  CHECK(hash_of(Run(recording)) == hash_of(*run));
  CHECK(recording.damaged());
}

TEST_CASE("the run to continue is a whole run before a later practice floor") {
  const Scratch scratch;
  const SharedContent content = content_with({});
  const auto practise = [&](int seed) {
    Run run(content, std::make_unique<Play>(*content, Setup{.seed = seed, .scope = Scope::single_floor}), Mode::floor,
            &scratch.store);
    play_moves(run, 2);
  };
  practise(1);
  CHECK(scratch.store.latest_unfinished().value_or(StoredRun{}).info.mode == Mode::floor);
  play_moves(*start_run({2}, &scratch.store), 2);
  practise(3);
  CHECK(scratch.store.latest_unfinished().value_or(StoredRun{}).info.seed == "2");
}

TEST_CASE("a finished run has a score and a morgue file, and cannot be continued") {
  const Scratch scratch;
  auto run = start_run({"a ../b\x1b"}, &scratch.store);
  play_moves(*run, 5);
  run->send({Verb::resign});
  const std::filesystem::path path = run->path();
  const int score = run->view().score;
  run.reset();
  CHECK(path.parent_path() == scratch.path("data/runs"));
  const RunInfo info = scratch.store.runs().at(0).info;
  CHECK((info.finished() && info.scored() && info.score == score && info.seed == "a ../b\x1b"));
  CHECK(!scratch.store.latest_unfinished());
  CHECK(mentions(error_of([&] { Run::resume(path, scratch.store); }), "is over"));
  const std::string morgue = scratch.read("data/morgue/" + path.stem().string() + ".txt");
  CHECK((mentions(morgue, "Gave up on depth 1") && mentions(morgue, "@") && !mentions(morgue, "\x1b")));
}

TEST_CASE("a save carries its mods") {
  const auto run = start_run(gentle_run, nullptr, content_with({{"mine.toml", "[tuning]\nfloor_time = 777\n"}}));
  play_moves(*run, 10);
  Recording recording(run->file());
  CHECK(Run(recording).content().tuning.floor_time == 777);
  CHECK(verify(recording).hash == hash_of(*run));
  CHECK(!recording.info().scored());
}

TEST_CASE("the daily seed changes at midnight UTC") {
  CHECK(daily_seed(1'798'847'999) == "daily-2027-01-01");
  CHECK(daily_seed(1'798'848'000) == "daily-2027-01-02");
}

}  // namespace save_test
