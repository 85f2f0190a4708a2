#include <fmt/format.h>

#include "game/ui/claim/ceremony.hpp"
#include "game/ui/play/game_screen.hpp"
#include "tests/game/claim/host_scene.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scripted_console.hpp"

using namespace underweave;

namespace {

/// The map alone, or with `whole` the sidebar too.
std::string hall_screen(const HostScene& hall, Size size, bool whole, const Settings& settings = {}) {
  ScriptedConsole console("", size);
  Ui ui(console, settings);
  GameScreen game(ui, hall.game.content);
  const Ui::Screen screen(ui, Ui::Screen::all, [&] { game.draw(hall.view); });
  ui.show();
  mapgen::for_each_point(size, [&](Point p) {
    if (!whole && !game.camera().to_cell(p)) ui.canvas[p] = {};
  });
  return mapgen::plain_text(ui.canvas);
}

}  // namespace

TEST_CASE("every plot of the largest board shows its letter, in any window") {
  HostScene hall(3);
  hall.skip_to_round(1).use("scroll of the pattern");
  for (const Size size : {smallest_screen, Size{80, 24}, Size{120, 40}, Size{200, 60}}) {
    const std::string screen = hall_screen(hall, size, false);
    INFO(screen);
    for (const char letter : {'A', 'B', 'C', 'D'})
      CHECK(std::ranges::count(screen, letter) == std::ranges::count(hall.seen().plots, letter));
  }
}

TEST_CASE("the tally is on screen, and in words for a screen reader") {
  HostScene hall(2);
  hall.skip_to_round(1);
  const auto most = std::ranges::max_element(hall.seen().tallies, {}, &Tally::least);
  const std::string tally =
      fmt::format("{}: at least {}", region_letter(static_cast<int>(most - hall.seen().tallies.begin())), most->least);
  CHECK(hall_screen(hall, {80, 24}, true).contains(tally));
  const std::string words = hall_screen(hall, {80, 24}, true, {.screen_reader = true});
  CHECK(words.contains(tally + ", 1 "));
  CHECK(words.contains("Round 2 of 3, turns left: 16."));
}

TEST_CASE("the count goes plot by plot, and holds the points back") {
  HostScene hall(1);
  while (hall.seen().phase == ClaimPhase::racing) hall.step(ClaimStyle::nearest);
  const std::vector<ClaimView> frames = count_frames(hall.seen());
  REQUIRE(frames.size() == 14);
  for (int region = 0; region < claim_seats; ++region) {
    CHECK(frames[7].tallies[region] == Tally{7, false});
    CHECK(frames.back().tallies[region].least == hall.seen().tallies[region].least);
    CHECK(frames.back().seats[region].points == 0);
  }
}

TEST_CASE("the shuffle only swaps plots") {
  const HostScene hall(1);
  const std::vector<ClaimView> frames = shuffle_frames(hall.seen());
  CHECK(frames.front().plots != hall.seen().plots);
  for (const ClaimView& frame : frames) CHECK(std::ranges::is_permutation(frame.plots, hall.seen().plots));
}
