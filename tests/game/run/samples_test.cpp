#include <fmt/format.h>

#include <filesystem>

#include "game/run/report.hpp"
#include "mapgen/core/files.hpp"
#include "mapgen/core/hash.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/recorded.hpp"

// The files of every release, which must open whole in this one. Nothing here plays them again.

using namespace underweave;
using namespace underweave::testing;

namespace samples_test {

const std::filesystem::path samples = "tests/game/run/samples";

/// Sums up what was seen, in terms that outlast any change of content.
struct Witness {
  std::uint64_t hash = 0;
  int moments = 0;

  void see(const PlayerView& view) {
    std::string seen = fmt::format("{} {} {} {} {} {} {} {}", view.turn, view.floor_code, view.you.at.x, view.you.at.y,
                                   view.you.health, view.actors.size(), view.items.size(), view.pack.size());
    for (const Event& event : view.events) seen += event.text;
    seen += fmt::format(" {} {}", std::ranges::count(view.sight, sight::none),
                        std::ranges::count(view.terrain, TerrainId{}));
    hash = mapgen::hash_bytes(seen, hash);
    ++moments;
  }

  std::string testimony(const World& end) const {
    return fmt::format(
        "{} moments seen, {}; ends at turn {} on depth {} with {} monsters, {} items, {} coins, rng {}\n", moments,
        mapgen::hash_text(hash), end.turn, end.floor.depth, end.floor.monsters.size(), end.player.items.size(),
        end.coins, mapgen::hash_text(end.rng.state()));
  }
};

void check_sample(const std::string& path) {
  Recording recording(unwrap_report(mapgen::read_file(path, largest_run_file)).run);
  {
    INFO("Each of these needs a row in game/run/codec/renames.cpp.");
    const std::vector<std::string> lost = recording.reader(recording.stretches().front()).lost_names();
    CAPTURE(lost);
    CHECK(lost.empty());
  }
  Witness witness;
  Playback playback(recording);
  for (int move = 0; move <= recording.moves(); ++move) {
    playback.seek(move);
    witness.see(playback.view());
  }
  for (const Stretch& stretch : recording.stretches()) {
    recording.first_world(stretch);
    CHECK(std::ssize(recording.moves_of(stretch)) == stretch.moves);
  }
  Run run(recording);
  CHECK(!recording.damaged());
  CHECK(witness.testimony(run.play().world()) == mapgen::read_file(path + ".expected", 1000));
  play_moves(run, 20, BotStyle::monkey);
}

TEST_CASE("the sample files of every release open whole") {
  int checked = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(samples)) {
    if (entry.path().extension() != ".expected") continue;
    INFO(entry.path().string());
    check_sample(std::filesystem::path(entry.path()).replace_extension().string());
    ++checked;
  }
  CHECK(checked >= 3);
  CHECK(std::filesystem::exists(samples / release_version()));
}

/// Plays until that depth and a little further.
void make_sample(const std::string& name, Run& run, int depth, bool finished) {
  Witness witness;
  witness.see(run.view());
  Bot bot(run.content(), BotStyle::smart, 1);
  for (int further = 0; further < 30 && bot.play_turn(run); further += run.view().depth >= depth ? 1 : 0)
    witness.see(run.view());
  if (finished && !run.send({Verb::resign})) witness.see(run.view());
  REQUIRE(run.info().finished() == finished);
  const std::filesystem::path path = samples / release_version() / name;
  std::filesystem::create_directories(path.parent_path());
  mapgen::write_file(path, name.ends_with(".txt") ? report_text(run.file(), std::nullopt, "80x24") : run.file());
  mapgen::write_file(path.string() + ".expected", witness.testimony(run.play().world()));
}

TEST_CASE("make this release's samples", "[.make-samples]") {
  make_sample("unfinished.run", *start_run({1, Difficulty::gentle}), floors_per_act, false);
  make_sample("finished.run", *start_run({1, Difficulty::gentle, Scope::single_floor, last_depth}), 1, true);
  const SharedContent modded = content_with({{"mine.toml", "[tuning]\nfloor_time = 777\n"}});
  make_sample("report.txt", *start_run({"a phrase"}, nullptr, modded), 1, false);
}

}  // namespace samples_test
