#include "game/party/party_screen.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scripted_console.hpp"

using namespace underweave;

namespace {

int largest_free_region(const ClaimView& view) {
  int best = no_region;
  for (int region = 0; region < claim_seats; ++region)
    if (!owner_of(view.seats, region) && points_for(view.plots, region) > points_for(view.plots, best)) best = region;
  return best;
}

/// The screen once the keys have run out.
std::string party_screen_after(const std::string& keys, const PartyOptions& options, const Settings& settings = {},
                               Size size = {80, 24}) {
  ScriptedConsole console(keys, size);
  Ui ui(console, settings);
  run_party(ui, shipped_content(), options);
  return console.text();
}

bool shows(const std::string& screen, std::string_view words) { return screen.contains(words); }

}  // namespace

TEST_CASE("at a party each seat claims once, and no region goes twice") {
  Party party(shipped_content(), {.players = 4, .seed = 1});
  CHECK(party.view().plots.size() == Size{9, 5});
  const int largest = largest_free_region(party.view());
  CHECK(party.claim(2, largest));
  CHECK_FALSE(party.claim(0, largest));
  CHECK_FALSE(party.claim(2, largest_free_region(party.view())));
  CHECK(party.claim(0, largest_free_region(party.view())));
  party.pass_time(9'990);
  CHECK(party.view().phase == ClaimPhase::racing);
  party.pass_time(10);
  CHECK_FALSE(party.claim(1, largest_free_region(party.view())));
  std::vector<int> points;
  for (const Seat& seat : party.view().seats) points.push_back(seat.points);
  CHECK(points == std::vector{3, 0, 5, 0});
}

TEST_CASE("party rivals always claim in time, and always signal first") {
  const int clock = GENERATE(1, 10);
  for (int seed = 1; seed <= 6; ++seed) {
    Party party(shipped_content(), {.clock = clock, .rivals = 1 + seed % 3, .seed = seed});
    int rounds = 0;
    for (; rounds == 0 || party.view().phase != ClaimPhase::over; ++rounds) {
      party.next_round();
      while (party.view().phase == ClaimPhase::racing) {
        const std::vector<Seat> before = party.view().seats;
        party.pass_time(clock * 20);
        for (int seat = 1; seat < claim_seats; ++seat)
          if (const int region = party.view().seats[seat].region; region != before[seat].region)
            REQUIRE(before[seat].signal == region);
      }
      CHECK(std::ranges::count(party.view().seats, no_region, &Seat::region) == 1);
    }
    CHECK(rounds == 5);
  }
}

TEST_CASE("with no clock the seats claim in turn, the one behind first") {
  Party party(shipped_content(), {.players = 4, .clock = 0, .seed = 1});
  party.pass_time(200'000);
  CHECK_FALSE(party.claim(1, 0));
  for (int seat = 0; seat < claim_seats; ++seat) CHECK(party.claim(seat, largest_free_region(party.view())));
  party.next_round();
  CHECK(party.turn() == 3);
}

TEST_CASE("the party's clock can be set or turned off") {
  PartyOptions options;
  mapgen::set_option(describe(options), "clock", " Off");
  CHECK(options.clock == 0);
  mapgen::set_option(describe(options), "clock", "25");
  CHECK(options.clock == 25);
  CHECK_FALSE(error_of([&] { mapgen::set_option(describe(options), "players", "5"); }).empty());
}

TEST_CASE("a party is played from the menu to the podium") {
  std::string keys = "Enter";
  for (int round = 0; round < party_rounds; ++round) keys += " a b c d Enter";
  const PartyOptions options{.players = 4, .clock = 0, .seed = 1};
  CHECK(shows(party_screen_after("Enter A 2", options), "Player 3 to claim"));
  CHECK(shows(party_screen_after("Enter a", options, {}, smallest_screen), "claims ++ A"));
  CHECK(shows(party_screen_after(keys, options), "play again"));
  CHECK(shows(party_screen_after("Enter", {.seed = 1}), "too slow!"));
  CHECK(shows(party_screen_after("Enter", {.seed = 1}, {.screen_reader = true}), "Row 5: "));
}

TEST_CASE("four people each have keys of their own") {
  ScriptedConsole console("Enter , 3 7 v");
  console.impatient = true;
  Ui ui(console, {.reduced_motion = true});
  run_party(ui, shipped_content(), {.players = 4, .seed = 1});
  const std::string screen = console.text();
  CHECK(screen.find("claims // C") < screen.find("claims ++ A"));
  CHECK(screen.find("claims ++ A") < screen.find("claims == D"));
  CHECK(screen.find("claims == D") < screen.find("claims ~~ B"));
  CHECK(shows(screen, "claims ~~ B"));
}
