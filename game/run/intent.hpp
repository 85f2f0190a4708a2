#pragma once

#include <string>

#include "game/protocol/command.hpp"

namespace underweave {

/// A one-line file beside a run that names the command under way. The run's own file has only commands that ended, so
/// this is what tells a report which one crashed or hung. If it cannot be written, play goes on without it.
class IntentFile {
 public:
  explicit IntentFile(const std::string& run_path);
  IntentFile(const IntentFile&) = delete;
  IntentFile& operator=(const IntentFile&) = delete;
  /// Removes the file, unless an exception is ending the program.
  ~IntentFile();

  /// `moves` is how many commands the run has had before this one.
  void note(int moves, const Command& command) const;
  void withdraw() const;

 private:
  void write(std::string line) const;

  std::string path_;
  int descriptor_;
};

/// In words, the command that was begun after that many moves of the run and never ended; empty if there is none.
std::string unfinished_command(const std::string& run_path, int moves);

}  // namespace underweave
