// What one step of a recipe makes must still be true after the next.

#include <fmt/format.h>

#include <algorithm>

#include "tests/mapgen/pipeline/recipes.hpp"

using namespace mapgen;

namespace {

const TileKind& kind_at(const Map& map, Point p) { return *map.legend.find(map.tiles[p]); }

auto count_called(const Map& map, const std::string& name) {
  return std::ranges::count_if(map.tiles, [&](Tile tile) { return map.legend.find(tile)->name == name; });
}

std::string shape_for(const std::string& generator) {
  return fmt::format("size = '64x48'\ngrid = '{}'\n", generator == "island" || generator == "wfc" ? "hex" : "square");
}

}  // namespace

TEST_CASE("a generator in an area changes the meaning of no tile outside it, and keeps its own") {
  const std::string first = GENERATE("rooms", "terrain", "town", "mine", "ship", "realm");
  const std::string second = GENERATE("rooms", "terrain", "town", "mine", "ship", "realm");
  CAPTURE(first, second);
  constexpr Rect area{0, 0, 60, 34};
  const std::string top = "size = '90x40'\ndungeon = false\nstep = [";
  const std::string inset = fmt::format("{{use = '{}', area = [0, 0, 60, 34]}}]", second);
  const Map before = recipe_of(top + "{use = '" + first + "'}]").make(2);
  const Map both = recipe_of(top + "{use = '" + first + "'}, " + inset).make(2);
  for_each_point(both.size(), [&](Point p) {
    if (!area.contains(p)) REQUIRE(kind_at(both, p) == kind_at(before, p));
  });
  // A step's second use draws other numbers; stairs are fixed; and two generators dig in what is there.
  if (first == second || before.marker("entrance") || before.marker("exit") || second == "rooms" || second == "mine")
    return;
  const Map alone = recipe_of(top + inset).make(2);
  for_each_point(area, [&](Point p) {
    REQUIRE(both.walkable(p) == alone.walkable(p));
    if (!is_standard(alone.tiles[p])) REQUIRE(kind_at(both, p).name == kind_at(alone, p).name);
  });
}

TEST_CASE("a recipe's own tile keeps its character and its meaning under every generator") {
  const std::string name = GENERATE("rooms", "terrain", "town", "mine", "ship", "realm", "island", "wfc");
  const Map plain = recipe_of(shape_for(name) + "dungeon = false\nstep = [{use = '" + name + "'}]").make(1);
  const Tile taken = *std::ranges::find_if_not(plain.tiles, is_standard);
  const std::string own =
      fmt::format("dungeon = false\ntile = [{{char = '{}', name = 'tower', walkable = false}}]\n", taken);
  for (const std::string& shape : {shape_for(name), std::string()}) {
    CAPTURE(name, taken, shape);
    const std::string steps = "step = [{use = '" + name + "'}";
    const Map without = recipe_of(fmt::format("{}dungeon = false\n{}]", shape, steps)).make(1);
    const Map map = recipe_of(fmt::format("{}{}{}, {{use = 'mark', tile = 'tower'}}]", shape, own, steps)).make(1);
    const Point tower = map.marker("boss").value();
    CHECK(map.tiles[tower] == taken);
    CHECK_FALSE(map.walkable(tower));
    for_each_point(map.size(), [&](Point p) {
      if (p != tower) REQUIRE(kind_at(map, p).name == kind_at(without, p).name);
      if (p != tower) REQUIRE(map.walkable(p) == without.walkable(p));
    });
  }
}

TEST_CASE("a tile of the same name is restyled, and a key's character is never shared") {
  for (const std::string shape : {"size = '60x34'\n", ""}) {
    const Map map =
        recipe_of(shape + "tile = [{char = 'T', name = 'Forest', colour = '#010203'}]\nstep = [{use = 'realm'}]")
            .make(1);
    CHECK(map.legend.find('T')->colour == rgb(0x010203));
    CHECK(std::ranges::contains(map.tiles, 'T'));
    CHECK(mentions(recipe_error(shape + "tile = [{char = 'k', name = 'kobold'}]\nstep = [{use = 'rooms', locks = 1}]"),
                   "already means kobold"));
  }
}

TEST_CASE("each mark has a room of its own, and its tile") {
  const std::string where = GENERATE("largest-room", "farthest-room");
  const Recipe recipe = recipe_of(
      fmt::format("size = '61x41'\ntile = [{{char = 'B', name = 'throne'}}]\nstep = ["
                  "{{use = 'rooms', prefabs = 'docs/generators/prefabs.toml', max-room = 5}}, "
                  "{{use = 'mark', where = '{0}', tile = 'throne'}}, {{use = 'mark', where = '{0}', name = 'hoard'}}]",
                  where));
  for (int seed = 1; seed <= 30; ++seed) {
    CAPTURE(where, seed);
    const Map map = recipe.make(seed);
    REQUIRE(map.tiles[map.marker("boss").value()] == 'B');
    for (const std::string name : {"boss", "hoard"}) {
      REQUIRE(std::ranges::count(map.rooms, name, &Room::kind) == 1);
      REQUIRE(std::ranges::find(map.rooms, name, &Room::kind)->bounds.contains(map.marker(name).value()));
    }
  }
}

TEST_CASE("a mark's tile stays off a fixed room, and a bare mark need not") {
  const std::string top = "size = '21x21'\nstep = [{use = 'stamp', rows = \".....\\n.....\\n.....\"}, {use = 'fill'}, ";
  CHECK(recipe_of(top + "{use = 'mark'}]").make(1).marker("boss") == Point{10, 10});
  const Map map = recipe_of(top + "{use = 'mark', tile = '+'}]").make(1);
  CHECK(map.tiles[map.marker("boss").value()] == '+');
  CHECK(map.tiles[{10, 10}] == '.');
}

TEST_CASE("a solid thing can still be walked up to after a flood, or the map is refused") {
  const std::string top =
      "size = '61x41'\ntile = [{char = 'C', name = 'chest', walkable = false}]\n"
      "step = [{use = 'rooms'}, {use = 'scatter', name = 'chest', tile = 'C', count = 10}, ";
  const Recipe recipe = recipe_of(top + GENERATE("{use = 'patches'}]", "{use = 'river', width = 5}]"));
  for (int seed = 1; seed <= 20; ++seed) {
    CAPTURE(seed);
    const Map map = recipe.make(seed);
    REQUIRE(count_called(map, "chest") == 10);
    for (const Marker& marker : map.markers)
      REQUIRE(std::ranges::any_of(map.topology.neighbours(marker.at), [&](Point p) { return map.walkable(p); }));
  }
  CHECK(mentions(recipe_error(top + "{use = 'fill', tile = '~', near = 'C', fixed = true}]"),
                 "no way can be dug to the chest"));
}

TEST_CASE("stairs that a later step places replace the earlier ones") {
  const std::string rooms =
      GENERATE("step = [{use = 'rooms'}, ", "size = '61x41'\nstep = [{use = 'rooms', locks = 2}, ",
               "size = '61x41'\nstep = [{use = 'rooms'}, ");
  for (int seed = 1; seed <= 5; ++seed) {
    CAPTURE(rooms, seed);
    const Map stamped = recipe_of(rooms + "{use = 'stamp', rows = '<..>', at = [3, 2]}]").make(seed);
    CHECK(stamped.marker("entrance") == Point{3, 2});
    CHECK(stamped.marker("exit") == Point{6, 2});
    const Map marked = recipe_of(rooms +
                                 "{use = 'mark', name = 'entrance'}, "
                                 "{use = 'mark', name = 'exit', where = 'farthest-room'}]")
                           .make(seed);
    CHECK(std::ranges::find(marked.rooms, "exit", &Room::kind)->bounds.contains(marked.marker("exit").value()));
    const Map again = recipe_of(rooms + "{use = 'stairs'}, {use = 'stairs', area = [20, 10, 20, 20]}]").make(seed);
    for (const Map& map : {stamped, marked, again})
      for (const auto& [name, stairs] : both_stairs) {
        CHECK(std::ranges::count(map.tiles, stairs) == 1);
        CHECK(std::ranges::count(map.markers, name, &Marker::name) == 1);
        CHECK(map.tiles[map.marker(name).value()] == stairs);
      }
  }
}

TEST_CASE("a step in an area sees the rooms and markers there") {
  const std::string top = "size = '61x41'\nstep = [{use = 'rooms'}, {use = 'scatter', count = 6}";
  const Map before = recipe_of(top + "]").make(3);
  const Map map = recipe_of(top +
                            ", {use = 'mark', where = 'largest-room', area = [30, 0, 31, 41]}, "
                            "{use = 'scatter', name = 'orc', count = 99, spacing = 6, area = [30, 0, 31, 41]}]")
                      .make(3);
  CHECK(map.rooms.size() == before.rooms.size());
  CHECK(std::ranges::find(map.rooms, "boss", &Room::kind)->bounds.contains(map.marker("boss").value()));
  CHECK(map.marker("boss").value().x >= 30);
  CHECK(std::ranges::count(map.markers, "thing", &Marker::name) == 6);
  for (const Marker& orc : map.markers)
    for (const Marker& thing : map.markers)
      if (orc.name == "orc" && thing.name == "thing" && thing.at.x >= 30)
        CHECK(map.topology.distance(orc.at, thing.at) >= 6);
  CHECK_FALSE(recipe_of("step = [{use = 'mine', area = [0, 0, 60, 40]}]").make(1).marker("shaft"));
}

TEST_CASE("what a later step paints over is forgotten") {
  CHECK(recipe_of("step = [{use = 'maze'}, {use = 'scatter'}]").make(1).maze);
  CHECK_FALSE(recipe_of("step = [{use = 'maze'}, {use = 'patches'}]").make(1).maze);
  const std::string first = GENERATE("rooms", "maze", "realm", "island");
  CAPTURE(first);
  const Map map = recipe_of(shape_for(first) + "step = [{use = 'stamp', rows = '...', room = 'cell'}, {use = '" +
                            first + "'}, {use = 'caves'}]")
                      .make(1);
  CHECK((map.heights.empty() && map.cliffs.empty() && !map.maze && !map.tiling && !map.marker("village")));
  REQUIRE(map.rooms.size() == 1);
  CHECK(map.rooms[0].kind == "cell");
}

TEST_CASE("a hook can follow the generator that a recipe starts from") {
  std::size_t rooms = 0;
  recipe_of("step = [{use = 'rooms'}]").after("rooms", [&](Draft& draft) { rooms = draft.map.rooms.size(); }).make(1);
  CHECK(rooms > 0);
}

TEST_CASE("the last stairs that are placed count, though the first were only stamped") {
  const std::string first = "size = '40x24'\nstep = [{use = 'caves'}, {use = 'stamp', rows = '>', at = [5, 5]}, ";
  for (const std::string last : {"{use = 'mark', name = 'exit'}]", "{use = 'stamp', rows = '>', at = [30, 9]}]"}) {
    const Map map = recipe_of(first + last).make(1);
    CHECK(std::ranges::count(map.tiles, tile::exit) == 1);
    CHECK(map.marker("exit") != Point{5, 5});
  }
  CHECK(mentions(recipe_error(first + "{use = 'mark', name = 'exit', area = [0, 0, 9, 9]}]"), "take out the 'area'"));
}

TEST_CASE("a tile that had to move goes to the same character each time") {
  const Map map = recipe_of(
                      "size = '90x30'\nstep = [{use = 'realm'}, {use = 'town', area = [0, 0, 30, 30]}, "
                      "{use = 'town', area = [60, 0, 30, 30]}]")
                      .make(1);
  CHECK(std::ranges::count(map.legend.kinds(), "street", &TileKind::name) == 1);
  CHECK(map.legend.find(realm_tile::beach)->name == "beach");
}

TEST_CASE("a recipe's own tiles hold on every level of a mine") {
  const Map map = recipe_of("size = '60x34'\ntile = [{char = '$', name = 'coin'}]\nstep = [{use = 'mine'}]").make(1);
  for (const Map& stratum : map.strata) {
    CHECK(stratum.legend.find('$')->name == "coin");
    CHECK_FALSE(std::ranges::contains(stratum.tiles, '$'));
  }
  CHECK(count_called(map.strata.at(1), "gold ore") > 0);
}

TEST_CASE("a settlement that a river washes away loses its marker") {
  const Recipe recipe = recipe_of("step = [{use = 'realm'}, {use = 'river', width = 9}]");
  for (int seed = 1; seed <= 5; ++seed) {
    const Map map = recipe.make(seed);
    CHECK(map.markers.size() > 4);
    for (const Marker& marker : map.markers) CHECK(kind_at(map, marker.at).name == marker.name);
  }
}
