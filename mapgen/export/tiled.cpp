#include "mapgen/export/tiled.hpp"

#include <fmt/format.h>

#include <algorithm>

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
    if (std::string_view("&<>\"").find(c) != std::string_view::npos)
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
                     {"nextlayerid", 3},
                     {"nextobjectid", static_cast<int>(map.markers.size() + map.rooms.size()) + 1}};
  if (hex)
    fields.insert(fields.end(), {{"hexsidelength", tile.height / 2}, {"staggeraxis", "y"}, {"staggerindex", "odd"}});
  return fields;
}

TiledFields tiled_tile_set(Size tile) {
  return {{"firstgid", 1},
          {"name", "mapgen"},
          {"tilewidth", tile.width},
          {"tileheight", tile.height},
          {"tilecount", tile_set_layout.area()},
          {"columns", tile_set_layout.width},
          {"margin", 0},
          {"spacing", 0}};
}

TiledFields tiled_layer(const Map& map) {
  return {{"id", 1}, {"name", "tiles"}, {"width", map.size().width}, {"height", map.size().height}, {"opacity", 1}};
}

std::vector<TiledFields> tiled_properties(const Map& map) {
  return {{{"name", "generator"}, {"type", "string"}, {"value", map.generator}},
          {{"name", "seed"}, {"type", "string"}, {"value", map.seed.text}}};
}

/// The tiles' global ids, with a comma between rows too.
void write_tiled_data(const Map& map, const TextSink& sink) {
  write_tile_codes(map, 1, ",\n", sink);
  sink("\n");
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
                     as_attributes(tiled_tile_set(tile)), xml_string(image), tile.width * tile_set_layout.width,
                     tile.height * tile_set_layout.height);
  for (const TileKind& kind : used_kinds(map))
    xml += fmt::format(R"(  <tile id="{}" type={}><properties><property name="walkable" type="bool" value="{}"/>)"
                       "</properties></tile>\n",
                       int{kind.tile}, xml_string(kind.name), kind.walkable);
  xml += fmt::format(" </tileset>\n <layer{}>\n  <data encoding=\"csv\">\n", as_attributes(tiled_layer(map)));
  sink(xml);
  write_tiled_data(map, sink);
  sink("</data>\n </layer>\n <objectgroup id=\"2\" name=\"markers\">\n");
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
  for (const TileKind& kind : used_kinds(map))
    kinds.push_back(
        fmt::format(R"({{"id":{},"type":{},"properties":[{{"name":"walkable","type":"bool","value":{}}}]}})",
                    int{kind.tile}, json_string(kind.name), kind.walkable));

  std::string json = fmt::format(R"({{"type":"map",{},"infinite":false,"properties":[{}],)"
                                 "\n",
                                 as_members(tiled_header(map)), fmt::join(properties, ","));
  json += fmt::format(R"("tilesets":[{{{},"image":{},"imagewidth":{},"imageheight":{},"tiles":[{}]}}],)"
                      "\n",
                      as_members(tiled_tile_set(tile)), json_string(image), tile.width * tile_set_layout.width,
                      tile.height * tile_set_layout.height, fmt::join(kinds, ","));
  json += fmt::format(R"("layers":[{{"type":"tilelayer",{},"x":0,"y":0,"visible":true,"data":[)"
                      "\n",
                      as_members(tiled_layer(map)));
  sink(json);
  write_tiled_data(map, sink);
  sink(R"(]},{"type":"objectgroup","id":2,"name":"markers","x":0,"y":0,"opacity":1,"visible":true,)"
       R"("draworder":"topdown","objects":[)");
  std::string_view between;
  for_each_tiled_object(map, [&](const TiledFields& object, bool point) {
    sink(fmt::format(R"({}{{{},"visible":true,"point":{}}})", between, as_members(object), point));
    between = ",\n";
  });
  sink("]}]}\n");
}

}  // namespace mapgen
