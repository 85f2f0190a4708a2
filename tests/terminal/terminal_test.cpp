#include "mapgen/terminal/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mapgen/core/error.hpp"
#include "mapgen/terminal/decoder.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/pty.hpp"

using namespace mapgen;

namespace {

std::string heard_as(const Input& input) {
  if (const auto* key = std::get_if<Key>(&input)) return key_name(*key) + " ";
  if (const auto* mouse = std::get_if<Mouse>(&input))
    return fmt::format("click{}@{},{} ", static_cast<int>(mouse->button), mouse->at.x, mouse->at.y);
  if (const auto* paste = std::get_if<Paste>(&input)) return fmt::format("paste{} ", paste->text.size());
  return "";
}

/// Lists what it hears. 'q' ends it, and '!' crashes it.
int listener() try {
  const auto console = open_terminal({.minimum = {40, 10}, .mouse = true, .crash_note = "Please report this."});
  for (std::string heard;;) {
    Canvas canvas(console->size());
    canvas.frame(canvas.bounds(), {});
    canvas.text({1, 1}, fmt::format("{}x{} 日", canvas.size().width, canvas.size().height), {rgb(0xff0001)});
    canvas.text({1, 2}, "[" + heard + "]", {});
    canvas.text({1, 3}, "chosen", {rgb(0xffffff), rgb(0x303040), attribute::marked});
    canvas.cursor = Point{1, 1};
    console->show(canvas);
    const Input input = console->wait();
    if (is_key(input, 'q')) return 0;
    if (is_key(input, '!')) std::abort();
    if (std::holds_alternative<Hangup>(input)) return 7;
    heard += heard_as(input);
  }
} catch (const BadInput& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}

/// Starts the listener as a shell starts a job, and brings it back with Enter when it stops.
int job_shell() {
  std::signal(SIGTTOU, SIG_IGN);
  const pid_t job = fork();
  if (job == 0) {
    setpgid(0, 0);
    tcsetpgrp(0, getpid());
    return listener();
  }
  for (int status = 0; waitpid(job, &status, WUNTRACED) == job; kill(job, SIGCONT)) {
    if (!WIFSTOPPED(status)) return WEXITSTATUS(status);
    tcsetpgrp(0, getpid());
    std::puts("Stopped");
    std::fflush(stdout);
    std::getchar();
    tcsetpgrp(0, job);
  }
  return 1;
}

void expect_heard(std::string_view bytes, const std::string& heard, const char* term = "xterm-256color") {
  Pty pty(listener, {{120, 12}, {{"TERM", term}}});
  REQUIRE(pty.await("[]"));
  pty.send(bytes);
  const bool found = pty.await("[" + heard + " ]");
  INFO(term << "\n" << pty.screen.text());
  CHECK(found);
}

}  // namespace

TEST_CASE("every common terminal shows the screen and is left as it was found") {
  const std::string term = GENERATE("xterm", "xterm-256color", "tmux-256color", "screen", "linux", "vt100");
  INFO(term);
  Pty pty(listener, {.environment = {{"TERM", term}}});
  REQUIRE(pty.await("┘"));
  pty.send("a");
  REQUIRE(pty.await("│[a ]"));
  CHECK(pty.shows("│80x24 日"));
  CHECK(pty.until([&] { return pty.screen.cursor == Point{1, 1}; }));
  CHECK(pty.screen.scrolls == 0);
  CHECK_FALSE(pty.as_found());
  pty.send("q");
  CHECK(pty.finish() == 0);
  CHECK(pty.as_found());
}

TEST_CASE("colours are reduced to what the terminal has, and a selection shows at every depth") {
  struct Case {
    PtyOptions options;
    int red;
    bool reversed;
  };
  const auto with = [](const char* name, const char* value) { return PtyOptions{.environment = {{name, value}}}; };
  for (const Case& each : {Case{with("COLORTERM", "truecolor"), Emulator::direct | 0xff0001, false},
                           Case{with("TERM", "xterm-256color"), 196, false},
                           Case{with("TERM", "rxvt-unicode"), 9, true}, Case{with("TERM", "linux"), 1, true},
                           Case{with("TERM", "vt100"), -1, true}, Case{with("NO_COLOR", "1"), -1, true}}) {
    INFO(each.options.environment.begin()->second);
    Pty pty(listener, each.options);
    REQUIRE((pty.await("chosen") && pty.await("80x24")));
    CHECK(pty.screen.spots[Point{1, 1}].ink == each.red);
    CHECK(((pty.screen.spots[Point{1, 3}].renditions & 1 << 7) != 0) == each.reversed);
  }
}

TEST_CASE("a description with direct colour gets it, where one is installed") {
  Pty pty(listener, {.environment = {{"TERM", "xterm-direct"}}});
  REQUIRE(pty.until([&] { return pty.shows("80x24") || pty.shows("is not known"); }));
  if (pty.shows("80x24")) CHECK(pty.screen.spots[Point{1, 1}].ink == (Emulator::direct | 0xff0001));
}

TEST_CASE("Esc waits well under 50 ms for more, and a sequence that arrives in pieces is still one key") {
  InputDecoder decoder;
  decoder.feed("\x1b");
  CHECK_FALSE(decoder.next());
  CHECK(decoder.patience() <= std::chrono::milliseconds(30));
  for (const char* piece : {"[", "1;", "2"}) {
    decoder.feed(piece);
    CHECK_FALSE(decoder.next());
  }
  decoder.feed("A");
  CHECK(decoder.next() == Input{Key{.code = key::up, .shift = true}});
}

TEST_CASE("LANG=C gets ASCII alone") {
  Pty pty(listener, {.environment = {{"LC_ALL", ""}, {"LC_CTYPE", ""}, {"LANG", "C"}}});
  REQUIRE(pty.await("---+\n|80x24"));
  CHECK(std::ranges::all_of(pty.output, [](unsigned char byte) { return byte < 128; }));
}

TEST_CASE("arrows and the keypad are read in both modes") {
  for (const char* term : {"xterm-256color", "tmux-256color", "screen", "linux", "vt100"})
    expect_heard("\x1b[A\x1bOA\x1b[1;2D\x1bOq\x1bOy7\x1bOM\x1b[H\x1b[4~\x1b[E\x1b[Z\x1b[[A\x1b[24~é",
                 "Up Up Shift-Left 1 9 7 Enter Home End Centre Shift-Tab F1 F12 é", term);
}

TEST_CASE("a lone Esc is a key") { expect_heard("\x1b", "Esc"); }

TEST_CASE("Ctrl-S freezes nothing") { expect_heard("\x13z", "Ctrl-s z"); }

TEST_CASE("clicks are read in both encodings") {
  expect_heard("\x1b[<0;101;3M\x1b[<0;101;3m\x1b[M\"%&\x1b[<65;1;1M", "click0@100,2 click2@4,5 click4@0,0");
}

TEST_CASE("unknown sequences and pasted text never become keys") {
  expect_heard("\x1b[99;5l\x1b[?1;2c\x1b[12;40R\x1b[5A\x1b]11;rgb:1/2/3\a\x1bPhjkl\x1b\\\x1b(B\x1b[I\xffz", "z");
  expect_heard("\x1b[200~hjkl\x03\x1b[Aq\x1b[201~z", "paste9 z");
  expect_heard("\x1b[200~" + std::string(100000, 'q') + "\x1b[201~z", "paste4096 z");
}

TEST_CASE("where pastes are not marked, a burst of text is one, and a burst of steps is not") {
  for (const char* term : {"screen", "linux", "vt100"}) {
    expect_heard("hello, quick fox\r", "paste17", term);
    expect_heard("https://example.org/q", "paste21", term);
    expect_heard("hjklyubnllll", "h j k l y u b n l l l l", term);
  }
  expect_heard("a burst", "a Space b u r s t");
}

TEST_CASE("an unmarked paste takes in its later pieces, and ends at a pause") {
  InputDecoder decoder(false);
  for (const char* piece : {"some words of ", "text", "\r"}) {
    decoder.feed(piece);
    CHECK_FALSE(decoder.next());
  }
  CHECK(decoder.give_up() == Input{Paste{"some words of text\r"}});
  decoder.feed("z");
  CHECK(decoder.next() == Input{Key{'z'}});
}

TEST_CASE("a window that is too small says so, takes no keys, and recovers") {
  Pty pty(listener);
  REQUIRE(pty.await("80x24"));
  pty.resize({1, 1});
  REQUIRE(pty.await("W"));
  pty.resize({30, 5});
  REQUIRE(pty.await("too small"));
  pty.send("a\x0c");
  const std::size_t before = pty.output.size();
  REQUIRE(pty.until([&] { return pty.output.size() > before; }));
  for (int i = 1; i < 60; ++i) pty.resize({i * 2, i});
  pty.resize({100, 30});
  CHECK(pty.await("100x30"));
  CHECK(pty.await("[]"));
}

TEST_CASE("Ctrl-Z gives the terminal back, and fg takes it again") {
  Pty pty(job_shell);
  REQUIRE(pty.await("[]"));
  pty.send("\x1a");
  REQUIRE(pty.await("Stopped"));
  CHECK(pty.as_found());
  pty.resize({90, 20});
  pty.send("\n");
  REQUIRE(pty.await("90x20"));
  pty.send("a");
  CHECK(pty.await("[a ]"));
  pty.send("q");
  CHECK(pty.finish() == 0);
  CHECK(pty.as_found());
}

TEST_CASE("Ctrl-C, a signal and a closed terminal each let the program end by itself") {
  const int way = GENERATE(0, 1, 2);
  Pty pty(listener);
  REQUIRE(pty.await("[]"));
  if (way == 0) pty.send("\x03");
  if (way == 1) kill(pty.child(), SIGTERM);
  if (way == 2) pty.hang_up();
  CHECK(pty.finish() == 7);
  CHECK((way == 2 || pty.as_found()));
}

TEST_CASE("a crash restores the terminal and prints the note") {
  Pty pty(listener);
  REQUIRE(pty.await("[]"));
  pty.send("!");
  CHECK(pty.finish() == 128 + SIGABRT);
  CHECK(pty.as_found());
  CHECK(pty.shows("Please report this."));
}

TEST_CASE("an unusable TERM, or no terminal, gives one plain line") {
  const auto refusal = [](const std::function<int()>& program, const char* term) {
    Pty pty(program, {.environment = {{"TERM", term}}});
    CHECK(pty.finish() == 2);
    CHECK(pty.as_found());
    CHECK(std::ranges::count(pty.output, '\n') == 1);
    CHECK_FALSE(mentions(pty.output, "\x1b"));
    return pty.output;
  };
  CHECK(mentions(refusal(listener, "no-such-terminal"), "'no-such-terminal' is not known"));
  CHECK(mentions(refusal(listener, ""), "set TERM"));
  CHECK(mentions(refusal(listener, "dumb"), "cannot move its cursor"));
  const auto without_input = [] { return std::freopen("/dev/null", "r", stdin) != nullptr ? listener() : 1; };
  CHECK(mentions(refusal(without_input, "xterm"), "needs a terminal"));
}
