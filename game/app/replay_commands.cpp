#include <fmt/format.h>

#include <filesystem>
#include <memory>

#include "game/app/asciicast.hpp"
#include "game/app/commands.hpp"
#include "game/app/viewer.hpp"
#include "game/content/wording.hpp"
#include "game/run/report.hpp"
#include "game/run/rerun.hpp"
#include "mapgen/core/files.hpp"
#include "mapgen/core/hash.hpp"

namespace underweave {
namespace {

struct ReplayRequest {
  bool verify = false;
  std::string asciicast;
  int speed = usual_replay_speed;
};

/// The file named, or else the run last played; empty if there is none.
std::string path_of_run(const Request& request) {
  return request.file.empty() ? Store::standard().latest().value_or(StoredRun{}).path : request.file;
}

/// Where --turn or --depth points, if either is given.
std::optional<int> requested_move(const Request& request, const Recording& recording) {
  if (request.turn < 0 && request.depth == 0) return std::nullopt;
  if (request.turn > recording.info().turn || request.depth > recording.info().depth)
    throw mapgen::BadInput(
        fmt::format("it ends at turn {}, on depth {}", recording.info().turn, recording.info().depth));
  Playback playback(recording);
  request.turn >= 0 ? playback.seek_turn(request.turn) : playback.seek_depth(request.depth);
  return playback.move();
}

void refuse_to_overwrite(const std::string& output, const std::string& run_path) {
  std::error_code absent;
  if (std::filesystem::equivalent(output, run_path, absent))
    throw mapgen::BadInput(fmt::format("{} is the run itself; write to another file", mapgen::printable(output)));
}

int report_verdict(const Recording& recording) {
  const Verdict verdict = verify(recording);
  if (verdict.first_differing_turn)
    throw mapgen::Failure(fmt::format("the replay first differs from the recording at turn {0}; '--turn {0}' shows it",
                                      *verdict.first_differing_turn));
  if (!verdict.hash)
    throw mapgen::Failure(fmt::format(
        "this was recorded under other rules or content (release {}), so it can be watched but not verified",
        mapgen::printable(recording.release(recording.stretches().back()))));
  mapgen::write_output(fmt::format("Verified {}, to turn {} on depth {}; hash {}\n", counted(verdict.moves, "move"),
                                   recording.info().turn, recording.info().depth, mapgen::hash_text(*verdict.hash)));
  if (verdict.foreign_moves > 0)
    tell_user(fmt::format("passed over {} made under other rules", counted(verdict.foreign_moves, "move")));
  if (recording.damaged())
    throw mapgen::Failure(fmt::format("the file is damaged after turn {}", recording.info().turn));
  return 0;
}

void export_asciicast(const Recording& recording, int first_move, const ReplayRequest& own) {
  if (recording.damaged()) tell_user(fmt::format("the file is damaged after turn {}", recording.info().turn));
  if (own.asciicast == "-") return write_asciicast(recording, first_move, own.speed, mapgen::write_output);
  mapgen::AtomicFile file(own.asciicast);
  write_asciicast(recording, first_move, own.speed, [&](std::string_view line) { file.write(line); });
  file.commit();
}

int run_replay(const Request& request, const ReplayRequest& own) {
  if (own.verify && !own.asciicast.empty()) throw mapgen::BadInput("give either --verify or --asciicast");
  if (request.turn >= 0 && request.depth != 0) throw mapgen::BadInput("give either --turn or --depth");
  const std::string path = path_of_run(request);
  if (path.empty()) throw mapgen::BadInput("there is no run to replay yet; name a file, or play one");
  refuse_to_overwrite(own.asciicast, path);
  std::string file = mapgen::read_file(path, largest_run_file);
  Showing showing{.speed = own.speed};
  const std::optional<int> status = blaming_file(path, [&]() -> std::optional<int> {
    Replayable found = unwrap_report(std::move(file));
    const Recording recording(found.run);
    if (own.verify) return report_verdict(recording);
    const std::optional<int> move = requested_move(request, recording);
    if (!own.asciicast.empty()) {
      export_asciicast(recording, move.value_or(0), own);
      return 0;
    }
    showing.move = move ? move : found.move;
    showing.run = std::move(found.run);
    return std::nullopt;
  });
  if (status) return *status;
  return sit_down([&](Sitting& sitting) { blaming_file(path, [&] { show_replay(sitting, std::move(showing)); }); });
}

int run_report(const Request& request, const std::string& output) {
  const std::string path = path_of_run(request);
  refuse_to_overwrite(output, path);
  const std::string run = path.empty() ? "" : mapgen::read_file(path, largest_run_file);
  std::optional<int> move;
  if (request.turn >= 0 && !path.empty())
    move = blaming_file(path, [&] { return requested_move(request, Recording(run)); });
  const std::string text = report_text(run, move, terminal_facts(), path);
  if (output == "-") {
    mapgen::write_output(text);
    return 0;
  }
  if (!output.empty()) mapgen::write_file(output, text);
  mapgen::write_output(mapgen::printable(output.empty() ? Store::standard().write_report(text) : output) + "\n");
  return 0;
}

}  // namespace

mapgen::Subcommand replay_command(Request& request) {
  const auto own = std::make_shared<ReplayRequest>();
  return {.name = "replay",
          .summary = "Watch a run or a bug report, check it, or export it",
          .description =
              "Space pauses, the arrows step and change the speed, and ? shows the other keys. Any release "
              "can show a recording; one with the same rules can also verify it, show the whole floor, and "
              "let you take over.",
          .arguments = {{"FILE", "A run or a report; the run last played if not given", &request.file, false}},
          .options = {request.turn_option("Start at that turn"), request.depth_option("Start on that floor"),
                      mapgen::number_option("speed", own->speed, 1, 1000, "Moves a second"),
                      mapgen::flag_option(
                          "verify", own->verify,
                          "Play its commands again, with no terminal, and name the first turn that differs"),
                      mapgen::text_option("asciicast", own->asciicast, "FILE",
                                          "Write it as asciicast v2, for asciinema; - is standard output")},
          .examples = {"underweave replay", "underweave replay report.txt --verify",
                       "underweave replay --depth 5 --asciicast guardian.cast"},
          .run = [&request, own] { return run_replay(request, *own); }};
}

mapgen::Subcommand report_command(Request& request) {
  const auto output = std::make_shared<std::string>();
  return {.name = "report",
          .summary = "Write one file to attach to a bug report, and print its path",
          .description =
              "It is plain text, with the version, facts about the terminal, the floor and the whole "
              "recording, and no user name or path. 'underweave replay' opens it at the reported turn.",
          .arguments = {{"FILE", "A run; the one last played if not given", &request.file, false}},
          .options = {request.turn_option("The turn to report, if not the last"),
                      mapgen::text_option("output", *output, "FILE", "Write it there; - is standard output")},
          .short_flags = {{'o', "output"}},
          .run = [&request, output] { return run_report(request, *output); }};
}

}  // namespace underweave
