#include "game/ui/pages/help.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "game/ui/widgets/menu.hpp"
#include "game/ui/widgets/panel.hpp"

namespace underweave {
namespace {

constexpr int first_plain_action = static_cast<int>(Action::explore);

constexpr std::array<std::array<std::string_view, 2>, 8> how_to_play{{
    {"Your goal",
     "is to go down sixteen floors and take the Shuttle from the Loom's keeper. Stairs only go down, and death is "
     "final. You grow by what you find, not by what you kill."},
    {"The Mason", "builds rooms, locks and vaults. A vault offers several prizes and gives one."},
    {"The River", "carves caves, where moss grows as you play. It hides you, and it burns."},
    {"The Wanderer",
     "weaves mazes that keep changing. A wall shows a turn ahead that it will open (¦) or close (Ø), and "
     "the thread on the floor grows warmer towards the stairs."},
    {"The Cartographer",
     "draws islands of hexes. High ground is paler, and sees and strikes further. Rivers carry you, and a thick "
     "edge is a cliff."},
    {"The Host",
     "sets the Claim. Walk to the largest region that is still free and press {claim}, before your rivals do."},
    {"The mouse", "travels with a click and looks with a right click. Hold Shift to select text."},
    {"Few keys?", "Arrows, {Enter} and {Esc} are enough: {Enter} lists every command, diagonal steps too."},
}};

void add_compass(const Ui& ui, Text& text) {
  const Theme& theme = ui.theme();
  if (ui.settings().screen_reader) {
    for (int i = 0; i < 8; ++i)
      text.line().add(words_for(static_cast<Action>(i)).title + ": " + ui.keys().names(static_cast<Action>(i)),
                      theme.text);
    return;
  }
  constexpr std::array<std::array<Action, 3>, 3> rose{{{Action::north_west, Action::north, Action::north_east},
                                                       {Action::west, Action::wait, Action::east},
                                                       {Action::south_west, Action::south, Action::south_east}}};
  constexpr std::array notes{"Walk into a foe to strike it.", "With Shift, run. On hexes, up", "and down zigzag."};
  for (std::size_t row = 0; row < rose.size(); ++row) {
    text.line();
    for (const Action action : rose[row])
      text.add(fmt::format("{:<12.11}",
                           action == Action::wait ? ui.keys().name(action) + " waits" : ui.keys().names(action)),
               theme.key);
    text.add("  ", {}).add(notes[row], theme.text);
  }
}

void add_key_table(const Ui& ui, Text& text) {
  const int count = action_count - first_plain_action;
  const int columns = ui.settings().screen_reader ? 1 : 2;
  const int rows = (count + columns - 1) / columns;
  for (int row = 0; row < rows; ++row) {
    text.line();
    for (int i = row; i < count; i += rows) {
      const auto action = static_cast<Action>(first_plain_action + i);
      text.add(fmt::format("{:>7} ", ui.keys().name(action)), ui.theme().key, mapgen::attribute::bold);
      text.add(fmt::format("{:<25}", words_for(action).title), ui.theme().text);
    }
  }
}

}  // namespace

void show_help(Ui& ui) {
  Text text;
  add_compass(ui, text);
  add_key_table(ui, text.paragraph());
  for (const auto& [subject, words] : how_to_play)
    text.paragraph().add(subject, ui.theme().accent).add(" ", {}).add(ui.with_keys(words));
  show_page(ui, "Help", text);
}

std::optional<Action> pick_action(Ui& ui, std::string_view title, Action likely) {
  const auto action_at = [](int place) { return static_cast<Action>((place + first_plain_action) % action_count); };
  Menu menu{.title = std::string(title), .searchable = true};
  for (int place = 0; place < action_count; ++place) {
    const Action action = action_at(place);
    const ActionWords words = words_for(action);
    if (action == likely) menu.selected = place;
    menu.items.push_back(
        {.label = Text(fmt::format("{:>5}  ", ui.keys().name(action)), ui.theme().key, mapgen::attribute::bold)
                      .add(words.title, ui.theme().text),
         .note = {ui.keys().names(action).substr(ui.keys().name(action).size()), ui.theme().faint},
         .detail = {words.help, ui.theme().faint},
         .heading = std::string(words.group)});
  }
  const std::optional<int> place = pick(ui, menu);
  return place ? std::optional(action_at(*place)) : std::nullopt;
}

}  // namespace underweave
