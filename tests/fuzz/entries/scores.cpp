#include "game/run/morgue.hpp"
#include "game/run/recording.hpp"
#include "game/run/store.hpp"
#include "tests/fuzz/entry.hpp"

// The list of runs and scores is the head of each file. It and the mods carry their own schema, so this is also the
// short way to the reader of schemas. The checksum is added afterwards.

namespace fuzz {
namespace {

Samples score_samples() {
  using namespace underweave;
  return {
      "H" + described(RunInfo{.seed = "7", .started = 1'700'000'000, .outcome = Outcome::won, .cause = "the Shuttle"}),
      "M" + described(std::vector<ModFile>{{"a.toml", "a = 1"}, {"b.toml", ""}})};
}

void read_scores(std::string_view input) {
  using namespace underweave;
  if (input.empty()) return;
  if (input.front() == 'M') return static_cast<void>(read_mods(input.substr(1)));
  std::string file = first_line_of_run();
  put_record(file, RecordKind::head, input.substr(1));
  const RunInfo info = read_head(file);
  fate_text(info);
  expect(!name_of(info.mode).empty() && !name_of(info.difficulty).empty() && !name_of(info.outcome).empty(),
         "it has names");
  Store().stem_for(info);
}

const Listed scores("scores", {score_samples, read_scores, false});

}  // namespace
}  // namespace fuzz
