#include "mapgen/cli/watch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "mapgen/cli/island_view.hpp"
#include "mapgen/cli/map_view.hpp"
#include "mapgen/commands/subcommand.hpp"
#include "mapgen/core/error.hpp"
#include "mapgen/terminal/terminal.hpp"

namespace mapgen::cli {
namespace {

using WatchClock = std::chrono::steady_clock;

constexpr int fastest_watch = 1'000'000;
constexpr int status_rows = 2;

/// Thrown through the generator, to leave it before its end.
enum class Leave : std::uint8_t { quit, again, next_seed };

/// A speed at which the whole takes some twenty seconds, from a short rehearsal.
int natural_speed(const Source& source, const Seed& seed) {
  int steps = 0;
  const auto deadline = WatchClock::now() + std::chrono::milliseconds(300);
  try {
    source.operation.make(seed, [&](const Frame&) {
      if (++steps % 16 == 0 && WatchClock::now() > deadline) throw Leave::quit;
    });
  } catch (Leave) {
    steps *= 20;
  }
  return std::clamp(steps / 20, 2, fastest_watch);
}

Zoom smallest_zoom(const Console& console) {
  const Abilities abilities = console.abilities();
  return abilities.unicode && abilities.colours >= ColourDepth::indexed ? Zoom::small : Zoom::narrow;
}

/// Lowers the source's size until the console shows all of its map, or the generator takes no less.
void shrink_to_console(Source& source, const Console& console) {
  const Size room{console.size().width,
                  (console.size().height - status_rows) * (smallest_zoom(console) == Zoom::small ? 2 : 1)};
  const Option& option = *std::ranges::find(source.operation.options, "size", &Option::name);
  const std::string usual = option.get();
  Size tiles = source.operation.make(1, {}).size();
  // The option may count in cells of several tiles, or be empty for a size that follows from others.
  Size size = tiles;
  if (!usual.empty()) size_option(size, {1, 1}, {max_side, max_side}, "").set(usual);
  for (std::string good = usual; tiles.width > room.width || tiles.height > room.height; good = option.get()) {
    if (tiles.width > room.width) size.width = size.width * room.width / tiles.width;
    // A hex torus needs an even height.
    if (tiles.height > room.height) size.height = size.height * room.height / tiles.height / 2 * 2;
    try {
      option.set(fmt::format("{}x{}", size.width, size.height));
      tiles = source.operation.make(1, {}).size();
    } catch (const BadInput&) {
      option.set(good);
      break;
    }
  }
  if (option.get() == usual) return;
  // Other options can move the usual size, and the words then name it already.
  const std::string named = " --size " + usual;
  if (const std::size_t at = source.words.find(named); at != std::string::npos) source.words.erase(at, named.size());
  source.words += " --size " + option.get();
}

class Viewer {
 public:
  /// Unless the request gives a speed, it starts slowly enough to follow each step, and gathers speed to `cruise`.
  Viewer(Console& console, const WatchRequest& request, int cruise)
      : console_(console),
        speed_(request.speed != 0 ? request.speed : std::min(cruise, 4)),
        cruise_(cruise),
        paused_(request.paused),
        only_result_(request.only_result) {}

  /// Shows one map being made, and then the map, until the user leaves it.
  Leave play(const Source& source, const Seed& seed) {
    title_ = fmt::format("seed {}", seed.text);
    step_ = 0;
    unseen_ = 0;
    finished_ = skipping_ = false;
    try {
      const Watcher watcher = [this](const Frame& frame) { on_frame(frame); };
      const Map map = source.operation.make(seed, only_result_ ? Watcher() : watcher);
      if (only_result_ && !zoom_ && has_island_relief(map)) zoom_ = Zoom::wide;
      finished_ = true;
      skipping_ = false;
      for (;;) hold({map, only_result_ ? source.words : "Done", {}});
    } catch (const Leave why) {
      return why;
    }
  }

 private:
  void on_frame(const Frame& frame) {
    constexpr int pictures_a_second = 30;
    ++step_;
    if (skipping_ && step_ % 256 == 0)
      if (const auto input = console_.wait_for({})) obey(*input, frame.map);
    if (skipping_ || (!paused_ && ++unseen_ < speed_ / pictures_a_second)) return;
    hold(frame);
    steps_at_speed_ += std::exchange(unseen_, 0);
    if (speed_ >= cruise_ || steps_at_speed_ < speed_) return;
    speed_ = std::min(speed_ * 3 / 2, cruise_);
    steps_at_speed_ = 0;
  }

  /// Shows a frame until its time is up or a key moves on.
  void hold(const Frame& frame) {
    const auto start = WatchClock::now();
    for (;;) {
      draw(frame);
      const auto due = start + std::chrono::milliseconds(1000LL * std::max(unseen_, 1) / speed_);
      const auto left = std::chrono::ceil<std::chrono::milliseconds>(std::max(due - WatchClock::now(), {}));
      const auto input = finished_ && !paused_ && has_island_relief(frame.map) ? wait_for_next_wave()
                         : paused_ || finished_                                ? console_.wait()
                                                                               : console_.wait_for(left);
      if (!input || obey(*input, frame.map)) return;
    }
  }

  /// Keeps an island's water moving at sixty pictures a second, however long each took to draw.
  std::optional<Input> wait_for_next_wave() {
    constexpr std::chrono::microseconds picture(1'000'000 / 60);
    const auto now = WatchClock::now().time_since_epoch();
    const auto next = (now / picture + 1) * picture;
    water_time_ = std::chrono::duration_cast<std::chrono::milliseconds>(next);
    return console_.wait_for(std::chrono::ceil<std::chrono::milliseconds>(next - now));
  }

  /// Returns whether to move on to the next frame.
  bool obey(const Input& input, const Map& map) {
    if (std::holds_alternative<Hangup>(input) || is_key(input, 'q') || is_key(input, key::escape)) throw Leave::quit;
    if (is_key(input, 'r')) throw Leave::again;
    if (is_key(input, 'n')) throw Leave::next_seed;
    if (is_key(input, ' ') || is_key(input, 'p')) paused_ = !paused_;
    const int speed_before = speed_;
    if (is_key(input, '+') || is_key(input, '=')) speed_ = std::min(speed_ * 2, fastest_watch);
    if (is_key(input, '-')) speed_ = std::max(speed_ / 2, 1);
    if (speed_ != speed_before) cruise_ = 0;
    if (is_key(input, 'z')) zoom_ = static_cast<Zoom>(static_cast<int>(zoom_for(map)) % 3 + 1);
    constexpr std::array<std::pair<char32_t, Point>, 4> pans{
        {{key::left, {-8, 0}}, {key::right, {8, 0}}, {key::up, {0, -4}}, {key::down, {0, 4}}}};
    for (const auto& [code, move] : pans) {
      if (!is_key(input, code)) continue;
      origin_ = origin_ + move;
      follows_ = false;
    }
    if (is_key(input, key::enter)) skipping_ = true;
    const bool steps = is_key(input, '.') || is_key(input, 's');
    paused_ = paused_ || steps;
    return steps || skipping_;
  }

  Rect map_area() const { return {0, 0, console_.size().width, std::max(console_.size().height - status_rows, 1)}; }

  /// The largest that shows the whole map, unless the user has chosen.
  Zoom zoom_for(const Map& map) const {
    if (zoom_) return *zoom_;
    for (const Zoom zoom : {Zoom::board, Zoom::wide, Zoom::narrow}) {
      if (zoom == Zoom::board && map.topology.grid == Grid::hex) continue;
      const Size needed = zoomed_size(map.topology, zoom);
      if (needed.width <= map_area().width && needed.height <= map_area().height) return zoom;
    }
    return smallest_zoom(console_);
  }

  /// Centres a map that fits. A larger one scrolls to keep the step in view.
  void aim(const Frame& frame, Zoom zoom) {
    const Rect area = map_area();
    const Size four_tiles = zoomed_size({{2, 2}}, zoom);
    const Size view{2 * area.width / four_tiles.width, 2 * area.height / four_tiles.height};
    const Size whole = frame.map.size();
    if (follows_ && step_ <= 1) origin_ = whole.centre() - view.centre();
    if (follows_ && !frame.focus.empty() && !view.contains(frame.focus.back() - origin_))
      origin_ = frame.focus.back() - view.centre();
    const auto fit = [](int start, int spare) { return spare <= 0 ? spare / 2 : std::clamp(start, 0, spare); };
    origin_ = {fit(origin_.x, whole.width - view.width), fit(origin_.y, whole.height - view.height)};
  }

  void draw(const Frame& frame) {
    constexpr Style bar{rgb(0xe9dfc8), rgb(0x2c2838)};
    constexpr Style hint{rgb(0xa8a0b8), rgb(0x14121a)};
    const Zoom zoom = zoom_for(frame.map);
    const Rect area = map_area();
    aim(frame, zoom);
    canvas_.reset(console_.size(), hint);
    draw_map_view(canvas_, area, frame.map, origin_, zoom, frame.focus, water_time_);
    const std::string pace = finished_ ? "" : paused_ ? ", paused" : fmt::format(", {}/s", speed_);
    const std::string status = only_result_ ? "" : fmt::format(" step {}{} ", step_, pace);
    const int status_start = std::max(area.width - static_cast<int>(status.size()), 0);
    canvas_.fill({0, area.bottom(), area.width, 1}, {' ', bar});
    canvas_.text({1, area.bottom()}, fmt::format("{}  ({})", frame.caption, title_), bar,
                 std::max(status_start - 1, 1));
    canvas_.text({status_start, area.bottom()}, status, bar);
    canvas_.text({1, area.bottom() + 1},
                 only_result_ ? "Arrows pan  z zoom  n next seed  q quit"
                              : "Space pause  . step  +/- speed  Enter end  r again  n next  z zoom  q quit",
                 hint);
    console_.show(canvas_);
  }

  Console& console_;
  Canvas canvas_;
  std::string title_;
  int speed_;
  int cruise_;
  std::int64_t steps_at_speed_ = 0;
  bool paused_;
  bool only_result_;
  bool skipping_ = false;
  bool finished_ = false;
  std::int64_t step_ = 0;
  /// Steps since the last one that was drawn.
  int unseen_ = 0;
  std::optional<Zoom> zoom_;
  Point origin_;
  bool follows_ = true;
  std::chrono::milliseconds water_time_{};
};

}  // namespace

Options describe(WatchRequest& request) {
  return {seed_option(request.seed, "A number or any phrase; without it one is drawn, and shown"),
          number_option("speed", request.speed, 0, fastest_watch, "Steps a second; 0 starts slowly and gathers speed"),
          flag_option("paused", request.paused, "Start paused, at the first step")};
}

Seed watch_on(Console& console, const Source& source, const WatchRequest& request) {
  Seed seed = request.seed.value_or(Seed::random());
  Viewer viewer(console, request, request.speed != 0 || request.only_result ? 1 : natural_speed(source, seed));
  for (;;) {
    const Leave why = viewer.play(source, seed);
    if (why == Leave::quit) return seed;
    if (why == Leave::next_seed) seed = seed.value + 1;
  }
}

int watch(const Source& source, const WatchRequest& request) {
  Source shown = source;
  const Seed last = [&] {
    const auto terminal = open_terminal();
    // A seed names one map, the same in every command.
    if (shown.resizable && !request.seed && !request.only_result) shrink_to_console(shown, *terminal);
    return watch_on(*terminal, shown, request);
  }();
  write_output(fmt::format("mapgen {} --seed {}\n", shown.words, shell_word(last.text)));
  return 0;
}

}  // namespace mapgen::cli
