#include "game/app/history.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "game/app/commands.hpp"
#include "game/app/viewer.hpp"
#include "game/content/wording.hpp"
#include "game/run/morgue.hpp"
#include "game/ui/widgets/menu.hpp"
#include "mapgen/core/files.hpp"
#include "mapgen/export/json.hpp"

namespace underweave {
namespace {

constexpr const char* history_time = "%Y-%m-%d %H:%M";

bool has_a_score(const StoredRun& run) { return run.info.finished() && run.info.scored(); }

void sort_by_score(std::vector<StoredRun>& runs) {
  std::ranges::stable_sort(runs, {},
                           [](const StoredRun& run) { return has_a_score(run) ? -std::int64_t{run.info.score} : 1; });
}

/// How it ended, and whatever sets it apart from an ordinary run.
std::string run_remarks(const StoredRun& run) {
  const RunInfo& info = run.info;
  std::vector<std::string_view> tags;
  if (info.mode != Mode::run) tags.push_back(name_of(info.mode));
  if (info.difficulty != Difficulty::normal) tags.push_back(name_of(info.difficulty));
  if (info.modded) tags.emplace_back("modded");
  if (run.damaged) tags.emplace_back("damaged");
  return fate_text(info) + (tags.empty() ? "" : fmt::format(" ({})", fmt::join(tags, ", ")));
}

std::string run_json(const StoredRun& run) {
  using mapgen::json_string;
  const RunInfo& info = run.info;
  return fmt::format(
      R"({{"seed":{},"depth":{},"turn":{},"finished":{},"file":{},"outcome":"{}","cause":{},"score":{},"scored":{},)"
      R"("mode":"{}","difficulty":"{}","started":"{}","damaged":{}}})"
      "\n",
      json_string(info.seed), info.depth, info.turn, info.finished(), json_string(run.path), name_of(info.outcome),
      json_string(info.cause), info.score, info.scored(), name_of(info.mode), name_of(info.difficulty),
      time_text(info.started, "%Y-%m-%dT%H:%M:%SZ", true), run.damaged);
}

std::string run_row(const StoredRun& run) {
  const RunInfo& info = run.info;
  return fmt::format("{:<16}  {:>5}  {:>5}  {:>6}  {}\n    seed {}, in {}\n", time_text(info.started, history_time),
                     has_a_score(run) ? std::to_string(info.score) : "-", info.depth, info.turn, run_remarks(run),
                     mapgen::printable(info.seed), short_path(run.path));
}

int list_runs(bool json, bool by_score) {
  std::vector<StoredRun> runs = Store::standard().runs();
  if (by_score) sort_by_score(runs);
  if (!json)
    mapgen::write_output(runs.empty() ? "There are no runs yet.\n" : "Begun             Score  Depth   Turns\n");
  for (const StoredRun& run : runs)
    if (run.fault.empty())
      mapgen::write_output(json ? run_json(run) : run_row(run));
    else
      tell_user(fmt::format("cannot open {}: {}", mapgen::printable(run.path), run.fault));
  return 0;
}

MenuItem run_item(const Theme& theme, const StoredRun& run) {
  const RunInfo& info = run.info;
  if (!run.fault.empty())
    return {{"Cannot be opened", theme.bad}, {}, {fmt::format("{}: {}", short_path(run.path), run.fault), theme.text}};
  const Colour ink = info.outcome == Outcome::won ? theme.good : info.finished() ? theme.text : theme.strong;
  return {Text(fmt::format("{}  Depth {:<2}  ", time_text(info.started, "%Y-%m-%d"), info.depth), theme.faint)
              .add(run_remarks(run), ink),
          {has_a_score(run) ? std::to_string(info.score) : "", theme.accent},
          {fmt::format("Seed {}, {}.", mapgen::printable(info.seed), counted(info.turn, "turn")), theme.text}};
}

/// Unfinished runs first, and then the rest by score.
std::vector<StoredRun> runs_to_browse(const Store& store) {
  std::vector<StoredRun> runs = store.runs();
  sort_by_score(runs);
  std::stable_partition(runs.begin(), runs.end(), [](const StoredRun& run) { return !run.info.finished(); });
  return runs;
}

void open_stored_run(Sitting& sitting, const StoredRun& run) {
  const Colour ink = sitting.ui.theme().text;
  Menu menu{"Run", {{.label = {"Go on with it", ink}, .hotkey = 'c'}, {.label = {"Watch it", ink}, .hotkey = 'w'}}};
  const std::optional<int> choice = run.info.finished() ? 1 : pick(sitting.ui, menu);
  if (choice == 0) sitting.play_run(*Run::resume(run.path, sitting.store));
  if (choice == 1)
    blaming_file(run.path, [&] { show_replay(sitting, {mapgen::read_file(run.path, largest_run_file)}); });
}

}  // namespace

void browse_runs(Sitting& sitting) {
  Menu menu{.title = "Runs and scores", .keys = "{Enter} open  {Esc} close", .searchable = true};
  for (;;) {
    const std::vector<StoredRun> runs = runs_to_browse(sitting.store);
    if (runs.empty()) throw mapgen::Failure("there are no runs yet");
    menu.items.clear();
    std::string_view heading;
    for (const StoredRun& run : runs) {
      menu.items.push_back(run_item(sitting.ui.theme(), run));
      const std::string_view group = has_a_score(run) ? "Scores" : run.info.finished() ? "Unscored" : "Unfinished";
      if (group != heading) menu.items.back().heading = heading = group;
    }
    const std::optional<int> picked = pick(sitting.ui, menu);
    if (!picked) return;
    open_stored_run(sitting, runs[*picked]);
  }
}

mapgen::Subcommand runs_command(Request& request) {
  const auto by_score = std::make_shared<bool>(false);
  return {.name = "runs",
          .summary = "List your runs and scores, the last played first",
          .options = {mapgen::flag_option("scores", *by_score, "The best first"),
                      request.json_option("Write a line a run, as JSON")},
          .run = [&request, by_score] { return list_runs(request.json, *by_score); }};
}

}  // namespace underweave
