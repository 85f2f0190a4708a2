#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/run/morgue.hpp"
#include "game/run/report.hpp"
#include "game/run/rerun.hpp"
#include "game/run/view_fault.hpp"
#include "game/ui/play/game_screen.hpp"
#include "tests/support/recorded.hpp"
#include "tests/support/scripted_console.hpp"

// What the fuzzers do with one input, and the tests with a seeded few. Each function returns whether the result was
// accepted; anything but a return is a fault in the game.

namespace underweave::testing {

inline void draw_view(const Content& content, const PlayerView& view) {
  static ScriptedConsole console;
  static Ui ui(console);
  GameScreen screen(ui, content);
  const Ui::Screen shown(ui, Ui::Screen::all, [&] { screen.draw(view); });
  screen.note(view);
  ui.show();
  known_floor_text(content, view);
  belongings_text(content, view);
}

struct EncodedMoment {
  std::string world;
  std::string view;
};

/// A game a little way into each depth.
inline const std::vector<EncodedMoment>& encoded_moments() {
  static const std::vector<EncodedMoment> moments = [] {
    std::vector<EncodedMoment> all(last_depth);
    for (int depth = 1; depth <= last_depth; ++depth) {
      Play play(shipped_content(), {.seed = 1, .difficulty = Difficulty::gentle, .depth = depth});
      play_moves(play, depth % 2 == 0 ? 6 : 25);
      put_whole(all[depth - 1].world, play.world());
      put_whole(all[depth - 1].view, play.view());
    }
    return all;
  }();
  return moments;
}

/// The first byte of `edits` picks a moment, and each three after it are a place and a byte to put there.
inline std::string tampered(std::string_view edits, std::string EncodedMoment::*part) {
  ByteReader in{edits};
  std::string bytes = encoded_moments()[in.fixed(1) % last_depth].*part;
  while (in.rest.size() >= 3) {
    const std::size_t place = in.fixed(2) % bytes.size();
    bytes[place] = static_cast<char>(in.fixed(1));
  }
  return bytes;
}

inline MomentReader& todays_reader() {
  static MomentReader reader(moment_schema(shipped_content()), shipped_content());
  return reader;
}

inline bool try_tampered_world(std::string_view edits) {
  World world;
  try {
    const std::string bytes = tampered(edits, &EncodedMoment::world);
    ByteReader in{bytes};
    world = todays_reader().world(in);
  } catch (const mapgen::BadInput&) {
    return false;
  }
  if (world_fault(shipped_content(), world)) return false;
  Play play(shipped_content(), std::move(world));
  draw_view(play.content(), play.view());
  play_moves(play, 20, BotStyle::monkey);
  draw_view(play.content(), play.all_seeing_view());
  return true;
}

inline bool try_tampered_view(std::string_view edits) {
  PlayerView view;
  try {
    const std::string bytes = tampered(edits, &EncodedMoment::view);
    ByteReader in{bytes};
    view = todays_reader().view(in);
  } catch (const mapgen::BadInput&) {
    return false;
  }
  if (view_fault(shipped_content(), view)) return false;
  draw_view(shipped_content(), view);
  return true;
}

/// Makes every checksum right again, so that a change reaches the readers behind them.
inline std::string with_checksums_mended(std::string_view file) {
  std::string mended = first_line_of_run();
  try {
    for (ByteReader in{after_first_line(file)};; in.fixed(4)) {
      const auto kind = static_cast<RecordKind>(in.fixed(1));
      put_record(mended, kind, in.text());
    }
  } catch (const mapgen::BadInput&) {
    return mended;
  }
}

inline bool try_run_file(std::string_view file) {
  try {
    const std::string run = with_checksums_mended(unwrap_report(std::string(file)).run);
    report_text(run, std::nullopt, "");
    Recording recording(run);
    Run resumed(recording);
    play_moves(resumed, 3, BotStyle::monkey);
    draw_view(resumed.content(), Playback(recording, recording.moves() / 2).view());
    verify(recording);
    return true;
  } catch (const mapgen::BadInput&) {
    return false;
  }
}

}  // namespace underweave::testing
