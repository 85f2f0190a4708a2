#include "game/ui/pages/ending.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/content/wording.hpp"
#include "game/protocol/knowledge.hpp"
#include "game/ui/play/pointer.hpp"
#include "game/ui/title/tapestry.hpp"
#include "game/ui/widgets/panel.hpp"

namespace underweave {
namespace {

/// What stood against the player at the end, and what they had left to answer it with.
void add_inquest(Text& text, const Desk& desk) {
  const Theme& theme = desk.ui.theme();
  const PlayerView& view = desk.view();
  const auto killer = std::ranges::find_if(
      view.actors, [&](const SeenActor& actor) { return one(desk.content()[actor.kind]) == view.cause; });
  text.paragraph();
  if (killer != view.actors.end() && killer->threat.blows > 0)
    text.add(fmt::format("{} hits {}% of the time for {}, and had {} of its {} health left.",
                         capitalised(the(desk.content()[killer->kind])), killer->threat.hit_percent,
                         range_text(killer->threat.damage), killer->health, killer->max_health),
             theme.text);
  if (!view.you.statuses.empty()) text.line().add("You were: ", theme.faint).add(desk.words().conditions(view.you));
  std::vector<std::string> unused;
  for (const SeenItem& item : view.pack)
    if (is_usable(desk.content(), item) && item.ready_in == 0) unused.push_back(item_phrase(desk.content(), item));
  constexpr std::size_t most_listed = 5;
  if (unused.size() > most_listed) {
    unused[most_listed - 1] = fmt::format("and {} more", unused.size() - most_listed + 1);
    unused.resize(most_listed);
  }
  if (!unused.empty())
    text.line().add("Still in your pack: ", theme.faint).add(fmt::format("{}.", fmt::join(unused, ", ")), theme.text);
}

/// What the winner won with.
void add_spoils(Text& text, const Desk& desk) {
  const PlayerView& view = desk.view();
  text.paragraph().add("You walk out with:", desk.ui.theme().faint);
  for (const SeenItem& item : view.pack)
    if (item.worn) text.line().add(desk.words().label(item));
  const auto allies = std::ranges::count(view.actors, Side::player, &SeenActor::side);
  text.line().add(
      fmt::format("{} of {} health, {}{}.", view.you.health, view.you.max_health, counted(view.coins, "coin"),
                  allies == 0 ? "" : ", " + counted(static_cast<int>(allies), "companion")),
      desk.ui.theme().text);
}

std::string ending_title(const PlayerView& view, bool tutorial) {
  if (view.outcome == Outcome::died) return "You died";
  if (view.outcome == Outcome::resigned) return "You gave up";
  return tutorial ? "Tutorial complete" : view.depth == last_depth ? "Victory" : "Floor complete";
}

Text ending_headline(const Theme& theme, const PlayerView& view, bool tutorial) {
  constexpr auto bold = mapgen::attribute::bold;
  if (view.outcome == Outcome::died)
    return {fmt::format("Your thread is cut: killed by {}.", view.cause), theme.danger, bold};
  if (view.outcome == Outcome::resigned) return {"You let your thread fall.", theme.text, bold};
  if (tutorial) return {"You know enough. The builders are waiting.", theme.good, bold};
  return {view.depth == last_depth ? "The Shuttle is yours, and the Loom falls still." : "You found the way down.",
          theme.good, bold};
}

/// One knot for each floor, dyed as far as the player came.
Text depth_thread(const Theme& theme, int depth) {
  Text text;
  for (int floor = 1; floor <= last_depth; ++floor) {
    const Colour colour = floor <= depth ? theme.ink(along(theme.thread, 100 - floor * 100 / last_depth)) : theme.line;
    text.add(floor > 1 ? "──" : "", colour).add(floor == depth ? "@" : floor < depth ? "•" : "○", colour);
  }
  return text;
}

}  // namespace

void show_ending(Desk& desk, const std::string& epilogue, bool tutorial) {
  Ui& ui = desk.ui;
  const Theme& theme = ui.theme();
  const PlayerView& view = desk.view();
  Text text = ending_headline(theme, view, tutorial);
  text.line().add(fmt::format("Depth {}, turn {}, score {}. Seed {}.", view.depth, view.turn, view.score, view.seed),
                  theme.strong);
  if (!tutorial && !ui.settings().screen_reader) text.paragraph().add(depth_thread(theme, view.depth));
  if (view.outcome == Outcome::died) add_inquest(text.paragraph().add(desk.screen.log.last(theme, 4)), desk);
  if (view.outcome == Outcome::won && view.depth == last_depth) add_spoils(text, desk);
  if (!epilogue.empty()) text.paragraph().add(epilogue, theme.story);
  desk.screen.banner = {};
  desk.screen.footer.clear();
  const bool triumph = view.outcome == Outcome::won && view.depth == last_depth && !ui.settings().screen_reader;
  Tapestry tapestry;
  for (;;) {
    const Input input = [&] {
      const Ui::Screen screen(ui, triumph ? Ui::Screen::all : Ui::Screen::panel, [&] {
        constexpr int width = 60;
        const Rect outer = centred_panel(ui, {width, text.height(width)});
        if (triumph) tapestry.draw(ui, {outer});
        const Rect inside =
            draw_panel(ui, outer, ending_title(view, tutorial), "{look} last look  {log} log  {Enter} leave");
        text.draw(ui.canvas, inside);
        ui.canvas.cursor = Point{inside.x, inside.y};
      });
      if (triumph) tapestry.unfold(ui);
      return ui.read();
    }();
    if (is_cancel(input) || is_key(input, key::enter)) return;
    if (ui.keys().action(input) == Action::log) desk.screen.log.browse(ui);
    if (ui.keys().action(input) == Action::look) look_around(ui, desk.screen, desk.content(), view);
  }
}

}  // namespace underweave
