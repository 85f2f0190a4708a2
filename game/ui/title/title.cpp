#include "game/ui/title/title.hpp"

#include <algorithm>
#include <array>

#include "game/ui/title/tapestry.hpp"
#include "game/ui/widgets/panel.hpp"

namespace underweave {
namespace {

/// Two rows of these make one row of half blocks.
constexpr std::array<std::string_view, 8> logo_pixels{"## ## ##  # ####  ##### ####  ##   ## #####  ###  ## ## #####",
                                                      "## ## ### # ## ## ##    ## ## ##   ## ##    ## ## ## ## ##   ",
                                                      "## ## ##### ## ## ##    ## ## ##   ## ##    ## ## ## ## ##   ",
                                                      "## ## ##### ## ## ####  ####  ## # ## ####  ##### ## ## #### ",
                                                      "## ## ## ## ## ## ##    ## ## ####### ##    ## ## ## ## ##   ",
                                                      "## ## ##  # ## ## ##    ## ## ### ### ##    ## ##  ###  ##   ",
                                                      " ###  ##  # ####  ##### ## ## ##   ## ##### ## ##   #   #####",
                                                      "                                                             "};
constexpr Size logo_size{static_cast<int>(logo_pixels[0].size()), 4};
constexpr int title_menu_width = 28;

void draw_logo(Ui& ui, Rect area) {
  const Theme& theme = ui.theme();
  if (!ui.abilities().unicode) {
    ui.canvas.centred({area.x, area.y + 2, area.width, 1},
                      ui.settings().screen_reader ? "Underweave" : "U  N  D  E  R  W  E  A  V  E",
                      {theme.accent, theme.paper, mapgen::attribute::bold});
    return;
  }
  static constexpr std::array dyes{mapgen::rgb(0xffffd7), mapgen::rgb(0xffd787), mapgen::rgb(0xffaf5f),
                                   mapgen::rgb(0xd7875f)};
  mapgen::for_each_point(logo_size, [&](Point p) {
    const int halves = (logo_pixels[2 * p.y][p.x] == '#' ? 1 : 0) + (logo_pixels[2 * p.y + 1][p.x] == '#' ? 2 : 0);
    ui.canvas.put(Point{area.x, area.y} + p, {U" ▀▄█" [halves], { theme.ink(dyes[p.y]), theme.paper }});
  });
}

class Title {
 public:
  Title(Ui& ui, std::string_view version) : ui_(ui), version_(version) {}

  void run(const std::function<std::vector<TitleChoice>()>& list_choices) {
    const Ui::Screen screen(ui_, Ui::Screen::all, [this] { draw(); });
    do {
      const std::string first = choices_.empty() ? "" : choices_[0].label;
      choices_ = list_choices();
      if (choices_[0].label != first || selected_ >= std::ssize(choices_)) selected_ = 0;
    } while (choose() && choices_[selected_].run() && !ui_.ended());
  }

 private:
  bool choose() {
    const int count = static_cast<int>(choices_.size());
    for (;;) {
      tapestry_.unfold(ui_);
      const Input input = ui_.read();
      if (ui_.ended()) return false;
      const auto hit =
          std::ranges::find_if(choices_, [&](const TitleChoice& each) { return is_key(input, each.hotkey); });
      const std::optional<Point> at = click(input);
      if (hit != choices_.end())
        selected_ = static_cast<int>(hit - choices_.begin());
      else if (at && menu_.contains(*at))
        selected_ = at->y - menu_.y;
      else if (!is_key(input, key::enter) && !is_key(input, ' ')) {
        selected_ = (selected_ + count + std::clamp(scroll_of(ui_, input, 1, true), -1, 1)) % count;
        continue;
      }
      tapestry_.finish();
      return true;
    }
  }

  void draw() {
    const Theme& theme = ui_.theme();
    const Size size = ui_.canvas.size();
    const int count = static_cast<int>(choices_.size());
    const Rect logo{(size.width - logo_size.width) / 2, std::max(1, (size.height - count - 8) / 2), logo_size.width,
                    logo_size.height};
    menu_ = {(size.width - title_menu_width) / 2, logo.bottom() + 2, title_menu_width, count};
    const Rect foot{0, size.height - 1, size.width, 1};

    if (!ui_.settings().screen_reader)
      tapestry_.draw(ui_, {{logo.x - 3, logo.y - 1, logo.width + 6, logo.height + 3},
                           {menu_.x - 3, menu_.y - 1, menu_.width + 6, menu_.height + 2},
                           foot});
    draw_logo(ui_, logo);
    ui_.canvas.centred({0, logo.bottom(), size.width, 1}, "Five builders wove a dungeon, and they have not stopped.",
                       {theme.story, theme.paper});
    for (int i = 0; i < count; ++i) {
      const Rect row{menu_.x, menu_.y + i, menu_.width, 1};
      if (i == selected_) draw_selection(ui_, row);
      Text(choices_[i].hotkey != 0 ? mapgen::glyph_text(choices_[i].hotkey) : " ", theme.key, mapgen::attribute::bold)
          .add("  " + choices_[i].label, i == selected_ ? theme.strong : theme.text)
          .draw(ui_.canvas, Point{row.x + 2, row.y}, row.width - 2);
    }
    const Text name("Underweave " + std::string(version_), theme.faint);
    name.draw(ui_.canvas, Point{size.width - name.width() - 1, foot.y}, size.width);
    Text(choices_[selected_].help, theme.text).draw(ui_.canvas, Point{1, foot.y}, size.width - name.width() - 3);
    ui_.canvas.cursor = Point{menu_.x, menu_.y + selected_};
  }

  Ui& ui_;
  std::string_view version_;
  std::vector<TitleChoice> choices_;
  int selected_ = 0;
  Rect menu_;
  Tapestry tapestry_;
};

}  // namespace

void run_title(Ui& ui, const std::function<std::vector<TitleChoice>()>& choices, std::string_view version) {
  Title(ui, version).run(choices);
}

}  // namespace underweave
