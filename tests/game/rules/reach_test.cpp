#include "game/protocol/reach.hpp"

#include "game/rules/perception.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scene.hpp"

using namespace underweave;

TEST_CASE("what is seen can nearly always be hit, and nothing flies through a wall") {
  const auto grid = GENERATE(mapgen::Grid::square, mapgen::Grid::hex);
  const bool wrap = GENERATE(false, true);
  int seen = 0;
  int missed = 0;
  for (int seed = 0; seed < 20; ++seed) {
    Rng rng(seed);
    std::string picture;
    mapgen::for_each_point(Size{18, 18}, [&](Point p) {
      picture += p == Point{9, 9} ? '@' : rng.chance(18) ? '#' : '.';
      if (p.x == 17) picture += '\n';
    });
    Scene scene(picture, {.grid = grid, .wrap = wrap});
    const Point from = scene.you().at;
    for (const Point to : scene.game.topology().disc(from, 7)) {
      const std::vector<Point> cells = flight(scene.game.ground(), from, to, 8);
      for (std::size_t i = 0; i + 1 < cells.size(); ++i) REQUIRE(scene.game.terrain(cells[i]).walkable());
      if (to == from || !scene.game.terrain(to).walkable() || !in_view(scene.game, to)) continue;
      ++seen;
      missed += !std::ranges::contains(cells, to) ? 1 : 0;
    }
  }
  CHECK(seen > 1000);
  CHECK(missed * 100 <= seen);
}

TEST_CASE("a blast goes round a corner, but not through a wall") {
  Scene scene(R"(@ # .
                 . # #
                 . . .)");
  const std::vector<Point> cells = blast(scene.game.ground(), scene.you().at, 2);
  const auto covers = [&](Point p) { return std::ranges::contains(cells, scene.cell(p)); };
  CHECK(covers({1, 2}));
  CHECK(covers({1, 0}));
  CHECK_FALSE(covers({2, 0}));
}
