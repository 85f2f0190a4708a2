#include "mapgen/mapgen.hpp"
#include "tests/fuzz/entry.hpp"

namespace fuzz {
namespace {

Samples map_file_samples() {
  using namespace mapgen;
  Samples samples{R"([{"rows": ["#<.>#"]}, {"rows": ["<>"], "wrap": false}])"};
  for (const Map& map : {caves(1, {{8, 6}, Grid::hex, true}), maze(1, {{3, 2}}), terrain(1, {{8, 8}})}) {
    samples.push_back(to_json(map));
    samples.push_back(map.text() + "\n" + map.text());
  }
  samples.push_back(to_json(island(1, {.radius = 10})));
  return samples;
}

void read_map_file(std::string_view input) {
  for (const mapgen::Map& map : mapgen::read_maps({"fuzz", input})) {
    mapgen::dungeon_fault(map);
    mapgen::map_stats(map);
    mapgen::to_tmx(map, "tiles.png");
    expect(mapgen::hash_map(mapgen::read_maps({"again", mapgen::to_json(map)}).at(0)) == mapgen::hash_map(map),
           "a map that was read is read the same once it is written");
  }
}

const Listed map_file("map_file", {map_file_samples, read_map_file});

}  // namespace
}  // namespace fuzz
