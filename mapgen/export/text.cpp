#include "mapgen/export/text.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "mapgen/core/error.hpp"

namespace mapgen {

std::vector<TileKind> used_kinds(const Map& map) {
  std::array<bool, 256> used{};
  for (const Tile tile : map.tiles) used[static_cast<unsigned char>(tile)] = true;
  std::vector<TileKind> kinds;
  for (Tile tile = ' '; tile <= '~'; ++tile) {
    if (!used[static_cast<unsigned char>(tile)]) continue;
    const TileKind* kind = map.legend.find(tile);
    kinds.push_back(kind != nullptr ? *kind : TileKind{tile, "unknown"});
  }
  return kinds;
}

char* write_numbers(std::span<const std::uint8_t> numbers, int offset, char* at) {
  struct Digits {
    std::array<char, 4> text;
    int length;
  };
  static const auto table = [] {
    std::array<Digits, 256> all{};
    for (int number = 0; number < 256; ++number) {
      char* text = all[number].text.data();
      all[number].length = static_cast<int>(fmt::format_to(text, FMT_COMPILE("{},"), number) - text);
    }
    return all;
  }();
  for (const int number : numbers) {
    const Digits digits = table[(number + offset) & 255];
    std::memcpy(at, digits.text.data(), digits.text.size());
    at += digits.length;
  }
  return at;
}

std::string to_csv(const Map& map, int offset) {
  std::string csv(4 * map.tiles.cells().size(), '\0');
  char* at = csv.data();
  for (int y = 0; y < map.size().height; ++y) {
    const std::span<const Tile> row = map.tiles.row(y);
    at = write_numbers({reinterpret_cast<const std::uint8_t*>(row.data()), row.size()}, offset, at);
    at[-1] = '\n';
  }
  csv.resize(static_cast<std::size_t>(at - csv.data()));
  return csv;
}

void require_heights(const Map& map) {
  if (map.heights.empty())
    throw BadInput(fmt::format("a map from '{}' has no heights; terrain, realm and island have", map.generator));
}

std::string to_obj(const Map& map) {
  require_heights(map);
  const Size size = map.size();
  constexpr int largest = 2048 * 2048;
  if (size.area() > largest) throw BadInput("a mesh takes up to 2048x2048 tiles; for more, use --draw heights");
  const bool hex = map.topology.grid == Grid::hex;
  const int highest = std::max(1, int{*std::ranges::max_element(map.heights)});
  // Positions are in thousandths. The highest point rises an eighth of the longer side.
  const int rise = std::max(size.width, size.height) * 125;
  std::string obj = "o map\n";
  const auto out = std::back_inserter(obj);
  for_each_point(size, [&](Point p) {
    const int y = map.heights[p] * rise / highest;
    const int z = p.y * (hex ? 866 : 1000);
    fmt::format_to(out, FMT_COMPILE("v {}{} {}.{:03} {}.{:03}\n"), p.x, hex && p.y % 2 == 1 ? ".5" : "", y / 1000,
                   y % 1000, z / 1000, z % 1000);
  });
  for_each_point(Size{size.width - 1, size.height - 1}, [&](Point p) {
    const int a = map.topology.index(p) + 1;
    const int below = a + size.width;
    // The diagonal follows the rows' shift on hexes, so that every triangle joins three neighbours.
    const bool falls = hex && p.y % 2 == 1;
    fmt::format_to(out, FMT_COMPILE("f {} {} {}\nf {} {} {}\n"), a, below, falls ? below + 1 : a + 1, a + 1,
                   falls ? a : below, below + 1);
  });
  return obj;
}

}  // namespace mapgen
