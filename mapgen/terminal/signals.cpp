#include "mapgen/terminal/signals.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <exception>
#include <string_view>

#include "mapgen/core/error.hpp"
#include "mapgen/terminal/device.hpp"

namespace mapgen {
namespace {

int signal_queue = -1;
std::string_view crash_words;
std::terminate_handler earlier_terminate = nullptr;
/// A stack overflow leaves no room for its own handler.
std::array<char, 65536> crash_stack;

void queue_signal(int number) {
  const int saved = errno;
  const auto byte = static_cast<char>(number);
  [[maybe_unused]] const ssize_t written = write(signal_queue, &byte, 1);
  errno = saved;
}

void report_crash(int number) {
  device::leave();
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, crash_words.data(), crash_words.size());
  raise(number);
}

}  // namespace

SignalWatch::SignalWatch(std::string crash_note) : crash_note_(std::move(crash_note)) {
  if (pipe(pipe_.data()) != 0) throw Failure(std::string("cannot watch the terminal: ") + std::strerror(errno));
  for (const int end : pipe_) {
    fcntl(end, F_SETFL, O_NONBLOCK);
    fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  signal_queue = pipe_[1];
  if (!crash_note_.empty()) crash_note_ += '\n';
  crash_words = crash_note_;
  stack_t stack{};
  stack.ss_sp = crash_stack.data();
  stack.ss_size = crash_stack.size();
  sigaltstack(&stack, nullptr);
  for (const int number : {SIGWINCH, SIGHUP, SIGINT, SIGTERM, SIGQUIT, SIGTSTP, SIGCONT})
    handle(number, queue_signal, SA_RESTART);
  for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT})
    handle(number, report_crash, static_cast<int>(SA_ONSTACK | SA_RESETHAND));
  // The runtime's words about an uncaught exception would vanish with the alternate screen.
  earlier_terminate = std::set_terminate([] {
    device::leave();
    earlier_terminate();
  });
}

SignalWatch::~SignalWatch() {
  std::set_terminate(earlier_terminate);
  for (const auto& [number, action] : replaced_) sigaction(number, &action, nullptr);
  for (const int end : pipe_) close(end);
}

void SignalWatch::handle(int number, void (*handler)(int), int flags) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = flags;
  struct sigaction earlier{};
  sigaction(number, &action, &earlier);
  replaced_.emplace_back(number, earlier);
}

std::optional<int> SignalWatch::next() const {
  char byte = 0;
  if (read(pipe_[0], &byte, 1) != 1) return std::nullopt;
  return byte;
}

void SignalWatch::stop_job() {
  struct sigaction stop{};
  stop.sa_handler = SIG_DFL;
  struct sigaction queued{};
  sigaction(SIGTSTP, &stop, &queued);
  kill(0, SIGTSTP);
  sigaction(SIGTSTP, &queued, nullptr);
}

}  // namespace mapgen
