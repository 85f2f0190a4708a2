#include "mapgen/export/read.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/error.hpp"
#include "mapgen/core/files.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/export/text.hpp"

namespace mapgen {
namespace {

void check_row_characters(std::string_view row) {
  const auto odd = std::ranges::find_if(row, [](char c) { return c < ' ' || c > '~'; });
  if (odd != row.end())
    throw BadInput(
        fmt::format("column {} is not a printable ASCII character; use one for each tile, and LF or CRLF line ends",
                    odd - row.begin() + 1));
}

void define_read_tiles(Map& map, const std::string& walkable) {
  for (TileKind kind : used_kinds(map)) {
    const bool known = map.legend.find(kind.tile) != nullptr;
    if ((known && walkable.empty()) || kind.tile == tile::entrance || kind.tile == tile::exit) continue;
    kind.walkable = walkable.empty() || walkable.contains(kind.tile);
    map.legend.define(kind);
  }
}

std::string_view first_line(std::string_view text) { return trimmed(text.substr(0, text.find_first_of("\r\n"))); }

/// The other formats that mapgen writes as text would pass for drawings of a map.
void refuse_other_formats(const TextFile& file) {
  const std::string_view line = first_line(trimmed(file.text));
  const auto starts = [&](std::string_view word) { return line.starts_with(word); };
  const bool hash = line.size() == 16 && line.find_first_not_of("0123456789abcdef") == std::string_view::npos &&
                    std::set(line.begin(), line.end()).size() > 5;
  const char* const format = starts("<?xml") || starts("<map ") || starts("<svg ") ? "XML, as in a Tiled map or an SVG"
                             : starts("\x89PNG")                                   ? "a picture"
                             : line == "o map"                                     ? "a mesh"
                             : hash                                                ? "a map's hash"
                                                                                   : nullptr;
  if (format != nullptr)
    throw BadInput(
        fmt::format("{}:1: this is {}; give the map as text, CSV or JSON instead", printable(file.path), format));
}

bool is_csv(std::string_view text) {
  const std::vector<std::string_view> fields = split_text(first_line(trimmed(text)), ',');
  const auto is_number = [](std::string_view field) { return parse_number<int>(field).has_value(); };
  return fields.size() > 1 && is_number(fields.front()) && std::all_of(fields.begin(), fields.end() - 1, is_number);
}

/// The same lines, with a character for each code.
std::string csv_as_text(const TextFile& file) {
  std::string text;
  int number = 0;
  for (std::string_view line : split_lines(file.text)) {
    ++number;
    line = trimmed(line);
    if (line.ends_with(',')) line.remove_suffix(1);
    for (const std::string_view field : line.empty() ? std::vector<std::string_view>() : split_text(line, ',')) {
      const int code = parse_number<int>(field).value_or(0);
      if (code < ' ' || code > '~')
        throw BadInput(
            fmt::format("{}:{}: '{}' is not a tile; CSV holds the codes of characters, such as 35 for # and "
                        "46 for .",
                        printable(file.path), number, printable(field.substr(0, 20))));
      text += static_cast<char>(code);
    }
    text += '\n';
  }
  return text;
}

/// As --stats puts under a map.
bool is_stats_line(std::string_view line) { return line.starts_with("seed ") && line.contains(": open "); }

}  // namespace

void check_map_count(std::size_t count) {
  constexpr std::size_t most = 100'000;
  if (count > most) throw BadInput(fmt::format("a file takes up to {} maps; split it", most));
}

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
  std::vector<std::string_view> lines = split_lines(file.text);
  std::ranges::replace_if(lines, is_stats_line, std::string_view());
  lines.emplace_back();
  // A line of spaces parts two maps, unless it is as long as the line next to it: then it is an empty row.
  const auto is_row = [&](std::size_t i) {
    const auto as_long = [&](std::size_t other) {
      return other < lines.size() && lines[other].size() == lines[i].size();
    };
    return !trimmed(lines[i]).empty() || (lines[i].size() > 3 && (as_long(i - 1) || as_long(i + 1)));
  };
  std::vector<Map> maps;
  std::vector<std::string_view> rows;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    try {
      if (is_row(i)) {
        check_row_characters(rows.emplace_back(trimmed_right(lines[i])));
        continue;
      }
      if (!std::ranges::all_of(rows, &std::string_view::empty)) maps.push_back(map_from_rows(rows, options));
      check_map_count(maps.size());
      rows.clear();
    } catch (const BadInput& error) {
      throw BadInput(
          fmt::format("{}:{}: {}", printable(file.path), is_row(i) ? i + 1 : i + 1 - rows.size(), error.what()));
    }
  }
  return maps;
}

std::vector<Map> read_maps(const TextFile& file, const ReadOptions& options) {
  const TextFile bare{file.path, without_byte_order_mark(file.text)};
  const std::string_view start = trimmed(bare.text);
  const bool json = start.starts_with('{') || start.starts_with('[') || start.contains("\"rows\":");
  refuse_other_formats(bare);
  std::vector<Map> maps = json                ? read_json_maps(bare, options)
                          : is_csv(bare.text) ? read_text_maps({file.path, csv_as_text(bare)}, options)
                                              : read_text_maps(bare, options);
  if (maps.empty())
    throw BadInput(fmt::format("{}:1: there is no map here; write rows of # and . or JSON", printable(file.path)));
  return maps;
}

}  // namespace mapgen
