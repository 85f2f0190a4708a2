#include "mapgen/terminal/terminal.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include "mapgen/screen/glyphs.hpp"
#include "mapgen/screen/painter.hpp"
#include "mapgen/terminal/decoder.hpp"
#include "mapgen/terminal/device.hpp"
#include "mapgen/terminal/signals.hpp"

namespace mapgen {
namespace {

using Clock = std::chrono::steady_clock;

struct OpenDevice {
  OpenDevice() { device::open(); }
  OpenDevice(const OpenDevice&) = delete;
  OpenDevice& operator=(const OpenDevice&) = delete;
  ~OpenDevice() { device::close(); }
};

Canvas too_small_notice(Size window, Size minimum) {
  Canvas canvas(window);
  const std::string notice =
      fmt::format("Window too small\n{}x{}, needs {}x{}", window.width, window.height, minimum.width, minimum.height);
  const std::vector<std::string_view> lines = wrapped(notice, window.width);
  int y = std::max(0, window.height - static_cast<int>(lines.size())) / 2;
  for (const std::string_view line : lines) canvas.centred({0, y++, window.width, 1}, line, {});
  return canvas;
}

class Terminal final : public Console {
 public:
  explicit Terminal(TerminalOptions options)
      : minimum_(options.minimum),
        signals_(std::move(options.crash_note)),
        window_(device::measure()),
        painter_(device::dialect(device::abilities())) {
    device::use_mouse(options.mouse);
  }

  Size size() const override {
    return {std::max(window_.width, minimum_.width), std::max(window_.height, minimum_.height)};
  }
  Abilities abilities() const override { return painter_.dialect().abilities; }
  void use_mouse(bool on) override { device::use_mouse(on); }

  void limit_abilities(Abilities most) override {
    const Abilities own = device::abilities();
    const Abilities used{std::min(own.colours, most.colours), own.unicode && most.unicode};
    if (used != abilities()) painter_ = Painter(device::dialect(used));
  }

  void show(const Canvas& canvas) override {
    if (ended_) return;
    ended_ = !device::write(too_small() ? painter_.paint(too_small_notice(window_, minimum_)) : painter_.paint(canvas));
  }

  std::optional<Input> wait_for(std::chrono::milliseconds limit) override {
    const Clock::time_point deadline = Clock::now() + limit;
    for (bool listened = false;; listened = true) {
      while (std::optional<Input> input = next_decoded(listened))
        if (passes_on(*input)) return input;
      if (ended_) return Hangup{};
      if (std::exchange(resized_, false)) return Resize{};
      if (listened && Clock::now() >= deadline) return std::nullopt;
      const auto patience = decoder_.patience();
      listen(patience ? std::min(deadline, last_byte_ + *patience) : deadline);
    }
  }

 private:
  bool too_small() const { return window_ != size(); }

  /// A fragment is given up only straight after listening: its rest may have arrived while the program was busy.
  std::optional<Input> next_decoded(bool listened) {
    if (ended_) return std::nullopt;
    if (std::optional<Input> input = decoder_.next()) return input;
    const auto patience = decoder_.patience();
    return listened && patience && Clock::now() >= last_byte_ + *patience ? decoder_.give_up() : std::nullopt;
  }

  bool passes_on(const Input& input) {
    const auto is_ctrl = [&](char32_t letter) { return input == Input{Key{.code = letter, .ctrl = true}}; };
    if (is_ctrl('c'))
      ended_ = true;
    else if (is_ctrl('z'))
      suspend();
    else if (is_ctrl('l'))
      start_again();
    else
      return !too_small();
    return false;
  }

  /// Sleeps until bytes or a signal come.
  void listen(Clock::time_point until) {
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(until - Clock::now()).count();
    std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN, 0}, {signals_.descriptor(), POLLIN, 0}}};
    if (poll(sources.data(), sources.size(), static_cast<int>(std::clamp<decltype(+wait)>(wait, 0, 1 << 30))) <= 0)
      return;
    if (sources[1].revents != 0)
      while (const std::optional<int> number = signals_.next()) answer(*number);
    else
      read_bytes();
  }

  void read_bytes() {
    std::array<char, 4096> bytes;
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    last_byte_ = Clock::now();
    if (count > 0)
      decoder_.feed({bytes.data(), static_cast<std::size_t>(count)});
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
      ended_ = true;
  }

  void answer(int signal_number) {
    if (signal_number == SIGTSTP)
      suspend();
    else if (signal_number == SIGWINCH || signal_number == SIGCONT)
      start_again();
    else
      ended_ = true;
  }

  void suspend() {
    device::leave();
    SignalWatch::stop_job();
    start_again();
  }

  void start_again() {
    window_ = device::measure();
    device::enter();
    painter_.forget();
    resized_ = true;
  }

  Size minimum_;
  /// Before the device, so that ncurses installs no handlers of its own.
  SignalWatch signals_;
  OpenDevice device_;
  Size window_;
  Painter painter_;
  InputDecoder decoder_{device::marks_pastes()};
  Clock::time_point last_byte_;
  bool resized_ = false;
  bool ended_ = false;
};

}  // namespace

std::unique_ptr<Console> open_terminal(TerminalOptions options) {
  return std::make_unique<Terminal>(std::move(options));
}

}  // namespace mapgen
