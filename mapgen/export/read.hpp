#pragma once

#include <string>
#include <vector>

#include "mapgen/core/map.hpp"
#include "mapgen/core/text_file.hpp"

namespace mapgen {

/// What a text map cannot say of itself.
struct ReadOptions {
  Grid grid = Grid::square;
  bool wrap = false;
  /// The characters that can be walked on, besides the stairs. If empty: the standard tiles as usual, and every other
  /// character.
  std::string walkable;
};

inline constexpr std::size_t max_map_file_bytes = 256 << 20;

/// The maps in a file: JSON as to_json() writes it (one object, a list, or one a line), or text or CSV with a blank
/// line between maps. Throws BadInput as "file:line: cause".
std::vector<Map> read_maps(const TextFile& file, const ReadOptions& options = {});

/// The two halves of read_maps().
std::vector<Map> read_text_maps(const TextFile& file, const ReadOptions& options = {});
std::vector<Map> read_json_maps(const TextFile& file, const ReadOptions& options = {});

/// Throws BadInput if that is more maps than a file may hold.
void check_map_count(std::size_t count);

/// A map of those rows, short ones filled out with tile::nothing. '<' and '>' are its entrance and exit.
/// Throws BadInput for a character that is not printable ASCII.
Map map_from_rows(const std::vector<std::string_view>& rows, const ReadOptions& options = {});

}  // namespace mapgen
