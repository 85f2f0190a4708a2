#include <fmt/format.h>

#include "game/bot/bot.hpp"
#include "game/rules/play.hpp"
#include "mapgen/core/hash.hpp"
#include "tests/support/catch.hpp"

using namespace underweave;

TEST_CASE("whole runs end without a stall, and play out the same on every compiler", "[golden]") {
  const BotStyle style = GENERATE(BotStyle::smart, BotStyle::naive);
  constexpr int seeds = 12;
  int wins = 0;
  std::uint64_t signature = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    INFO(fmt::format("underweave bot --seeds {0}..{0} --style {1}", seed, name_of(style)));
    Play play(shipped_content(), {.seed = seed});
    for (Bot bot(shipped_content(), style, seed); bot.play_turn(play);) {
    }
    REQUIRE(play.world().outcome != Outcome::playing);
    const World& world = play.world();
    signature = mapgen::hash_bytes(
        fmt::format("{} {} {} {}", world.turn, world.rng.state(), world.player.health, world.cause), signature);
    wins += play.world().outcome == Outcome::won ? 1 : 0;
  }
  CHECK(wins < seeds);
  CHECK((wins > 0) == (style == BotStyle::smart));
  // A change to the bot alone only needs new values here. Any other needs rules_version raised too.
  CHECK(fmt::format("{} {}", rules_version, mapgen::hash_text(signature)) ==
        (style == BotStyle::smart ? "1 da2e3320f17e80a8" : "1 9a9428f45098db58"));
}
