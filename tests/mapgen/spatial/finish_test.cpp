#include "mapgen/spatial/finish.hpp"

#include "mapgen/core/error.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/paths.hpp"
#include "tests/mapgen/spatial/drawn.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

TEST_CASE("a small pocket is filled and a larger one gets the shortest tunnel") {
  Draft draft = drawn({"###########",  //
                       "#...###..##",  //
                       "#....#...##",  //
                       "###########",  //
                       "#.#########",  //
                       "###########"});
  join_components(draft, 3, Tunnels::straight);
  CHECK(draft.map.text() ==
        "###########\n"
        "#...###..##\n"
        "#........##\n"
        "###########\n"
        "###########\n"
        "###########\n");
}

TEST_CASE("a tunnel goes around fixed water and bridges loose water") {
  Draft draft = drawn({"#######",  //
                       "#..~..#",  //
                       "###~###",  //
                       "#######",  //
                       "#######"});
  draft.put({3, 3}, tile::water);
  join_components(draft);
  CHECK(draft.map.text() ==
        "#######\n"
        "#..~..#\n"
        "##.~.##\n"
        "##.=.##\n"
        "#######\n");
}

TEST_CASE("what fixed cells cut off is filled, unless it holds a fixed cell or a marker") {
  Draft loose = drawn({"###~####", "#..~...#", "###~####"});
  join_components(loose);
  CHECK(loose.map.text() == "###~####\n###~...#\n###~####\n");

  Draft marked = drawn({"###~####", "#..~...#", "###~####"});
  marked.map.markers.push_back({"chest", {1, 1}});
  join_components(marked, 10);
  CHECK(marked.map.text() == "###~####\n#..~####\n###~####\n");

  Draft torn = drawn({"###~####", "#F.~..F#", "###~####"});
  CHECK(mentions(error_of([&] { join_components(torn); }), "from 1,1 to 6,1"));
}

TEST_CASE("nothing is left buried in a nook that is filled") {
  Draft draft = drawn({"#####~#########",  //
                       "#...#~.......O#",  //
                       "#.O.#~........#",  //
                       "#...#~........#",  //
                       "#####~#########"});
  draft.map.rooms = {{{1, 1, 3, 3}, "lost"}, {{6, 1, 8, 3}, "kept"}};
  join_components(draft);
  CHECK(draft.map.text() ==
        "#####~#########\n"
        "#####~.......O#\n"
        "#####~........#\n"
        "#####~........#\n"
        "#####~#########\n");
  CHECK(draft.map.rooms == std::vector<Room>{{{6, 1, 8, 3}, "kept"}});
}

TEST_CASE("fixed cells that leave no floor for stairs are the user's to mend") {
  Draft sealed = drawn({"###~####", "#FF~...#", "###~####"});
  CHECK(mentions(error_of([&] { join_components(sealed); }), "no way can be dug to 1,1"));
  CHECK(
      mentions(error_of([] { finish_dungeon(drawn({"F####", "#####"})); }), "no floor reaches the fixed cell at 0,0"));
  CHECK_THROWS_AS(finish_dungeon(drawn({"~F~"})), BadInput);
  CHECK_THROWS_AS(finish_dungeon(drawn({"~#~"})), BadInput);
}

TEST_CASE("a cliff parts walkable cells, and a tunnel goes around it") {
  Draft draft = drawn({"######", "#<..>#", "######", "######"});
  draft.map.cliffs.reset(draft.size());
  draft.map.cliffs[{2, 1}] = direction_bit(Direction::east);
  place_stairs(draft);
  CHECK(mentions(dungeon_fault(draft.map).value_or(""), "2 pieces"));
  join_components(draft);
  CHECK(draft.map.text() == "######\n#<..>#\n##..##\n######\n");
  CHECK_FALSE(dungeon_fault(draft.map));
}

TEST_CASE("the exit is as far from the entrance as any cell, on every kind of map") {
  for (const Grid grid : {Grid::square, Grid::hex})
    for (const bool wrap : {false, true})
      for (const Size size : {Size{9, 6}, Size{40, 30}, Size{300, 280}}) {
        CAPTURE(grid, wrap, size.width);
        Draft draft({size, grid, wrap}, size.width);
        for (Tile& cell : draft.map.tiles) cell = draft.rng.chance(85) ? tile::floor : tile::wall;
        join_components(draft);
        const Map map = finish_dungeon(std::move(draft));
        const Point entrance = map.marker("entrance").value();
        Pathfinder finder;
        const Layer<int>& steps = finder.distances_from(walkways(map), {&entrance, 1});
        int farthest = 0;
        walkable_cells(map).for_each_set([&](Point p) { farthest = std::max(farthest, steps[p]); });
        CHECK(steps[map.marker("exit").value()] == farthest);
        CHECK(map.tiles[entrance] == tile::entrance);
        CHECK(map.tiles[*map.marker("exit")] == tile::exit);
      }
}

TEST_CASE("stairs that are given stay, and the others avoid doors, fixed cells and markers") {
  Draft draft = drawn({">....F+,"});
  draft.map.markers.push_back({"key", {4, 0}});
  const Map finished = finish_dungeon(std::move(draft));
  CHECK(finished.text() == ">..<..+,\n");
  CHECK(finish_dungeon(drawn({"<,,,"})).text() == "<,,>\n");
}

TEST_CASE("a broken dungeon is named for what it lacks, and never returned") {
  Draft apart = drawn({"<.#.>"});
  place_stairs(apart);
  CHECK(mentions(dungeon_fault(apart.map).value_or(""), "no way from the entrance to 3,0"));
  CHECK(dungeon_fault(drawn({"..."}).map) == "there is no entrance");
  apart.map.markers = {{"entrance", {0, 0}}, {"exit", {9, 9}}};
  CHECK(mentions(dungeon_fault(apart.map).value_or(""), "not on a walkable tile"));
  for (const char* row : {"<..#.", "###", "#.#", "<.#.>"}) CHECK_THROWS_AS(finish_dungeon(drawn({row})), Failure);
}
