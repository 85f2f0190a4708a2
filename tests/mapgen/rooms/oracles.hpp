#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"

/// Slow and plain checks that share no code with the generators.
namespace oracles {

using mapgen::Layer;
using mapgen::Map;
using mapgen::Point;

/// 1 for each cell that can be reached from `from` through cells that `passable` accepts.
inline Layer<char> reach(const Map& map, Point from, const std::function<bool(Point)>& passable) {
  Layer<char> seen(map.size());
  seen[from] = 1;
  for (std::vector<Point> open{from}; !open.empty();) {
    const Point p = open.back();
    open.pop_back();
    for (const Point next : map.topology.neighbours(p))
      if (seen[next] == 0 && passable(next)) {
        seen[next] = 1;
        open.push_back(next);
      }
  }
  return seen;
}

inline int count_tiles(const Map& map, mapgen::Tile tile) {
  return static_cast<int>(std::ranges::count(map.tiles, tile));
}

inline int count_rooms(const Map& map, const std::string& kind) {
  return static_cast<int>(std::ranges::count(map.rooms, kind, &mapgen::Room::kind));
}

inline int open_sides(const Map& map, Point p) {
  return static_cast<int>(std::ranges::count_if(map.topology.neighbours(p), [&](Point q) { return map.walkable(q); }));
}

/// Whether every tile is in the legend, and the walkable ones are one piece with both stairs on it.
inline bool sound(const Map& map) {
  const auto entrance = map.marker("entrance");
  const auto exit = map.marker("exit");
  if (!entrance || !exit || entrance == exit || !map.walkable(*entrance) || !map.walkable(*exit)) return false;
  const Layer<char> seen = reach(map, *entrance, [&](Point p) { return map.walkable(p); });
  std::string known;
  for (const auto& kind : map.legend.kinds()) known += kind.tile;
  bool whole = map.text().find_first_not_of(known + '\n') == std::string::npos;
  mapgen::for_each_point(map.size(), [&](Point p) { whole = whole && map.walkable(p) == (seen[p] != 0); });
  return whole;
}

inline bool sealed(const Map& map) {
  const mapgen::Rect inside{1, 1, map.size().width - 2, map.size().height - 2};
  bool closed = true;
  mapgen::for_each_point(map.size(), [&](Point p) { closed = closed && (inside.contains(p) || !map.walkable(p)); });
  return closed;
}

/// Whether a wall's width lies between any two rooms.
inline bool rooms_apart(const Map& map) {
  for (std::size_t a = 0; a < map.rooms.size(); ++a)
    for (std::size_t b = 0; b < a; ++b)
      if (map.rooms[a].bounds.grown(1).overlaps(map.rooms[b].bounds)) return false;
  return true;
}

template <class Settings>
std::string command(const std::string& generator, int seed, Settings settings) {
  std::string line = "mapgen " + generator + " --seed " + std::to_string(seed);
  for (const mapgen::Option& option : describe(settings))
    if (!option.get().empty()) line += " --" + option.name + "=" + option.get();
  return line;
}

/// For an option that takes a range of numbers: its lowest, its highest, a value between, or the one that it has.
inline std::string drawn_number(const mapgen::Option& option, mapgen::Rng& rng) {
  const int low = std::stoi(option.takes);
  const int high = std::stoi(option.takes.substr(option.takes.find("..") + 2));
  const std::vector<int> values{low, high, rng.between(low, high), std::stoi(option.get())};
  return std::to_string(rng.pick(values));
}

template <class Settings>
void scramble_numbers(Settings& settings, mapgen::Rng& rng) {
  for (const mapgen::Option& option : describe(settings))
    if (option.takes.contains("..") && option.name != "size") option.set(drawn_number(option, rng));
}

}  // namespace oracles
