#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "mapgen/core/text.hpp"
#include "mapgen/mapgen.hpp"
#include "tests/mapgen/pipeline/recipes.hpp"
#include "tests/mapgen/rooms/locksmith.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

/// The text after those steps have run on a picture.
std::string after_steps(const std::string& size, const std::string& picture, const std::string& steps) {
  return recipe_of("size = '" + size + "'\ndungeon = false\nstep = [{use = 'stamp', fixed = false, rows = '''" +
                   picture + "'''}, " + steps + "]")
      .make(1)
      .text();
}

}  // namespace

TEST_CASE("a recipe gives the same map from TOML and from C++") {
  Recipe recipe{{.size = {50, 30}}};
  recipe.then("caves", carve_caves, {.fill = 44}).then("river", lay_river, {.width = 2});
  CHECK(recipe.make(9) ==
        recipe_of("size = '50x30'\nstep = [{use = 'Caves', fill = 44}, {use = 'river', width = 2}]").make(9));
}

TEST_CASE("a recipe with no shape starts from its first generator's whole map") {
  const Map map = recipe_of("step = [{use = 'maze', size = '6x4', grid = 'hex'}]").make(3);
  CHECK(hash_map(map) == hash_map(maze(3, {.size = {6, 4}, .grid = Grid::hex})));
}

TEST_CASE("a recipe cannot take a generator beyond its largest size") {
  for (const std::string name : {"rooms", "town", "mine", "ship", "realm"})
    CHECK(mentions(recipe_error("size = '8193x30'\nstep = [{use = '" + name + "'}]"), "at most 8192x8192"));
  CHECK(mentions(recipe_error("size = '30x1025'\ngrid = 'hex'\nstep = [{use = 'wfc'}]"), "at most 1024x1024"));
  CHECK(mentions(recipe_error("size = '802x30'\ngrid = 'hex'\nstep = [{use = 'island'}]"), "at most 801x801"));
}

TEST_CASE("stairs that are required beforehand are the only ones, with every generator") {
  const std::string name =
      GENERATE("rooms", "caves", "maze", "terrain", "world", "town", "mine", "ship", "realm", "island");
  for (const std::string mark : {"", "{use = 'stairs'}, "})
    for (int seed = 1; seed <= 3; ++seed) {
      CAPTURE(name, mark, seed);
      const Map map =
          recipe_of(fmt::format("size = '70x40'\ngrid = '{}'\nstep = [{{use = 'stamp', rows = '<', at = [20, 20]}}, "
                                "{{use = 'stamp', rows = '>', at = [41, 23]}}, {}{{use = '{}'}}]",
                                name == "island" ? "hex" : "square", mark, name))
              .make(seed);
      CHECK(map.marker("entrance") == Point{20, 20});
      CHECK(map.marker("exit") == Point{41, 23});
      for (const Tile stairs : {tile::entrance, tile::exit}) CHECK(std::ranges::count(map.tiles, stairs) == 1);
      for (const char* stairs : {"entrance", "exit"})
        CHECK(std::ranges::count(map.markers, stairs, &Marker::name) == 1);
    }
}

TEST_CASE("no cliff shuts off a cell that is fixed in the middle of an island") {
  const Recipe recipe =
      recipe_of("size = '41x41'\ngrid = 'hex'\nstep = [{use = 'stamp', rows = '<...'}, {use = 'island'}]");
  // The last seed has a plan that rings it with cliffs.
  for (const int seed : {1, 2, 381}) CHECK_FALSE(dungeon_fault(recipe.make(seed)));
}

TEST_CASE("adding a step does not reshuffle the others") {
  Recipe plain{.dungeon = false};
  Recipe longer = plain;
  longer.then("noise", [](Draft& draft) { draft.rng(); });
  CHECK(plain.then("caves", carve_caves).make(2) == longer.then("caves", carve_caves).make(2));
}

TEST_CASE("hooks run after their own step, and watching changes nothing") {
  std::string order;
  Recipe recipe;
  recipe.then("caves", carve_caves).then("last", [&](Draft&) { order += "step "; });
  recipe.after("caves", [&](Draft&) { order += "hook "; });
  const Map map = recipe.make(1);
  CHECK(order == "hook step ");
  int frames = 0;
  CHECK(recipe.make(1, [&](const Frame&) { ++frames; }) == map);
  CHECK(frames > 2);
  CHECK(mentions(error_of([&] { recipe.after("cave", {}); }), "did you mean 'caves'?"));
}

TEST_CASE("steps paint what they say") {
  CHECK(after_steps("5x1", "..~..", "{use = 'fill', tile = ',', near = '~'}") == ".,~,.\n");
  CHECK(after_steps("5x1", "..~..", "{use = 'fix'}, {use = 'fill', tile = 'wall', area = [1, 0, 3, 1]}") == ".#~#.\n");
  CHECK(after_steps("5x1", "..~..", "{use = 'join'}") == "..=..\n");
  CHECK(after_steps("3x3", "...\n...\n...", "{use = 'border'}, {use = 'fill', tile = '~'}") == "###\n#~#\n###\n");
  CHECK(after_steps("3x3", "  ...\r\n  ,,,\r\n  ...\r\n", "{use = 'river', width = 9}") == "~~~\n===\n~~~\n");
  CHECK(after_steps("3x3", "...\n...\n...", "{use = 'mark', tile = '+'}") == "...\n.+.\n...\n");
}

TEST_CASE("tiles are given as characters or by name") {
  for (const std::string on : {"'.,'", "'floor, Corridor'", "['floor', ',']", "['.', 'corridor']"})
    CHECK(after_steps("4x1", ".,+#", "{use = 'fill', tile = '~', on = " + on + "}") == "~~+#\n");
  CHECK(after_steps("4x1", ".,+#", "{use = 'fill', tile = '~', on = ['.', '+']}") == "~,~#\n");
  CHECK(after_steps("4x1", ".,+#", "{use = 'patches', share = 100, on = 'floor'}").substr(1) == ",+#\n");
  CHECK(after_steps("4x1", ".,+#", "{use = 'fill', tile = '~', near = 'door'}") == ".~+~\n");
  CHECK(after_steps("4x1", ".,+#", "{use = 'fix', tiles = 'door'}, {use = 'fill'}") == "..+.\n");
  CHECK(after_steps("4x1", ".,+#", "{use = 'river', width = 9, bridges = 'floor'}") == "=~~~\n");
  CHECK(after_steps("4x1", ".,+#", "{use = 'scatter', tile = '=', on = 'corridor'}") == ".=+#\n");
  CHECK(recipe_error("step = [{use = 'island', radius = 10}, {use = 'fix', tiles = 'water'}]") == no_fault);
  const std::string caves = "[[step]]\nuse = 'caves'\n[[step]]\n";
  CHECK(mentions(recipe_error(caves + "use = 'patches'\non = 'flor'"), "r.toml:3: there is no tile 'flor'"));
  CHECK(mentions(recipe_error(caves + "use = 'patches'\non = 'wall, flor'"), "did you mean 'floor'?"));
  CHECK(mentions(recipe_error(caves + "use = 'fix'\ntiles = '.X'"), "r.toml:3: there is no tile 'X'"));
  CHECK(mentions(recipe_error(caves + "use = 'scatter'\non = 'water'"), "only on walkable tiles"));
}

TEST_CASE("locks outlast later steps, and each is still needed") {
  const std::string later = GENERATE(
      "{use = 'river'}", "{use = 'patches'}", "{use = 'patches', on = '', share = 30}, {use = 'join'}",
      "{use = 'river', tile = 'floor', bridges = ''}", "{use = 'scatter', tile = 'water', count = 40}",
      "{use = 'stamp', rows = \".........\\n.........\\n.........\"}", "{use = 'caves', area = [0, 0, 24, 34]}");
  const Recipe recipe = recipe_of("step = [{use = 'rooms', size = '60x34', locks = 3}, " + later + "]");
  for (int seed = 1; seed <= 10; ++seed) {
    CAPTURE(later, seed);
    const Map map = recipe.make(seed);
    const Locksmith smith(map);
    REQUIRE(smith.locks() == 3);
    REQUIRE(oracles::count_tiles(map, tile::key) == 3);
    REQUIRE(oracles::count_tiles(map, tile::lock) == 3);
    REQUIRE((smith.never_stuck(true) && smith.never_stuck(false)));
    REQUIRE(smith.all_needed());
  }
}

TEST_CASE("a lock stays where it is under a flood, and is refused if no place is left for it") {
  const Recipe flooded = recipe_of("step = [{use = 'rooms', locks = 3}, {use = 'patches'}]");
  for (int seed = 1; seed <= 5; ++seed)
    CHECK(flooded.make(seed).marker("lock 1") == rooms(seed, {.locks = 3}).marker("lock 1"));
  CHECK(mentions(recipe_error("step = [{use = 'rooms', locks = 1}, {use = 'fill'}]"),
                 "r.toml:1: later steps leave a way round lock 1"));
}

TEST_CASE("more locks are numbered on from the earlier ones") {
  const std::string steps = GENERATE("{use = 'rooms', locks = 2}, {use = 'locks'}",
                                     "{use = 'rooms', locks = 2, area = [0, 0, 41, 34]}, "
                                     "{use = 'rooms', locks = 2, area = [40, 0, 40, 34]}");
  const Recipe recipe = recipe_of("size = '80x34'\nstep = [" + steps + "]");
  for (int seed = 1; seed <= 12; ++seed) {
    CAPTURE(steps, seed);
    const Map map = recipe.make(seed);
    const Locksmith smith(map);
    REQUIRE(smith.locks() > 2);
    REQUIRE(std::ssize(map.markers) == 2 + 2 * smith.locks());
    REQUIRE(oracles::count_tiles(map, tile::key) == smith.locks());
    REQUIRE((smith.never_stuck(true) && smith.never_stuck(false)));
    REQUIRE(smith.all_needed());
  }
}

TEST_CASE("fixed cells that cut the map in two are refused by every generator, until they are bridged") {
  const std::string name = GENERATE("rooms", "caves", "maze", "terrain", "world", "town", "mine", "ship", "realm");
  CAPTURE(name);
  const std::string rest = "{use = 'fill', tile = '~', fixed = true, area = [39, 0, 3, 40]}, {use = '" + name + "'}]";
  const std::string refusal = recipe_error("size = '80x40'\nstep = [" + rest);
  CHECK((refusal.starts_with("r.toml:") && mentions(refusal, "leave a gap")));
  CHECK(recipe_error("size = '80x40'\nstep = [{use = 'stamp', rows = '===', at = [39, 9]}, " + rest) == no_fault);
}

TEST_CASE("stairs outlast later steps, and there is one of each") {
  const Map map = recipe_of(
                      "size = '100x50'\nstep = [{use = 'mine', area = [0, 0, 50, 50]}, "
                      "{use = 'mine', area = [50, 0, 50, 50]}, {use = 'fill', tile = '~', on = '<>'}]")
                      .make(1);
  CHECK(std::ranges::count(map.tiles, tile::entrance) == 1);
  CHECK(std::ranges::count(map.markers, "exit", &Marker::name) == 1);
}

TEST_CASE("a step may place the exit, once and where it can be reached") {
  const std::string rooms = "step = [{use = 'rooms'}, ";
  CHECK(recipe_error("size = '40x20'\n" + rooms + "{use = 'mark', name = 'exit', tile = '>'}]") == no_fault);
  CHECK(mentions(recipe_error("step = [{use = 'mine'}, {use = 'mark', name = 'exit'}]"), "cannot move"));
  CHECK(mentions(recipe_error("size = '40x20'\n" + rooms + "{use = 'scatter', name = 'exit'}]"), "only one exit"));
  CHECK(mentions(recipe_error("size = '40x20'\n" + rooms + "{use = 'mark', name = 'exit', tile = '#'}]"),
                 "cannot stand on '#'"));
}

TEST_CASE("the boss room is the largest") {
  const Map map = recipe_of("step = [{use = 'rooms'}, {use = 'mark', where = 'largest-room'}]").make(4);
  const Room largest = std::ranges::max(map.rooms, {}, [](const Room& room) { return room.bounds.size().area(); });
  CHECK(largest.kind == "boss");
  CHECK(largest.bounds.contains(map.marker("boss").value()));
}

TEST_CASE("every generator and step leaves fixed cells alone") {
  for (const Registry::Entry& entry : Registry::standard().entries()) {
    if (entry.name == "split" || entry.name == "stamp") continue;
    for (int seed = 1; seed <= 3; ++seed) {
      INFO(entry.name << ", seed " << seed);
      Draft draft({{61, 45}, entry.name == "island" || entry.name == "wfc" ? Grid::hex : Grid::square}, seed);
      constexpr Rect pond{24, 19, 4, 3};
      for_each_point(pond, [&](Point p) { draft.fix(p, tile::water); });
      if (!entry.generator) carve_rooms(draft, {});
      entry.create().apply(draft);
      for_each_point(pond, [&](Point p) { REQUIRE(draft.map.tiles[p] == tile::water); });
    }
  }
}

TEST_CASE("the recipes in the docs give sound dungeons") {
  const std::string manual = read_file("docs/mapgen.md", max_document_bytes);
  const std::size_t start = manual.find("```toml\n") + 8;
  for (const Recipe& recipe : {recipe_of(manual.substr(start, manual.find("```", start) - start)),
                               read_recipe("docs/recipes/flooded-keep.toml")}) {
    for (int seed = 1; seed <= 100; ++seed) {
      INFO(recipe.name << ", seed " << seed);
      const Map map = recipe.make(seed);
      REQUIRE(count_components(map.topology, walkable_cells(map)) == 1);
      REQUIRE(map.marker("exit"));
    }
  }
}

TEST_CASE("a bad recipe names its file and line") {
  CHECK(recipe_error("[[step]]\nuse = 'cavs'") ==
        "r.toml:2: there is no generator or step 'cavs'; did you mean 'caves'?");
  CHECK(mentions(recipe_error("[[step]]\nuse = 'caves'\nfil = 3"), "r.toml:3: there is no option 'fil'; did you mean"));
  CHECK(mentions(recipe_error("[[step]]\nuse = 'caves'\n\npasses = -1"), "r.toml:4: passes takes"));
  CHECK(mentions(recipe_error("\nsize = '0x0'\n[[step]]\nuse = 'caves'"), "r.toml:2: size takes"));
  CHECK(mentions(recipe_error("size = '40x40'\n[[step]]\nuse = 'caves'\nsize = '9x9'"), "r.toml:4: a step cannot set"));
  CHECK(mentions(recipe_error("[[steps]]\nuse = 'caves'"),
                 "r.toml:1: there is no key 'steps' here; did you mean 'step'?"));
  CHECK(mentions(recipe_error("\n[[step]]\nuse = 'fill'\ntile = 'lava'"), "r.toml:2: there is no tile 'lava'"));
  CHECK(mentions(recipe_error("\n[[step]]\nuse = 'fill'\narea = [70, 0, 20, 5]"), "r.toml:2: the area"));
  CHECK(mentions(recipe_error("\n[[step]]\nuse = 'border'"), "r.toml:1: there is no floor"));
  CHECK(mentions(recipe_error("size = '2x2'\nwrap = true\n[[step]]\nuse = 'fill'"), "r.toml:1: a torus"));
  CHECK(mentions(recipe_error("tile = [{char = 'A', name = 'a'},\n{char = 'A', name = 'b'}]"), "r.toml:2: the tile"));
  CHECK(mentions(recipe_error(""), "r.toml:1: the recipe has no steps"));
}

TEST_CASE("the manual names every generator and step") {
  const std::string manual = read_file("docs/mapgen.md", 1 << 20);
  for (const Registry::Entry& entry : Registry::standard().entries()) {
    CAPTURE(entry.name);
    CHECK((mentions(manual, "`" + entry.name + (entry.generator ? " " : "`")) ||
           mentions(manual, "`mapgen " + entry.name)));
  }
}
