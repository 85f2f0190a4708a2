#include "game/run/recorder.hpp"

#include <utility>

namespace underweave {
namespace {

/// A longer chapter packs smaller, but a jump has to play through up to one of them.
constexpr int steps_in_chapter = 512;
constexpr std::size_t largest_journal = 2 << 20;

/// For what is packed before the first frame, and for the rest.
constexpr int hasty_effort = 1;
constexpr int chapter_effort = 14;

}  // namespace

Recorder::Recorder(const Play& play, Mode mode, std::int64_t started)
    : info_{.mode = mode, .started = started, .modded = !play.content().mods.empty()} {
  if (info_.modded) put_record(records_, RecordKind::mods, compressed(described(play.content().mods), hasty_effort));
  begin_edition(play);
  addition_ = file();
}

Recorder::Recorder(const Play& play, const Recording& recording, PlayerView seen)
    : info_(recording.info()), moves_(recording.moves()), world_(play.world()), view_(std::move(seen)) {
  for (const Record& record : recording.records()) {
    records_ += record.framed;
    if (record.kind != RecordKind::step) journal_start_ = records_.size();
  }
  const Stretch& last = recording.stretches().back();
  journal_steps_ = last.moves;
  info_.note(world_);
  const bool is_ours = recording.has_our_rules(last) && recording.release(last) == release_version();
  if (is_ours && recording.records().back().kind != RecordKind::edition) return;
  const std::size_t known = records_.size();
  begin_edition(play);
  addition_ = records_.substr(known);
}

void Recorder::begin_edition(const Play& play) {
  const std::string schema = moment_schema(play.content());
  put_record(records_,
             Edition{release_version(), rules_fingerprint(play.content(), schema), compressed(schema, hasty_effort)});
  journal_start_ = records_.size();
  journal_steps_ = 0;
  world_ = play.world();
  view_ = play.view();
  info_.note(world_);
  close_chapter(play.content());
}

void Recorder::record(const Command& command, const Play& play) {
  const World& world = play.world();
  std::string written_command;
  std::string view_patch;
  std::string world_patch;
  put_whole(written_command, command);
  put_patch(view_patch, view_, play.view());
  put_patch(world_patch, world_, world);
  addition_.clear();
  put_record(addition_, Step{world.turn, world.floor.depth, static_cast<std::uint16_t>(state_hash(world)),
                             written_command, view_patch, world_patch});
  records_ += addition_;
  ++journal_steps_;
  ++moves_;

  const bool changed_floor = world.floor.depth != world_.floor.depth;
  world_ = world;
  view_ = play.view();
  info_.note(world);
  if (changed_floor || info_.finished() || journal_steps_ >= steps_in_chapter ||
      records_.size() - journal_start_ > largest_journal)
    close_chapter(play.content());
}

void Recorder::close_chapter(const Content& content) {
  std::string checks;
  Parts parts;
  std::string view_patches;
  std::string_view journal = std::string_view(records_).substr(journal_start_);
  while (const std::optional<Record> record = take_record(journal)) {
    const Step step = parse_step(record->payload);
    put_fixed(checks, step.check, 2);
    parts.commands += step.command;
    view_patches += step.view_patch;
  }
  std::string world;
  put_whole(world, world_);
  put_text(parts.snapshot, world);
  put_whole(parts.snapshot, view_);
  if (journal_steps_ > 0) parts.view_columns = view_patches_to_columns(moment_schema(content), view_patches);

  const int effort = journal_steps_ == 0 ? hasty_effort : chapter_effort;
  const bool primed = !primer_.snapshot.empty();
  addition_.clear();
  put_record(addition_, Chapter{info_.turn, info_.depth, journal_steps_, primed, state_hash(world_), checks,
                                compressed(parts.commands, effort, primer_.commands),
                                compressed(parts.view_columns, effort, primer_.view_columns),
                                compressed(parts.snapshot, effort, primer_.snapshot)});
  primed_in_a_row_ = primed ? primed_in_a_row_ + 1 : 0;
  primer_ = primed_in_a_row_ < most_primed_in_a_row ? std::move(parts) : Parts{};
  records_.resize(journal_start_);
  records_ += addition_;
  journal_start_ = records_.size();
  journal_steps_ = 0;
}

std::string Recorder::file() const {
  std::string bytes = first_line_of_run();
  put_record(bytes, RecordKind::head, described(info_));
  return bytes += records_;
}

}  // namespace underweave
