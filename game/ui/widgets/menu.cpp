#include "game/ui/widgets/menu.hpp"

#include <algorithm>

#include "game/ui/widgets/panel.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {
namespace {

/// A menu while it is open.
class OpenMenu {
 public:
  OpenMenu(Ui& ui, Menu& menu)
      : ui_(ui), menu_(menu), lettered_(std::ranges::any_of(menu.items, [](auto& item) { return item.hotkey != 0; })) {
    filter();
  }

  std::optional<int> run() {
    const Ui::Screen screen(ui_, Ui::Screen::panel, [this] { draw(); });
    for (;;) {
      const Input input = ui_.read();
      if (is_cancel(input) || (click(input) && !outer_.contains(*click(input)))) return std::nullopt;
      if (picks(input)) return menu_.selected;
      if (const int by = scroll_of(ui_, input, list_.height - 1, !menu_.searchable)) {
        move_selection(by);
      } else if (menu_.searchable && edit_line(menu_.query, input)) {
        menu_.selected = -1;
        filter();
        select_best_match();
      }
    }
  }

 private:
  struct Row {
    int item = 0;
    bool heading = false;
    friend bool operator==(Row, Row) = default;
  };

  /// Details are searched only if no label matches.
  void filter() {
    const auto named = [this](const MenuItem& item) {
      return matches_query(item.label.plain() + " " + item.note.plain(), menu_.query);
    };
    const bool any_named = std::ranges::any_of(menu_.items, named);
    rows_.clear();
    shown_.clear();
    for (int i = 0; i < std::ssize(menu_.items); ++i) {
      const MenuItem& item = menu_.items[i];
      if (!(any_named ? named(item) : matches_query(item.detail.plain(), menu_.query))) continue;
      if (!item.heading.empty() && menu_.query.empty()) rows_.push_back({i, true});
      rows_.push_back({i, false});
      shown_.push_back(i);
    }
    if (!shown_.empty() && !std::ranges::binary_search(shown_, menu_.selected))
      menu_.selected = std::min(std::max(menu_.selected, shown_.front()), shown_.back());
  }

  /// Whole words come first, then the starts of words: "rest" means "Rest" rather than "Fight the nearest".
  void select_best_match() {
    const std::string start = " " + mapgen::lowercase(menu_.query);
    const auto fit = [&](int i) {
      const std::string label = mapgen::lowercase(" " + menu_.items[i].label.plain() + " ");
      return label.contains(start + " ") ? 2 : label.contains(start) ? 1 : 0;
    };
    if (!shown_.empty()) menu_.selected = std::ranges::max(shown_, {}, fit);
  }

  void move_selection(int by) {
    const int count = static_cast<int>(shown_.size());
    if (count == 0) return;
    const int place = static_cast<int>(std::ranges::find(shown_, menu_.selected) - shown_.begin()) + by;
    menu_.selected = shown_[by == 1 || by == -1 ? (place + count) % count : std::clamp(place, 0, count - 1)];
  }

  bool picks(const Input& input) {
    if (shown_.empty()) return false;
    menu_.turned = !menu_.turns ? 0 : is_key(input, key::left) ? -1 : is_key(input, key::right) ? 1 : 0;
    if (is_key(input, key::enter) || menu_.turned != 0) return true;
    const std::optional<Point> at = click(input) ? click(input) : click(input, Mouse::Button::right);
    if (at && list_.contains(*at) && top_ + at->y - list_.y < std::ssize(rows_)) {
      const Row row = rows_[top_ + at->y - list_.y];
      menu_.selected = row.item;
      return click(input) && !row.heading;
    }
    const auto hit = std::ranges::find_if(shown_, [&](int i) { return is_key(input, menu_.items[i].hotkey); });
    if (hit == shown_.end() || menu_.searchable) return false;
    menu_.selected = *hit;
    return true;
  }

  /// The size is that of the whole list, so that the panel holds still while it is narrowed.
  void lay_out() {
    const int room = ui_.canvas.size().width - 4;
    const bool beside = menu_.details_beside && !ui_.settings().screen_reader;
    Size list{std::max(mapgen::text_width(menu_.title), ui_.with_keys(menu_.keys).width()), 0};
    if (beside) list.width = 26;
    bool detailed = false;
    for (const MenuItem& item : menu_.items) {
      list.width = std::max(list.width, item.label.width() + item.note.width() + (lettered_ ? 4 : 2));
      list.height += item.heading.empty() ? 1 : 2;
      detailed = detailed || !item.detail.empty();
    }
    list.width = std::min(std::max(list.width, detailed && !beside ? 44 : 0), beside ? room / 2 - 2 : room);
    const int detail_width = beside ? std::min(room - list.width - 3, 56) : list.width;
    int detail_height = 0;
    for (const MenuItem& item : menu_.items) detail_height = std::max(detail_height, item.detail.height(detail_width));
    const int search = menu_.searchable ? 1 : 0;
    const int below = beside || !detailed ? 0 : std::min(detail_height, 10) + 1;
    list.height = std::max({list.height, beside ? detail_height : 0, 1});
    outer_ = centred_panel(ui_, {list.width + (beside ? detail_width + 3 : 0), search + list.height + below});
    list_ = {outer_.x + 2, outer_.y + 1 + search, list.width, outer_.height - 2 - search - below};
    detail_ = beside ? Rect{list_.right() + 3, outer_.y + 1, detail_width, outer_.height - 2}
                     : Rect{list_.x, list_.bottom() + 1, detail_width, below - 1};
  }

  void draw() {
    const Theme& theme = ui_.theme();
    lay_out();
    const Rect inside = draw_panel(ui_, outer_, menu_.title, menu_.keys);
    ui_.canvas.cursor = Point{list_.x, list_.y};
    if (menu_.searchable)
      (menu_.query.empty() ? Text("Type to search", theme.faint)
                           : Text("Search: ", theme.faint).add(menu_.query, theme.key))
          .draw(ui_.canvas, Point{inside.x, inside.y}, list_.width);
    if (shown_.empty()) {
      Text(menu_.items.empty() ? "Nothing yet." : "Nothing matches.", theme.text).draw(ui_.canvas, list_);
      return;
    }
    const int current = static_cast<int>(std::ranges::find(rows_, Row{menu_.selected}) - rows_.begin());
    const int count = static_cast<int>(rows_.size());
    top_ = std::clamp(std::min(std::max(top_, current + 2 - list_.height), current - 1), 0,
                      std::max(0, count - list_.height));
    for (int y = 0; y < list_.height && top_ + y < count; ++y) draw_row(rows_[top_ + y], list_.y + y);
    draw_scroll_marks(ui_, list_, top_ > 0, top_ + list_.height < count);
    menu_.items[menu_.selected].detail.draw(ui_.canvas, detail_);
  }

  void draw_row(Row row, int y) {
    const MenuItem& item = menu_.items[row.item];
    Point at{list_.x, y};
    if (row.heading) {
      Text(item.heading, ui_.theme().story).draw(ui_.canvas, at, list_.width);
      return;
    }
    if (row.item == menu_.selected) {
      draw_selection(ui_, {list_.x - 1, y, list_.width + 2, 1});
      ui_.canvas.cursor = Point{list_.x - 1, y};
    }
    if (item.hotkey != 0)
      Text(mapgen::glyph_text(item.hotkey), ui_.theme().key, mapgen::attribute::bold).draw(ui_.canvas, at, 1);
    if (lettered_) at.x += 2;
    const int note = std::min(item.note.width(), list_.width / 2);
    item.label.draw(ui_.canvas, at, list_.right() - at.x - (note > 0 ? note + 1 : 0));
    item.note.draw(ui_.canvas, Point{list_.right() - note, y}, note);
  }

  Ui& ui_;
  Menu& menu_;
  bool lettered_;
  std::vector<Row> rows_;
  std::vector<int> shown_;
  int top_ = 0;
  Rect outer_, list_, detail_;
};

}  // namespace

std::optional<int> pick(Ui& ui, Menu& menu) { return OpenMenu(ui, menu).run(); }

}  // namespace underweave
