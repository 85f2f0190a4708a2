#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>

#include "mapgen/core/map.hpp"
#include "mapgen/export/text.hpp"
#include "mapgen/screen/canvas.hpp"
#include "mapgen/screen/pens.hpp"

namespace mapgen::cli {

enum class ColourChoice : std::uint8_t { automatic, always, never };

/// The colours to print with, or nothing for plain text. Heeds NO_COLOR, TERM and COLORTERM.
std::optional<Abilities> printing_colours(ColourChoice choice, bool to_terminal);

/// The columns of standard output's terminal, or 80.
int printing_width();

/// Six columns and three rows a tile, for a small board; two columns, with hex rows staggered; one column; or two
/// tiles to a character, one above the other.
enum class Zoom : std::uint8_t { board, wide, narrow, small };
inline constexpr Size board_tile{6, 3};

/// The columns and rows that so many tiles fill.
Size zoomed_size(const Topology& tiles, Zoom zoom);

/// Fills `area` of the canvas with the map, from the tile `origin`. The tiles in `focus` are lit.
/// `time` moves an island's water.
void draw_map_view(Canvas& canvas, Rect area, const Map& map, Point origin, Zoom zoom,
                   std::span<const Point> focus = {}, std::chrono::milliseconds time = {});

/// The map and a key to its tiles, for a shell prompt.
std::string coloured_text(const Map& map, Abilities abilities, int columns);
void write_coloured_text(const Map& map, Abilities abilities, int columns, const TextSink& sink);

}  // namespace mapgen::cli
