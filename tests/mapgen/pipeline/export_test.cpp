#include <algorithm>
#include <boost/property_tree/xml_parser.hpp>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "mapgen/core/text.hpp"
#include "mapgen/mapgen.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

const std::string awkward_seed = "a \"<b>\" & \\ \x1b \xff";

Map text_map(const std::string& text, const ReadOptions& options = {}) {
  return read_maps({"m.txt", text}, options).at(0);
}

std::string reading_error(const std::string& text) {
  return error_of([&] { read_maps({"m", text}); });
}

/// From every tile in turn.
int slow_longest_path(const Map& map) {
  int longest = 0;
  const Walkways ways = walkways(map);
  Pathfinder finder;
  walkable_cells(map).for_each_set([&](Point from) {
    for (const int distance : finder.distances_from(ways, {&from, 1}))
      if (distance != unreachable) longest = std::max(longest, distance);
  });
  return longest;
}

}  // namespace

TEST_CASE("every generator's map comes back from its JSON") {
  for (const Registry::Entry& entry : Registry::standard().entries()) {
    if (!entry.generator) continue;
    INFO(entry.name);
    const Map map = entry.create().make("a phrase", {});
    const Map back = read_maps({"m.json", to_json(map)}).at(0);
    CHECK(back.generator == entry.name);
    CHECK(back.seed == map.seed);
    CHECK(back.topology == map.topology);
    CHECK((back.tiles == map.tiles && back.heights == map.heights && back.cliffs == map.cliffs));
    CHECK(back.markers == map.markers);
    CHECK(used_kinds(back) == used_kinds(map));
    CHECK(back.strata.size() == map.strata.size());
  }
}

TEST_CASE("a maze's passages in JSON are a spanning tree") {
  const Grid grid = GENERATE(Grid::square, Grid::hex);
  const bool wrap = GENERATE(false, true);
  const auto json = nlohmann::json::parse(to_json(maze(5, {.size = {7, 4}, .grid = grid, .wrap = wrap})));
  CHECK(json["cells"] == nlohmann::json{7, 4});
  const auto passages = json["passages"].get<std::vector<std::pair<int, int>>>();
  CHECK(passages.size() == 27);
  std::set<int> reached{0};
  for (int round = 0; round < 28; ++round)
    for (const auto& [a, b] : passages)
      if (reached.contains(a) || reached.contains(b)) reached.insert({a, b});
  CHECK(reached.size() == 28);
}

TEST_CASE("JSON takes extra fields, and is the same in pieces") {
  const Map map = maze(awkward_seed, {.size = {200, 200}});
  const std::string whole = to_json(map, R"( {"depth": 3} )");
  const auto json = nlohmann::json::parse(whole);
  CHECK(json["depth"] == 3);
  CHECK(json["seed"] == "a \"<b>\" & \\ \x1b \xef\xbf\xbd");
  std::string joined;
  int pieces = 0;
  write_json(map, R"({"depth": 3})", [&](std::string_view piece) {
    joined += piece;
    ++pieces;
  });
  CHECK(pieces > 1);
  CHECK((joined == whole));
}

TEST_CASE("CSV and OBJ hold every tile") {
  Map map = text_map("#.\n~x");
  CHECK(to_csv(map) == "35,46\n126,120\n");
  CHECK(mentions(error_of([&] { to_obj(map); }), "no heights"));
  map.heights.reset({2, 2});
  map.heights[{1, 1}] = 9;
  CHECK(to_obj(map) == "o map\nv 0 0.000 0.000\nv 1 0.000 0.000\nv 0 0.000 1.000\nv 1 0.250 1.000\nf 1 3 2\nf 2 3 4\n");
}

TEST_CASE("both Tiled formats are well formed and agree with the map") {
  const Map map = caves(awkward_seed, {.size = {20, 12}, .grid = Grid::hex});
  const auto json = nlohmann::json::parse(to_tmj(map, "a&b.png"));
  CHECK(json["layers"][0]["data"] == to_flat(map, [](Tile tile) { return tile + 1; }));
  CHECK(json["layers"][0]["visible"] == true);
  CHECK(json["layers"][1]["objects"].size() == 2);
  CHECK(json["staggerindex"] == "odd");

  std::istringstream text(to_tmx(map, "a&b.png"));
  boost::property_tree::ptree xml;
  boost::property_tree::read_xml(text, xml);
  CHECK(xml.get<std::string>("map.tileset.image.<xmlattr>.source") == "a&b.png");
  CHECK(xml.get<int>("map.<xmlattr>.hexsidelength") == 16);
  CHECK(nlohmann::json::parse("[" + xml.get<std::string>("map.layer.data") + "]") == json["layers"][0]["data"]);
}

TEST_CASE("a Tiled island tells its heights and where cliffs stop a walker") {
  const Map map = island(1, {.radius = 14, .landscape = Landscape::highlands});
  const auto json = nlohmann::json::parse(to_tmj(map, "a.png"));
  std::map<int, std::map<std::string, nlohmann::json>> properties;
  for (const auto& tile : json["tilesets"][0]["tiles"])
    for (const auto& property : tile["properties"])
      properties[tile["id"].get<int>() + 1][property["name"]] = property["value"];
  REQUIRE(std::ranges::max(map.cliffs) > 0);
  for_each_point(map.size(), [&](Point p) {
    const auto of_layer = [&](int layer) { return properties[json["layers"][layer]["data"][map.topology.index(p)]]; };
    REQUIRE(of_layer(1).at("height") == map.heights[p]);
    REQUIRE(of_layer(2).empty() == (map.cliffs[p] == 0));
    if (map.cliffs[p] == 0) return;
    REQUIRE(of_layer(2).at("sides") == map.cliffs[p]);
    REQUIRE(of_layer(2).at("south_west") == ((map.cliffs[p] & 32) != 0));
  });

  std::istringstream text(to_tmx(map, "a.png"));
  boost::property_tree::ptree xml;
  boost::property_tree::read_xml(text, xml);
  int layers = 0;
  for (const auto& [name, layer] : xml.get_child("map"))
    if (name == "layer")
      CHECK(nlohmann::json::parse("[" + layer.get<std::string>("data") + "]") == json["layers"][layers++]["data"]);
  CHECK(layers == 3);
}

TEST_CASE("CSV is read back, and the other formats are not taken for drawings") {
  const Map map = terrain(1, {.size = {30, 20}});
  CHECK(text_map(to_csv(map)).tiles == map.tiles);
  CHECK(text_map("\xef\xbb\xbf"
                 "35, 46,\r\n60,62\r\n") == text_map("#.\n<>"));
  CHECK(mentions(reading_error("35,46\n0,1"), "m:2: '0' is not a tile"));
  for (const std::string& other : {to_tmx(map, "a.png"), to_tmj(map, "a.png"), to_obj(map), hash_text(hash_map(map))})
    CHECK(mentions(reading_error(other), "m:1: this is "));
}

TEST_CASE("statistics of a map that can be counted by eye") {
  const MapStats stats =
      map_stats(text_map("...#.\n"
                         ".#.##\n"
                         ".....\n"
                         "..###"));
  CHECK(stats.open == 13);
  CHECK(stats.components == 2);
  CHECK(stats.dead_ends == 1);
  CHECK(stats.loops == 1);
  CHECK(stats.longest_path == 6);
  CHECK(map_stats(text_map("#..\n.#.\n#..")).loops == 0);
  CHECK(map_stats(text_map("#..\n.#.\n#..", {.grid = Grid::hex})).loops == 1);
  CHECK(map_stats(text_map("##")).components == 0);
}

TEST_CASE("the longest path is the one that a search from every tile finds") {
  for (int seed = 1; seed <= 6; ++seed) {
    const Grid grid = seed % 2 == 0 ? Grid::hex : Grid::square;
    for (const Map& map : {caves(seed, {.size = {30, 20}, .grid = grid, .wrap = seed > 4}),
                           maze(seed, {.size = {8, 6}, .grid = grid, .loops = seed < 3 ? 0 : 60})}) {
      INFO(map.generator << " --seed " << seed);
      CHECK(map_stats(map).longest_path_exact);
      CHECK(map_stats(map).longest_path == slow_longest_path(map));
    }
  }
}

TEST_CASE("statistics agree with a count tile by tile, on speckled maps of every topology") {
  for (int seed = 0; seed < 40; ++seed) {
    INFO("seed " << seed);
    Draft draft({{62 + seed % 5, 4}, seed % 2 == 0 ? Grid::square : Grid::hex, seed % 4 >= 2}, seed);
    Map& map = draft.map;
    for (Tile& cell : map.tiles) cell = draft.rng.chance(70) ? tile::floor : tile::wall;
    int dead_ends = 0;
    walkable_cells(map).for_each_set([&](Point p) {
      const auto open = [&](Point next) { return map.walkable(next); };
      dead_ends += std::ranges::count_if(map.topology.neighbours(p), open) == 1 ? 1 : 0;
    });
    const Components pieces = label_components(map.topology, walkable_cells(map));
    const MapStats stats = map_stats(map);
    CHECK(stats.dead_ends == dead_ends);
    CHECK(stats.components == std::ssize(pieces.areas));
    const auto largest = std::ranges::max_element(pieces.areas) - pieces.areas.begin();
    for_each_point(map.size(), [&](Point p) { map.tiles[p] = pieces.labels[p] == largest ? tile::floor : tile::wall; });
    CHECK(stats.longest_path == slow_longest_path(map));
  }
}

TEST_CASE("maps are read as people save them") {
  const Map clean = text_map("####\n#<>#\n####\n");
  CHECK(clean.marker("exit") == Point{2, 1});
  CHECK(text_map("\xef\xbb\xbf\r\n####  \r\n#<>#\t\r\n####") == clean);
  CHECK(text_map("\xef\xbb\xbf {\r\n \"rows\": [\"####\", \"#<>#\", \"####\"]\r\n}\r\n") == clean);
  CHECK(read_maps({"m", "#.\n\n \n.#\n"}).size() == 2);
  CHECK(read_maps({"m", R"([{"rows":["."]},{"rows":["."]}] {"rows":["#"]})"}).size() == 3);
  CHECK(text_map("#..#\n    \n#..#").size() == Size{4, 3});
  CHECK(text_map(R"({"rows":[".."],"width":2.0,"markers":[{"name":"a","x":1.0,"y":0}]})").marker("a") == Point{1, 0});
  CHECK_FALSE(text_map("01", {.walkable = "0"}).walkable({1, 0}));
}

TEST_CASE("a file that is no map is refused with its line") {
  CHECK(mentions(reading_error(" \n"), "m:1: there is no map"));
  CHECK(mentions(reading_error("##\n#\xe2\x96\x88"), "m:2: column 2"));
  CHECK(mentions(reading_error("{\n\"rows\": [\n,]}"), "m:3: this is not valid JSON"));
  CHECK(mentions(reading_error("\n{\"rows\":[\"..\",\".\"]}"), "m:2: rows[1] has 1 tiles"));
  CHECK(mentions(reading_error(R"({"rows":["."],"width":2})"), "'width' must be the number 1"));
  CHECK(mentions(reading_error(R"({"rows":["."],"markers":[{"x":1,"y":0}]})"), "from 0 to 0"));
  CHECK(mentions(reading_error("// a map\n{\"rows\":[\".\"]}"), "m:1: this is not valid JSON"));
  CHECK(mentions(reading_error(std::string(100'000, '[')), "m:1: "));
}

TEST_CASE("a tile that is not printable is refused, with its place") {
  Map map = caves(1);
  const int code = GENERATE(0, 10, 127, 200);
  map.tiles[{3, 2}] = static_cast<Tile>(code);
  CHECK(error_of([&] { to_json(map); }) ==
        "the tile at 3,2 has the code " + std::to_string(code) + "; use a printable ASCII character");
}
