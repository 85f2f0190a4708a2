#include "mapgen/core/tile_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"

namespace mapgen {
namespace {

/// Two kinds may share a name. A standard tile keeps its old one too: "water" is an island's sea.
std::string characters_called(const Legend& legend, std::string_view name) {
  std::string tiles;
  for (const Legend& known : {legend, Legend()}) {
    for (const TileKind& kind : known.kinds())
      if (lowercase(kind.name) == lowercase(trimmed(name))) tiles += kind.tile;
    if (!tiles.empty()) break;
  }
  return tiles;
}

std::string tiles_of_line(const Legend& legend, std::string_view line) {
  if (std::string named = characters_called(legend, line); line.size() > 1 && !named.empty()) return named;
  const auto known = [&](Tile tile) { return legend.find(tile) != nullptr; };
  const auto is_name = [&](std::string_view word) {
    return word.size() > 1 && !characters_called(legend, word).empty();
  };
  const std::vector<std::string_view> words = split_text(line, ',');
  const bool listed = std::ranges::any_of(words, is_name);
  if (!listed && std::ranges::all_of(line, known)) return std::string(line);
  const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
  std::string tiles;
  if (listed || std::ranges::count_if(line, is_letter) > 2) {
    for (const std::string_view word : words)
      tiles +=
          is_name(word) ? characters_called(legend, word) : std::string{tile_named(legend, std::string(trimmed(word)))};
  } else {
    for (const char character : line) tiles += tile_named(legend, {character});
  }
  return tiles;
}

}  // namespace

Tile tile_named(const Legend& legend, const std::string& name) {
  if (name.size() == 1 && legend.find(name[0]) != nullptr) return name[0];
  if (const std::string called = characters_called(legend, name); !called.empty()) return called.front();
  std::vector<std::string> names;
  for (const TileKind& kind : legend.kinds()) names.push_back(kind.name);
  throw BadInput(fmt::format("there is no tile '{}'; define it with [[tile]]{}", printable(name),
                             name.size() > 1 ? ", or " + suggestion(name, names) : ""));
}

std::string tiles_named(const Legend& legend, std::string_view text) {
  std::string tiles;
  for (const std::string_view line : split_lines(text)) tiles += tiles_of_line(legend, line);
  return tiles;
}

}  // namespace mapgen
