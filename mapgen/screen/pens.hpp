#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "mapgen/screen/canvas.hpp"

namespace mapgen {

enum class ColourDepth : std::uint8_t { none, eight, sixteen, indexed, direct };

struct Abilities {
  ColourDepth colours = ColourDepth::direct;
  bool unicode = true;

  friend constexpr bool operator==(Abilities, Abilities) = default;
};

/// A style in a terminal's own terms: palette numbers, or 0xRRGGBB in direct colour. Never `marked` or `pixels`.
struct Pen {
  std::uint16_t attributes = 0;
  std::uint32_t paper = 0;
  std::uint32_t ink = 0;

  friend constexpr bool operator==(const Pen&, const Pen&) = default;
};

/// The nearest pen whose ink can still be read on its paper. With 256 colours, an ink on black that is exactly one of
/// xterm's basic colours, such as 0x00cd00, asks for the terminal's own, which takes half the bytes.
Pen pen_for(Style style, ColourDepth depth);

/// What number 16 to 255 of the 256-colour palette looks like.
Colour palette_colour(int number);

/// The reverse, if the palette has that very colour.
std::optional<int> palette_number(Colour colour);
/// The nearest of those colours. Even in direct colour they take fewer bytes.
Colour on_palette(Colour colour);
/// From 0 to 255.
constexpr int brightness(Colour colour) { return (77 * colour.red + 150 * colour.green + 29 * colour.blue) >> 8; }

}  // namespace mapgen
