#include "mapgen/core/map.hpp"

#include <fmt/format.h>

#include <boost/endian/conversion.hpp>
#include <cstring>
#include <initializer_list>

#include "mapgen/core/hash.hpp"

namespace mapgen {
namespace {

/// Gathers the small parts of a map, so that they are hashed in one call.
struct MapDigest {
  void add(std::initializer_list<int> numbers) {
    for (const int number : numbers) {
      const int little = boost::endian::native_to_little(number);
      parts.resize(parts.size() + sizeof little);
      std::memcpy(parts.end() - sizeof little, &little, sizeof little);
    }
  }
  void add(std::string_view name) {
    for (const char letter : name) parts.push_back(letter);
    parts.push_back('\0');
  }
  template <class Byte>
  void add(const Layer<Byte>& layer) {
    static_assert(sizeof(Byte) == 1);
    hash = hash_bytes({reinterpret_cast<const char*>(layer.cells().data()), layer.cells().size()}, hash);
  }

  fmt::basic_memory_buffer<char, 2048> parts;
  std::uint64_t hash = 0;
};

}  // namespace

std::optional<Point> Map::marker(std::string_view name) const {
  for (const Marker& candidate : markers)
    if (candidate.name == name) return candidate.at;
  return std::nullopt;
}

std::string Map::text() const {
  std::string lines;
  lines.reserve(static_cast<std::size_t>(size().area()) + size().height);
  for (int y = 0; y < size().height; ++y) lines.append(tiles.row(y).data(), tiles.row(y).size()).push_back('\n');
  return lines;
}

std::uint64_t hash_map(const Map& map) {
  MapDigest digest;
  digest.add({map.size().width, map.size().height, static_cast<int>(map.topology.grid), map.topology.wrap ? 1 : 0});
  digest.add(map.tiles);
  digest.add(map.heights);
  digest.add(map.cliffs);
  for (const Marker& marker : map.markers) {
    digest.add(marker.name);
    digest.add({marker.at.x, marker.at.y});
  }
  for (const Room& room : map.rooms) {
    digest.add(room.kind);
    digest.add({room.bounds.x, room.bounds.y, room.bounds.width, room.bounds.height});
  }
  if (map.maze) digest.add(map.maze->passages);
  if (map.tiling) {
    for (const Tiling::State& state : map.tiling->states) {
      digest.add(state.tile);
      for (const std::string& edge : state.edges) digest.add(edge);
      for (const int level : state.levels) digest.add({level});
    }
    for (const int state : map.tiling->cells) digest.add({state});
  }
  for (const Map& stratum : map.strata) digest.add(hash_text(hash_map(stratum)));
  return hash_bytes({digest.parts.data(), digest.parts.size()}, digest.hash);
}

}  // namespace mapgen
