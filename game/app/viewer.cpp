#include "game/app/viewer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <climits>

#include "game/run/morgue.hpp"
#include "game/run/rerun.hpp"
#include "game/ui/play/pointer.hpp"
#include "game/ui/widgets/panel.hpp"

namespace underweave {
namespace {

constexpr std::array replay_speeds{1, 2, 4, 8, 15, 30, 60, 240, 960};
constexpr int most_frames_a_second = 30;
constexpr int turns_in_a_leap = 100;

constexpr std::string_view viewer_keys =
    "{Space}           Play or pause\n"
    "{← →}  {, .}        One move back or on\n"
    "{↑ ↓}  {+ -}        Faster or slower\n"
    "{PgUp PgDn}  {[ ]}  100 turns back or on\n"
    "{< >}             The floor before or after\n"
    "{Home End}        The start or the end\n"
    "{g}               Go to a turn\n"
    "{d}               Go to a depth\n\n"
    "{a}               See the whole floor, or what the player saw\n"
    "{t}               Take over from here, in an unscored run\n\n"
    "{x}               Look around\n"
    "{i}               The pack\n"
    "{m}               The messages\n"
    "{r}               Write a bug report on this turn\n"
    "{q}  {Esc}          Leave";

/// A recording, and the two ways into it.
struct Reel {
  Reel(std::string run, int move) : recording(std::move(run)), playback(recording, move), rerun(recording) {}

  Recording recording;
  Playback playback;
  Rerun rerun;
};

class Viewer {
 public:
  Viewer(Sitting& sitting, Showing showing)
      : sitting_(sitting),
        ui_(sitting.ui),
        showing_(std::move(showing)),
        reel_(std::make_unique<Reel>(showing_.run, showing_.move.value_or(0))),
        content_(reel_->recording.content()),
        screen_(ui_, *content_),
        playing_(!showing_.move) {}

  void run() {
    if (reel_->recording.damaged())
      notice_ = fmt::format("This file is damaged. It is shown as far as turn {}.", reel_->recording.info().turn);
    const Ui::Screen screen(ui_, Ui::Screen::all, [this] { screen_.draw(view()); });
    while (!leaving_ && !ui_.ended()) {
      refresh();
      const int frames = std::min(showing_.speed, most_frames_a_second);
      if (!playing_ || !ui_.pause(std::chrono::milliseconds(1000 / frames))) {
        answer(ui_.read());
        continue;
      }
      step(showing_.speed / frames);
      playing_ = !is_over();
      if (showing_.speed > usual_replay_speed) continue;
      refresh();
      screen_.animate(view());
    }
  }

 private:
  Playback& playback() { return reel_->playback; }
  const PlayerView& view() { return everything_ ? *everything_ : playback().view(); }
  bool is_over() { return playback().at_end() && !showing_.longer; }

  /// Lets a game that is still being played go on until it has reached what is asked for.
  void lengthen_until(const std::function<bool(const Recording&)>& reached) {
    while (showing_.longer && !reached(reel_->recording)) {
      if (std::optional<std::string> longer = showing_.longer()) {
        showing_.run = std::move(*longer);
        reel_ = std::make_unique<Reel>(showing_.run, playback().move());
      } else {
        showing_.longer = nullptr;
      }
    }
  }

  void go_to_move(int move) {
    lengthen_until([&](const Recording& recording) { return recording.moves() >= move; });
    playback().seek(move);
  }
  void step(int moves) { go_to_move(playback().move() + moves); }
  void pause_and_step(int moves) {
    playing_ = false;
    step(moves);
  }
  void go_to_turn(int turn) {
    lengthen_until([&](const Recording& recording) { return recording.info().turn >= turn; });
    playback().seek_turn(turn);
  }
  void go_to_depth(int depth) {
    lengthen_until([&](const Recording& recording) { return recording.info().depth >= depth; });
    playback().seek_depth(depth);
  }

  const Play* game_here() {
    const Play* game = reel_->rerun.at(playback().move());
    if (game == nullptr) notice_ = "This was played under other rules, so only what the player saw can be shown.";
    return game;
  }

  void refresh() {
    const Play* game = sees_all_ ? game_here() : nullptr;
    sees_all_ = game != nullptr;
    everything_ = sees_all_ ? std::optional(game->all_seeing_view()) : std::nullopt;
    catch_up_log(screen_, playback());

    const Theme& theme = ui_.theme();
    const RunInfo& info = reel_->recording.info();
    const std::string ending = info.finished() ? fate_text(info) + "." : "The recording ends here.";
    screen_.banner = Text(notice_.empty() && is_over() ? ending : notice_, theme.strong);
    Text state(playing_ ? fmt::format("Playing {}/s", showing_.speed) : "Paused", theme.strong);
    if (sees_all_) state.add(", all seen", theme.strong);
    screen_.footer = {state};
    if (!showing_.longer)
      screen_.footer.push_back(meter(theme, playback().move(), std::max(reel_->recording.moves(), 1), 10, theme.accent)
                                   .add(fmt::format(" of {}", info.turn), theme.faint));
    for (const char* part : {"{?} keys", playing_ ? "{Space} pause" : "{Space} play", "{←→} step", "{↑↓} speed",
                             "{g} go to", "{a} see all", "{t} take over", "{q} leave"})
      screen_.footer.push_back(ui_.with_keys(part, theme.faint));
  }

  void answer(const Input& input) {
    const Key* pressed = std::get_if<Key>(&input);
    if (pressed == nullptr) return;
    notice_.clear();
    const char32_t code = pressed->ctrl || pressed->alt ? 0 : pressed->code;
    if (ui_.keys().action(input) == Action::report) return open_page('r');
    if (!steer(code)) open_page(code);
  }

  bool steer(char32_t code) {
    const int turn = playback().view().turn;
    const int depth = playback().view().depth;
    switch (code) {
      case ' ':
        if (is_over()) go_to_move(0);
        playing_ = !playing_;
        break;
      case key::right:
      case '.':
      case 'l': pause_and_step(1); break;
      case key::left:
      case ',':
      case 'h': pause_and_step(-1); break;
      case key::up:
      case '+':
      case '=':
        showing_.speed = *std::upper_bound(replay_speeds.begin(), replay_speeds.end() - 1, showing_.speed);
        break;
      case key::down:
      case '-':
        showing_.speed = *(std::lower_bound(replay_speeds.begin() + 1, replay_speeds.end(), showing_.speed) - 1);
        break;
      case key::page_down:
      case ']': go_to_turn(turn + turns_in_a_leap); break;
      case key::page_up:
      case '[': go_to_turn(turn - turns_in_a_leap); break;
      case '>': go_to_depth(depth + 1); break;
      case '<': go_to_depth(depth - 1); break;
      case key::home: go_to_move(0); break;
      case key::end: go_to_move(INT_MAX); break;
      case 'a': sees_all_ = !sees_all_; break;
      case 'q':
      case key::escape: leaving_ = true; break;
      default: return false;
    }
    return true;
  }

  void open_page(char32_t code) {
    switch (code) {
      case 'g':
        if (const auto turn = ask_number("Go to turn", reel_->recording.info().turn)) go_to_turn(*turn);
        break;
      case 'd':
        if (const auto depth = ask_number("Go to depth", reel_->recording.info().depth)) go_to_depth(*depth);
        break;
      case 't': take_over(); break;
      case 'x': look_around(ui_, screen_, *content_, view(), {}, false); break;
      case 'i': show_pack(); break;
      case 'm': screen_.log.browse(ui_); break;
      case 'r':
        show_page(ui_, "Bug report", {sitting_.report(showing_.run, playback().move()), ui_.theme().text});
        break;
      case '?':
      case key::f1:
      case key::enter: show_page(ui_, "Replay", ui_.with_keys(viewer_keys)); break;
      default: return;
    }
    playing_ = false;
  }

  std::optional<int> ask_number(std::string_view title, int last) {
    const auto typed = ask_text(ui_, title, showing_.longer ? "A number." : fmt::format("The last is {}.", last));
    const std::optional<int> number = typed ? mapgen::parse_number<int>(*typed) : std::nullopt;
    if (typed && !number) notice_ = "That is not a number.";
    return number;
  }

  void show_pack() { show_page(ui_, "Pack", {belongings_text(*content_, view()), ui_.theme().text}); }

  void take_over() {
    const Play* game = game_here();
    if (game == nullptr) return;
    if (game->world().outcome != Outcome::playing) {
      notice_ = "The run is over here. Step back first.";
    } else if (confirm(ui_, fmt::format("Play on from turn {}, in a new and unscored run?", view().turn))) {
      Run run(content_, std::make_unique<Play>(*content_, game->world()), Mode::takeover, &sitting_.store);
      sitting_.play_run(run);
    }
  }

  Sitting& sitting_;
  Ui& ui_;
  Showing showing_;
  std::unique_ptr<Reel> reel_;
  SharedContent content_;
  GameScreen screen_;
  std::optional<PlayerView> everything_;
  std::string notice_;
  bool playing_;
  bool sees_all_ = false;
  bool leaving_ = false;
};

}  // namespace

void catch_up_log(GameScreen& screen, const Playback& playback) {
  const auto& lines = playback.messages().lines;
  const auto news = std::ranges::count_if(playback.view().events, [](const Event& one) { return !one.text.empty(); });
  screen.log = {};
  for (std::ptrdiff_t i = 0; i < std::ssize(lines) - news; ++i) {
    if (i > 0 && lines[i].turn != lines[i - 1].turn) screen.log.age();
    screen.log.add(lines[i].event.text, lines[i].event.tone, lines[i].turn);
  }
  screen.note(playback.view());
}

void show_replay(Sitting& sitting, Showing showing) { Viewer(sitting, std::move(showing)).run(); }

void watch_bot(Sitting& sitting, const mapgen::Seed& seed, const BotPlan& plan) {
  constexpr int moves_at_a_time = 128;
  const SharedContent content = sitting.content();
  const Setup setup{.seed = seed, .difficulty = plan.difficulty, .depth = plan.depth};
  Run run(content, std::make_unique<Play>(*content, setup), Mode::bot, nullptr);
  Bot bot(*content, plan.style, seed.value, plan.build);
  const auto play_on = [&]() -> std::optional<std::string> {
    int played = 0;
    while (played < moves_at_a_time && bot.play_turn(run)) ++played;
    return played == 0 ? std::nullopt : std::optional(run.file());
  };
  show_replay(sitting, {.run = run.file(), .longer = play_on});
}

}  // namespace underweave
