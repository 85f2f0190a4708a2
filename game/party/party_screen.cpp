#include "game/party/party_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "game/party/stage.hpp"
#include "game/protocol/claim_board.hpp"
#include "game/ui/claim/ceremony.hpp"
#include "game/ui/widgets/menu.hpp"
#include "game/ui/widgets/panel.hpp"

namespace underweave {
namespace {

constexpr std::chrono::milliseconds party_frame{50};
/// Once every person has claimed, the rivals are hurried along.
constexpr int hurried_pace = 4;
constexpr int podium_frames = 160;

std::string who_presses_what(const PartyOptions& options) {
  if (party_keys(options, 0)[0] == 'a') return "Press A, B, C or D to claim that region, or click on it.";
  std::vector<std::string> seats;
  seats.reserve(options.players);
  for (int seat = 0; seat < options.players; ++seat)
    seats.push_back(fmt::format("player {} has {}", seat + 1, fmt::join(party_keys(options, seat), " ")));
  return fmt::format("For regions A B C D, {}", fmt::join(seats, "; "));
}

std::vector<MenuItem> lobby_items(const Ui& ui, const Content& content, const PartyOptions& options) {
  const auto words = [&](const std::string& text) { return Text(text, ui.theme().text); };
  const auto value = [&](const std::string& text) { return Text("‹ " + text + " ›", ui.theme().accent); };
  std::vector<std::string> rivals;
  for (const RivalDef& rival : party_rivals(content, options.rivals))
    if (options.players + std::ssize(rivals) < claim_seats) rivals.push_back(content[rival.monster].name);
  return {{words("Start"),
           {},
           words("Five rounds. Claim the largest of four regions before anyone else: 5, 3, 2 or 1 points by size.")},
          {words("People"), value(std::to_string(options.players)), words(who_presses_what(options))},
          {words("Clock"), value(options.clock == 0 ? "off" : fmt::format("{} seconds", options.clock)),
           words("With the clock off you claim in turn, and whoever has fewest points goes first.")},
          {words("Rivals"), value(rivals.empty() ? "none" : fmt::format("{}", fmt::join(rivals, ", "))),
           words("They take the empty seats, and reach for a region a moment before they claim it.")}};
}

int turned_clock(int seconds, int by) {
  constexpr std::array<int, 8> stops{0, 3, 5, 10, 15, 20, 30, 60};
  const int count = static_cast<int>(stops.size());
  const auto from = static_cast<int>(
      (by > 0 ? std::ranges::upper_bound(stops, seconds) : std::ranges::lower_bound(stops, seconds)) - stops.begin());
  return stops[(from + (by > 0 ? 0 : count - 1)) % count];
}

/// False if the players leave.
bool run_lobby(Ui& ui, const Content& content, PartyOptions& options) {
  const ClaimView sample{.plots = deal_board({.width = 13, .height = 7, .areas = {16, 20, 25, 30}}, 1).tiles};
  const Ui::Screen backdrop(ui, Ui::Screen::all, [&] {
    const Size plots = sample.plots.size();
    const Size plot = plot_size(plots, ui.canvas.size());
    const Point corner =
        ui.canvas.size().centre() - Size{plots.width * plot.width, plots.height * plot.height}.centre();
    draw_board(ui, sample, {}, {corner, plot}, Layer<std::uint8_t>(plots));
  });
  Menu menu{.title = "The Claim: party", .keys = "{←→} change  {Enter} choose  {Esc} leave", .turns = true};
  for (;;) {
    menu.items = lobby_items(ui, content, options);
    const std::optional<int> picked = pick(ui, menu);
    if (!picked || (*picked == 0 && menu.turned == 0)) return picked.has_value();
    const int by = menu.turned < 0 ? -1 : 1;
    const auto cycled = [by](int value, int most) { return (value - 1 + by + most) % most + 1; };
    if (*picked == 1) options.players = cycled(options.players, claim_seats);
    if (*picked == 2) options.clock = turned_clock(options.clock, by);
    if (*picked == 3) options.rivals = cycled(options.rivals, 3);
  }
}

/// One party, from the first shuffle to the podium.
class PartyHost {
 public:
  PartyHost(Ui& ui, const Content& content, const PartyOptions& options)
      : ui_(ui), party_(content, options), stage_{ui, content, party_} {}

  /// Whether the players want another.
  bool run() {
    const Ui::Screen screen(ui_, Ui::Screen::all, [this] { stage_.draw(party_.view(), paused_); });
    for (;; party_.next_round()) {
      hold_ceremony();
      // Nobody claims a board before it has settled.
      while (ui_.animates() && ui_.peek() && !is_cancel(*ui_.peek())) ui_.read();
      if (!race()) return false;
      hold_ceremony();
      if (!await_enter()) return false;
      if (party_.view().phase == ClaimPhase::over) return show_podium();
    }
  }

 private:
  void hold_ceremony() {
    if (ui_.animates()) show_ceremony(ui_, party_.view(), [this](const ClaimView& frame) { stage_.draw(frame); });
  }

  bool wants_to_leave(const Input& input) {
    if (!is_cancel(input)) return false;
    const bool was_paused = std::exchange(paused_, party_.view().phase == ClaimPhase::racing);
    const bool leaves = ui_.ended() || confirm(ui_, "Leave the party?") || ui_.ended();
    paused_ = was_paused;
    return leaves;
  }

  bool await_enter() {
    for (;;) {
      const Input input = ui_.read();
      if (is_key(input, key::enter) || is_key(input, ' ') || click(input)) return true;
      if (wants_to_leave(input)) return false;
    }
  }

  bool race() {
    while (party_.view().phase == ClaimPhase::racing) {
      const bool waits = paused_ || (party_.turn() && party_.rival(*party_.turn()) == nullptr);
      if (!waits && !run_one_frame()) continue;
      const Input input = ui_.read();
      if (wants_to_leave(input)) return false;
      if (is_key(input, ' ') && party_.options().clock > 0) paused_ = !paused_;
      if (!paused_) take_claim(input);
    }
    return true;
  }

  /// Returns whether input is waiting. No frame counts for more than its length, so a suspended game loses no time.
  bool run_one_frame() {
    const auto start = std::chrono::steady_clock::now();
    const bool interrupted = !ui_.pause(party_frame);
    const auto waited = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
    const std::span people(party_.view().seats.data(), party_.options().players);
    const int pace = !std::ranges::contains(people, no_region, &Seat::region) ? hurried_pace : 1;
    party_.pass_time(pace * static_cast<int>((interrupted ? std::min(waited, party_frame) : party_frame).count()));
    return interrupted;
  }

  void take_claim(const Input& input) {
    const PartyOptions& options = party_.options();
    const Key* key = std::get_if<Key>(&input);
    for (int seat = 0; seat < options.players; ++seat) {
      const std::string_view keys = party_keys(options, seat);
      int region = no_region;
      if (const auto at = click(input); at && keys[0] == 'a') region = stage_.region_at(*at);
      for (int i = 0; key != nullptr && key->is_text() && i < claim_seats; ++i) {
        const char32_t typed = key->code >= 'A' && key->code <= 'Z' ? key->code - 'A' + 'a' : key->code;
        if (typed == static_cast<char32_t>(keys[i]) || (keys[0] == 'a' && typed == U'1' + i)) region = i;
      }
      if (party_.claim(seat, region)) return;
    }
  }

  bool show_podium() {
    int frame = ui_.animates() ? 0 : podium_frames;
    const Ui::Screen screen(ui_, Ui::Screen::all, [&] { stage_.draw_podium(frame); });
    while (frame < podium_frames && ui_.pause(party_frame)) ++frame;
    frame = podium_frames;
    for (;;)
      if (const Input input = ui_.read(); is_key(input, key::enter) || is_cancel(input)) return !is_cancel(input);
  }

  Ui& ui_;
  Party party_;
  Stage stage_;
  bool paused_ = false;
};

}  // namespace

void run_party(Ui& ui, const Content& content, PartyOptions options) {
  // A board cannot be read aloud in the usual ten seconds.
  if (ui.settings().screen_reader && options.clock == PartyOptions{}.clock) options.clock = 0;
  while (run_lobby(ui, content, options) && PartyHost(ui, content, options).run()) options.seed.reset();
}

}  // namespace underweave
