#include "game/floors/seams.hpp"
#include "tests/game/floors/visit.hpp"
#include "tests/support/catch.hpp"

namespace underweave {
namespace {

constexpr std::array maze_floors{"the Wanderer's maze", "the Wanderer's honeycomb", "the Wanderer's ring"};

/// How many independent loops the open tiles form, or -1 if they are not one piece. On hexes, three tiles that all
/// touch are a bend and not a loop.
int loops_in_tiles(const Floor& floor) {
  const auto is_open = [&](Point p) { return shipped_content()[floor.terrain[p]].walkable(); };
  int tiles = 0;
  int touches = 0;
  int corners = 0;
  mapgen::for_each_point(floor.topology.size, [&](Point p) {
    if (!is_open(p)) return;
    ++tiles;
    for (const Point a : floor.topology.neighbours(p)) {
      touches += is_open(a) ? 1 : 0;
      for (const Point b : floor.topology.neighbours(a))
        corners += is_open(a) && is_open(b) && std::ranges::contains(floor.topology.neighbours(b), p) ? 1 : 0;
    }
  });
  const auto reached = walk_from(floor, floor.exit, [](const TerrainDef& terrain) { return terrain.walkable(); });
  return std::ssize(reached) == tiles ? touches / 2 - corners / 6 - tiles + 1 : -1;
}

TEST_CASE("a maze reweaves as the player roams, and stays one piece with no new loop") {
  for (const char* name : maze_floors)
    for (int seed = 1; seed <= 3; ++seed) {
      INFO(name << ", seed " << seed);
      Visit visit(floor_named(name, seed), seed);
      const int loops = loops_in_tiles(visit.floor());
      REQUIRE((visit.game.topology().wrap ? loops > 0 : loops == 0));
      Rng rng(seed);
      int changes = 0;
      for (int turn = 0; turn < 120; ++turn) {
        if (const Point p = rng.pick(visit.safe_walks()); turn % 20 == 0 && visit.game.actor_at(p) == nullptr)
          visit.stand_at(p);
        const Layer<TerrainId> before = visit.floor().terrain;
        const std::vector<Point> closing = visit.omens(OmenKind::closing);
        visit.wait();
        bool changed = false;
        mapgen::for_each_point(before.size(), [&](Point p) {
          if (visit.game.terrain(p).walkable() || before[p] == visit.floor().terrain[p]) return;
          REQUIRE(lists(closing, p));
          changed = true;
        });
        if (!changed) continue;
        ++changes;
        REQUIRE(loops_in_tiles(visit.floor()) == loops);
        REQUIRE(visit.can_walk_to(visit.floor().exit));
      }
      CHECK(changes >= 8);
    }
}

TEST_CASE("a reweaving is called off if it would close on anything, or leave no safe way out") {
  Visit visit(without_monsters(floor_named(maze_floors[0], 2)));
  visit.await_omen();
  const Point opening = visit.omens(OmenKind::opening).at(0);
  const Point closing = visit.omens(OmenKind::closing).at(0);
  bool happens = false;
  SECTION("nothing in the way") { happens = true; }
  SECTION("the player") { visit.stand_at(closing); }
  SECTION("a monster") { REQUIRE(visit.add("needle turret", closing).at == closing); }
  SECTION("an item") { visit.floor().loot.push_back({{named<ItemId>("dart")}, closing}); }
  SECTION("lava round the stairs") {
    for (const Point p : visit.game.topology().neighbours(visit.floor().exit))
      if (visit.game.terrain(p).walkable()) visit.floor().terrain[p] = named<TerrainId>("lava");
  }
  visit.wait();
  CHECK(visit.game.terrain(opening).walkable() == happens);
  CHECK(visit.game.terrain(closing).walkable() != happens);
}

TEST_CASE("the player's map follows the maze, and the thread leads to the stairs") {
  for (const char* name : maze_floors) {
    Visit visit(without_monsters(floor_named(name, 5)));
    visit.game.world.known_terrain = visit.floor().terrain;
    visit.wait(40);
    const PlayerView view = visit.view();
    mapgen::for_each_point(view.topology.size, [&](Point p) {
      REQUIRE(shipped_content()[view.terrain[p]].walkable() == visit.game.terrain(p).walkable());
    });
    Point at = visit.you().at;
    for (int steps = 0; steps < 255 && view.thread[at] > 1; ++steps)
      for (const Point next : view.topology.neighbours(at))
        if (view.thread[next] != 0 && view.thread[next] < view.thread[at]) at = next;
    CHECK(at == visit.floor().exit);
  }
}

TEST_CASE("the thread shows nothing of passages that have not been seen") {
  Visit visit(floor_named(maze_floors[0], 1));
  const PlayerView view = visit.view();
  CHECK(view.thread[visit.you().at] > 1);
  CHECK(view.thread[visit.floor().exit] == 0);
}

TEST_CASE("the Wanderer's needle opens or shuts what it points at, and keeps the maze perfect") {
  for (const char* name : {maze_floors[0], maze_floors[1]})
    for (const bool shutting : {false, true}) {
      INFO(name << (shutting ? ", shutting" : ", opening"));
      Visit visit(without_monsters(floor_named(name, 3)));
      visit.floor().loot.clear();
      const Point cell{4, 3};
      visit.stand_at(layout_of(visit.floor()).tile_of(cell));
      std::optional<Point> target;
      for (const Direction side : visit.game.topology().sides())
        if (const Point p = *visit.game.topology().step(visit.you().at, side);
            visit.game.terrain(p).walkable() == shutting)
          target = p;
      visit.use("Wanderer's needle", target.value());
      CHECK(visit.game.terrain(*target).walkable() != shutting);
      CHECK(loops_in_tiles(visit.floor()) == 0);
    }
}

TEST_CASE("outside a maze the needle's wall does not last") {
  Visit visit(without_monsters(build_tutorial(shipped_content())));
  const Point gap = visit.you().at + Point{1, 0};
  CHECK(!visit.use("Wanderer's needle", gap).game.terrain(gap).walkable());
  CHECK(visit.wait(21).game.terrain(gap).walkable());
  CHECK(visit.view().thread.empty());
  CHECK(visit.use("Wanderer's spool").view().thread[gap] > 1);
}

TEST_CASE("a maze is short for one who follows the thread") {
  for (const char* name : maze_floors)
    for (int seed = 1; seed <= 10; ++seed) {
      INFO(name << ", seed " << seed);
      Visit visit(without_monsters(floor_named(name, seed)), seed);
      while (visit.you().at != visit.floor().exit && visit.game.world.turn < 200) {
        const PlayerView view = visit.view();
        const auto sides = view.topology.neighbours(view.you.at);
        const Point next =
            *std::ranges::min_element(sides, {}, [&](Point p) { return view.thread[p] == 0 ? 256 : view.thread[p]; });
        visit.send(Command::move(*view.topology.direction(view.you.at, next)));
      }
      REQUIRE(visit.game.world.turn < 200);
    }
}

}  // namespace
}  // namespace underweave
