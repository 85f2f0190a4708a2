#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mapgen {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  friend constexpr bool operator==(Colour, Colour) = default;
};

/// From 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

/// `percent` of the way from one colour to the other.
constexpr Colour blend(Colour from, Colour to, int percent) {
  const auto channel = [percent](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * percent / 100); };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

/// "#rrggbb", both ways.
std::string colour_text(Colour colour);
std::optional<Colour> parse_colour(std::string_view text);

}  // namespace mapgen
