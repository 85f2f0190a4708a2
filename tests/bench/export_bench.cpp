// Every way to write a map, and reading one back.

#include <string>

#include "mapgen/mapgen.hpp"
#include "mapgen/pictures/picture.hpp"
#include "tests/bench/harness/measure.hpp"

namespace bench {
namespace {

using mapgen::Map;
using mapgen::Size;

Map cave_of(Size size) { return mapgen::caves(1, {size}); }
Map maze_of(Size size) { return mapgen::maze(1, {{size.width / 2, size.height / 2}}); }
Map terrain_of(Size size) { return mapgen::terrain(1, {size}); }

std::string json_of(const Map& map) { return mapgen::to_json(map); }

template <class Write>
void add_export(const std::string& name, Map (*make)(Size), Write write, int count = 3) {
  const auto body = [=](State& state, Size size) {
    const Map map = make(size);
    measure(state, [&] { return write(map); });
  };
  add_sized("export/" + name, body, count);
}

[[maybe_unused]] const bool export_benches_added = [] {
  using mapgen::PictureFormat;
  add_export("text", cave_of, [](const Map& map) { return map.text(); });
  add_export("hash", cave_of, mapgen::hash_map);
  add_export("json", cave_of, json_of);
  add_export("json_maze", maze_of, json_of);
  add_export("json_heights", terrain_of, json_of);
  add_export("csv", cave_of, [](const Map& map) { return to_csv(map); });
  add_export("tmx", cave_of, [](const Map& map) { return to_tmx(map, "a.png"); });
  add_export("tmj", cave_of, [](const Map& map) { return to_tmj(map, "a.png"); });
  add_export("obj", terrain_of, mapgen::to_obj, 2);
  add_export("png", cave_of, [](const Map& map) { return draw_picture({&map, 1}, PictureFormat::png); });
  const auto svg_of = [](const Map& map) { return draw_picture({&map, 1}, PictureFormat::svg); };
  add_export("svg", cave_of, svg_of, 2);
  add_export("stats", cave_of, mapgen::map_stats);
  add_sized("export/reading_json", [](State& state, Size size) {
    const std::string json = json_of(cave_of(size));
    measure(state, [&] { return mapgen::read_maps({"bench", json}); });
  });
  return true;
}();

}  // namespace
}  // namespace bench
