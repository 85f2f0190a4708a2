#include "mapgen/generators/caves.hpp"

#include "mapgen/core/error.hpp"
#include "mapgen/generators/automaton.hpp"
#include "tests/mapgen/rooms/oracles.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

BitGrid counted_pass(const Topology& shape, const BitGrid& alive, AutomatonRule rule, const BitGrid& held) {
  BitGrid next(shape.size);
  for_each_point(shape.size, [&](Point p) {
    const Neighbours around = shape.around(p);
    int count = rule.outside_alive ? static_cast<int>(shape.moves().size()) - around.size() : 0;
    for (const Point neighbour : around) count += alive[neighbour] ? 1 : 0;
    if (!held.empty() && held[p] ? alive[p] : count >= (alive[p] ? rule.survival : rule.birth)) next.set(p);
  });
  return next;
}

}  // namespace

TEST_CASE("automaton passes agree with counting each cell's neighbours") {
  Rng rng(1);
  for (const Size size :
       {Size{3, 4}, Size{61, 4}, Size{62, 4}, Size{63, 4}, Size{64, 4}, Size{65, 6}, Size{130, 4}, Size{5, 132}})
    for (const Grid grid : {Grid::square, Grid::hex})
      for (int round = 0; round < 12; ++round) {
        const Topology shape{size, grid, round % 3 == 0};
        const AutomatonRule rule{rng.between(0, 9), rng.between(0, 9), round % 3 == 1};
        CAPTURE(size.width, grid, round, rule.birth, rule.survival);
        const BitGrid alive = random_cells(size, rng.between(20, 90), rng);
        CHECK(automaton_pass(shape, alive, rule) == counted_pass(shape, alive, rule, {}));
        const BitGrid held = random_cells(size, 20, rng);
        BitGrid expected = alive;
        for (int pass = 0; pass < round % 4; ++pass) expected = counted_pass(shape, expected, rule, held);
        CHECK(automaton_passes(shape, alive, rule, round % 4, held) == expected);
      }
}

TEST_CASE("random cells come in the share that was asked for") {
  Rng rng(2);
  CHECK(random_cells({1000, 100}, 0, rng).count() == 0);
  CHECK(random_cells({1000, 100}, 100, rng).count() == 100'000);
  for (const int percent : {1, 25, 47, 99})
    CHECK(std::abs(random_cells({1000, 100}, percent, rng).count() - 1000 * percent) < 700);
}

TEST_CASE("narrow rows that share a random word are independent") {
  Rng rng(4);
  for (const int width : {1, 7, 20, 32}) {
    const int height = 20'000 / width;
    const BitGrid cells = random_cells({width, height + 1}, 50, rng);
    int alike = 0;
    for_each_point(Size{width, height}, [&](Point p) { alike += cells[p] == cells[p + Point{0, 1}] ? 1 : 0; });
    CHECK(std::abs(alike - width * height / 2) < 300);
  }
}

TEST_CASE("caves are sound, sealed and never tiny, whatever the options") {
  Rng rng(3);
  for (int seed = 1; seed <= 500; ++seed) {
    CavesOptions options;
    if (seed > 30) {
      options.size.width = rng.between(5, seed % 2 == 0 ? 9 : 70);
      options.size.height = rng.between(5, seed % 2 == 0 ? 9 : 30);
      options.grid = rng.chance(30) ? Grid::hex : Grid::square;
      options.wrap = options.size.height % 2 == 0 && rng.chance(40);
      oracles::scramble_numbers(options, rng);
    }
    INFO(oracles::command("caves", seed, options));
    const Map map = caves(seed, options);
    REQUIRE(map.size() == options.size);
    REQUIRE(oracles::sound(map));
    REQUIRE((options.wrap || oracles::sealed(map)));
    REQUIRE(oracles::count_tiles(map, tile::floor) + 2 >= (options.size.width - 2) * (options.size.height - 2) / 5);
  }
}

TEST_CASE("more fill gives more rock") {
  const auto rock = [](int fill) { return oracles::count_tiles(caves(1, {.fill = fill}), tile::wall); };
  CHECK(rock(35) + 300 < rock(45));
  CHECK(rock(45) + 300 < rock(53));
}

TEST_CASE("impossible caves are refused with the reason") {
  CHECK(mentions(error_of([] { caves(1, {.size = {4, 50}}); }), "5x5"));
  CHECK(mentions(error_of([] { caves(1, {.fill = 100}); }), "fill"));
  CHECK(mentions(error_of([] { caves(1, {.size = {20, 21}, .grid = Grid::hex, .wrap = true}); }), "even height"));
  CHECK_THROWS_AS(caves(1, {.passes = -1}), BadInput);
}
