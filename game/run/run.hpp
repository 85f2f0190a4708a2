#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/run/intent.hpp"
#include "game/run/playback.hpp"
#include "game/run/recorder.hpp"
#include "game/run/save_file.hpp"
#include "game/run/store.hpp"

namespace underweave {

/// A game that is recorded, and saved before each view is handed out.
class Run final : public Session {
 public:
  /// Starts to record `play`, which must be of `content`. Without a store it is kept in memory only.
  Run(SharedContent content, std::unique_ptr<Play> play, Mode mode, const Store* store);
  /// Goes on from the end of a recording, or from just before any damage; in memory only. Throws BadInput.
  explicit Run(Recording& recording);
  /// The same for a file, which it goes on saving to. A damaged file is left as it is, and the run moves to a new one.
  /// Throws BadInput, or Failure if another program has the file.
  static std::unique_ptr<Run> resume(const std::string& path, const Store& store);
  ~Run() override;

  const Content& content() const override { return *content_; }
  const PlayerView& view() const override { return play_->view(); }
  Refusal send(const Command& command) override;
  std::vector<Event> earlier_events() const override { return earlier_events_; }
  std::string warning() const override;

  const Play& play() const { return *play_; }
  const RunInfo& info() const { return recorder_->info(); }
  /// The whole recording so far.
  std::string file() const { return recorder_->file(); }
  /// Empty for a run in memory.
  std::string path() const { return save_ ? save_->path() : ""; }
  /// Why the file is behind, as a sentence; empty if it is not.
  std::string save_trouble() const;
  /// What was found wrong with the file that it was resumed from, likewise.
  const std::string& recovery() const { return recovery_; }
  /// Once a saved run is over: where its morgue file is, or why there is none.
  const std::string& morgue_note() const { return morgue_note_; }

 private:
  void save(std::string_view addition);
  void write_morgue();

  SharedContent content_;
  std::unique_ptr<Play> play_;
  std::unique_ptr<Recorder> recorder_;
  Messages messages_;
  std::vector<Event> earlier_events_;

  std::unique_ptr<SaveFile> save_;
  /// After the save, whose lock covers it.
  std::optional<IntentFile> intent_;
  Store store_;
  int saved_turn_ = -1;
  int commands_ = 0;
  std::string recovery_;
  std::string morgue_note_;
};

}  // namespace underweave
