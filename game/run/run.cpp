#include "game/run/run.hpp"

#include <fmt/format.h>

#include <ctime>
#include <filesystem>

#include "game/run/morgue.hpp"
#include "mapgen/core/files.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {
namespace {

/// Steps that chapters have replaced may take this much of the file, or half of it, before it is written afresh.
constexpr std::size_t tolerated_waste = 512 << 10;
/// More than a chapter's worth.
constexpr int most_moments_given_up = 600;
constexpr int commands_with_recovery_shown = 10;

}  // namespace

Run::Run(SharedContent content, std::unique_ptr<Play> play, Mode mode, const Store* store)
    : content_(std::move(content)),
      play_(std::move(play)),
      recorder_(std::make_unique<Recorder>(*play_, mode, mode == Mode::bot ? 0 : std::time(nullptr))) {
  messages_.note(view());
  if (store == nullptr) return;
  store_ = *store;
  save_ = SaveFile::named_after(store_.stem_for(info()));
  save(recorder_->addition());
}

Run::Run(Recording& recording) : content_(recording.content()) {
  // A record can pass its checksum and still hold a game that cannot go on; an earlier moment is better than none.
  for (int given_up = 0; !recorder_; ++given_up) {
    try {
      play_ = std::make_unique<Play>(*content_, recording.last_world());
      const Playback end(recording, recording.moves());
      messages_ = end.messages();
      recorder_ = std::make_unique<Recorder>(*play_, recording, end.view());
    } catch (const Damaged&) {
      if (given_up == most_moments_given_up || !recording.drop_last_moment()) throw;
    }
  }
  for (const Said& said : messages_.lines) earlier_events_.push_back(said.event);
}

std::unique_ptr<Run> Run::resume(const std::string& path, const Store& store) {
  return blaming_file(path, [&] {
    std::string bytes;
    std::unique_ptr<SaveFile> found = SaveFile::open(path, bytes);
    Recording recording(std::move(bytes));
    if (recording.info().finished()) throw mapgen::BadInput("that run is over; 'underweave replay' shows it");
    auto run = std::make_unique<Run>(recording);
    run->store_ = store;
    if (recording.damaged()) {
      run->save_ = SaveFile::named_after(recovery_stem(found->path()));
      run->recovery_ = fmt::format("The save was damaged, and is recovered up to turn {}. The damaged file is kept.",
                                   run->info().turn);
      run->save(run->file());
    } else {
      run->save_ = std::move(found);
      run->saved_turn_ = run->info().turn;
      run->save(run->recorder_->addition());
    }
    return run;
  });
}

Run::~Run() {
  if (save_ && commands_ > 0 && !info().finished()) save_->replace(file());
}

Refusal Run::send(const Command& command) {
  if (intent_) intent_->note(recorder_->moves(), command);
  if (Refusal refusal = play_->send(command)) {
    if (intent_) intent_->withdraw();
    return refusal;
  }
  ++commands_;
  recorder_->record(command, *play_);
  messages_.note(view());
  if (save_) save(recorder_->addition());
  return std::nullopt;
}

void Run::save(std::string_view addition) {
  save_->append(addition);
  const std::size_t needed = recorder_->size();
  const bool wasteful = recorder_->at_chapter_end() && save_->size() > needed + std::max(needed, tolerated_waste);
  // The morgue file comes first: a run counts as finished once its head says so, and is not opened again.
  if (info().finished()) write_morgue();
  if (info().finished() || wasteful) save_->replace(file());
  if (!save_->trouble().empty()) return;
  saved_turn_ = info().turn;
  if (!intent_) intent_.emplace(path());
}

void Run::write_morgue() {
  try {
    const std::string written = store_.write_morgue(path(), morgue_text(*play_, info(), messages_));
    morgue_note_ = fmt::format("The story of the run is in {}", short_path(written));
  } catch (const std::runtime_error& error) {
    morgue_note_ = fmt::format("There is no morgue file: {}.", error.what());
  }
}

std::string Run::save_trouble() const {
  const std::string reason = save_ ? save_->trouble() : "";
  if (reason.empty()) return "";
  const std::string kept = saved_turn_ < 0 ? "None of this run is saved" : fmt::format("Turn {} is saved", saved_turn_);
  return fmt::format("Cannot save: {}. {}. Folder: {}", reason, kept,
                     short_path(std::filesystem::path(path()).parent_path().string()));
}

std::string Run::warning() const {
  const std::string trouble = save_trouble();
  return trouble.empty() && commands_ < commands_with_recovery_shown ? recovery_ : trouble;
}

}  // namespace underweave
