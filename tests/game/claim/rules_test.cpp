#include <map>
#include <set>

#include "game/protocol/claim_survey.hpp"
#include "game/rules/claim/habits.hpp"
#include "game/rules/harm.hpp"
#include "game/rules/statuses.hpp"
#include "game/rules/terrain.hpp"
#include "mapgen/generators/split.hpp"
#include "tests/game/claim/host_scene.hpp"
#include "tests/support/catch.hpp"

using namespace underweave;

namespace {

/// A has 13 plots, B 12, C 11 and D 9.
constexpr std::string_view quarters = R"(
  AAAAABBBB
  AAAABBBBB
  AAAACBBBD
  CCCCCDDDD
  CCCCCDDDD)";

/// Jink stands on A, and the other rivals in the far corner. Nobody has moved.
HostScene jink_on_the_largest(Point player) {
  HostScene hall(1);
  hall.arrange(quarters, {player, {3, 1}, {8, 4}, {8, 3}});
  return hall;
}

HostScene jink_signalling(Point player) {
  HostScene hall = jink_on_the_largest(player);
  hall.wait(hall.contest().round().head_start + 1);
  REQUIRE(hall.seen().seats[1].signal == 0);
  return hall;
}

bool says(const HostScene& hall, std::string_view words) { return hall.log.contains(words); }

int area_of(const Plots& plots, int region) {
  return static_cast<int>(std::ranges::count(plots, region_letter(region)));
}

}  // namespace

TEST_CASE("regions score 5, 3, 2 and 1 by size, and no claim scores nothing") {
  const std::map<int, Point> plot_worth{{5, {0, 0}}, {3, {8, 0}}, {2, {0, 4}}, {1, {7, 4}}};
  for (const auto& claim : plot_worth)
    CHECK(jink_on_the_largest(claim.second).send({Verb::claim}).seen().seats[0].points == claim.first);
  HostScene idle = jink_on_the_largest({0, 0});
  CHECK(idle.wait(idle.seen().turns_left).seen().phase == ClaimPhase::counted);
  CHECK(idle.seen().seats[0].points == 0);
}

TEST_CASE("a rival signals a turn ahead, and whoever stands on that region can still take it") {
  HostScene quick = jink_signalling({0, 0});
  CHECK(says(quick, "Jink raises a banner over A!"));
  quick.send({Verb::claim});
  CHECK(quick.seen().seats[0].points == 5);
  CHECK(quick.seen().seats[1].region != 0);

  HostScene slow = jink_signalling({0, 0});
  slow.wait();
  const int turn = slow.game.world.turn;
  CHECK(perform(slow.game, {Verb::claim}) == "Jink has claimed A.");
  CHECK(slow.game.world.turn == turn);
}

TEST_CASE("even a hasted rival waits for a slowed player to answer its signal") {
  HostScene hall = jink_on_the_largest({0, 0});
  afflict(hall.game, *hall.contest().body(1), hall.game.content.find<StatusId>("hasted"), 20);
  afflict(hall.game, hall.game.player(), hall.game.content.find<StatusId>("slowed"), 20);
  while (!says(hall, "Jink raises")) hall.wait();
  CHECK(hall.seen().seats[1].region == no_region);
}

TEST_CASE("a raised banner comes down wherever its bearer has been put") {
  HostScene hall = jink_signalling({4, 1});
  hall.send(Command::move(Direction::west));
  CHECK(says(hall, "Jink claims B."));
  CHECK(hall.send({Verb::claim}).seen().seats[0].points == 5);
}

TEST_CASE("items work on rivals") {
  SECTION("the whistle makes a banner drop") {
    HostScene hall = jink_signalling({0, 0});
    CHECK(hall.use("Host's whistle").seen().seats[1].signal == no_region);
    CHECK(hall.wait().seen().seats[1].region == no_region);
  }
  SECTION("a web holds one back") {
    HostScene hall = jink_on_the_largest({4, 4});
    hall.use("staff of webs", HostScene::cell({8, 4})).wait(2);
    CHECK(hall.contest().body(2)->at == HostScene::cell({8, 4}));
    CHECK(jink_on_the_largest({4, 4}).wait(3).contest().body(2)->at != HostScene::cell({8, 4}));
  }
  SECTION("smoke keeps the board from one") {
    HostScene hall = jink_on_the_largest({8, 0});
    hall.wait(hall.contest().round().head_start);
    for (const Point p : hall.game.topology().around(HostScene::cell({3, 1})))
      add_cloud(hall.game, p, hall.game.content.find<TerrainId>("smoke"), 5);
    CHECK(std::ranges::count(hall.wait().claim().rivals[0].seen, unseen_plot) == 45 - 9);
  }
  SECTION("the dead claim nothing, and the Claim goes on") {
    HostScene hall = jink_on_the_largest({0, 0});
    slay(hall.game, *hall.contest().body(1), "a test");
    while (hall.step(ClaimStyle::nearest)) continue;
    CHECK(hall.seen().seats[1].points == 0);
  }
}

TEST_CASE("fog hides the board, and mapping lifts it") {
  HostScene hall(2);
  hall.skip_to_round(1);
  CHECK(std::ranges::count(hall.seen().plots, unseen_plot) == 77 - 8);
  hall.use("scroll of the pattern");
  CHECK(hall.seen().plots == hall.claim().plots);
  CHECK(std::ranges::all_of(hall.seen().tallies, &Tally::exact));
}

TEST_CASE("a rival's first move in fog does not depend on plots that it has not seen") {
  for (int seed = 1; seed <= 20; ++seed) {
    HostScene hall(2, seed);
    hall.skip_to_round(1);
    HostScene relaid = hall;
    relaid.game.floor().monsters.reserve(max_monsters);
    hall.wait();
    for (int i = 0; i < host_hall.area(); ++i)
      if (hall.claim().rivals[0].seen[i] == unseen_plot) relaid.claim().plots[i] = 'D';
    CHECK(relaid.wait().contest().body(1)->at == hall.contest().body(1)->at);
  }
}

TEST_CASE("habits make different plans of one outlook") {
  // A is shut in at 6 plots; B has shown 5, and runs on into the fog.
  Rival memory{.seen = Plots({9, 5}, unseen_plot), .tallies = std::vector<Tally>(claim_seats), .lead = Point{3, 1}};
  const std::vector<std::string> rows{"AAB??", "AAB??", "AAB??", "CCBB?"};
  mapgen::for_each_point(Size{5, 4}, [&](Point p) { memory.seen[p] = rows[p.y][p.x]; });
  update_tallies(memory.seen, memory.tallies);
  const std::vector areas{6, 10, 13, 16};
  using Kind = claiming::Plan::Kind;
  const auto plan = [&](Habit habit, bool late, bool planted = false) {
    Rng rng(1);
    return claiming::decide({habit, memory, areas, {2, 1}, 2, {true, true, true, true}, {}, true, planted, late}, rng);
  };
  CHECK(plan(Habit::hasty, true).goal == Point{1, 1});
  CHECK(plan(Habit::gambler, true).kind == Kind::raise);
  CHECK(plan(Habit::surveyor, true).kind == Kind::raise);
  CHECK(plan(Habit::copycat, false).goal == Point{3, 1});
  CHECK(plan(Habit::barger, false).kind == Kind::barge);
  CHECK(plan(Habit::vulture, false).kind == Kind::walk);
  CHECK(plan(Habit::vulture, false, true).kind == Kind::raise);
}

TEST_CASE("whatever the player does, boards stay whole, tallies true, and the stairs open") {
  int swaps = 0;
  int bluffs = 0;
  for (int seed = 1; seed <= 30; ++seed) {
    INFO("seed " << seed);
    HostScene hall(1 + seed % 3, seed);
    Rng rng(seed);
    const int full_time = hall.view.time_left;
    for (int commands = 0; hall.seen().phase != ClaimPhase::over; ++commands) {
      REQUIRE(commands < 120);
      const Claim before = hall.claim();
      const Command command = seed % 2 == 0 ? Command{} : Command::move(rng.pick(hall.game.topology().moves()));
      if (perform(hall.game, command)) continue;
      observe(hall.game, hall.view);
      const Claim& claim = hall.claim();
      REQUIRE(world_fault(hall.game.content, hall.game.world) == std::nullopt);
      std::vector<int> areas;
      for (int region = 0; region < claim_seats; ++region) {
        areas.push_back(area_of(claim.rounds[claim.round].plots, region));
        const Tally tally = hall.seen().tallies[region];
        REQUIRE((tally.exact ? tally.least == areas.back() : tally.least <= areas.back()));
        REQUIRE(std::ranges::count(claim.seats, region, &Seat::region) <= 1);
      }
      REQUIRE(mapgen::split_fault(claim.plots, areas) == std::nullopt);
      mapgen::for_each_point(host_hall, [&](Point p) {
        if (hall.seen().plots[p] != unseen_plot && hall.seen().plots[p] != claim.plots[p])
          FAIL("a plot is misremembered");
        if (before.round != claim.round || before.plots[p] == claim.plots[p]) return;
        ++swaps;
        REQUIRE(std::ranges::count(before.swapping, p) == 1);
      });
      bluffs += static_cast<int>(std::ranges::count_if(claim.rivals, &Rival::bluffing));
    }
    CHECK(hall.game.terrain(hall.game.floor().exit).is(TerrainFlag::stairs));
    CHECK(hall.view.time_left == full_time);
  }
  CHECK(swaps > 500);
  CHECK(bluffs > 0);
}

TEST_CASE("the player's place buys one prize out of an offer") {
  HostScene hall(1);
  hall.skip_to_round(2);
  CHECK(perform(hall.game, {Verb::descend}));
  const int place = GENERATE(0, 1, 2, 3);
  for (int seat = 0; seat < claim_seats; ++seat)
    hall.claim().seats[seat].points = seat == 0 ? 20 : seat <= place ? 40 : 0;
  while (hall.step(ClaimStyle::nearest)) continue;
  const auto offered = [&] { return std::ranges::count(hall.game.floor().loot, 1, &Loot::offer); };
  CHECK(offered() == 4 - place);
  CHECK(hall.game.world.coins == hall.contest().def.prizes[place].coins);
  move_actor(hall.game, hall.game.player(), hall.game.floor().loot.back().at);
  hall.send({Verb::take});
  CHECK(offered() == 0);
}

TEST_CASE("the floor's boards are the ones played, and no letter is a clue") {
  std::set<int> areas_of_a;
  for (int seed = 1; seed <= 20; ++seed) {
    HostScene hall(3, seed);
    const std::vector<mapgen::Map> boards = claim_boards(hall.game.content, hall.game.floor());
    REQUIRE(boards.size() == 3);
    for (std::size_t round = 0; round < boards.size(); ++round) {
      std::string played(hall.claim().rounds[round].plots.begin(), hall.claim().rounds[round].plots.end());
      std::erase(played, no_plot);
      CHECK(played == std::string(boards[round].tiles.begin(), boards[round].tiles.end()));
    }
    areas_of_a.insert(area_of(boards[0].tiles, 0));
  }
  CHECK(areas_of_a == std::set{9, 11, 12, 13});
}

TEST_CASE("a damaged Claim is found out before it is played") {
  const std::vector<void (*)(Claim&)> damages{[](Claim& claim) { claim.round = 3; },
                                              [](Claim& claim) { claim.plots = {}; },
                                              [](Claim& claim) { claim.seats[2].region = 4; },
                                              [](Claim& claim) { claim.swapping = {{0, 0}}; },
                                              [](Claim& claim) { claim.rivals.pop_back(); },
                                              [](Claim& claim) { claim.rounds[1].marks[0].x = 99; },
                                              [](Claim& claim) { claim.prizes[0].items[0].kind = {}; },
                                              [](Claim& claim) { claim.round = 2, claim.phase = ClaimPhase::counted; }};
  for (const auto damage : damages) {
    HostScene hall(1);
    damage(hall.claim());
    CHECK(world_fault(hall.game.content, hall.game.world));
  }
}

TEST_CASE("a mod can change a Claim, and is told what it got wrong") {
  const auto with = [](const std::string& keys) {
    return load_content({{"mod.toml", "[[floors]]\nname = \"the Host's fair\"\n[floors.claim]\n" + keys}});
  };
  const Content small = with("rounds = [{ width = 4, height = 3, areas = [1, 2, 4, 5], fog = 1, swaps = 9 }]");
  HostScene hall(1, 1, small);
  while (hall.step(ClaimStyle::reasoning)) continue;
  CHECK(hall.seen().seats[0].points > 0);
  CHECK_THAT(error_of([&] { with("rounds = [{ width = 10 }]"); }),
             Catch::Matchers::StartsWith("mod.toml:1") && Catch::Matchers::EndsWith("its 10x5 board"));
  CHECK(error_of([&] { with("rivals = []"); }).contains("three 'rivals'"));
}
