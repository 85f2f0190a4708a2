#include <fmt/format.h>

#include "tests/game/claim/host_scene.hpp"
#include "tests/support/catch.hpp"

using namespace underweave;

namespace {

/// Sums over many Claims.
struct Results {
  int points = 0;
  int wins = 0;
  int commands = 0;
  std::array<int, claim_seats> by_seat{};
  std::array<int, 3> by_round{};
};

Results play_claims(int act, ClaimStyle style, int seeds) {
  Results results;
  // The rivals and the bot were tuned on seeds 1 to 1,000.
  for (int seed = 5001; seed <= 5000 + seeds; ++seed) {
    HostScene hall(act, seed);
    for (int before = 0; hall.step(style); before = hall.seen().seats[0].points) {
      ++results.commands;
      results.by_round.at(hall.seen().round) += hall.seen().seats[0].points - before;
    }
    results.points += hall.seen().seats[0].points;
    results.wins += place_of(hall.seen().seats, 0) == 0 ? 1 : 0;
    for (int seat = 0; seat < claim_seats; ++seat) results.by_seat[seat] += hall.seen().seats[seat].points;
  }
  return results;
}

void compare_styles(int seeds, bool print) {
  for (int act = 1; act <= 3; ++act) {
    std::vector<Results> all;
    for (const ClaimStyle style : {ClaimStyle::reasoning, ClaimStyle::nearest, ClaimStyle::surveying}) {
      const Results& results = all.emplace_back(play_claims(act, style, seeds));
      const auto mean = [seeds](int sum) { return static_cast<double>(sum) / seeds; };
      if (!print) continue;
      fmt::print("act {} {:9} {:5.2f} points ({:.2f} {:.2f} {:.2f}), first {:3.0f}%, {:4.1f} commands", act,
                 name_of(style), mean(results.points), mean(results.by_round[0]), mean(results.by_round[1]),
                 mean(results.by_round[2]), 100 * mean(results.wins), mean(results.commands));
      fmt::print("; rivals {:.1f} {:.1f} {:.1f}\n", mean(results.by_seat[1]), mean(results.by_seat[2]),
                 mean(results.by_seat[3]));
    }
    INFO("act " << act << "; for the figures: test_game_claim [figures]");
    CHECK(all[0].points * 100 >= all[1].points * 125);
    CHECK(all[0].points * 100 >= all[2].points * 125);
  }
}

}  // namespace

TEST_CASE("reasoning scores a quarter more than haste or delay") { compare_styles(60, false); }

TEST_CASE("the three styles over 1,000 seeds in each act", "[.figures]") { compare_styles(1000, true); }
