#include "game/ui/play/game_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "game/protocol/knowledge.hpp"
#include "game/ui/claim/ceremony.hpp"
#include "game/ui/claim/hall.hpp"
#include "game/ui/play/animation.hpp"
#include "game/ui/play/surroundings.hpp"

namespace underweave {
namespace {

/// News may spill this far over the map, so that nothing waits for a key.
constexpr int most_spilt_rows = 4;
/// From this width on, what is known is kept in the middle. A smaller map holds still, which sends fewer bytes.
constexpr int roomy_map_width = 72;

Size cell_size_for(const Settings& settings, const Topology& topology, Rect area) {
  if (topology.grid == mapgen::Grid::hex || settings.cells == CellWidth::wide) return {2, 1};
  return {settings.cells == CellWidth::fitted && 2 * topology.size.width <= area.width ? 2 : 1, 1};
}

}  // namespace

void GameScreen::note(const PlayerView& view) {
  if (!gathering) log.age();
  for (const Event& event : view.events) {
    if (event.kind == EventKind::arrival) {
      camera_.reset();
      camera_at_rest_.reset();
      legend_ = {};
    }
    if (!event.text.empty()) log.add(event.text, event.tone, view.turn);
  }
}

void GameScreen::draw(const PlayerView& view) {
  if (ui_.settings().screen_reader) return draw_in_words(view);
  const Size size = ui_.canvas.size();
  const int log_rows = std::clamp((size.height - 8) / 6, 2, 7);
  const int sidebar_width = std::clamp(size.width / 4, 20, 30);
  map_area_ = {0, log_rows, size.width - sidebar_width - 3, size.height - log_rows - 1};
  draw_map(view);
  ui_.canvas.fill({map_area_.right(), map_area_.y, 1, map_area_.height},
                  {U'│', ui_.theme().plain().in(ui_.theme().line)});
  draw_sidebar(ui_, {map_area_.right() + 2, map_area_.y, sidebar_width, map_area_.height}, {ui_, content_, view}, focus,
               legend_);
  draw_log({1, 0, size.width - 2, log_rows});
  draw_banner();
  draw_footer(view);
}

void GameScreen::animate(const PlayerView& view) {
  if (!ui_.animates()) return;
  if (view.claim && calls_for_ceremony(view)) return animate_claim(view);
  animate_events(ui_, view, content_, camera_);
}

void GameScreen::animate_claim(const PlayerView& view) {
  PlayerView staged = view;
  // The log already has the result of a count.
  const bool counts = view.claim->phase != ClaimPhase::racing;
  Log news = counts ? std::exchange(log, {}) : log;
  if (counts) log.add("The Host counts the plots…", Tone::story, view.turn);
  show_ceremony(ui_, *view.claim, [&](const ClaimView& frame) {
    staged.claim = frame;
    draw(staged);
  });
  log = std::move(news);
}

std::optional<Point> GameScreen::cell_at(Point screen) const {
  if (const std::optional<Point> cell = legend_.cell_at(screen)) return cell;
  return camera_.to_cell(screen);
}

void GameScreen::draw_map(const PlayerView& view) {
  const Point followed = focus.value_or(view.you.at);
  if (focus && !camera_at_rest_) camera_at_rest_ = camera_;
  if (!focus && camera_at_rest_) camera_ = *std::exchange(camera_at_rest_, std::nullopt);
  if (view.claim) {
    draw_hall(ui_, content_, view, camera_, map_area_);
  } else {
    camera_.follow(map_area_, view.topology, cell_size_for(ui_.settings(), view.topology, map_area_), followed,
                   map_area_.width >= roomy_map_width ? std::optional(known_bounds(view, followed)) : std::nullopt);
    if (const SeenActor* threat = focus ? nullptr : first_threat(content_, view)) camera_.take_in(followed, threat->at);
    map_.draw(ui_, content_, view, camera_);
  }
  ui_.canvas.cursor = camera_.to_screen(followed);
}

void GameScreen::draw_log(Rect area) {
  const Theme& theme = ui_.theme();
  const Text news = log.news(theme);
  // For a theme in which old news does not fade.
  const auto mark_news = [&](int row) { ui_.canvas.put({0, row}, {'>', theme.plain().in(theme.strong)}); };
  if (news.height(area.width) <= area.height) {
    const int bottom = log.recent(theme, area.size()).draw(ui_.canvas, area);
    if (!theme.memory && !news.empty()) mark_news(bottom - news.height(area.width));
    return;
  }
  // Below its own rows it leaves the sidebar clear, and stops short of the player.
  area.width = map_area_.width - 2;
  const int height = news.height(area.width);
  const int room = std::min(area.height + most_spilt_rows, ui_.canvas.cursor.value_or(Point{}).y - 1);
  area.height = std::max(area.height, std::min(height, room));
  ui_.canvas.fill({0, 0, map_area_.width, area.height}, {' ', theme.plain()});
  news.draw(ui_.canvas, area, height - area.height);
  if (!theme.memory) mark_news(area.y);
  if (height > area.height)
    ui_.with_keys("▲ {log} for all", theme.faint).draw(ui_.canvas, Point{map_area_.right(), 0}, 20);
}

void GameScreen::draw_banner() {
  if (banner.empty()) return;
  const int width = map_area_.width - 3;
  const int height = std::min(banner.height(width), map_area_.height / 3);
  const int row = ui_.canvas.cursor.value_or(Point{}).y - map_area_.y;
  banner_on_top_ = row * 5 > map_area_.height * (banner_on_top_ ? 2 : 3);
  const Rect strip{0, banner_on_top_ ? map_area_.y : map_area_.bottom() - height, map_area_.width, height};
  const Style style{ui_.theme().story, ui_.theme().panel};
  ui_.canvas.fill(strip, {' ', style});
  ui_.canvas.fill({0, strip.y, 1, height}, {U'▌', style});
  banner.draw(ui_.canvas, Rect{2, strip.y, width, height});
}

void GameScreen::draw_footer(const PlayerView& view) {
  const Size size = ui_.canvas.size();
  const Text code(Describer{ui_, content_, view}.floor_label(), ui_.theme().faint);
  const int code_x = std::max(0, size.width - code.width() - 1);
  code.draw(ui_.canvas, Point{code_x, size.height - 1}, size.width);
  if (ui_.under_panel()) {
    Text(fmt::format("Depth {}  Turn {}  Health {}/{}", view.depth, view.turn, std::max(0, view.you.health),
                     view.you.max_health),
         ui_.theme().faint)
        .draw(ui_.canvas, Point{1, size.height - 1}, code_x - 2);
    return;
  }
  int x = 1;
  for (const Text& part : footer) {
    if (x + part.width() + 3 > code_x) break;
    x = part.draw(ui_.canvas, Point{x, size.height - 1}, size.width) + 2;
  }
}

/// The cursor rests on what is new: the thing looked at, or else the news.
void GameScreen::draw_in_words(const PlayerView& view) {
  const Theme& theme = ui_.theme();
  const Describer words{ui_, content_, view};
  const Size size = ui_.canvas.size();
  map_area_ = {0, 1, size.width, size.height - 2};
  camera_ = {};
  legend_ = {};
  Text(fmt::format("Health {} of {}. Depth {}. Turn {}. Coins {}. ", view.you.health, view.you.max_health, view.depth,
                   view.turn, view.coins),
       theme.strong)
      .add(words.conditions(view.you))
      .draw(ui_.canvas, Point{}, size.width);
  Text text =
      focus ? Text(banner).line().add(details) : log.news(theme).line().add(banner).line().add(surroundings(words));
  text.draw(ui_.canvas, map_area_);
  draw_footer(view);
  ui_.canvas.cursor = Point{0, 1};
}

}  // namespace underweave
