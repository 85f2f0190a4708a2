#pragma once

#include <string>
#include <vector>

#include "game/world/floor.hpp"
#include "mapgen/core/seed.hpp"

// A new floor as `underweave floor` and `underweave catalog` write it.

namespace underweave {

/// Its title and code, its map in ASCII with monsters and items, and a legend. Ends with a line end.
std::string floor_text(const Content& content, const mapgen::Seed& seed, const Floor& floor);

/// One JSON object on one line, with no line end: mapgen's fields for a map, and `code`, `depth`, `kind`, `name`,
/// `monsters`, `items`, `vaults` and, for the Claim, `boards`.
std::string floor_json(const Content& content, const mapgen::Seed& seed, const Floor& floor);

/// What a floor holds, in words: "+1 spear of embers (120 coins)", "jackal x3".
struct Holdings {
  std::vector<std::string> vaults;
  std::vector<std::string> items;
  std::vector<std::string> monsters;
};

Holdings holdings_of(const Content& content, const Floor& floor);

/// The floor's title and code, and a line for each of its Holdings. Ends with a line end.
std::string holdings_text(const Content& content, const mapgen::Seed& seed, const Floor& floor);

}  // namespace underweave
