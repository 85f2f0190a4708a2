#include "game/app/main_menu.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/app/history.hpp"
#include "game/app/run_kind.hpp"
#include "game/app/viewer.hpp"
#include "game/content/wording.hpp"
#include "game/floors/code.hpp"
#include "game/party/party_screen.hpp"
#include "game/ui/pages/settings_page.hpp"
#include "game/ui/title/title.hpp"
#include "game/ui/widgets/panel.hpp"

namespace underweave {
namespace {

void play_typed(Sitting& sitting) {
  const auto typed =
      ask_text(sitting.ui, "Seed or floor",
               "Any number or phrase is the seed of a whole dungeon. A floor's code plays that floor alone.");
  const std::string_view text = typed ? mapgen::trimmed(*typed) : "";
  if (text.empty()) return;
  const bool is_code = text.front() >= '0' && text.front() <= '9' && std::ranges::count(text, '-') >= 3;
  if (!is_code) return sitting.play_new({text}, Mode::run);
  const FloorAddress address = parse_floor_code(*sitting.content(), text);
  sitting.play_new({.seed = address.seed, .scope = Scope::single_floor, .depth = address.depth}, Mode::floor);
}

std::vector<TitleChoice> title_choices(Sitting& sitting) {
  std::vector<TitleChoice> choices;
  const auto offer = [&](std::string label, std::string help, char32_t hotkey, const std::function<void()>& action) {
    const auto run = [&sitting, action, label] {
      const auto explain = [&](const std::exception& error) {
        show_page(sitting.ui, label, {capitalised(error.what()) + ".", sitting.ui.theme().text});
      };
      try {
        action();
      } catch (const mapgen::BadInput& error) {
        explain(error);
      } catch (const mapgen::Failure& error) {
        explain(error);
      }
      return true;
    };
    choices.push_back({std::move(label), std::move(help), hotkey, run});
  };
  if (const auto latest = sitting.store.latest_unfinished(); latest && latest->fault.empty())
    offer(fmt::format("Continue {}", run_kind(latest->info.mode)),
          fmt::format("Depth {}, turn {}, seed {}.", latest->info.depth, latest->info.turn,
                      mapgen::printable(latest->info.seed)),
          'c', [&sitting, path = latest->path] { sitting.play_run(*Run::resume(path, sitting.store)); });
  offer("New run", "Sixteen floors down, to the Loom. Every turn is saved.", 'n',
        [&] { sitting.play_new({mapgen::Seed::random()}, Mode::run); });
  offer("Tutorial", "Learn to play, on one short floor.", 't', [&] { sitting.play_tutorial(); });
  offer("Daily run", "The dungeon that everyone has today.", 'd', [&] { sitting.play_daily(); });
  offer("Seed or floor", "Play a dungeon or a floor that someone has shared.", 'f', [&] { play_typed(sitting); });
  offer("Party", "The Claim against the clock, for one to four at one keyboard.", 'p',
        [&] { run_party(sitting.ui, *sitting.content()); });
  offer("Runs and scores", "Go on with another run, or watch one again.", 'r', [&] { browse_runs(sitting); });
  offer("Watch the bot", "It sees only what you would. Take over whenever you like.", 'w',
        [&] { watch_bot(sitting, mapgen::Seed::random(), {}); });
  offer("Settings", "Colours, keys, difficulty and accessibility.", 's', [&] { edit_settings(sitting.ui); });
  choices.push_back({"Quit", "", 'q', [] { return false; }});
  return choices;
}

}  // namespace

void run_main_menu(Sitting& sitting) {
  run_title(sitting.ui, [&] { return title_choices(sitting); }, release_version());
}

}  // namespace underweave
