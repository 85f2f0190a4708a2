#include "game/app/sitting.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <ctime>

#include "game/app/request.hpp"
#include "game/app/run_kind.hpp"
#include "game/floors/build.hpp"
#include "game/run/report.hpp"
#include "game/ui/play/play.hpp"
#include "mapgen/core/environment.hpp"
#include "mapgen/terminal/terminal.hpp"

namespace underweave {
namespace {

constexpr std::string_view way_to_report =
    "Your run is saved, and 'underweave continue' goes on with it.\n"
    "To report this, run 'underweave report' and attach the file that it writes.";

std::string standing_of(const Run& run, const Store& store) {
  if (!run.info().scored()) return "This run is not scored.";
  int scored = 1;
  int place = 1;
  for (const StoredRun& other : store.runs()) {
    if (other.path == run.path() || !other.info.finished() || !other.info.scored()) continue;
    ++scored;
    if (other.info.score > run.info().score) ++place;
  }
  if (scored == 1) return "This is your first finished run.";
  return place == 1 ? fmt::format("This is the best of your {} runs.", scored)
                    : fmt::format("This is number {} of your {} runs.", place, scored);
}

}  // namespace

void Sitting::play_new(Setup setup, Mode mode) {
  const SharedContent chosen = content();
  setup.difficulty = mode == Mode::daily ? Difficulty::normal : difficulty.value_or(ui.settings().difficulty);
  Run run(chosen, std::make_unique<Play>(*chosen, setup), mode, &store);
  play_run(run);
}

void Sitting::play_run(Run& run) {
  const auto epilogue = [&] {
    return run.path().empty() ? "" : fmt::format("{} {}", standing_of(run, store), run.morgue_note());
  };
  const std::string greeting =
      run.view().turn > 0 ? fmt::format("You go on with your {}.", run_kind(run.info().mode)) : "";
  play(ui, run,
       {[&] { return report(run.file(), std::nullopt); }, epilogue, run.info().mode == Mode::tutorial, greeting});
  for (const std::string& note : {run.recovery(), run.save_trouble(), run.morgue_note()})
    if (!note.empty()) farewell.push_back(note);
}

void Sitting::play_daily() {
  const std::string seed = daily_seed(std::time(nullptr));
  const std::vector<StoredRun> runs = store.runs();
  const auto today = std::ranges::find_if(runs, [&](const StoredRun& run) {
    return run.info.seed == seed && (run.info.mode == Mode::daily || run.info.mode == Mode::practice);
  });
  if (today != runs.end() && !today->info.finished()) return play_run(*Run::resume(today->path, store));
  play_new({seed}, today == runs.end() ? Mode::daily : Mode::practice);
}

void Sitting::play_tutorial() {
  const SharedContent shipped = content_with({});
  const Setup setup{"tutorial", Difficulty::gentle, Scope::single_floor};
  Run run(shipped, std::make_unique<Play>(*shipped, setup, build_tutorial(*shipped)), Mode::tutorial, nullptr);
  play_run(run);
}

std::string Sitting::report(const std::string& run, std::optional<int> move) {
  constexpr std::array depths{"no", "8", "16", "256", "direct"};
  const mapgen::Abilities shown = ui.abilities();
  const std::string terminal = fmt::format("{}; shown with {} colours, {}; theme {}, keys {}", terminal_facts(),
                                           depths[static_cast<int>(shown.colours)], shown.unicode ? "Unicode" : "ASCII",
                                           ui.settings().theme, ui.settings().keys);
  try {
    const std::string path = short_path(store.write_report(report_text(run, move, terminal)));
    farewell.push_back("Your bug report is " + path);
    return fmt::format(
        "The report is in\n\n{}\n\nAttach it, and say what you did and what you expected. It holds this run, the "
        "version and facts about your terminal, but not your name or any path.",
        path);
  } catch (const std::runtime_error& error) {
    return fmt::format("There is no report: {}.", error.what());
  }
}

int sit_down(const std::function<void(Sitting&)>& activity) {
  const Store store = Store::standard();
  const UiFiles files{standard_config_path(), store.folder + "/notebook.txt"};
  Settings settings = load_settings(files.config);
  std::vector<std::string> farewell;
  try {
    const auto console = mapgen::open_terminal({smallest_screen, false, std::string(way_to_report)});
    Ui ui(*console, std::move(settings), files);
    Sitting sitting{ui, store};
    activity(sitting);
    farewell = std::move(sitting.farewell);
  } catch (const mapgen::BadInput&) {
    throw;
  } catch (const std::logic_error& bug) {
    throw mapgen::Failure(fmt::format("a fault in the game: {}\n{}", bug.what(), way_to_report));
  }
  for (const std::string& note : farewell) tell_user(note);
  return 0;
}

std::string terminal_facts() {
  winsize window{};
  ioctl(STDIN_FILENO, TIOCGWINSZ, &window);
  std::string facts = fmt::format("{}x{}", window.ws_col, window.ws_row);
  for (const char* name : {"TERM", "COLORTERM", "TERM_PROGRAM", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string_view value = mapgen::environment(name);
    if (!value.empty() && !value.contains('/')) facts += fmt::format(", {}={}", name, value);
  }
  return facts;
}

}  // namespace underweave
