#include "mapgen/screen/pens.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <utility>

namespace mapgen {
namespace {

constexpr std::array<std::uint8_t, 6> cube_levels{0, 95, 135, 175, 215, 255};
constexpr std::uint32_t ansi_black = 0;
constexpr std::uint32_t ansi_blue = 4;
constexpr std::uint32_t ansi_cyan = 6;
constexpr std::uint32_t ansi_white = 7;
constexpr std::uint32_t ansi_bright = 8;

int strongest_channel(Colour c) { return std::max({c.red, c.green, c.blue}); }
int weakest_channel(Colour c) { return std::min({c.red, c.green, c.blue}); }

/// A wrong hue counts for more than a wrong brightness: dark brown should go grey sooner than red or olive.
int palette_error(Colour a, Colour b) {
  const int light = brightness(a) - brightness(b);
  const int red_green = (a.red - a.green) - (b.red - b.green);
  const int blue_yellow = (2 * a.blue - a.red - a.green - (2 * b.blue - b.red - b.green)) / 2;
  return 4 * light * light + 2 * red_green * red_green + blue_yellow * blue_yellow;
}

/// Leaves out the first sixteen numbers, which differ from one terminal to the next.
int nearest_in_palette(Colour colour) {
  const auto below = [](int value) { return value < 95 ? 0 : std::min(4, (value - 55) / 40); };
  // The palette has no dark hues, and blue water must not turn grey: a vivid colour is brightened to find its hue.
  const int high = strongest_channel(colour);
  const bool vivid = high >= 56 && (high - weakest_channel(colour)) * 100 >= high * 55;
  if (vivid && high < 115) colour = blend({}, colour, 11500 / high);
  int best = 232 + std::clamp((brightness(colour) - 3) / 10, 0, 23);
  int least = vivid ? std::numeric_limits<int>::max() : palette_error(colour, palette_colour(best));
  const int lowest = 16 + 36 * below(colour.red) + 6 * below(colour.green) + below(colour.blue);
  for (const int corner : {0, 1, 6, 7, 36, 37, 42, 43}) {
    const int error = palette_error(colour, palette_colour(lowest + corner));
    if (error > least || (vivid && (lowest + corner - 16) % 43 == 0)) continue;
    least = error;
    best = lowest + corner;
  }
  return best;
}

Pen indexed_pen(Style style, bool legible) {
  const int paper = nearest_in_palette(style.paper);
  const int ground = brightness(palette_colour(paper));
  const Colour away = ground < 128 ? rgb(0xffffff) : rgb(0x000000);
  int ink = nearest_in_palette(style.ink);
  const int wanted = std::min(24, std::abs(brightness(style.ink) - brightness(style.paper)));
  const auto too_faint = [&] { return ink == paper || std::abs(brightness(palette_colour(ink)) - ground) < wanted; };
  for (int push = 8; legible && style.ink != style.paper && too_faint() && push < 100; push += 8)
    ink = nearest_in_palette(blend(style.ink, away, push));
  return {style.attributes, static_cast<std::uint32_t>(paper), static_cast<std::uint32_t>(ink)};
}

/// One of the six hues, or white for a grey.
std::uint32_t ansi_hue(Colour c) {
  const int high = strongest_channel(c);
  const int low = weakest_channel(c);
  if ((high - low) * 10 <= high * 3) return ansi_white;
  const int middle = low + (high - low) * 9 / 20;
  return (c.red > middle ? 1U : 0U) | (c.green > middle ? 2U : 0U) | (c.blue > middle ? 4U : 0U);
}

std::uint32_t ansi_paper(Colour c) {
  if (weakest_channel(c) > 150) return ansi_white;
  const std::uint32_t hue = ansi_hue(c);
  return strongest_channel(c) < (hue == ansi_blue ? 80 : hue == ansi_white ? 170 : 130) ? ansi_black : hue;
}

bool is_faint(Style style) { return std::abs(brightness(style.ink) - brightness(style.paper)) < 90; }

/// Bright black is never used, nor plain blue on black: many palettes hide them.
Pen ansi_pen(Style style, bool has_bright) {
  Pen pen{style.attributes, ansi_paper(style.paper), ansi_hue(style.ink)};
  const bool on_dark = pen.paper == ansi_black || pen.paper == ansi_blue;
  if (!on_dark) {
    if (pen.paper != ansi_white || pen.ink == ansi_white)
      pen.ink = pen.paper != ansi_white && brightness(style.ink) > brightness(style.paper) ? ansi_white : ansi_black;
    return pen;
  }
  const bool bright = strongest_channel(style.ink) > 215;
  if (pen.ink == ansi_blue && (pen.paper == ansi_blue || !has_bright)) pen.ink = ansi_cyan;
  if (has_bright && (bright || pen.ink == ansi_blue))
    pen.ink += ansi_bright;
  else if (bright)
    pen.attributes |= attribute::bold;
  if (is_faint(style) && strongest_channel(style.ink) < 130) pen.attributes |= attribute::dim;
  return pen;
}

std::uint32_t packed_colour(Colour c) { return static_cast<std::uint32_t>(c.red << 16 | c.green << 8 | c.blue); }

}  // namespace

Colour palette_colour(int number) {
  if (number >= 232) return rgb(0x010101U * static_cast<std::uint32_t>(8 + 10 * (number - 232)));
  number -= 16;
  return {cube_levels[number / 36], cube_levels[number / 6 % 6], cube_levels[number % 6]};
}

std::optional<int> palette_number(Colour colour) {
  if (const int grey = 232 + colour.red / 10; grey < 256 && palette_colour(grey) == colour) return grey;
  const auto level = [](int value) { return std::max(0, (value - 55) / 40); };
  const int number = 16 + 36 * level(colour.red) + 6 * level(colour.green) + level(colour.blue);
  return palette_colour(number) == colour ? std::optional(number) : std::nullopt;
}

Colour on_palette(Colour colour) {
  // Every frame asks for the same few. Black, with which this starts, is on the palette.
  thread_local std::array<std::pair<Colour, Colour>, 256> answers;
  auto& [asked, nearest] = answers[packed_colour(colour) * 0x9e3779b1U >> 24];
  if (std::exchange(asked, colour) != colour) nearest = palette_colour(nearest_in_palette(colour));
  return nearest;
}

Pen pen_for(Style style, ColourDepth depth) {
  const bool marked = (style.attributes & attribute::marked) != 0;
  const bool legible = (style.attributes & attribute::pixels) == 0;
  style.attributes &= static_cast<std::uint16_t>(~(attribute::marked | attribute::pixels));
  if (depth == ColourDepth::direct) return {style.attributes, packed_colour(style.paper), packed_colour(style.ink)};
  if (depth == ColourDepth::indexed) return indexed_pen(style, legible);
  Pen pen = depth == ColourDepth::none ? Pen{style.with(is_faint(style) ? attribute::dim : 0).attributes}
                                       : ansi_pen(style, depth == ColourDepth::sixteen);
  if (marked) pen.attributes = static_cast<std::uint16_t>((pen.attributes | attribute::reverse) & ~attribute::dim);
  return pen;
}

}  // namespace mapgen
