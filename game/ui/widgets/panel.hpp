#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/ui/ui.hpp"

namespace underweave {

/// Draws a framed panel over `outer`, with `keys` (as for Ui::with_keys) on its lower edge. Returns the space inside.
Rect draw_panel(Ui& ui, Rect outer, std::string_view title, std::string_view keys = {});
/// The outer bounds of a panel in the middle of the screen with that much space inside, or as much as there is.
Rect centred_panel(const Ui& ui, Size inside);

/// Paints a row as the chosen one.
void draw_selection(Ui& ui, Rect row);
/// Marks the panel's right edge where there is more above or below.
void draw_scroll_marks(Ui& ui, Rect inside, bool above, bool below);

/// The rows by which an input moves through a list that shows `page` of them; 0 if it is no such input.
/// `letters` allows the keys that step north and south.
int scroll_of(const Ui& ui, const Input& input, int page, bool letters);
/// Applies typing, pasting, Backspace or Ctrl-u to a line of text. False if the input is none of these.
bool edit_line(std::string& line, const Input& input);

/// A page to read, which scrolls if it must.
void show_page(Ui& ui, std::string_view title, const Text& text);
/// Yes or no. No is chosen at first, and Esc means no.
bool confirm(Ui& ui, std::string_view question);
/// A line of text, or nothing after Esc.
std::optional<std::string> ask_text(Ui& ui, std::string_view title, std::string_view explanation,
                                    std::string typed = {});

}  // namespace underweave
