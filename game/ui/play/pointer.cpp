#include "game/ui/play/pointer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "game/pilot/navigator.hpp"
#include "game/protocol/knowledge.hpp"
#include "game/ui/play/describe.hpp"
#include "game/ui/play/landmarks.hpp"
#include "game/ui/widgets/panel.hpp"

namespace underweave {
namespace {

using mapgen::rgb;

/// Borrows the screen's cursor, banner and footer, and gives them back.
class Pointer {
 public:
  Pointer(Ui& ui, GameScreen& screen, const PlayerView& view, std::vector<Point> stops,
          std::initializer_list<std::string_view> keys)
      : ui_(ui),
        screen_(screen),
        view_(view),
        stops_(std::move(stops)),
        banner_(std::exchange(screen.banner, {})),
        footer_(std::exchange(screen.footer, {})) {
    for (const std::string_view part : keys) screen.footer.push_back(ui.with_keys(part, ui.theme().faint));
    screen.focus = stops_.empty() ? view.you.at : stops_.front();
  }
  Pointer(const Pointer&) = delete;
  Pointer& operator=(const Pointer&) = delete;
  ~Pointer() {
    screen_.focus.reset();
    screen_.details = {};
    screen_.banner = std::move(banner_);
    screen_.footer = std::move(footer_);
  }

  Point at() const { return *screen_.focus; }

  /// Follows direction keys, Tab and the mouse. True for Enter, or a click where the cursor already is.
  bool confirms(const Input& input) {
    const std::optional<Action> action = ui_.keys().action(input);
    const std::optional<Point> clicked = click(input) ? click(input) : click(input, Mouse::Button::right);
    if (const auto cell = clicked ? screen_.cell_at(*clicked) : std::nullopt)
      return std::exchange(screen_.focus, cell) == cell && click(input);
    if (action && direction_of(*action))
      screen_.focus = moved_by(view_.topology, at(), *action);
    else if (is_key(input, key::tab) || is_key(input, ' ') || action == Action::fight ||
             click(input, Mouse::Button::wheel_down))
      cycle(1);
    else if (input == Input{Key{.code = key::tab, .shift = true}} || click(input, Mouse::Button::wheel_up))
      cycle(-1);
    return is_key(input, key::enter);
  }

 private:
  void cycle(int by) {
    const int count = static_cast<int>(stops_.size());
    const int place = static_cast<int>(std::ranges::find(stops_, at()) - stops_.begin());
    if (count > 0) screen_.focus = stops_[place == count ? 0 : (place + count + by) % count];
  }

  Ui& ui_;
  GameScreen& screen_;
  const PlayerView& view_;
  std::vector<Point> stops_;
  Text banner_;
  std::vector<Text> footer_;
};

std::vector<Point> things_of_interest(const Content& content, const PlayerView& view) {
  std::vector stops(std::from_range, std::views::transform(view.actors, &SeenActor::at));
  for (const Landmark& mark : landmarks(content, view, Landmarks::in_sight))
    if (actor_at(view, mark.at) == nullptr) stops.push_back(mark.at);
  return stops;
}

Text aim_banner(const Describer& words, const Aiming& aiming, Point at, const Landing& landing) {
  const Theme& theme = words.ui.theme();
  const auto covers = [&](Point p) { return std::ranges::contains(landing.area, p); };
  Text text(aiming.title + " at ", theme.accent);
  text.add(words.target(at) + ".", theme.strong);
  if (at == words.view.you.at) return text;
  if (words.ui.settings().screen_reader) text.add(" " + words.way_to(at) + ".", theme.text);
  if (covers(words.view.you.at)) return text.add(" You will be caught in it!", theme.danger);
  for (const SeenActor& actor : words.view.actors)
    if (actor.side == Side::player && covers(actor.at)) return text.add(" An ally is in the way!", theme.danger);
  if (!covers(at)) return text.add(" It will not get there.", theme.bad);
  const SeenActor* victim = actor_at(words.view, at);
  return victim != nullptr ? text.add(" ", theme.text).add(aiming.prospect(*victim)) : text;
}

}  // namespace

Direction direction_on(const Topology& topology, Point from, Direction pressed) {
  if (topology.grid != mapgen::Grid::hex) return pressed;
  const bool shifted = (from.y & 1) != 0;
  if (pressed == Direction::north) return shifted ? Direction::north_west : Direction::north_east;
  if (pressed == Direction::south) return shifted ? Direction::south_west : Direction::south_east;
  return pressed;
}

Point moved_by(const Topology& topology, Point from, Action action) {
  const std::optional<Direction> direction = direction_of(action);
  for (int steps = is_run(action) ? 5 : 1; direction && steps > 0; --steps)
    from = topology.step(from, direction_on(topology, from, *direction)).value_or(from);
  return from;
}

void draw_card(Ui& ui, Rect map_area, const Text& card) {
  if (card.empty() || ui.settings().screen_reader || !ui.canvas.cursor) return;
  const Point cursor = *ui.canvas.cursor;
  const int screen_width = ui.canvas.size().width;
  const int room_left = cursor.x - 3;
  const int room_right = screen_width - cursor.x - 4;
  const int width = std::min(46, std::max(room_left, room_right));
  const int height = std::min(card.height(width - 4) + 2, map_area.height - 3);
  int x = room_right >= std::min(46, room_left) ? cursor.x + 10 : std::max(0, cursor.x - 9 - width);
  // It covers the sidebar from side to side or not at all, and never the depth and the turn.
  if (x + width > map_area.right()) x = screen_width - width;
  const int y = std::clamp(cursor.y - height / 2, map_area.y + 1, map_area.bottom() - 1 - height);
  const bool cut = card.height(width - 4) + 2 > height;
  card.draw(ui.canvas, draw_panel(ui, {x, y, width, height}, "", cut ? "{help} more" : ""));
}

std::optional<Point> look_around(Ui& ui, GameScreen& screen, const Content& content, const PlayerView& view,
                                 std::optional<Point> start, bool can_travel) {
  const Describer words{ui, content, view};
  Pointer pointer(
      ui, screen, view, things_of_interest(content, view),
      {"{Esc} done", "{Tab} next", "{←↑↓→} move", can_travel ? "{Enter} go there" : "", "{descend} stairs"});
  if (start) screen.focus = start;
  Navigator navigator;
  navigator.survey(content, view);
  std::vector<Point> route;
  const Ui::Screen overlay(ui, Ui::Screen::part, [&] {
    if (ui.settings().screen_reader) return screen.draw(view);
    for (const Point p : route) highlight(ui, screen.camera(), p, rgb(0x44445f));
    highlight(ui, screen.camera(), pointer.at(), rgb(0x875f00));
    draw_card(ui, screen.map_area(), screen.details);
  });
  for (;;) {
    screen.banner = words.summary(pointer.at());
    screen.details = words.card(pointer.at());
    route.clear();
    if (can_travel && actor_at(view, pointer.at()) == nullptr) route = navigator.route_to(pointer.at());
    const Input input = ui.read();
    const std::optional<Action> action = ui.keys().action(input);
    if (is_cancel(input) || action == Action::look) return std::nullopt;
    if (pointer.confirms(input) || action == Action::wait)
      return can_travel ? std::optional(pointer.at()) : std::nullopt;
    if (action == Action::descend) screen.focus = known_stairs(content, view).value_or(pointer.at());
    if (action == Action::help)
      show_page(ui, "", words.summary(pointer.at()).paragraph().add(words.card(pointer.at())));
  }
}

std::optional<Point> take_aim(Ui& ui, GameScreen& screen, const Content& content, const PlayerView& view,
                              const Aiming& aiming) {
  const Describer words{ui, content, view};
  std::vector<Point> targets;
  for (const SeenActor& actor : view.actors)
    if (actor.side == Side::monsters) targets.push_back(actor.at);
  std::stable_partition(targets.begin(), targets.end(),
                        [&](Point p) { return std::ranges::contains(aiming.preview(p).area, p); });
  Pointer pointer(ui, screen, view, targets, {"{Enter} let fly", "{Tab} next foe", "{←↑↓→} aim", "{Esc} cancel"});
  for (const SeenActor& actor : view.actors)
    if (actor.id == aiming.quarry) screen.focus = actor.at;
  Landing landing;
  const Ui::Screen overlay(ui, Ui::Screen::part, [&] {
    if (ui.settings().screen_reader) return screen.draw(view);
    for (const Point p : landing.path) highlight(ui, screen.camera(), p, rgb(0x5f5f00));
    for (const Point p : landing.area) highlight(ui, screen.camera(), p, rgb(0xaf5f00));
  });
  for (;;) {
    landing = aiming.preview(pointer.at());
    screen.banner = aim_banner(words, aiming, pointer.at(), landing);
    const Input input = ui.read();
    const std::optional<Action> action = ui.keys().action(input);
    if (is_cancel(input)) return std::nullopt;
    if (!pointer.confirms(input) && action != Action::fire && action != Action::hurl && action != Action::wait)
      continue;
    const bool caught = pointer.at() != view.you.at && std::ranges::contains(landing.area, view.you.at);
    if (!caught || confirm(ui, "You will be caught in it. Go ahead?")) return pointer.at();
  }
}

std::optional<Direction> choose_direction(Ui& ui, GameScreen& screen, const Content& content, const PlayerView& view) {
  const std::span<const Direction> moves = view.topology.moves();
  const int count = static_cast<int>(moves.size());
  const Pointer pointer(ui, screen, view, {}, {"{←→} turn", "{Enter} step or strike", "{Esc} cancel"});
  const Ui::Screen overlay(ui, Ui::Screen::part, [&] {
    if (ui.settings().screen_reader) return screen.draw(view);
    highlight(ui, screen.camera(), pointer.at(), rgb(0x875f00));
  });
  for (int place = 1;;) {
    screen.focus = view.topology.step(view.you.at, moves[place]).value_or(view.you.at);
    screen.banner = Text(fmt::format("Step {}?", direction_name(moves[place])), ui.theme().strong);
    screen.details = Describer{ui, content, view}.card(pointer.at());
    const Input input = ui.read();
    if (is_cancel(input)) return std::nullopt;
    if (is_key(input, key::enter)) return moves[place];
    if (is_key(input, key::left) || is_key(input, key::up)) place = (place + 1) % count;
    if (is_key(input, key::right) || is_key(input, key::down)) place = (place + count - 1) % count;
  }
}

}  // namespace underweave
