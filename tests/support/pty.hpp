#pragma once

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "tests/support/emulator.hpp"

struct PtyOptions {
  mapgen::Size size{80, 24};
  /// Laid over TERM=xterm-256color and LC_ALL=C.UTF-8. An empty value unsets.
  std::map<std::string, std::string> environment;
};

/// A program at the far end of a real pseudo-terminal, and the screen that it has drawn.
class Pty {
 public:
  /// Runs a program; the first argument is its path.
  explicit Pty(std::vector<std::string> arguments, const PtyOptions& options = {})
      : Pty(
            [&] {
              std::vector<char*> pointers;
              pointers.reserve(arguments.size() + 1);
              for (std::string& argument : arguments) pointers.push_back(argument.data());
              pointers.push_back(nullptr);
              return execvp(pointers[0], pointers.data());
            },
            options) {}

  /// Runs a function in a child process, which exits with its result.
  explicit Pty(const std::function<int()>& program, const PtyOptions& options = {})
      : screen(options.size), master_(posix_openpt(O_RDWR | O_NOCTTY)) {
    if (master_ < 0 || grantpt(master_) != 0 || unlockpt(master_) != 0) throw std::runtime_error("no pseudo-terminal");
    fcntl(master_, F_SETFD, FD_CLOEXEC);
    const int slave = open(ptsname(master_), O_RDWR | O_NOCTTY);
    resize(options.size);
    first_modes_ = line_modes();
    std::fflush(nullptr);
    child_ = fork();
    if (child_ == 0) become(program, slave, options);
    close(slave);
  }

  Pty(const Pty&) = delete;
  Pty& operator=(const Pty&) = delete;
  ~Pty() {
    hang_up();
    if (status_) return;
    kill(child_, SIGKILL);
    waitpid(child_, nullptr, 0);
  }

  void send(std::string_view bytes) {
    while (!bytes.empty()) {
      const ssize_t written = write(master_, bytes.data(), std::min<std::size_t>(bytes.size(), 512));
      if (written < 0) return;
      bytes.remove_prefix(static_cast<std::size_t>(written));
      if (!bytes.empty()) receive(0);
    }
  }

  void resize(mapgen::Size size) {
    screen.spots.reset(size);
    const winsize window{static_cast<unsigned short>(size.height), static_cast<unsigned short>(size.width), 0, 0};
    ioctl(master_, TIOCSWINSZ, &window);
  }

  /// Closes the terminal under the program.
  void hang_up() {
    if (master_ >= 0) close(master_);
    master_ = -1;
  }

  /// Reads until `done`. The limit only keeps a failing test from hanging.
  bool until(const std::function<bool()>& done, std::chrono::milliseconds limit = std::chrono::seconds(20)) {
    const auto deadline = std::chrono::steady_clock::now() + limit;
    while (!done()) {
      if (std::chrono::steady_clock::now() > deadline) return false;
      receive(5);
    }
    return true;
  }

  bool shows(std::string_view part) const { return screen.text().contains(part); }
  bool await(std::string_view part) {
    return until([&] { return shows(part); });
  }

  /// Takes what the program writes within that many milliseconds, if anything.
  bool receive(int milliseconds) {
    pollfd source{master_, POLLIN, 0};
    if (poll(&source, 1, milliseconds) <= 0) return false;
    std::array<char, 16384> bytes;
    const ssize_t count = read(master_, bytes.data(), bytes.size());
    if (count <= 0) {
      poll(nullptr, 0, milliseconds);
      return false;
    }
    output.append(bytes.data(), static_cast<std::size_t>(count));
    screen.feed({bytes.data(), static_cast<std::size_t>(count)});
    return true;
  }

  /// The exit status, 128 plus the signal that ended the program, or -1 if it goes on.
  int finish() {
    until([&] {
      int status = 0;
      if (!status_ && wait4(child_, &status, WNOHANG, &usage) == child_)
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
      return status_.has_value();
    });
    while (receive(0)) {
    }
    return status_.value_or(-1);
  }

  /// Whether line modes, private modes and colours are all as they were before the program began.
  bool as_found() const {
    return line_modes() == first_modes_ && screen.modes == Emulator({1, 1}).modes && screen.pen.ink == -1 &&
           screen.pen.paper == -1 && screen.pen.renditions == 0;
  }

  pid_t child() const { return child_; }

  Emulator screen;
  /// Every byte so far.
  std::string output;
  /// Filled by finish().
  rusage usage{};

 private:
  std::array<tcflag_t, 3> line_modes() const {
    termios modes{};
    tcgetattr(master_, &modes);
    return {modes.c_iflag, modes.c_oflag, modes.c_lflag};
  }

  [[noreturn]] void become(const std::function<int()>& program, int slave, const PtyOptions& options) const noexcept {
    close(master_);
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (const int stream : {0, 1, 2}) dup2(slave, stream);
    close(slave);
    for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
    for (const char* name : {"COLORTERM", "NO_COLOR", "LINES", "COLUMNS", "STY", "TMUX"}) unsetenv(name);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    for (const auto& [name, value] : options.environment)
      value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
    const int status = program();
    std::fflush(nullptr);
    _exit(status);
  }

  int master_;
  pid_t child_ = 0;
  std::array<tcflag_t, 3> first_modes_{};
  std::optional<int> status_;
};
