#include "game/run/report.hpp"

#include <fmt/format.h>
#include <sys/utsname.h>

#include "game/floors/code.hpp"
#include "game/floors/report.hpp"
#include "game/run/intent.hpp"
#include "game/run/morgue.hpp"
#include "game/run/rerun.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {
namespace {

constexpr int report_format = 1;
constexpr std::string_view report_signature = "underweave report ";
constexpr std::string_view recording_begins = "-----BEGIN RECORDING AT MOVE ";
constexpr std::string_view recording_ends = "-----END RECORDING-----";
constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string base64_lines(std::string_view bytes) {
  constexpr std::size_t bytes_in_line = 57;
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < group.size(); ++i) bits |= static_cast<unsigned char>(group[i]) << (16 - 8 * i);
    for (std::size_t i = 0; i < 4; ++i) text += i <= group.size() ? base64_digits[bits >> (18 - 6 * i) & 63] : '=';
    if ((at + 3) % bytes_in_line == 0 || at + 3 >= bytes.size()) text += '\n';
  }
  return text;
}

/// Passes over all that is no digit; the run's own checksums tell if anything is missing.
std::string from_base64(std::string_view text) {
  std::string bytes;
  unsigned bits = 0;
  int count = 0;
  for (const char letter : text) {
    const std::size_t digit = base64_digits.find(letter);
    if (digit == std::string_view::npos) continue;
    bits = bits << 6 | static_cast<unsigned>(digit);
    count += 6;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>(bits >> count & 0xff);
  }
  return bytes;
}

std::string fact_line(std::string_view name, std::string_view value) {
  return fmt::format("{:<12}{}\n", name, mapgen::printable(value));
}

std::string system_facts() {
  utsname system{};
  uname(&system);
  return fmt::format("{} {}, compiler {}", system.sysname, system.machine, __VERSION__);
}

std::string whole_floor_text(const Content& content, World world) {
  // The text of a floor shows the player at its entrance.
  world.floor.entrance = world.player.at;
  return "\n" + floor_text(content, world.seed, world.floor);
}

/// Adds to `text` piece by piece, so that a run that proves unsound still tells what it can.
void describe_moment(const Recording& recording, int move, std::string& text) {
  const RunInfo& info = recording.info();
  text += fact_line("Run", fmt::format("seed {}, {}, {}{}{}", info.seed, name_of(info.mode), name_of(info.difficulty),
                                       info.modded ? ", modded" : "", recording.damaged() ? ", damaged" : ""));
  const Content& content = *recording.content();
  const Playback playback(recording, move);
  const PlayerView& view = playback.view();
  text += fact_line("Floor", view.floor_code);
  text += fact_line("Depth", std::to_string(view.depth));
  text += fact_line("Turn", std::to_string(view.turn));
  text += "\nLast messages\n" + last_messages_text(playback.messages());
  text += "\nThe floor as the player knew it\n" + known_floor_text(content, view);
  // The last world comes from the journal, in case it is the rules that crash.
  Rerun rerun(recording);
  if (playback.at_end())
    text += whole_floor_text(content, recording.last_world());
  else if (const Play* play = rerun.at(move))
    text += whole_floor_text(content, play->world());
}

}  // namespace

std::string report_text(const std::string& run, std::optional<int> move, std::string_view terminal,
                        const std::string& path) {
  std::string text = fmt::format("{}{}\n\n", report_signature, report_format);
  text += fact_line("Version", fmt::format("{} (rules {}, floors {}, format {})", release_version(), rules_version,
                                           floor_version, run_format));
  text += fact_line("System", system_facts());
  text += fact_line("Terminal", terminal);
  if (run.empty()) return text + fact_line("Run", "none");
  try {
    const Recording recording(run);
    move = move.value_or(recording.moves());
    if (const std::string command = path.empty() ? "" : unfinished_command(path, recording.moves()); !command.empty())
      text += fact_line("Unfinished", fmt::format("{}, on turn {}", command, recording.info().turn));
    describe_moment(recording, *move, text);
  } catch (const mapgen::BadInput& error) {
    text += fact_line("Fault", error.what());
  }
  return text + fmt::format("\n'underweave replay' opens this file at that turn.\n{}{}-----\n{}{}\n", recording_begins,
                            move.value_or(0), base64_lines(run), recording_ends);
}

Replayable unwrap_report(std::string file) {
  const std::string_view text = file;
  const std::size_t signature = text.find(report_signature);
  if (text.starts_with("underweave run") || signature == std::string_view::npos) return {std::move(file)};
  const auto number_after = [&](std::size_t at) {
    return mapgen::parse_number<int>(text.substr(at, text.find_first_not_of("0123456789", at) - at));
  };
  if (number_after(signature + report_signature.size()) > report_format)
    throw mapgen::BadInput("it is a report from a newer release; upgrade to open it");
  const std::size_t begins = text.rfind(recording_begins);
  const std::size_t body = text.find('\n', begins);
  if (body == std::string_view::npos) throw mapgen::BadInput("it is a report that holds no run");
  return {from_base64(text.substr(body, text.find('-', body) - body)), number_after(begins + recording_begins.size())};
}

}  // namespace underweave
