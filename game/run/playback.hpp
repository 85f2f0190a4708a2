#pragma once

#include <deque>
#include <optional>
#include <string>

#include "game/run/recording.hpp"

namespace underweave {

/// A line of the log.
struct Said {
  Event event;
  int turn = 0;
};

/// The last few hundred things that the player was told, oldest first.
struct Messages {
  std::deque<Said> lines;

  void note(const PlayerView& view);
};

/// What the player saw at any move of a recording. It needs no rules, so it works on the files of every release.
/// Whatever unpacks throws BadInput if the recording proves unsound.
class Playback {
 public:
  explicit Playback(const Recording& recording, int move = 0);

  /// How many moves have been made.
  int move() const { return move_; }
  bool at_end() const { return move_ == recording_.moves(); }
  /// Free of any view_fault().
  const PlayerView& view() const { return view_; }
  const Messages& messages() const { return messages_; }

  /// A move beyond either end goes to that end.
  void seek(int move);
  /// To the first moment at or after that turn, or at that depth or below; or to the end.
  void seek_turn(int turn);
  void seek_depth(int depth);

 private:
  void enter_stretch(std::size_t place);
  void advance();

  const Recording& recording_;
  std::optional<std::size_t> stretch_;
  std::string patches_;
  std::size_t patches_used_ = 0;
  int move_ = 0;
  PlayerView view_;
  Messages messages_;
};

}  // namespace underweave
