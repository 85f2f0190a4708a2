#pragma once

#include <string>
#include <string_view>

#include "game/rules/play.hpp"
#include "game/run/recording.hpp"

namespace underweave {

/// Builds a run's file in memory, and hands out the bytes that keep a copy on disk up to date.
class Recorder {
 public:
  Recorder(const Play& play, Mode mode, std::int64_t started);
  /// Goes on from the end of a recording, whose last view is `seen`.
  Recorder(const Play& play, const Recording& recording, PlayerView seen);

  /// Call it after each command that `play` has carried out.
  void record(const Command& command, const Play& play);

  /// What the constructor or the last record() added to the file.
  std::string_view addition() const { return addition_; }
  /// Whether there are no steps outside the chapters.
  bool at_chapter_end() const { return journal_steps_ == 0; }
  /// The whole file, with nothing superfluous.
  std::string file() const;
  std::size_t size() const { return records_.size(); }
  int moves() const { return moves_; }
  const RunInfo& info() const { return info_; }

 private:
  /// A chapter's parts before they are compressed.
  struct Parts {
    std::string commands;
    std::string view_columns;
    std::string snapshot;
  };

  void begin_edition(const Play& play);
  void close_chapter(const Content& content);

  RunInfo info_;
  int moves_ = 0;
  /// All but the head. The journal's steps lie at the end, from `journal_start_` on.
  std::string records_;
  std::size_t journal_start_ = 0;
  int journal_steps_ = 0;
  std::string addition_;
  /// The last chapter's, or empty if the next must stand alone.
  Parts primer_;
  int primed_in_a_row_ = 0;
  /// What the next patches are against.
  World world_;
  PlayerView view_;
};

}  // namespace underweave
