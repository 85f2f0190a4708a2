#include "game/ui/play/sidebar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "game/content/wording.hpp"
#include "game/ui/claim/tally.hpp"
#include "game/ui/map/map_view.hpp"
#include "game/ui/play/describe.hpp"
#include "game/ui/play/landmarks.hpp"

namespace underweave {
namespace {

constexpr int weave_warning_turns = 200;

class Sidebar {
 public:
  Sidebar(Ui& ui, Rect area, const Describer& words)
      : ui_(ui), theme_(ui.theme()), content_(words.content), view_(words.view), words_(words), free_(area) {}

  /// Returns what is left for the legend.
  Rect draw() {
    draw_heading();
    draw_player();
    view_.claim ? draw_tally() : skip_row();
    if (view_.topology.grid == mapgen::Grid::hex) draw_hex_keys();
    return free_;
  }

 private:
  void skip_row() { free_ = {free_.x, free_.y + 1, free_.width, free_.height - 1}; }

  void row(const Text& text, const Text& note = {}) {
    if (free_.height <= 0) return;
    draw_noted(ui_.canvas, free_, text, note);
    skip_row();
  }

  void rows(const Text& text) {
    const int bottom = text.draw(ui_.canvas, free_);
    while (free_.y < bottom) skip_row();
  }

  /// Blank rows give way in a short window.
  void draw_tally() {
    const std::vector<TallyRow> lines = tally_rows(ui_, content_, view_);
    const bool roomy = free_.height > std::ssize(lines);
    if (roomy) skip_row();
    for (const TallyRow& line : lines)
      if (roomy || !line.text.empty()) row(line.text, line.note);
  }

  void draw_heading() {
    row(Text(fmt::format("Depth {}", view_.depth), theme_.strong, mapgen::attribute::bold),
        Text(fmt::format("Turn {}", view_.turn), theme_.text));
    if (!view_.floor) return;
    std::string name = content_[view_.floor].name;
    if (mapgen::text_width(name) > free_.width && name.starts_with("the ")) name.erase(0, 4);
    rows(Text(capitalised(name), theme_.ink(theme_.builder(floor_kind(content_, view_)).accent)));
  }

  void draw_player() {
    const SeenActor& you = view_.you;
    const bool low = you.health * 3 <= you.max_health;
    skip_row();
    row(Text("@ You", theme_.strong, mapgen::attribute::bold),
        Text(fmt::format("{}{}/{}", low ? "Low! " : "", std::max(0, you.health), you.max_health),
             low ? theme_.danger : theme_.strong));
    row(meter(theme_, you.health, you.max_health, free_.width, low ? theme_.wounds : theme_.health));
    rows(words_.conditions(you));

    row(reading("Unseen beyond ", view_.noticed_within));
    if (const Text height = view_.heights.empty() ? Text{} : reading("Height ", view_.heights[you.at]);
        !height.empty() || !purse().empty())
      height.empty() ? row(purse()) : row(height, purse());
    if (const auto way = thread_direction(view_))
      row(Text("Thread leads ", theme_.faint).add(compass_point(*way), theme_.text));
    if (view_.time_left <= weave_warning_turns && !view_.claim)
      row(view_.time_left > 0 ? Text(fmt::format("Tightens in {}", view_.time_left), theme_.bad)
                              : Text("The weave is taut!", theme_.danger));
  }

  Text reading(std::string_view name, int value) const {
    return Text(name, theme_.faint).add(std::to_string(value), theme_.text);
  }

  Text purse() const {
    Text text(view_.coins > 0 ? fmt::format("${}", view_.coins) : "", theme_.accent);
    for (const SeenItem& item : view_.pocket) text.add(text.empty() ? "" : "  ", {}).add(words_.label(item));
    return text;
  }

  static std::string_view compass_point(Direction way) {
    return std::array{"E", "NE", "N", "NW", "W", "SW", "S", "SE"}[static_cast<int>(way)];
  }

  void last_row(const Text& text) {
    if (free_.height > 0) text.draw(ui_.canvas, Point{free_.x, free_.y + --free_.height}, free_.width);
  }

  void draw_hex_keys() {
    if (free_.height < (view_.heights.empty() ? 12 : 20))
      return last_row(
          Text(ui_.with_keys("↖{north_west} ↗{north_east} ←{west} →{east} ↙{south_west} ↘{south_east}").plain(),
               theme_.key));
    last_row(ui_.with_keys(" {south_west} {south_east}", theme_.faint));
    last_row(ui_.with_keys("{west} @ {east}  {↑↓} zigzag", theme_.faint));
    last_row(ui_.with_keys(" {north_west} {north_east}", theme_.faint));
    --free_.height;
  }

  Ui& ui_;
  const Theme& theme_;
  const Content& content_;
  const PlayerView& view_;
  const Describer& words_;
  Rect free_;
};

}  // namespace

void draw_sidebar(Ui& ui, Rect area, const Describer& words, std::optional<Point> focus, Legend& legend) {
  legend.draw(ui, Sidebar(ui, area, words).draw(), words, focus);
}

void draw_noted(Canvas& canvas, Rect row, const Text& text, const Text& note) {
  const int noted = note.width();
  text.draw(canvas, Point{row.x, row.y}, row.width - (noted > 0 ? noted + 1 : 0));
  note.draw(canvas, Point{row.right() - noted, row.y}, noted);
}

Text meter(const Theme& theme, int value, int most, int width, Colour colour) {
  const int filled = value <= 0      ? 0
                     : value >= most ? width
                                     : std::clamp(value * width / most, 1, std::max(1, width - 1));
  std::string full;
  std::string empty;
  for (int i = 0; i < width; ++i)
    i < filled ? full += theme.ascii_marks ? "=" : "■" : empty += theme.ascii_marks ? "." : "·";
  return Text(full, colour).add(empty, theme.trough);
}

}  // namespace underweave
