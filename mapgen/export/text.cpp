#include "mapgen/export/text.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "mapgen/core/error.hpp"
#include "mapgen/core/pages.hpp"

namespace mapgen {

std::vector<TileKind> used_kinds(const Map& map) {
  std::array<bool, 256> used{};
  for (const Tile tile : map.tiles) used[static_cast<unsigned char>(tile)] = true;
  if (std::ranges::count(used, true) != std::count(&used[' '], &used['~' + 1], true)) {
    const auto unprintable = [](Tile tile) { return tile < ' ' || tile > '~'; };
    const auto cell = static_cast<int>(std::ranges::find_if(map.tiles, unprintable) - map.tiles.begin());
    const Point at = map.topology.point(cell);
    throw BadInput(fmt::format("the tile at {},{} has the code {}; use a printable ASCII character", at.x, at.y,
                               static_cast<unsigned char>(map.tiles[cell])));
  }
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

std::string gather_numbers(const Map& map, const std::function<void(const TextSink&)>& write) {
  std::string text;
  reserve_to_fill(text, 3 * map.tiles.cells().size() + map.size().height + 4096);
  write([&](std::string_view piece) { text += piece; });
  return text;
}

std::string to_csv(const Map& map) {
  return gather_numbers(map, [&](const TextSink& sink) { write_csv(map, sink); });
}

void write_csv(const Map& map, const TextSink& sink) {
  write_tile_codes(map, 0, "\n", sink);
  sink("\n");
}

void write_tile_codes(const Map& map, int offset, std::string_view row_break, const TextSink& sink) {
  std::string line(row_break);
  line.resize(row_break.size() + 4 * static_cast<std::size_t>(map.size().width));
  char* const first = line.data() + row_break.size();
  for (int y = 0; y < map.size().height; ++y) {
    const std::span<const Tile> row = map.tiles.row(y);
    char* const end = write_numbers({reinterpret_cast<const std::uint8_t*>(row.data()), row.size()}, offset, first);
    sink({y == 0 ? first : line.data(), end - 1});
  }
}

void require_heights(const Map& map) {
  if (map.heights.empty())
    throw BadInput(fmt::format("a map from '{}' has no heights; terrain, realm and island have", map.generator));
}

std::string to_obj(const Map& map) {
  if (map.size().area() > 2048 * 2048)
    throw BadInput(
        "a mesh of over 2048x2048 tiles is too large to hold; ask for one seed at a time, or call write_obj()");
  std::string obj;
  reserve_to_fill(obj, 80 * map.heights.cells().size());
  write_obj(map, [&](std::string_view piece) { obj += piece; });
  return obj;
}

void write_obj(const Map& map, const TextSink& sink) {
  require_heights(map);
  const Size size = map.size();
  const bool hex = map.topology.grid == Grid::hex;
  const int highest = std::max(1, int{*std::ranges::max_element(map.heights)});
  // Positions are in thousandths. The highest point rises an eighth of the longer side.
  const int rise = std::max(size.width, size.height) * 125;
  std::string obj = "o map\n";
  const auto put = [&](const auto& format, const auto&... values) {
    if (obj.size() >= 1 << 16) {
      sink(obj);
      obj.clear();
    }
    std::array<char, 96> line;
    obj.append(line.data(), fmt::format_to(line.data(), format, values...));
  };
  const auto digit = [](int number) { return static_cast<char>('0' + number % 10); };
  for_each_point(size, [&](Point p) {
    put(FMT_COMPILE("v {}{}"), p.x, std::string_view(hex && p.y % 2 == 1 ? ".5" : ""));
    for (const int place : {map.heights[p] * rise / highest, p.y * (hex ? 866 : 1000)})
      put(FMT_COMPILE(" {}.{}{}{}"), place / 1000, digit(place / 100), digit(place / 10), digit(place));
    obj += '\n';
  });
  for_each_point(Size{size.width - 1, size.height - 1}, [&](Point p) {
    const int a = map.topology.index(p) + 1;
    const int below = a + size.width;
    // The diagonal follows the rows' shift on hexes, so that every triangle joins three neighbours.
    const bool falls = hex && p.y % 2 == 1;
    put(FMT_COMPILE("f {} {} {}\nf {} {} {}\n"), a, below, falls ? below + 1 : a + 1, a + 1, falls ? a : below,
        below + 1);
  });
  sink(obj);
}

}  // namespace mapgen
