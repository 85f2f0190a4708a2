#include "game/ui/widgets/panel.hpp"

#include <algorithm>

#include "mapgen/core/text.hpp"

namespace underweave {
namespace {

constexpr int reading_width = 76;
constexpr int dialog_width = 56;
constexpr std::size_t longest_typed_line = 200;
/// The frame, and a space on either side.
constexpr Size panel_trim{4, 2};

}  // namespace

Rect draw_panel(Ui& ui, Rect outer, std::string_view title, std::string_view keys) {
  const Theme& theme = ui.theme();
  if (ui.settings().screen_reader)
    ui.canvas.fill(outer, {' ', theme.plain()});
  else
    ui.canvas.frame(outer, {theme.line, theme.panel});
  const Rect inside{outer.x + 2, outer.y + 1, outer.width - panel_trim.width, outer.height - panel_trim.height};
  if (!title.empty())
    Text(" " + std::string(title) + " ", theme.accent, mapgen::attribute::bold)
        .draw(ui.canvas, Point{outer.x + 1, outer.y}, outer.width - 2);
  if (!keys.empty()) {
    const Text words = ui.with_keys(" " + std::string(keys) + " ", theme.faint);
    words.draw(ui.canvas, Point{std::max(outer.x + 1, outer.right() - 1 - words.width()), inside.bottom()},
               outer.width - 2);
  }
  return inside;
}

Rect centred_panel(const Ui& ui, Size inside) {
  const Size screen{ui.canvas.size().width, ui.canvas.size().height - 1};
  // A sliver of the screen beneath would only be noise.
  constexpr int narrowest_margins = 8;
  const int wanted = inside.width + panel_trim.width;
  const int width = wanted + narrowest_margins > screen.width ? screen.width : wanted;
  const int height = std::min(inside.height + panel_trim.height, screen.height);
  return {(screen.width - width) / 2, (screen.height - height) / 2, width, height};
}

void draw_selection(Ui& ui, Rect row) {
  ui.canvas.fill(row, {' ', {ui.theme().strong, ui.theme().selection, mapgen::attribute::marked}});
}

void draw_scroll_marks(Ui& ui, Rect inside, bool above, bool below) {
  const Style style{ui.theme().key, ui.theme().panel};
  if (above) ui.canvas.put({inside.right() + 1, inside.y}, {U'▲', style});
  if (below) ui.canvas.put({inside.right() + 1, inside.bottom() - 1}, {U'▼', style});
}

int scroll_of(const Ui& ui, const Input& input, int page, bool letters) {
  constexpr int all_the_way = 1 << 24;
  const Action action = letters ? ui.keys().action(input).value_or(Action::wait) : Action::wait;
  if (is_key(input, key::up) || action == Action::north) return -1;
  if (is_key(input, key::down) || action == Action::south) return 1;
  if (click(input, Mouse::Button::wheel_up)) return -3;
  if (click(input, Mouse::Button::wheel_down)) return 3;
  if (is_key(input, key::page_up)) return -page;
  if (is_key(input, key::page_down)) return page;
  if (is_key(input, key::home)) return -all_the_way;
  return is_key(input, key::end) ? all_the_way : 0;
}

bool edit_line(std::string& line, const Input& input) {
  const Key* pressed = std::get_if<Key>(&input);
  if (const auto* paste = std::get_if<mapgen::Paste>(&input))
    line += mapgen::printable(mapgen::trimmed(paste->text));
  else if (pressed != nullptr && pressed->is_text())
    mapgen::append_glyph(line, pressed->code);
  else if (is_key(input, key::backspace))
    line.resize(mapgen::first_glyphs(line, mapgen::text_width(line) - 1).size());
  else if (input == Input{Key{.code = 'u', .ctrl = true}})
    line.clear();
  else
    return false;
  line.resize(mapgen::first_glyphs(line, longest_typed_line).size());
  return true;
}

void show_page(Ui& ui, std::string_view title, const Text& text) {
  int top = 0;
  int rows = 0;
  bool more = false;
  const Ui::Screen screen(ui, Ui::Screen::panel, [&] {
    const int width = std::min(reading_width, ui.canvas.size().width - panel_trim.width);
    const int height = text.height(width);
    const Rect outer = centred_panel(ui, {width, height});
    rows = outer.height - panel_trim.height;
    top = std::clamp(top, 0, height - rows);
    more = top + rows < height;
    const Rect inside = draw_panel(ui, outer, title, rows < height ? "{↑↓} scroll  {Esc} close" : "{Esc} close");
    text.draw(ui.canvas, inside, top);
    draw_scroll_marks(ui, inside, top > 0, more);
    ui.canvas.cursor = Point{inside.x, inside.y};
  });
  for (;;) {
    const Input input = ui.read();
    const bool onwards = is_key(input, ' ') || is_key(input, key::enter) || click(input);
    if (is_cancel(input) || is_key(input, 'q') || (onwards && !more)) return;
    top += onwards ? rows - 1 : scroll_of(ui, input, rows - 1, true);
  }
}

bool confirm(Ui& ui, std::string_view question) {
  bool yes = false;
  Rect no_button;
  Rect yes_button;
  const Text words(question, ui.theme().strong);
  const Ui::Screen screen(ui, Ui::Screen::part, [&] {
    const int width = std::clamp(words.width(), 24, dialog_width);
    Rect outer = centred_panel(ui, {width, words.height(width) + 2});
    // It keeps clear of the player, whose step is in question.
    if (ui.canvas.cursor && outer.grown(1).contains(*ui.canvas.cursor)) outer.y = 0;
    const Rect inside = draw_panel(ui, outer, "");
    words.draw(ui.canvas, inside);
    no_button = {inside.centre().x - 10, inside.bottom() - 1, 8, 1};
    yes_button = {inside.centre().x + 1, inside.bottom() - 1, 9, 1};
    const Rect chosen = yes ? yes_button : no_button;
    draw_selection(ui, chosen);
    ui.with_keys(" {n}  No").draw(ui.canvas, no_button);
    ui.with_keys(" {Y}  Yes").draw(ui.canvas, yes_button);
    ui.canvas.cursor = Point{chosen.x + 4, chosen.y};
  });
  for (;;) {
    const Input input = ui.read();
    const Point clicked = click(input).value_or(Point{-1, -1});
    // A small y is a step in the vi keys, and a key held down must not say yes to lava.
    if (is_key(input, 'Y') || yes_button.contains(clicked)) return true;
    if (is_cancel(input) || is_key(input, 'n') || is_key(input, 'N') || no_button.contains(clicked)) return false;
    if (is_key(input, key::enter)) return yes;
    if (is_key(input, key::left)) yes = false;
    if (is_key(input, key::right) || is_key(input, key::tab) || is_key(input, 'y')) yes = true;
  }
}

std::optional<std::string> ask_text(Ui& ui, std::string_view title, std::string_view explanation, std::string typed) {
  const Text words(explanation, ui.theme().text);
  const Ui::Screen screen(ui, Ui::Screen::panel, [&] {
    const Rect outer = centred_panel(ui, {dialog_width, words.height(dialog_width) + 2});
    const Rect inside = draw_panel(ui, outer, title, "{Enter} accept  {Esc} cancel");
    words.draw(ui.canvas, inside);
    const Point field{inside.x, inside.bottom() - 1};
    draw_selection(ui, {field.x, field.y, inside.width, 1});
    const std::size_t hidden = mapgen::first_glyphs(typed, mapgen::text_width(typed) - inside.width + 1).size();
    ui.canvas.cursor =
        Point{Text(typed.substr(hidden), ui.theme().strong).draw(ui.canvas, field, inside.width), field.y};
  });
  for (;;) {
    const Input input = ui.read();
    if (is_cancel(input)) return std::nullopt;
    if (is_key(input, key::enter)) return typed;
    edit_line(typed, input);
  }
}

}  // namespace underweave
