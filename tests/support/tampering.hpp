#pragma once

#include <array>
#include <memory>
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

/// Each three bytes of `edits` are a place and a byte to put there.
inline std::string edited(std::string bytes, std::string_view edits) {
  for (ByteReader in{edits}; in.rest.size() >= 3;) {
    const std::size_t place = in.fixed(2) % bytes.size();
    bytes[place] = static_cast<char>(in.fixed(1));
  }
  return bytes;
}

/// The first byte of `edits` picks a moment.
inline std::string tampered(std::string_view edits, std::string EncodedMoment::* part) {
  ByteReader in{edits};
  const EncodedMoment& moment = encoded_moments()[in.fixed(1) % last_depth];
  return edited(moment.*part, in.rest);
}

/// The edits that pick each moment and change nothing.
inline std::vector<std::string> untampered_moments() {
  std::vector<std::string> all;
  all.reserve(last_depth);
  for (char moment = 0; moment < last_depth; ++moment) all.emplace_back(1, moment);
  return all;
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
  play_moves(play, 8, BotStyle::monkey);
  draw_view(play.content(), edits.size() % 2 == 0 ? play.view() : play.all_seeing_view());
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

/// Each use takes milliseconds, so an input gets one of them.
enum class FileUse : std::uint8_t { resume, replay, report };

inline bool try_run_file(std::string_view file, FileUse use) {
  try {
    const std::string run = with_checksums_mended(unwrap_report(std::string(file)).run);
    Recording recording(run);
    if (use == FileUse::resume) {
      Run resumed(recording);
      play_moves(resumed, 2, BotStyle::monkey);
    } else if (use == FileUse::replay) {
      draw_view(*recording.content(), Playback(recording, recording.moves() / 2).view());
      verify(recording);
    } else {
      report_text(run, std::nullopt, "");
    }
    return true;
  } catch (const mapgen::BadInput&) {
    return false;
  }
}

/// A zstd frame that holds the bytes as they are: one segment with a four-byte size, and one last, raw block.
inline std::string stored_frame(std::string_view bytes) {
  std::string frame = "\x28\xb5\x2f\xfd\xa0";
  put_fixed(frame, bytes.size(), 4);
  put_fixed(frame, bytes.size() << 3 | 1, 3);
  return frame += bytes;
}

/// The same run with nothing compressed, so that a changed byte is a changed value.
inline std::string with_parts_stored(std::string_view file) {
  std::string stored = first_line_of_run();
  std::array<std::string, 3> parts;
  std::string_view rest = after_first_line(file);
  while (const auto record = take_record(rest)) {
    if (record->kind == RecordKind::edition) {
      const Edition edition = parse_edition(record->payload);
      put_record(stored, Edition{edition.release, edition.rules, stored_frame(decompressed(edition.schema))});
    } else if (record->kind == RecordKind::chapter) {
      Chapter chapter = parse_chapter(record->payload);
      std::array<std::string, 3> frames;
      std::size_t i = 0;
      for (std::string_view* part : {&chapter.commands, &chapter.view_columns, &chapter.snapshot}) {
        parts[i] = decompressed(*part, parts[i]);
        *part = frames[i] = stored_frame(parts[i]);
        ++i;
      }
      put_record(stored, chapter);
    } else {
      stored += record->framed;
    }
  }
  return stored;
}

/// A short run with every kind of record but mods: it starts just before some stairs and ends just after them.
inline const std::string& short_stored_run() {
  static const std::string file = [] {
    const Setup setup{.seed = 1, .difficulty = Difficulty::gentle, .depth = 2};
    Play scout(shipped_content(), setup);
    std::vector<World> worlds;
    for (Bot bot(scout.content(), BotStyle::naive, 1); scout.view().depth == setup.depth && bot.play_turn(scout);)
      worlds.push_back(scout.world());
    Run run(content_with({}), std::make_unique<Play>(shipped_content(), worlds.at(worlds.size() - 4)), Mode::takeover,
            nullptr);
    play_moves(run, 6, BotStyle::naive);
    return with_parts_stored(run.file());
  }();
  return file;
}

/// Input that starts as a run or a report does is taken as one, and any other as edits to a short run. Its
/// length picks the use.
inline bool try_run_file_or_edits(std::string_view input) {
  return try_run_file(input.starts_with("underweave ") ? std::string(input) : edited(short_stored_run(), input),
                      static_cast<FileUse>(input.size() % 3));
}

}  // namespace underweave::testing
