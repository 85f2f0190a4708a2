#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <span>
#include <sstream>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/export/json.hpp"
#include "mapgen/export/read.hpp"

namespace mapgen {
namespace {

using Json = nlohmann::json;

/// A member that must be of that type if it is there at all.
const Json* json_member(const Json& object, const char* name, Json::value_t type) {
  const auto found = object.find(name);
  if (found == object.end() || found->is_null()) return nullptr;
  if (found->type() != type)
    throw BadInput(fmt::format("'{}' must be a JSON {}, not a {}", name, Json(type).type_name(), found->type_name()));
  return &*found;
}

std::string json_text(const Json& object, const char* name, const std::string& fallback) {
  const Json* member = json_member(object, name, Json::value_t::string);
  return member != nullptr ? member->get<std::string>() : fallback;
}

bool json_flag(const Json& object, const char* name, bool fallback) {
  const Json* member = json_member(object, name, Json::value_t::boolean);
  return member != nullptr ? member->get<bool>() : fallback;
}

int json_number(const Json& value, std::string_view name, int highest) {
  const double number = value.is_number() ? value.get<double>() : -1;
  if (number < 0 || number > highest || number != std::floor(number))
    throw BadInput(fmt::format("{} must be a whole number from 0 to {}", name, highest));
  return static_cast<int>(number);
}

Map json_tiles(const Json& object, ReadOptions options) {
  const Json* listed = json_member(object, "rows", Json::value_t::array);
  if (listed == nullptr && object.contains("tilesets"))
    throw BadInput("this is a Tiled map; give the map as text, CSV or mapgen's own JSON instead");
  if (listed == nullptr) throw BadInput("a map needs 'rows', a list of strings");
  std::vector<std::string_view> rows;
  for (const Json& row : *listed) {
    if (!row.is_string()) throw BadInput(fmt::format("rows[{}] must be a string", rows.size()));
    rows.emplace_back(row.get_ref<const std::string&>());
    if (rows.back().size() != rows.front().size())
      throw BadInput(fmt::format("rows[{}] has {} tiles, but rows[0] has {}", rows.size() - 1, rows.back().size(),
                                 rows.front().size()));
  }
  const std::string grid = lowercase(json_text(object, "grid", options.grid == Grid::hex ? "hex" : "square"));
  if (grid != "hex" && grid != "square") throw BadInput(R"('grid' must be "square" or "hex")");
  options.grid = grid == "hex" ? Grid::hex : Grid::square;
  options.wrap = json_flag(object, "wrap", options.wrap);
  Map map = map_from_rows(rows, options);
  for (const auto& [name, side] : {std::pair("width", map.size().width), std::pair("height", map.size().height)})
    if (object.contains(name) && object[name] != side)
      throw BadInput(fmt::format("'{}' must be the number {}, to match the rows", name, side));
  return map;
}

void json_legend(const Json& legend, bool keep_walkable, Map& map) {
  for (auto entry = legend.begin(); entry != legend.end(); ++entry) {
    if (entry.key().size() != 1 || !entry->is_object())
      throw BadInput(fmt::format("the legend's '{}' must be one character, and stand for an object", entry.key()));
    const TileKind* known = map.legend.find(entry.key()[0]);
    TileKind kind = known != nullptr ? *known : TileKind{entry.key()[0], "unknown"};
    kind.name = json_text(*entry, "name", kind.name);
    if (!keep_walkable) kind.walkable = json_flag(*entry, "walkable", kind.walkable);
    kind.colour = parse_colour(json_text(*entry, "colour", "")).value_or(kind.colour);
    map.legend.define(kind);
  }
}

std::vector<Marker> json_markers(const Json& listed, Size size) {
  std::vector<Marker> markers;
  for (const Json& marker : listed) {
    if (!marker.contains("x") || !marker.contains("y")) throw BadInput("a marker needs a 'name', an 'x' and a 'y'");
    markers.push_back({json_text(marker, "name", "marker"),
                       {json_number(marker["x"], "a marker's x", size.width - 1),
                        json_number(marker["y"], "a marker's y", size.height - 1)}});
  }
  return markers;
}

Layer<std::uint8_t> json_layer(const Json& object, const char* name, Size size) {
  const Json* rows = json_member(object, name, Json::value_t::array);
  if (rows == nullptr) return {};
  const auto fits = [](const Json& list, int length) { return list.is_array() && std::ssize(list) == length; };
  if (!fits(*rows, size.height) || !std::ranges::all_of(*rows, [&](const Json& row) { return fits(row, size.width); }))
    throw BadInput(fmt::format("'{}' must be {} lists of {} numbers", name, size.height, size.width));
  Layer<std::uint8_t> layer(size);
  for_each_point(size,
                 [&](Point p) { layer[p] = static_cast<std::uint8_t>(json_number((*rows)[p.y][p.x], name, 255)); });
  return layer;
}

Map json_level(const Json& object, const ReadOptions& options) {
  Map map = json_tiles(object, options);
  map.generator = json_text(object, "generator", map.generator);
  if (const auto seed = object.find("seed"); seed != object.end() && seed->is_primitive())
    map.seed = Seed(seed->is_string() ? seed->get<std::string>() : seed->dump());
  if (const Json* legend = json_member(object, "legend", Json::value_t::object))
    json_legend(*legend, !options.walkable.empty(), map);
  if (const Json* markers = json_member(object, "markers", Json::value_t::array))
    map.markers = json_markers(*markers, map.size());
  map.heights = json_layer(object, "heights", map.size());
  map.cliffs = json_layer(object, "cliffs", map.size());
  return map;
}

Map json_map(const Json& object, const ReadOptions& options) {
  Map map = json_level(object, options);
  if (const Json* strata = json_member(object, "strata", Json::value_t::array))
    for (const Json& stratum : *strata) map.strata.push_back(json_level(stratum, options));
  return map;
}

}  // namespace

std::string json_string(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }))
    return std::string(1, '"').append(text).append(1, '"');
  return Json(text).dump(-1, ' ', true, Json::error_handler_t::replace);
}

std::vector<Map> read_json_maps(const TextFile& file, const ReadOptions& options) {
  std::vector<Map> maps;
  std::istringstream stream{std::string(file.text)};
  const auto position = [&] {
    return static_cast<std::size_t>(stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
  };
  const auto refusal = [&](std::size_t offset, std::string_view cause) {
    const auto line = 1 + std::ranges::count(file.text.substr(0, offset), '\n');
    return BadInput(printable(fmt::format("{}:{}: {}", file.path, line, cause.substr(0, 200))));
  };
  while (stream >> std::ws && !stream.eof()) {
    const std::size_t start = position();
    try {
      Json value;
      stream >> value;
      for (const Json& object : value.is_array() ? std::span(value.get_ref<Json::array_t&>()) : std::span(&value, 1)) {
        maps.push_back(json_map(object, options));
        check_map_count(maps.size());
      }
    } catch (const BadInput& error) {
      throw refusal(start, error.what());
    } catch (const Json::exception& error) {
      const std::string_view said = error.what();
      throw refusal(position() - 1, fmt::format("this is not valid JSON:{}", said.substr(said.find(':') + 1)));
    }
  }
  return maps;
}

}  // namespace mapgen
