#include "mapgen/cli/destination.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

#include "mapgen/commands/subcommand.hpp"

namespace mapgen::cli {
namespace {

std::atomic<const char*> unfinished_file = "";

void remove_unfinished_file(int signal) {
  ::unlink(unfinished_file);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

Destination::Destination(const std::string& path) {
  if (path.empty()) return;
  temporary_ = file_.emplace(path).temporary_path();
  unfinished_file = temporary_.c_str();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
    if (std::signal(signal, remove_unfinished_file) == SIG_IGN) std::signal(signal, SIG_IGN);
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
