#pragma once

#include <array>
#include <csignal>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace mapgen {

/// While it lives, signals about the terminal queue up on a descriptor, to be handled in the ordinary flow of the
/// program, and a crash restores the terminal and prints a note first. One at a time.
class SignalWatch {
 public:
  explicit SignalWatch(std::string crash_note);
  SignalWatch(const SignalWatch&) = delete;
  SignalWatch& operator=(const SignalWatch&) = delete;
  ~SignalWatch();

  /// Readable when next() has something.
  int descriptor() const { return pipe_[0]; }
  std::optional<int> next() const;
  /// Stops the job as Ctrl-Z does, and returns when it is continued.
  static void stop_job();

 private:
  void handle(int number, void (*handler)(int), int flags);

  std::string crash_note_;
  std::array<int, 2> pipe_{};
  std::vector<std::pair<int, struct sigaction>> replaced_;
};

}  // namespace mapgen
