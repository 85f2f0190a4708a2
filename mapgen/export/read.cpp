#include "mapgen/export/read.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/export/text.hpp"

namespace mapgen {
namespace {

void check_row_characters(std::string_view row) {
  const auto odd = std::ranges::find_if(row, [](char c) { return c < ' ' || c > '~'; });
  if (odd != row.end())
    throw BadInput(fmt::format("column {} is not a printable ASCII character; write one for each tile, saved as UTF-8",
                               odd - row.begin() + 1));
}

void define_read_tiles(Map& map, const std::string& walkable) {
  for (TileKind kind : used_kinds(map)) {
    const bool known = map.legend.find(kind.tile) != nullptr;
    if (known && walkable.empty()) continue;
    kind.walkable = walkable.empty() || walkable.find(kind.tile) != std::string::npos;
    map.legend.define(kind);
  }
}

}  // namespace

Map map_from_rows(const std::vector<std::string_view>& rows, const ReadOptions& options) {
  std::size_t width = 0;
  std::size_t characters = 0;
  for (const std::string_view row : rows) {
    check_row_characters(row);
    width = std::max(width, row.size());
    characters += row.size() + 1;
  }
  if (width * rows.size() > std::max<std::size_t>(characters * 64, 1 << 16))
    throw BadInput("the rows are of very different lengths; is this a map?");
  Map map = Draft({{static_cast<int>(width), static_cast<int>(rows.size())}, options.grid, options.wrap}, {}).map;
  map.generator = "file";
  map.tiles.fill(tile::nothing);
  for (int y = 0; y < map.size().height; ++y) std::ranges::copy(rows[y], map.tiles.row(y).begin());
  define_read_tiles(map, options.walkable);
  for (const Tile stairs : {tile::entrance, tile::exit})
    if (const auto found = std::ranges::find(map.tiles, stairs); found != map.tiles.end())
      map.markers.push_back(
          {map.legend.find(stairs)->name, map.topology.point(static_cast<int>(found - map.tiles.begin()))});
  return map;
}

std::vector<Map> read_text_maps(const TextFile& file, const ReadOptions& options) {
  std::vector<Map> maps;
  std::vector<std::string_view> rows;
  std::vector<std::string_view> lines = split_text(file.text, '\n');
  lines.emplace_back();
  std::size_t number = 0;
  try {
    for (const std::string_view line : lines) {
      ++number;
      const std::string_view row = line.substr(0, line.find_last_not_of(" \t\r") + 1);
      check_row_characters(row);
      if (!row.empty()) rows.push_back(row);
      if (!row.empty() || rows.empty()) continue;
      number -= rows.size();
      maps.push_back(map_from_rows(rows, options));
      number += rows.size();
      rows.clear();
    }
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}:{}: {}", printable(file.path), number, error.what()));
  }
  return maps;
}

std::vector<Map> read_maps(const TextFile& file, const ReadOptions& options) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  const TextFile bare{file.path, file.text.substr(file.text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0)};
  const std::string_view start = trimmed(bare.text);
  std::vector<Map> maps =
      start.starts_with('{') || start.starts_with('[') ? read_json_maps(bare, options) : read_text_maps(bare, options);
  if (maps.empty())
    throw BadInput(fmt::format("{}:1: there is no map here; write rows of # and . or JSON", printable(file.path)));
  return maps;
}

}  // namespace mapgen
