#include "game/app/asciicast.hpp"

#include <fmt/format.h>

#include "game/app/viewer.hpp"
#include "mapgen/export/json.hpp"
#include "mapgen/screen/painter.hpp"

namespace underweave {
namespace {

constexpr Size cast_size{80, 24};
constexpr std::int64_t last_frame_milliseconds = 3000;

/// Keeps the bytes that would bring a terminal to the last canvas shown.
class CastConsole final : public mapgen::Console {
 public:
  Size size() const override { return cast_size; }
  mapgen::Abilities abilities() const override { return {}; }
  void show(const Canvas& canvas) override { output = painter_.paint(canvas); }
  std::optional<Input> wait_for(std::chrono::milliseconds) override { return mapgen::Hangup{}; }

  std::string output;

 private:
  mapgen::Painter painter_{mapgen::ansi_dialect()};
};

}  // namespace

void write_asciicast(const Recording& recording, int first_move, int speed,
                     const std::function<void(std::string_view)>& write) {
  write(fmt::format(R"({{"version":2,"width":{},"height":{},"title":{},"env":{{"TERM":"xterm-256color"}}}})"
                    "\n",
                    cast_size.width, cast_size.height,
                    mapgen::json_string("Underweave, seed " + mapgen::printable(recording.info().seed))));
  const auto write_event = [&](std::int64_t milliseconds, std::string_view output) {
    write(fmt::format("[{}.{:03},\"o\",{}]\n", milliseconds / 1000, milliseconds % 1000, mapgen::json_string(output)));
  };
  CastConsole console;
  Ui ui(console);
  Playback playback(recording, first_move);
  GameScreen screen(ui, *recording.content());
  const Ui::Screen shown(ui, Ui::Screen::all, [&] { screen.draw(playback.view()); });
  catch_up_log(screen, playback);
  for (std::int64_t frame = 0;; ++frame) {
    ui.show();
    write_event(frame * 1000 / speed, console.output);
    if (playback.at_end())
      return write_event(frame * 1000 / speed + last_frame_milliseconds, "\x1b[0m\x1b[24;1H\x1b[?25h");
    playback.seek(playback.move() + 1);
    screen.note(playback.view());
  }
}

}  // namespace underweave
