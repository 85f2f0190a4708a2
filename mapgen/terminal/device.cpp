#include "mapgen/terminal/device.hpp"

#include <fmt/format.h>
#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cwchar>

#include "mapgen/core/environment.hpp"
#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"

// Without this, ncurses makes macros of `move`, `erase` and `clear`. <term.h> would add hundreds more.
#define NCURSES_NOMACROS
#include <curses.h>
#include <termcap.h>

namespace mapgen::device {
namespace {

constexpr int direct_colours = 1 << 24;

struct State {
  SCREEN* screen = nullptr;
  bool entered = false;
  bool mouse = false;
  bool speaks_ansi = false;
  /// Plain text and a visible cursor.
  std::string farewell;
  std::string spelling;
} state;

/// A string of the terminal's description, with its parameters filled in and its delays worked out.
std::string spelled_out(const char* pattern, int first, int second = 0) {
  if (pattern == nullptr) return "";
  state.spelling.clear();
  tputs(tiparm(pattern, first, second), 1, [](int byte) {
    state.spelling += static_cast<char>(byte);
    return byte;
  });
  return state.spelling;
}

std::string capability(const char* name, int first = 0, int second = 0) {
  return spelled_out(tigetstr(name), first, second);
}

Dialect::Spelling counted(const char* name) {
  return [pattern = tigetstr(name)](int count) { return spelled_out(pattern, count); };
}

/// The shorter of one counted step and that many single ones.
Dialect::Spelling steps(const char* many, const char* single) {
  return [pattern = tigetstr(many), step = capability(single)](int count) {
    std::string at_once = spelled_out(pattern, count);
    if (!at_once.empty() && (step.empty() || step.size() * count >= at_once.size())) return at_once;
    std::string one_by_one;
    for (int i = 0; i < count; ++i) one_by_one += step;
    return one_by_one;
  };
}

bool has_extension(const char* name) {
  // For a name that it does not know, ncurses gives -1 as a pointer.
  const auto found = reinterpret_cast<std::intptr_t>(tigetstr(name));
  return found != 0 && found != -1;
}

void set_mouse_reports(bool on) {
  if (state.speaks_ansi) write(on ? "\x1b[?1000h\x1b[?1006h" : "\x1b[?1006l\x1b[?1000l");
}

[[noreturn]] void refuse_terminal(std::string_view fault) {
  throw BadInput(fmt::format("the terminal type '{}' {}; set TERM to your terminal's type, such as xterm-256color",
                             printable(environment("TERM")), fault));
}

}  // namespace

void open() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0)
    throw BadInput("this needs a terminal, and input or output is not one; run it in a terminal (over ssh, add -t)");
  std::setlocale(LC_CTYPE, "");
  use_tioctl(true);
  // newterm() would already write to a terminal that turns out to be of no use.
  if (environment("TERM").empty() || tgetent(nullptr, std::getenv("TERM")) != 1) refuse_terminal("is not known here");
  if (tigetstr("cup") == nullptr || tigetstr("clear") == nullptr) refuse_terminal("cannot move its cursor");
  state.screen = newterm(nullptr, stdout, stdin);
  if (state.screen == nullptr) refuse_terminal("cannot be set up");
  state.speaks_ansi = capability("cup").starts_with("\x1b[");
  state.farewell = capability("sgr0") + capability("cnorm");
  raw();
  noecho();
  nonl();
  typeahead(-1);
  keypad(stdscr, true);
  enter();
}

void close() {
  leave();
  delscreen(state.screen);
  state = {};
}

void enter() {
  // After a stop that could not be caught, the shell has put its own modes back.
  if (state.entered) return static_cast<void>(reset_prog_mode());
  state.entered = true;
  wrefresh(stdscr);
  if (state.speaks_ansi) write("\x1b[?2004h");
  if (state.mouse) set_mouse_reports(true);
}

void leave() {
  if (!state.entered) return;
  state.entered = false;
  if (state.mouse) set_mouse_reports(false);
  if (state.speaks_ansi) write("\x1b[?2004l");
  write(state.farewell);
  // ncurses has not seen the cursor move, so it is told to find the last line from nowhere.
  mvcur(-1, -1, LINES - 1, 0);
  endwin();
}

void use_mouse(bool on) {
  on = on && tigetstr("kmous") != nullptr;
  if (on != state.mouse) set_mouse_reports(on);
  state.mouse = on;
}

Size measure() {
  constexpr int largest = 1000;
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0)
    resize_term(std::min<int>(window.ws_row, largest), std::min<int>(window.ws_col, largest));
  return {COLS, LINES};
}

Abilities abilities() {
  const int colours = tigetstr("setaf") != nullptr && environment("NO_COLOR").empty() ? tigetnum("colors") : 0;
  const bool promises_direct = environment("COLORTERM") == "truecolor" || environment("COLORTERM") == "24bit";
  // GNU screen passes the outer terminal's COLORTERM on, but not its colours.
  const bool direct = colours >= direct_colours || (colours >= 256 && promises_direct && environment("STY").empty());
  return {direct           ? ColourDepth::direct
          : colours >= 256 ? ColourDepth::indexed
          : colours >= 16  ? ColourDepth::sixteen
          : colours >= 8   ? ColourDepth::eight
                           : ColourDepth::none,
          std::string_view(nl_langinfo(CODESET)) == "UTF-8"};
}

bool marks_pastes() {
  // Older descriptions do not say, and tmux may call itself screen.
  const std::string_view term = environment("TERM");
  return has_extension("BE") || term.starts_with("xterm") || term.starts_with("tmux") ||
         (!environment("TMUX").empty() && environment("STY").empty());
}

Dialect dialect(Abilities used) {
  Dialect spoken = ansi_dialect(used);
  // Nearly all spell it the standard way, which is much quicker to work out.
  if (capability("cup", 11, 22) != spoken.move({22, 11}))
    spoken.move = [](Point p) { return capability("cup", p.y, p.x); };
  spoken.left = steps("cub", "cub1");
  spoken.right = steps("cuf", "cuf1");
  spoken.up = steps("cuu", "cuu1");
  spoken.down = steps("cud", "cud1");
  spoken.erase = counted("ech");
  spoken.delete_rows = counted("dl");
  spoken.insert_rows = counted("il");
  spoken.delete_columns = counted("dch");
  spoken.insert_columns = counted("ich");
  // A description spells either a palette or direct colour. The other keeps the standard spelling.
  if (used.colours != ColourDepth::direct && tigetnum("colors") < direct_colours) {
    spoken.ink = counted("setaf");
    spoken.paper = counted("setab");
  }
  spoken.columns_of = [](char32_t glyph) { return wcwidth(static_cast<wchar_t>(glyph)); };
  spoken.clear = capability("clear");
  if (!state.speaks_ansi) spoken.plain = capability("sgr0");
  spoken.bold = capability("bold");
  spoken.dim = capability("dim");
  spoken.underline = capability("smul");
  spoken.reverse = capability("rev");
  spoken.show_cursor = capability("cnorm");
  spoken.hide_cursor = capability("civis");
  spoken.erases_in_colour = used.colours == ColourDepth::none || tigetflag("bce") > 0;
  spoken.ends_attributes = state.speaks_ansi && tigetnum("colors") >= 256;
  spoken.last_cell_scrolls = tigetflag("am") > 0 && tigetflag("xenl") <= 0;
  return spoken;
}

bool write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd output{STDOUT_FILENO, POLLOUT, 0};
      poll(&output, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

}  // namespace mapgen::device
