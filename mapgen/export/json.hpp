#pragma once

#include <string>
#include <string_view>

#include "mapgen/core/map.hpp"
#include "mapgen/export/text.hpp"

namespace mapgen {

/// The map as one JSON object on one line, with no line end. `extra` is the text of a JSON object whose members are
/// added to the map's: to_json(map, R"({"depth":3})").
std::string to_json(const Map& map, std::string_view extra = {});

/// The same in pieces.
void write_json(const Map& map, std::string_view extra, const TextSink& sink);

/// Any text as a JSON string, in its quotes.
std::string json_string(std::string_view text);

}  // namespace mapgen
