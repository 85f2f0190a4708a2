#include "mapgen/core/legend_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace mapgen {

Colour read_colour(const Node& node) {
  const auto colour = parse_colour(node.string());
  if (!colour) node.fail(fmt::format("'{}' is not a colour; write it as \"#rrggbb\"", node.text));
  return *colour;
}

std::vector<TileKind> read_tile_kinds(const Node& table) {
  std::vector<TileKind> kinds;
  const Node* listed = table.find("tile");
  if (listed == nullptr) return kinds;
  for (const Node& node : listed->one_or_many()) {
    node.allow_keys({"char", "name", "walkable", "colour"});
    TileKind kind{node.at("char").character(), node.at("name").string(), node.boolean_or("walkable", true)};
    if (const Node* colour = node.find("colour")) kind.colour = read_colour(*colour);
    if (std::ranges::contains(kinds, kind.tile, &TileKind::tile))
      node.fail(fmt::format("the tile '{}' is defined twice; take one out", kind.tile));
    kinds.push_back(std::move(kind));
  }
  return kinds;
}

}  // namespace mapgen
