#include <fmt/format.h>

#include "game/bot/bot.hpp"
#include "game/rules/play.hpp"
#include "tests/support/catch.hpp"

using namespace underweave;

TEST_CASE("the smart bot wins some runs and loses others, without a stall; the naive one only loses") {
  const BotStyle style = GENERATE(BotStyle::smart, BotStyle::naive);
  constexpr int seeds = 12;
  int wins = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    INFO(fmt::format("underweave bot --seeds {0}..{0} --style {1}", seed, name_of(style)));
    Play play(shipped_content(), {.seed = seed});
    for (Bot bot(shipped_content(), style, seed); bot.play_turn(play);) {
    }
    REQUIRE(play.world().outcome != Outcome::playing);
    wins += play.world().outcome == Outcome::won ? 1 : 0;
  }
  CHECK(wins < seeds);
  CHECK((wins > 0) == (style == BotStyle::smart));
}
