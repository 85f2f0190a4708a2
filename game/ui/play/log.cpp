#include "game/ui/play/log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "game/ui/widgets/panel.hpp"

namespace underweave {

std::string Log::Entry::words() const { return times == 1 ? text : fmt::format("{} (×{})", text, times); }

void Log::add(std::string text, Tone tone, int turn) {
  constexpr std::size_t longest_log = 5000;
  for (auto entry = entries_.rbegin(); entry != entries_.rend(); ++entry) {
    if (entry != entries_.rbegin() && entry->moment != moment_) break;
    if (entry->text != text) continue;
    *entry = {std::move(text), tone, turn, moment_, entry->times + 1};
    return;
  }
  entries_.push_back({std::move(text), tone, turn, moment_});
  if (entries_.size() > longest_log) entries_.pop_front();
}

Text Log::from(const Theme& theme, std::size_t first) const {
  Text text;
  for (std::size_t i = first; i < entries_.size(); ++i) {
    const Entry& entry = entries_[i];
    const bool is_news = entry.moment == (theme.memory ? moment_ : entries_.back().moment);
    if (i > first) text.add(entries_[i - 1].moment == entry.moment ? " " : "\n", theme.faint);
    text.add(entry.words(), is_news ? theme.tone(entry.tone) : theme.faint,
             is_news && entry.tone == Tone::danger ? mapgen::attribute::bold : 0);
  }
  return text;
}

Text Log::news(const Theme& theme) const {
  std::size_t first = entries_.size();
  while (first > 0 && entries_[first - 1].moment == moment_) --first;
  return from(theme, first);
}

Text Log::recent(const Theme& theme, Size area) const {
  std::size_t first = entries_.size();
  for (int lines = 0; first > 0 && lines < area.height;) {
    const int moment = entries_[first - 1].moment;
    int width = 0;
    for (; first > 0 && entries_[first - 1].moment == moment && width < 12 * area.width; --first)
      width += mapgen::text_width(entries_[first - 1].text) + 1;
    lines += 1 + (width - 2) / area.width;
  }
  Text text = from(theme, first);
  while (first + 1 < entries_.size() && text.height(area.width) > area.height) text = from(theme, ++first);
  return text;
}

Text Log::last(const Theme& theme, int count) const {
  Text text;
  for (std::size_t i = entries_.size() - std::min<std::size_t>(count, entries_.size()); i < entries_.size(); ++i)
    text.line().add(entries_[i].words(), theme.tone(entries_[i].tone));
  return text;
}

void Log::browse(Ui& ui) const {
  const Theme& theme = ui.theme();
  std::string query;
  int back = 0;
  int rows = 0;
  const Ui::Screen screen(ui, Ui::Screen::panel, [&] {
    constexpr int turn_width = 6;
    const Rect inside = draw_panel(ui, centred_panel(ui, {100, ui.canvas.size().height}), "Messages",
                                   "type to search  {↑↓} scroll  {Esc} close");
    std::vector<const Entry*> found;
    for (const Entry& entry : entries_)
      if (query.empty() || matches_query(entry.text, query)) found.push_back(&entry);
    const int count = static_cast<int>(found.size());
    const int width = inside.width - turn_width;
    const auto line_of = [&](int i) { return Text(found[i]->words(), theme.tone(found[i]->tone)); };
    rows = inside.height - 1;
    int first_page = 0;
    for (int used = 0; first_page < count && (used += line_of(first_page).height(width)) <= rows;) ++first_page;
    back = std::clamp(back, 0, count - first_page);
    int i = count - back;
    for (int y = inside.y + rows; i > 0 && (y -= line_of(i - 1).height(width)) >= inside.y; --i) {
      if (found[i - 1]->turn >= 0)
        Text(fmt::format("{:>5}", found[i - 1]->turn), theme.faint).draw(ui.canvas, Point{inside.x, y}, turn_width);
      line_of(i - 1).draw(ui.canvas, Rect{inside.x + turn_width, y, width, rows});
    }
    draw_scroll_marks(ui, inside, i > 0, back > 0);
    const Point prompt{inside.x, inside.bottom() - 1};
    ui.canvas.cursor =
        Point{Text("Search: ", theme.faint).add(query, theme.key).draw(ui.canvas, prompt, inside.width), prompt.y};
  });
  for (;;) {
    const Input input = ui.read();
    if (is_cancel(input) || is_key(input, key::enter) || click(input)) return;
    back = edit_line(query, input) ? 0 : back - scroll_of(ui, input, rows / 2, false);
  }
}

}  // namespace underweave
