#include <functional>

#include "game/rules/harm.hpp"
#include "game/rules/statuses.hpp"
#include "game/rules/terrain.hpp"
#include "tests/game/floors/visit.hpp"
#include "tests/support/catch.hpp"

namespace underweave {
namespace {

TEST_CASE("moss grows, keeps moving, and never takes the whole cave") {
  constexpr int caves = 6;
  std::ptrdiff_t newly_grown = 0;
  for (int seed = 1; seed <= caves; ++seed) {
    CAPTURE(seed);
    Visit visit(without_monsters(floor_named("the River's grotto", seed)));
    const int ground = visit.count("floor") + visit.count("moss") + visit.count("moss shoots");
    const std::vector<Point> earlier = visit.wait(300).cells_of("moss");
    const std::vector<Point> later = visit.wait(100).cells_of("moss");
    CHECK(std::ssize(later) * 100 > ground * 12);
    CHECK(std::ssize(later) * 100 < ground * 33);
    const auto moved = std::ranges::count_if(later, [&](Point p) { return !lists(earlier, p); });
    CHECK(moved > 0);
    newly_grown += moved;
    CHECK(visit.can_walk_to(visit.floor().exit));
  }
  CHECK(newly_grown > 20 * caves);
}

TEST_CASE("moss hides what is behind it, burns what is in it, and comes back") {
  Visit visit(without_monsters(floor_named("the River's grotto", 2)));
  const std::vector<Point> thicket = visit.cells_of("moss");
  const Point heart = *std::ranges::find_if(thicket, [&](Point p) {
    return std::ranges::all_of(visit.game.topology().around(p), [&](Point next) { return lists(thicket, next); });
  });
  CHECK(!line_of_sight(visit.game, heart - Point{1, 0}, heart + Point{1, 0}));
  const Actor& sleeper = visit.add("selvedge golem", heart);
  for (const char* kind : {"moss", "moss shoots"})
    for (const Point p : visit.cells_of(kind)) touch(visit.game, p, Element::fire);
  visit.wait();
  CHECK(sleeper.health < sleeper.max_health);
  REQUIRE(visit.count("moss") == 0);
  remove_monster(visit.game, visit.floor().monsters[0]);
  CHECK(visit.wait(200).count("moss") > 30);
}

TEST_CASE("sown moss lives on another builder's floor") {
  Visit visit(without_monsters(floor_named("the Cartographer's coast", 1)));
  const std::vector<Point> turf = visit.cells_of("turf");
  visit.stand_at(turf[turf.size() / 2]).use("River's spore pouch", visit.you().at);
  const int sown = visit.count("moss");
  REQUIRE(sown > 0);
  CHECK(visit.wait(40).count("moss") > sown);
}

TEST_CASE("the tide covers the flats and leaves them again") {
  Visit visit(without_monsters(floor_named("the River's deeps", 1)));
  const int flats = visit.count("tidal flat");
  REQUIRE(flats > 50);
  CHECK(visit.wait(37).count("tidal flat") == 0);
  CHECK(visit.can_walk_to(visit.floor().exit));
  CHECK(visit.wait(20).count("tidal flat") == flats);
}

TEST_CASE("a valve hisses before it blows, and scalds monsters too") {
  Visit visit(without_monsters(floor_named("the Mason's derelict", 1)));
  for (const Point p : visit.cells_of("steam valve")) set_terrain(visit.game, p, named<TerrainId>("floor"));
  const std::vector<Point> deck = visit.cells_of("floor");
  const Point valve = *std::ranges::find_if(deck, [&](Point p) {
    return std::ranges::all_of(visit.game.topology().around(p),
                               [&](Point next) { return visit.game.terrain(next).safe(); });
  });
  set_terrain(visit.game, valve, named<TerrainId>("steam valve"));
  visit.stand_at(valve + Point{1, 0});
  Actor& victim = visit.add("selvedge golem", valve);
  afflict(visit.game, victim, named<StatusId>("stunned"), 99);
  visit.await_omen();
  REQUIRE(visit.omens(OmenKind::blow) == std::vector{valve});
  CHECK(visit.view().omens.size() == 9);
  CHECK(visit.wait().you().health == visit.you().max_health);
  visit.wait();
  CHECK(visit.you().health < visit.you().max_health);
  CHECK(victim.health < victim.max_health);
}

TEST_CASE("lightning seeks whoever stands highest") {
  Visit visit(without_monsters(floor_named("the Cartographer's storm", 1)));
  visit.floor().heights.fill(0);
  const Point here = visit.you().at;
  const std::vector<Point> land = visit.safe_walks();
  const Point there = *std::ranges::find_if(land, [&](Point p) {
    return visit.game.topology().distance(here, p) == 3 && line_of_sight(visit.game, here, p) &&
           visit.game.loot_at(p) == nullptr;
  });
  afflict(visit.game, visit.add("selvedge golem", there), named<StatusId>("stunned"), 99);
  const Point summit = GENERATE(true, false) ? here : there;
  visit.floor().heights[summit] = 1;
  CHECK(visit.await_omen().omens(OmenKind::blow) == std::vector{summit});
}

TEST_CASE("the quill redraws land, and leaves the stairs, the items and a safe walk") {
  for (const char* name : {"the Cartographer's coast", "the Cartographer's highlands"})
    for (int seed = 1; seed <= 3; ++seed) {
      INFO(name << ", seed " << seed);
      Visit visit(floor_named(name, seed), seed);
      const Floor before = visit.floor();
      Rng rng(seed);
      for (int use = 0; use < 12; ++use) {
        if (const Point p = rng.pick(visit.safe_walks()); visit.game.actor_at(p) == nullptr) visit.stand_at(p);
        std::erase_if(visit.you().items, [](const Item& item) { return !item.worn; });
        visit.use("Cartographer's quill", rng.pick(visit.game.topology().around(visit.you().at)));
        if (!visit.game.terrain(visit.you().at).safe()) break;
        REQUIRE(visit.can_walk_to(visit.floor().exit));
        for (const Loot& loot : visit.floor().loot) REQUIRE(visit.game.terrain(loot.at).walkable());
      }
      CHECK(visit.floor().living.island != before.living.island);
      CHECK(visit.floor().terrain[before.exit] == before.terrain[before.exit]);
    }
}

TEST_CASE("a molehill sees over tall grass, but not through a door") {
  Visit visit(without_monsters(build_tutorial(shipped_content())));
  const Point door = visit.find("door");
  const Point grass = visit.stand_at(door - Point{2, 0}).you().at - Point{1, 0};
  set_terrain(visit.game, grass, named<TerrainId>("tall grass"));
  REQUIRE(!in_view(visit.game, grass - Point{2, 0}));
  visit.use("Cartographer's molehill");
  CHECK(in_view(visit.game, grass - Point{2, 0}));
  CHECK(!in_view(visit.game, door + Point{1, 0}));
}

TEST_CASE("chalk and the skeleton key get past what they say") {
  Visit visit(without_monsters(build_tutorial(shipped_content())));
  const Point lock = visit.find("locked door");
  visit.stand_at(lock + Point{1, 0}).use("Mason's chalk", lock + Point{0, 1});
  CHECK(visit.game.terrain(lock + Point{0, 1}).name == "door");
  CHECK(visit.use("skeleton key", lock).count("locked door") == 0);
}

TEST_CASE("a seal lifts once its guardian is gone, however it went") {
  Visit visit(build_floor(shipped_content(), 1, 5));
  CHECK(visit.wait().count("sealed stairs") == 1);
  for (Actor& monster : visit.floor().monsters) remove_monster(visit.game, monster);
  CHECK(visit.wait().count("stairs down") == 1);
}

TEST_CASE("the Keeper works each builder's rule in turn, and the Shuttle ends the game") {
  const int seed = GENERATE(1, 2, 3, 4);
  Visit visit(floor_named("the Loom", seed), seed);
  const auto keeper = [&]() -> Actor& {
    return *std::ranges::find(visit.floor().monsters, named<MonsterId>("the Keeper"), &Actor::kind);
  };
  const auto next_phase = [&] {
    for (Actor& monster : visit.floor().monsters)
      if (&monster != &keeper()) remove_monster(visit.game, monster);
    keeper().health = keeper().max_health * (5 - visit.floor().living.phase) / 5;
    visit.wait();
    REQUIRE(visit.can_walk_to(keeper().at));
    REQUIRE(std::ranges::count(visit.view().actors, keeper().id, &SeenActor::id) == 1);
  };
  REQUIRE(!visit.can_walk_to(keeper().at));
  visit.give("iron key");
  visit.walk_into("locked door").walk_into("great lever").stand_at({14, 8});
  REQUIRE(visit.can_walk_to(keeper().at));

  next_phase();
  CHECK(visit.count("moss") > 40);
  next_phase();
  CHECK(visit.count("moss") == 0);
  CHECK(visit.count("woven wall") > 20);
  CHECK(visit.view().thread[visit.you().at] > 1);
  CHECK(visit.wait(20).can_walk_to(keeper().home));
  next_phase();
  CHECK(visit.count("woven wall") == 0);
  CHECK(std::ranges::max(visit.floor().heights) == 3);
  next_phase();
  CHECK(visit.floor().heights.empty());

  const std::vector<Point> forfeit = visit.await_omen().omens(OmenKind::blow);
  const std::string smallest = visit.game.terrain(forfeit.at(0)).name;
  const auto squares_of = [&](const std::string& plot) {
    return std::ranges::count_if(visit.cells_of(plot), [](Point p) { return p.x % 3 == 1 && p.y % 3 == 1; });
  };
  CHECK(squares_of(smallest) == 9);
  CHECK(std::ssize(forfeit) == visit.count(smallest));

  slay(visit.game, keeper(), "a test");
  for (Actor& monster : visit.floor().monsters) remove_monster(visit.game, monster);
  CHECK(visit.wait().count(smallest) == 0);
  visit.walk_into(visit.floor().loot.back().at);
  CHECK(visit.game.world.outcome == Outcome::won);
}

TEST_CASE("a world with impossible living state has a fault") {
  const std::vector<std::pair<const char*, std::function<void(Floor&)>>> cases{
      {"the Wanderer's maze", [](Floor& floor) { floor.living.maze_columns = 14; }},
      {"the Wanderer's maze", [](Floor& floor) { floor.living.maze_columns = -1; }},
      {"the Wanderer's maze", [](Floor& floor) { floor.living.maze_rows = 0; }},
      {"the Wanderer's maze", [](Floor& floor) { floor.living.maze_width = 2'000'000'000; }},
      {"the Wanderer's maze", [](Floor& floor) { floor.living.maze_corner = {1, 0}; }},
      {"the Wanderer's maze", [](Floor& floor) { floor.living.portents = {{9, {1, 1}, OmenKind::opening}}; }},
      {"the Wanderer's maze", [](Floor& floor) { floor.living.portents = {{0, {99, 1}, OmenKind::opening}}; }},
      {"the Wanderer's maze", [](Floor& floor) { floor.living.portents = {{0, {1, 1}, OmenKind::blow}}; }},
      {"the Wanderer's maze", [](Floor& floor) { floor.def = named<FloorId>("the Loom"); }},
      {"the Wanderer's maze", [](Floor& floor) { floor.living.island.reset(floor.topology.size); }},
      {"the Wanderer's ring", [](Floor& floor) { --floor.living.maze_rows; }},
      {"the Cartographer's coast", [](Floor& floor) { floor.flow = {}; }},
      {"the Loom", [](Floor& floor) { floor.living.phase = 7; }},
      {"the Loom", [](Floor& floor) { floor.living.maze_columns = 0; }},
  };
  for (std::size_t i = 0; i < cases.size(); ++i) {
    INFO("case " << i);
    Visit visit(floor_named(cases[i].first, 1));
    cases[i].second(visit.floor());
    CHECK(world_fault(shipped_content(), visit.game.world).has_value());
  }
}

}  // namespace
}  // namespace underweave
