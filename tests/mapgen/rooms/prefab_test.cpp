#include "mapgen/generators/prefab.hpp"

#include <set>

#include "mapgen/generators/rooms.hpp"
#include "tests/mapgen/rooms/oracles.hpp"
#include "tests/support/catch.hpp"

namespace mapgen {
namespace {

/// Lopsided, of even width, and with a door set back in a notch.
Prefab shrine_prefab() {
  return {"shrine",
          {"####D###",  //
           "#$.....#",  //
           "D...####",  //
           "#.%.D",     //
           "#...#",     //
           "##D##"},
          {{'$', "prize", true}, {'%', "statue", false}, {'D', "gate", true}},
          'D'};
}

TEST_CASE("a prefab's text maps to the room through its orientation") {
  const auto corner = [](int orientation) {
    const Rect bounds = orientation % 2 == 0 ? Rect{11, 21, 6, 4} : Rect{11, 21, 4, 6};
    return prefab_point({bounds, "shrine", orientation}, {1, 0}) - Point{10, 20};
  };
  CHECK(corner(0) == Point{1, 0});
  CHECK(corner(1) == Point{5, 1});
  CHECK(corner(2) == Point{6, 5});
  CHECK(corner(3) == Point{0, 6});
  CHECK(corner(4) == Point{6, 0});
}

TEST_CASE("prefabs land whole, where the map says, with the doorways asked for") {
  std::set<int> orientations;
  for (int seed = 0; seed < 150; ++seed) {
    Prefab shrine = shrine_prefab();
    shrine.copies = 2;
    shrine.doorways = 1 + seed % 4;
    const RoomsOptions options{.size = {60, 34},
                               .placement = static_cast<RoomPlacement>(seed % 2),
                               .prefabs = {shrine},
                               .corridors = static_cast<Corridors>(seed % 3),
                               .passage_width = seed % 5 == 0 ? 2 + seed % 2 : 1,
                               .locks = seed % 2};
    INFO("seed " << seed);
    const Map map = rooms(seed, options);
    REQUIRE(oracles::sound(map));
    REQUIRE(oracles::sealed(map));
    REQUIRE(oracles::count_rooms(map, "shrine") == 2);
    for (const Room& room : map.rooms) {
      if (room.kind != "shrine") continue;
      orientations.insert(room.orientation);
      int doorways = 0;
      int changed = 0;
      for_each_point(shrine.size(), [&](Point p) {
        const Point at = prefab_point(room, p);
        if (map.tiles[at] == 'D' && oracles::open_sides(map, at) == 2)
          ++doorways;
        else if (shrine.at(p) != ' ' && map.tiles[at] != (shrine.at(p) == 'D' ? '#' : shrine.at(p)))
          ++changed;
      });
      REQUIRE(changed == 0);
      REQUIRE(doorways == shrine.doorways);
    }
  }
  CHECK(orientations.size() == 8);
}

TEST_CASE("copies that find no space are left out, and a prefab that never fits is refused") {
  Prefab shrine = shrine_prefab();
  shrine.copies = 1000;
  for (const Corridors corridors : {Corridors::maze, Corridors::l_shaped}) {
    const Map map = rooms(1, {.size = {40, 24}, .prefabs = {shrine}, .corridors = corridors});
    CHECK(oracles::sound(map));
    CHECK(oracles::count_rooms(map, "shrine") > 1);
  }
  CHECK(mentions(error_of([&] { rooms(1, {.size = {40, 9}, .prefabs = {shrine}}); }), "13x11"));
}

TEST_CASE("a prefab's tile may not contradict one that the generator draws") {
  Prefab shrine = shrine_prefab();
  shrine.tiles.push_back({'k', "kiln", false});
  CHECK(oracles::sound(rooms(1, {.prefabs = {shrine}})));
  CHECK(mentions(error_of([&] { rooms(1, {.prefabs = {shrine}, .locks = 1}); }), "already means kiln"));
}

TEST_CASE("a broken prefab is explained") {
  const auto fault = [](std::vector<std::string> rows) { return prefab_fault({"p", std::move(rows)}).value_or(""); };
  CHECK(fault({"#+#", "#.#", "###"}).empty());
  CHECK(mentions(fault({"###", "#.#", "###"}), "no way in"));
  CHECK(mentions(fault({"#+#", "#..", "###"}), "row 2, column 3: the outline is open"));
  CHECK(mentions(fault({"#+#", "#.#", "#?#"}), "'?' has no meaning"));
  CHECK(mentions(fault({"#+###", "#.#.#", "#####"}), "2 pieces"));
  CHECK(mentions(fault({"+##", "#.#", "###"}), "floor behind it"));
  CHECK(mentions(fault({}), "0x0"));
}

TEST_CASE("bare drawings read the same however they were saved") {
  const auto clean = parse_prefabs({"a.txt", "#+#\n#.#\n###\n\n ##+#\n##..#\n#####\n"});
  REQUIRE(clean.size() == 2);
  CHECK(clean[1].rows[0] == " ##+#");
  CHECK(parse_prefabs({"a.txt", "\xEF\xBB\xBF\r\n  #+# \r\n  #.#\r\n  ###\t\r\n \r\n\r\n ##+#\r\n##..#\r\n#####"}) ==
        clean);
  CHECK(parse_prefabs({"a.txt", "#+#\r#.#\r###\r\r ##+#\r##..#\r#####\r"}) == clean);
  CHECK(mentions(error_of([] { parse_prefabs({"a.txt", "#+#\n#.#\n###\n\n###\n#.#\n###"}); }), "a.txt:5: "));
  CHECK(mentions(error_of([] { parse_prefabs({"a.txt", "\n"}); }), "no room"));
}

TEST_CASE("the documented prefab file works") {
  RoomsOptions options;
  set_option(describe(options), "prefabs", "docs/generators/prefabs.toml");
  const Map map = rooms(1, options);
  CHECK(oracles::count_rooms(map, "shrine") == 2);
  CHECK(map.legend.find('&')->colour == rgb(0x6fa8a0));
  CHECK(mentions(error_of([] { parse_prefabs({"a.toml", "[[prefab]]\nname = 'a'\nrows = '#'"}); }), "a.toml:3: "));
}

}  // namespace
}  // namespace mapgen
