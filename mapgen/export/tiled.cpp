#include "mapgen/export/tiled.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "mapgen/core/text.hpp"
#include "mapgen/export/json.hpp"

namespace mapgen {
namespace {

/// An attribute in TMX, a member in TMJ.
struct TiledField {
  TiledField(std::string_view field, std::string_view words) : name(field), value(words), text(true) {}
  TiledField(std::string_view field, int number) : name(field), value(std::to_string(number)) {}

  std::string_view name;
  std::string value;
  bool text = false;
};

using TiledFields = std::vector<TiledField>;

std::string xml_string(std::string_view text) {
  std::string escaped = "\"";
  for (const char c : printable(text)) {
    if (std::string_view("&<>\"").contains(c))
      escaped += fmt::format("&#{};", int{c});
    else
      escaped += c;
  }
  return escaped + '"';
}

std::string as_attributes(const TiledFields& fields) {
  std::string text;
  for (const TiledField& field : fields) text += fmt::format(" {}={}", field.name, xml_string(field.value));
  return text;
}

std::string as_members(const TiledFields& fields) {
  std::vector<std::string> members;
  for (const TiledField& field : fields)
    members.push_back(fmt::format(R"("{}":{})", field.name, field.text ? json_string(field.value) : field.value));
  return fmt::format("{}", fmt::join(members, ","));
}

/// Markers are points at the middle of their tiles; rooms are rectangles.
void for_each_tiled_object(const Map& map, const std::function<void(const TiledFields&, bool point)>& visit) {
  const Size tile = tiled_tile_size(map.topology.grid);
  const bool hex = map.topology.grid == Grid::hex;
  const int row = hex ? tile.height * 3 / 4 : tile.height;
  int id = 0;
  const auto add = [&](std::string_view name, std::string_view type, Rect area) {
    visit({{"id", ++id},
           {"name", name},
           {"type", type},
           {"x", area.x},
           {"y", area.y},
           {"width", area.width},
           {"height", area.height},
           {"rotation", 0}},
          type == "marker");
  };
  for (const auto& [name, at] : map.markers)
    add(name, "marker", {(2 * at.x + 1 + (hex ? at.y & 1 : 0)) * tile.width / 2, at.y * row + tile.height / 2, 0, 0});
  for (const Room& room : map.rooms) {
    const Rect area = room.bounds;
    add(room.kind, "room", {area.x * tile.width, area.y * row, area.width * tile.width, area.height * row});
  }
}

TiledFields tiled_header(const Map& map) {
  const Size tile = tiled_tile_size(map.topology.grid);
  const bool hex = map.topology.grid == Grid::hex;
  TiledFields fields{{"version", "1.8"},
                     {"orientation", hex ? "hexagonal" : "orthogonal"},
                     {"renderorder", "right-down"},
                     {"width", map.size().width},
                     {"height", map.size().height},
                     {"tilewidth", tile.width},
                     {"tileheight", tile.height},
                     {"nextlayerid", 5},
                     {"nextobjectid", static_cast<int>(map.markers.size() + map.rooms.size()) + 1}};
  if (hex)
    fields.insert(fields.end(), {{"hexsidelength", tile.height / 2}, {"staggeraxis", "y"}, {"staggerindex", "odd"}});
  return fields;
}

TiledFields tiled_tile_set(const Map& map) {
  const Size tile = tiled_tile_size(map.topology.grid);
  return {{"firstgid", 1},
          {"name", "mapgen"},
          {"tilewidth", tile.width},
          {"tileheight", tile.height},
          {"tilecount", tile_set_size(map).area()},
          {"columns", tile_set_layout.width},
          {"margin", 0},
          {"spacing", 0}};
}

/// One that the map uses, with its properties: each a number or a flag.
struct TiledTile {
  struct Property {
    std::string_view name;
    std::string_view type;
    std::string value;
  };

  int id = 0;
  std::string type;
  std::vector<Property> properties;
};

TiledTile::Property tiled_flag(std::string_view name, bool set) { return {name, "bool", set ? "true" : "false"}; }

std::vector<int> values_in(const Layer<std::uint8_t>& layer) {
  std::array<bool, 256> used{};
  for (const std::uint8_t value : layer) used[value] = true;
  std::vector<int> values;
  for (int value = 0; value < 256; ++value)
    if (used[value]) values.push_back(value);
  return values;
}

std::vector<TiledTile> tiled_tiles(const Map& map) {
  constexpr std::array<std::string_view, 8> directions{"east", "north_east", "north", "north_west",
                                                       "west", "south_west", "south", "south_east"};
  std::vector<TiledTile> tiles;
  for (const TileKind& kind : used_kinds(map))
    tiles.push_back({kind.tile, kind.name, {tiled_flag("walkable", kind.walkable)}});
  for (const int height : values_in(map.heights))
    tiles.push_back({first_height_tile + height, "height", {{"height", "int", std::to_string(height)}}});
  for (const int sides : values_in(map.cliffs)) {
    if (sides == 0) continue;
    TiledTile cliff{first_cliff_tile + sides, "cliff", {{"sides", "int", std::to_string(sides)}}};
    for (const Direction side : map.topology.sides())
      cliff.properties.push_back(tiled_flag(directions[static_cast<int>(side)], (sides & direction_bit(side)) != 0));
    tiles.push_back(std::move(cliff));
  }
  return tiles;
}

struct TiledLayer {
  TiledFields fields;
  bool visible = true;
  /// Writes the global ids, with a comma between rows too.
  std::function<void(const TextSink&)> write;
};

/// A value of 0 gets the global id `none`; the others count on from `first_tile`.
void write_tiled_values(const Layer<std::uint8_t>& values, int first_tile, int none, const TextSink& sink) {
  std::array<std::string, 256> ids;
  for (int value = 0; value < 256; ++value) ids[value] = fmt::format("{},", value == 0 ? none : 1 + first_tile + value);
  for (int y = 0; y < values.size().height; ++y) {
    std::string line = y == 0 ? "" : ",\n";
    for (const std::uint8_t value : values.row(y)) line += ids[value];
    line.pop_back();
    sink(line);
  }
}

std::vector<TiledLayer> tiled_layers(const Map& map) {
  const auto fields = [&](int id, std::string_view name) -> TiledFields {
    return {{"id", id}, {"name", name}, {"width", map.size().width}, {"height", map.size().height}, {"opacity", 1}};
  };
  std::vector<TiledLayer> layers{
      {fields(1, "tiles"), true, [&map](const TextSink& sink) { write_tile_codes(map, 1, ",\n", sink); }}};
  if (!map.heights.empty())
    layers.push_back({fields(3, "heights"), false, [&map](const TextSink& sink) {
                        write_tiled_values(map.heights, first_height_tile, 1 + first_height_tile, sink);
                      }});
  if (!map.cliffs.empty())
    layers.push_back({fields(4, "cliffs"), true,
                      [&map](const TextSink& sink) { write_tiled_values(map.cliffs, first_cliff_tile, 0, sink); }});
  return layers;
}

std::vector<TiledFields> tiled_properties(const Map& map) {
  return {{{"name", "generator"}, {"type", "string"}, {"value", map.generator}},
          {{"name", "seed"}, {"type", "string"}, {"value", map.seed.text}}};
}

}  // namespace

std::string to_tmx(const Map& map, std::string_view image) {
  return gather_numbers(map, [&](const TextSink& sink) { write_tmx(map, image, sink); });
}

std::string to_tmj(const Map& map, std::string_view image) {
  return gather_numbers(map, [&](const TextSink& sink) { write_tmj(map, image, sink); });
}

void write_tmx(const Map& map, std::string_view image, const TextSink& sink) {
  const Size tile = tiled_tile_size(map.topology.grid);
  std::string xml = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map{} infinite=\"0\">\n <properties>\n",
                                as_attributes(tiled_header(map)));
  for (const TiledFields& property : tiled_properties(map)) xml += "  <property" + as_attributes(property) + "/>\n";
  xml += fmt::format(" </properties>\n <tileset{}>\n  <image source={} width=\"{}\" height=\"{}\"/>\n",
                     as_attributes(tiled_tile_set(map)), xml_string(image), tile.width * tile_set_layout.width,
                     tile.height * tile_set_size(map).height);
  for (const TiledTile& used : tiled_tiles(map)) {
    xml += fmt::format(R"(  <tile id="{}" type={}><properties>)", used.id, xml_string(used.type));
    for (const auto& [name, type, value] : used.properties)
      xml += fmt::format(R"(<property name="{}" type="{}" value="{}"/>)", name, type, value);
    xml += "</properties></tile>\n";
  }
  sink(xml + " </tileset>\n");
  for (const TiledLayer& layer : tiled_layers(map)) {
    sink(fmt::format(" <layer{}{}>\n  <data encoding=\"csv\">\n", as_attributes(layer.fields),
                     layer.visible ? "" : R"( visible="0")"));
    layer.write(sink);
    sink("\n</data>\n </layer>\n");
  }
  sink(" <objectgroup id=\"2\" name=\"markers\">\n");
  for_each_tiled_object(map, [&](const TiledFields& object, bool point) {
    sink("  <object" + as_attributes(object) + (point ? "><point/></object>\n" : "/>\n"));
  });
  sink(" </objectgroup>\n</map>\n");
}

void write_tmj(const Map& map, std::string_view image, const TextSink& sink) {
  const Size tile = tiled_tile_size(map.topology.grid);
  std::vector<std::string> properties;
  for (const TiledFields& property : tiled_properties(map)) properties.push_back("{" + as_members(property) + "}");
  std::vector<std::string> kinds;
  for (const TiledTile& used : tiled_tiles(map)) {
    std::vector<std::string> members;
    members.reserve(used.properties.size());
    for (const auto& [name, type, value] : used.properties)
      members.push_back(fmt::format(R"({{"name":"{}","type":"{}","value":{}}})", name, type, value));
    kinds.push_back(fmt::format(R"({{"id":{},"type":{},"properties":[{}]}})", used.id, json_string(used.type),
                                fmt::join(members, ",")));
  }

  std::string json = fmt::format(R"({{"type":"map",{},"infinite":false,"properties":[{}],)"
                                 "\n",
                                 as_members(tiled_header(map)), fmt::join(properties, ","));
  json += fmt::format(R"("tilesets":[{{{},"image":{},"imagewidth":{},"imageheight":{},"tiles":[{}]}}],)"
                      "\n",
                      as_members(tiled_tile_set(map)), json_string(image), tile.width * tile_set_layout.width,
                      tile.height * tile_set_size(map).height, fmt::join(kinds, ","));
  sink(json + R"("layers":[)");
  for (const TiledLayer& layer : tiled_layers(map)) {
    sink(fmt::format(R"({{"type":"tilelayer",{},"x":0,"y":0,"visible":{},"data":[)"
                     "\n",
                     as_members(layer.fields), layer.visible));
    layer.write(sink);
    sink("\n]},");
  }
  sink(R"({"type":"objectgroup","id":2,"name":"markers","x":0,"y":0,"opacity":1,"visible":true,)"
       R"("draworder":"topdown","objects":[)");
  std::string_view between;
  for_each_tiled_object(map, [&](const TiledFields& object, bool point) {
    sink(fmt::format(R"({}{{{},"visible":true,"point":{}}})", between, as_members(object), point));
    between = ",\n";
  });
  sink("]}]}\n");
}

}  // namespace mapgen
