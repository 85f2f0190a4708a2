#include "mapgen/cli/destination.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <mutex>

#include "mapgen/commands/subcommand.hpp"
#include "mapgen/core/error.hpp"

namespace mapgen::cli {
namespace {

std::atomic<const char*> unfinished_file = "";
std::atomic<int> pending_signal = 0;
std::atomic<int> signal_delays = 0;

void end_by_signal(int signal) {
  ::unlink(unfinished_file);
  std::raise(signal);
}

/// A second signal is never delayed.
void on_signal(int signal) {
  std::signal(signal, SIG_DFL);
  pending_signal = signal;
  if (signal_delays == 0) end_by_signal(signal);
}

void catch_signals() {
  static std::once_flag once;
  std::call_once(once, [] {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
      if (std::signal(signal, on_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
  });
}

/// While any thread has one, a signal waits to end the program.
struct SignalDelay {
  SignalDelay() { ++signal_delays; }
  SignalDelay(const SignalDelay&) = delete;
  SignalDelay& operator=(const SignalDelay&) = delete;
  ~SignalDelay() {
    if (--signal_delays == 0 && pending_signal != 0) end_by_signal(pending_signal);
  }
};

}  // namespace

void write_whole_file(const std::string& path, std::string_view bytes) {
  catch_signals();
  const SignalDelay delay;
  if (pending_signal == 0) write_file(path, bytes);
}

void write_whole_file_in_pieces(const std::string& path, const std::function<void(const TextSink&)>& write) {
  catch_signals();
  const SignalDelay delay;
  if (pending_signal != 0) return;
  AtomicFile file(path);
  write([&](std::string_view piece) {
    if (pending_signal != 0) throw Failure("interrupted");
    file.write(piece);
  });
  file.commit();
}

Destination::Destination(const std::string& path) {
  if (path.empty()) return;
  temporary_ = file_.emplace(path).temporary_path();
  unfinished_file = temporary_.c_str();
  catch_signals();
}

Destination::~Destination() { unfinished_file = ""; }

void Destination::write(std::string_view bytes) {
  constexpr std::size_t block = 1 << 16;
  if (!file_) {
    write_output(bytes);
  } else if (pending_.size() + bytes.size() < block) {
    pending_ += bytes;
  } else {
    file_->write(pending_);
    pending_.clear();
    file_->write(bytes);
  }
}

void Destination::finish() {
  if (!file_) return;
  file_->write(pending_);
  file_->commit();
}

}  // namespace mapgen::cli
