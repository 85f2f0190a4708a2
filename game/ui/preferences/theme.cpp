#include "game/ui/preferences/theme.hpp"

#include <algorithm>
#include <cstdlib>

#include "game/ui/preferences/shipped.hpp"
#include "mapgen/core/legend_file.hpp"
#include "mapgen/screen/pens.hpp"

namespace underweave {
namespace {

void read_theme_value(const mapgen::Node& node, Colour& colour) { colour = mapgen::read_colour(node); }

void read_theme_value(const mapgen::Node& node, Ramp& ramp) {
  ramp.clear();
  for (const mapgen::Node& stop : node.one_or_many()) read_theme_value(stop, ramp.emplace_back());
  if (ramp.empty()) node.fail("give at least one colour");
}

void read_theme_value(const mapgen::Node& node, std::string& text) { text = node.string(); }
void read_theme_value(const mapgen::Node& node, bool& on) { on = node.boolean(); }
void read_theme_value(const mapgen::Node& node, int& number) { number = node.integer(0, 255); }

void read_theme_value(const mapgen::Node& node, Vision& vision) {
  const std::vector<std::string> names(names_of_enum<Vision>.begin(), names_of_enum<Vision>.end());
  vision = static_cast<Vision>(node.choice(names));
}

template <class Part>
void read_theme_part(const mapgen::Node& table, Part& part) {
  for_each_field(part, [&](std::string_view name, auto& member) {
    if (const mapgen::Node* node = table.find(name)) read_theme_value(*node, member);
  });
}

Colour clamped_colour(int red, int green, int blue) {
  const auto channel = [](int value) { return static_cast<std::uint8_t>(std::clamp(value, 0, 255)); };
  return {channel(red), channel(green), channel(blue)};
}

/// Adds the difference that the eye misses to the axis that it still has.
Colour for_vision(Colour c, Vision vision) {
  if (vision == Vision::red_green) {
    const int greener = c.green - c.red;
    return clamped_colour(c.red, c.green + std::max(0, -greener) / 3, c.blue + greener * 3 / 4);
  }
  if (vision == Vision::blue_yellow) {
    const int yellower = (c.red + c.green) / 2 - c.blue;
    return clamped_colour(c.red + yellower / 3, c.green - yellower / 3, c.blue + std::max(0, yellower) / 3);
  }
  return c;
}

/// Dark for light, with the hue kept; black becomes `paper`.
Colour on_light_paper(Colour c, Colour paper) {
  const int shift = 255 - std::max({c.red, c.green, c.blue}) - std::min({c.red, c.green, c.blue});
  return clamped_colour((c.red + shift) * paper.red / 255, (c.green + shift) * paper.green / 255,
                        (c.blue + shift) * paper.blue / 255);
}

}  // namespace

Colour along(std::span<const Colour> ramp, int percent) {
  const int place = std::clamp(percent, 0, 100) * (static_cast<int>(ramp.size()) - 1);
  return place % 100 == 0 ? ramp[place / 100] : blend(ramp[place / 100], ramp[place / 100 + 1], place % 100);
}

Style with_contrast(Style style, int least) {
  const int ink = mapgen::brightness(style.ink);
  const int paper = mapgen::brightness(style.paper);
  if (std::abs(ink - paper) >= least) return style;
  if (paper < 128)
    style.ink =
        blend(style.ink, mapgen::rgb(0xffffff), std::min(100, (paper + least - ink) * 100 / std::max(1, 255 - ink)));
  else
    style.ink = blend(style.ink, {}, std::min(100, (ink - paper + least) * 100 / std::max(1, ink)));
  return style;
}

Colour Theme::tone(Tone tone) const { return std::array{strong, good, bad, danger, story}[static_cast<int>(tone)]; }

Style Theme::adapted(Style style) const {
  if (vision != Vision::usual)
    style = {for_vision(style.ink, vision), for_vision(style.paper, vision), style.attributes};
  if (mapgen::brightness(paper) >= 128) {
    style.ink = on_light_paper(style.ink, paper);
    style.paper = on_light_paper(style.paper, paper);
  }
  return with_contrast(style, contrast);
}

Colour Theme::ink(Colour colour) const { return with_contrast(adapted({colour}), 110).ink; }

void read_theme(const mapgen::Node& file, Theme& theme) {
  read_theme_part(file, theme);
  if (const mapgen::Node* table = file.find("chart")) read_theme_part(*table, theme.chart);
  for (std::size_t kind = 0; kind < theme.builders.size(); ++kind)
    if (const mapgen::Node* table = file.find(names_of_enum<FloorKind>[kind]))
      read_theme_part(*table, theme.builders[kind]);
}

Theme load_theme(std::string_view name) {
  Theme theme;
  for (const mapgen::Node& file : shipped_chain("themes", name)) read_theme(file, theme);
  return theme;
}

}  // namespace underweave
