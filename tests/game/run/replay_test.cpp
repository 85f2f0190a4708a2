#include <vector>

#include "tests/support/catch.hpp"
#include "tests/support/tampering.hpp"

using namespace underweave;
using namespace underweave::testing;

namespace replay_test {

struct Witnessed {
  std::uint64_t world = 0;
  std::uint64_t view = 0;
  int turn = 0;
  int depth = 0;
};

/// A game of several chapters, and what was true at each move as it was played.
struct Game {
  std::string file;
  std::vector<Witnessed> moments;

  static const Game& played() {
    static const Game game = [] {
      Game made;
      const auto run = start_run({.seed = 3, .difficulty = Difficulty::gentle});
      const auto witness = [&] {
        made.moments.push_back({hash_of(*run), state_hash(run->view()), run->view().turn, run->view().depth});
      };
      witness();
      play_moves(*run, 1500, BotStyle::smart, witness);
      made.file = run->file();
      return made;
    }();
    return game;
  }
};

TEST_CASE("a recording shows every move as it was seen, in order or by jumps, under any rules") {
  const Game& game = Game::played();
  const Recording recording(as_written_by(game.file, "0.0.1"));
  REQUIRE(recording.moves() + 1 == std::ssize(game.moments));
  Playback playback(recording);
  for (int move = 0; move <= recording.moves(); ++move) {
    playback.seek(move);
    REQUIRE(state_hash(playback.view()) == game.moments[move].view);
  }
  Rng rng(1);
  for (int i = 0; i < 60; ++i) {
    playback.seek(i % 2 == 0 ? rng.below(recording.moves()) : playback.move() - 1);
    REQUIRE(state_hash(playback.view()) == game.moments[playback.move()].view);
  }
  CHECK(!verify(recording).hash);
}

TEST_CASE("a jump lands on the first moment of its turn or floor") {
  const auto& moments = Game::played().moments;
  const Recording recording(Game::played().file);
  Playback playback(recording);
  for (std::size_t i = 0; i < moments.size(); i += 97) {
    playback.seek_turn(moments[i].turn);
    CHECK(playback.move() == std::ranges::find(moments, moments[i].turn, &Witnessed::turn) - moments.begin());
    playback.seek_depth(moments[i].depth);
    CHECK(playback.move() == std::ranges::find(moments, moments[i].depth, &Witnessed::depth) - moments.begin());
  }
  playback.seek_turn(1'000'000);
  CHECK(playback.at_end());
}

TEST_CASE("under the same rules the whole game can be had at any move") {
  const Recording recording(Game::played().file);
  Rerun rerun(recording);
  for (const int move : {0, 1, 700, 699, 701, recording.moves(), 5}) {
    const Play* play = rerun.at(move);
    REQUIRE(play != nullptr);
    CHECK(state_hash(play->world()) == Game::played().moments[move].world);
  }
}

TEST_CASE("verifying names the first turn that differs") {
  const Content& content = shipped_content();
  Play play(content, {3});
  Recorder recorder(play, Mode::run, 0);
  const Command wait;
  for (int turn = 1; turn <= 9; ++turn) {
    play.send(wait);
    recorder.record(turn == 7 ? Command{Verb::resign} : wait, play);
    CHECK(verify(Recording(recorder.file())).first_differing_turn == (turn < 7 ? std::nullopt : std::optional(7)));
  }
}

TEST_CASE("a report is plain text that holds the run, and survives being pasted") {
  const Game& game = Game::played();
  const Recording recording(game.file);
  const std::string report = report_text(game.file, 600, "80x24");
  CHECK(mentions(report, Playback(recording, 600).view().floor_code));
  CHECK(mentions(report, "Turn        " + std::to_string(game.moments[600].turn) + "\n"));
  CHECK(std::ranges::all_of(report, [](char letter) { return letter == '\n' || (letter & 0xe0) != 0; }));

  std::string pasted = "\xef\xbb\xbfIt went wrong here:\r\n";
  for (const char letter : report) pasted += letter == '\n' ? std::string(" \r\n    ") : std::string(1, letter);
  for (const std::string& text : {report, pasted}) {
    const Replayable found = unwrap_report(text);
    CHECK((found.run == game.file && found.move == 600));
  }
  for (const std::string junk : {"j", "ju", "jun"}) CHECK(unwrap_report(report_text(junk, {}, "")).run == junk);
  CHECK(mentions(error_of([] { unwrap_report(report_text("", {}, "")); }), "holds no run"));
  CHECK(mentions(error_of([] { unwrap_report("underweave report 2\n"); }), "newer release"));
}

std::string random_edits(Rng& rng) {
  std::string edits;
  put_fixed(edits, rng(), 3);
  put_fixed(edits, rng.below(rng.chance(70) ? 64 : 256), 1);
  return edits;
}

TEST_CASE("a world or a view with a byte changed is refused, or safe to play and to draw") {
  int worlds = 0;
  int views = 0;
  for (int seed = 0; seed < 500; ++seed) {
    INFO("seed " << seed);
    Rng rng(seed);
    worlds += try_tampered_world(random_edits(rng)) ? 1 : 0;
    views += try_tampered_view(random_edits(rng)) ? 1 : 0;
  }
  CHECK((worlds > 25 && worlds < 475));
  CHECK((views > 25 && views < 475));
}

TEST_CASE("a file with a byte changed under good checksums is opened or refused") {
  const Recording sound(short_stored_run());
  REQUIRE(sound.stretches().size() == 2);
  REQUIRE(!sound.stretches().back().journal.empty());
  REQUIRE(verify(sound).moves == sound.moves());
  int opened = 0;
  for (int seed = 0; seed < 450; ++seed) {
    INFO("seed " << seed);
    Rng rng(seed);
    opened += try_run_file_or_edits(random_edits(rng) + std::string(seed % 3, ' ')) ? 1 : 0;
  }
  CHECK((opened > 30 && opened < 450));
}

TEST_CASE("chapters build on those before them, but never on more than a few") {
  const Play play(shipped_content(), Setup{.seed = 1});
  Recorder recorder(play, Mode::takeover, 0);
  // A change of depth closes a chapter.
  std::vector<std::uint64_t> hashes{state_hash(play.world())};
  const Play other(shipped_content(), Setup{.seed = 1, .depth = 2});
  for (int i = 0; i < 2 * most_primed_in_a_row + 3; ++i) {
    const Play& now = i % 2 == 0 ? other : play;
    recorder.record({}, now);
    hashes.push_back(state_hash(now.world()));
  }
  const Recording recording(recorder.file());
  REQUIRE(recording.stretches().size() == hashes.size());
  for (std::size_t i = 0; i < hashes.size(); ++i) {
    const Stretch& stretch = recording.stretches()[i];
    CHECK(stretch.start.primed == (i % (most_primed_in_a_row + 1) != 0));
    CHECK(state_hash(recording.first_world(stretch)) == hashes[i]);
  }

  std::string endless = first_line_of_run();
  const std::string file = recorder.file();
  for (std::string_view rest = after_first_line(file); const auto record = take_record(rest);) {
    if (record->kind != RecordKind::chapter) {
      endless += record->framed;
      continue;
    }
    Chapter chapter = parse_chapter(record->payload);
    chapter.primed = true;
    put_record(endless, chapter);
  }
  const Recording forged(endless);
  CHECK_THROWS_AS(forged.first_world(forged.stretches().front()), Damaged);
  CHECK_THROWS_AS(forged.last_world(), Damaged);
}

}  // namespace replay_test
