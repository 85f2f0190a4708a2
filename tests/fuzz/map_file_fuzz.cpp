#include <cstdint>
#include <cstdlib>

#include "mapgen/core/error.hpp"
#include "mapgen/export/json.hpp"
#include "mapgen/export/read.hpp"
#include "mapgen/export/stats.hpp"
#include "mapgen/export/tiled.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::vector<mapgen::Map> maps;
  try {
    maps = mapgen::read_maps({"fuzz", {reinterpret_cast<const char*>(data), size}});
  } catch (const mapgen::BadInput&) {
  }
  for (const mapgen::Map& map : maps) {
    mapgen::map_stats(map);
    mapgen::to_tmx(map, "tiles.png");
    if (mapgen::hash_map(mapgen::read_maps({"again", mapgen::to_json(map)}).at(0)) != mapgen::hash_map(map))
      std::abort();
  }
  return 0;
}
