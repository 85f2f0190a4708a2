#include "game/ui/claim/board.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

namespace underweave {
namespace {

struct RegionDye {
  char32_t pattern;
  Colour ink;
  Colour paper;
  /// Its ink where there is no paper: one of the terminal's basic colours.
  Colour basic;
};

/// Hues that stay apart in the common kinds of colour blindness, on the 256-colour palette.
constexpr std::array<RegionDye, claim_seats> region_dyes{
    {{U'+', mapgen::rgb(0xffd75f), mapgen::rgb(0x875f00), mapgen::rgb(0xcdcd00)},
     {U'~', mapgen::rgb(0x87d7ff), mapgen::rgb(0x005faf), mapgen::rgb(0x00cdcd)},
     {U'/', mapgen::rgb(0x87ff87), mapgen::rgb(0x00875f), mapgen::rgb(0x00cd00)},
     {U'=', mapgen::rgb(0xff87d7), mapgen::rgb(0x870087), mapgen::rgb(0xcd00cd)}}};
constexpr RegionDye fog_dye{U'?', mapgen::rgb(0x8a8a9e), mapgen::rgb(0x3a3a44), mapgen::rgb(0x8a8a9e)};
constexpr Colour limelight = mapgen::rgb(0xffffff);

/// For each plot, its turn in the count: each region is counted outwards from its banner.
Layer<int> counting_order(const ClaimView& claim) {
  const Topology topology{claim.plots.size()};
  Layer<int> order(topology.size);
  for (int region = 0; region < claim_seats; ++region) {
    std::vector<Point> queue;
    const auto count = [&](Point p) {
      if (!topology.contains(p) || region_of(claim.plots[p]) != region || order[p] != 0) return;
      queue.push_back(p);
      order[p] = static_cast<int>(queue.size());
    };
    if (const auto owner = owner_of(claim.seats, region)) count(claim.seats[*owner].banner);
    mapgen::for_each_point(topology.size, [&](Point p) {
      if (queue.empty()) count(p);
    });
    for (std::size_t i = 0; i < queue.size(); ++i)
      for (const Point next : topology.neighbours(queue[i])) count(next);
  }
  return order;
}

/// One frame of a board.
struct BoardPainter {
  Ui& ui;
  const ClaimView& claim;
  BoardPlace place;
  const Layer<std::uint8_t>& sight;
  Layer<int> order;
  /// By region or fog, by shade, and by the colour of the chequer.
  mutable std::array<std::optional<std::pair<Style, Style>>, std::size_t{claim_seats + 1} * 3 * 2> styles{};

  bool is_out_of_play(int region) const { return claim.phase == ClaimPhase::racing && owner_of(claim.seats, region); }
  bool is_wanted(int region) const { return std::ranges::contains(claim.seats, region, &Seat::signal); }
  /// Its number in the count, once that has reached it; otherwise 0.
  int number(Point p) const {
    return !order.empty() && order[p] <= claim.tallies[region_of(claim.plots[p])].least ? order[p] : 0;
  }

  /// Percent of the way to black.
  int shade(Point p, int region) const {
    if (!order.empty()) return number(p) == 0 ? 60 : 0;
    if (is_out_of_play(region)) return 60;
    return !sight.empty() && sight[p] == 0 ? 22 : 0;
  }

  /// With few colours there is no paper, and lines part the regions.
  Style style_of(const RegionDye& dye, Point p, int dark, int ink_percent) const {
    if (!ui.lit()) return ui.theme().adapted({dark >= 50 ? blend(dye.ink, {}, 60) : dye.basic});
    const bool direct = ui.abilities().colours == mapgen::ColourDepth::direct;
    // The palette has no very dark hues, and would turn two regions grey and brighten the others.
    const Colour paper = dark >= 50 && !direct
                             ? mapgen::rgb(0x262626)
                             : blend(blend(dye.paper, {}, dark), {}, direct && (p.x + p.y) % 2 == 1 ? 14 : 0);
    return ui.theme().adapted({mapgen::on_palette(blend(paper, blend(dye.ink, {}, dark / 2), ink_percent)), paper});
  }

  void outline(Point p) const {
    const Rect area = place.area_of(p);
    const auto differs = [&](Point other) {
      return claim.plots.contains(other) && region_of(claim.plots[other]) != no_region &&
             claim.plots[other] != claim.plots[p];
    };
    const Style line = ui.theme().plain();
    if (differs(p + Point{1, 0})) ui.canvas.fill({area.right() - 1, area.y, 1, area.height}, {U'│', line});
    if (!differs(p + Point{0, 1}) || area.height == 1) return;
    for (int x = area.x; x < area.right(); ++x)
      if (const Point at{x, area.bottom() - 1}; ui.canvas.size().contains(at))
        ui.canvas[at].style.attributes |= mapgen::attribute::underline;
  }

  /// Of a plot's pattern and of its letter. Few differ, and each is dear to work out.
  const std::pair<Style, Style>& styles_of(Point p, int region) const {
    const int dark = region == no_region ? (ui.lit() ? 0 : 50) : shade(p, region);
    auto& known = styles[((region + 1) * 3 + (dark == 0 ? 0 : dark < 50 ? 1 : 2)) * 2 + (p.x + p.y) % 2];
    if (known) return *known;
    if (region == no_region) return known.emplace(Style{}, style_of(fog_dye, p, dark, 50));
    const RegionDye& dye = region_dyes[region];
    return known.emplace(style_of(dye, p, dark, 40),
                         style_of(dye, p, dark, 100).with(dark < 50 && ui.lit() ? mapgen::attribute::bold : 0));
  }

  void paint_plot(Point p, int region) const {
    const RegionDye& dye = region_dyes[region];
    const Rect area = place.area_of(p);
    const Point middle = place.middle_of(p);
    auto [pattern, letter] = styles_of(p, region);
    ui.canvas.fill(area, {' ', pattern});
    for (int y = area.y; y < area.bottom(); ++y)
      if (y != middle.y || area.height == 1)
        ui.canvas.fill({middle.x - 1, y, area.height == 1 ? 1 : 3, 1}, {dye.pattern, pattern});

    std::string label(1, static_cast<char>(claim.plots[p] + (is_out_of_play(region) ? 'a' - 'A' : 0)));
    if (is_wanted(region)) label += '!';
    if (number(p) > 0) {
      label = std::to_string(number(p));
      const Tally tally = claim.tallies[region];
      letter = letter.in(ui.theme().adapted({limelight}).ink);
      if (number(p) == tally.least) letter = letter.with(mapgen::attribute::reverse);
    }
    ui.canvas.text(middle, label, letter);
  }

  void paint_fog(Point p) const {
    const Style style = styles_of(p, no_region).second;
    ui.canvas.fill(place.area_of(p), {' ', style});
    ui.canvas.put(place.middle_of(p), {fog_dye.pattern, style});
  }

  void paint(Point p) const {
    if (claim.plots[p] == no_plot) return;
    const int region = region_of(claim.plots[p]);
    if (region == no_region) return paint_fog(p);
    paint_plot(p, region);
    if (ui.short_of_colours()) outline(p);
  }

  /// Writes over a cell, on the paper that is there.
  void mark(Point at, char32_t glyph) const {
    Text(mapgen::glyph_text(glyph), ui.theme().strong, mapgen::attribute::bold).draw(ui.canvas, at, 1);
  }
};

}  // namespace

Size plot_size(Size plots, Size room) {
  for (const Size size : {Size{10, 5}, Size{8, 4}, Size{7, 3}, Size{6, 3}, Size{5, 2}, Size{4, 2}, Size{3, 2}})
    if (plots.width * size.width <= room.width && plots.height * size.height <= room.height) return size;
  return {3, 1};
}

bool is_counting(const ClaimView& claim) {
  return claim.phase != ClaimPhase::racing && !std::ranges::all_of(claim.tallies, &Tally::exact);
}

void draw_board(Ui& ui, const ClaimView& claim, std::span<const Token> tokens, BoardPlace place,
                const Layer<std::uint8_t>& sight) {
  const BoardPainter painter{ui, claim, place, sight, is_counting(claim) ? counting_order(claim) : Layer<int>{}};
  mapgen::for_each_point(claim.plots.size(), [&](Point p) { painter.paint(p); });
  for (const Point p : claim.swapping) {
    const Point row = place.middle_of(p) + Point{0, place.plot.height > 1 ? 1 : 0};
    painter.mark(row + Point{-1, 0}, U'«');
    painter.mark(row + Point{1, 0}, U'»');
  }
  for (std::size_t seat = 0; seat < claim.seats.size(); ++seat) {
    if (claim.seats[seat].region == no_region) continue;
    const Point banner = claim.seats[seat].banner;
    draw_token(ui, tokens[seat], place, banner, claim.plots[banner], false);
    painter.mark(place.middle_of(banner) + Point{-1, 0}, U'¶');
  }
}

void draw_token(Ui& ui, Token token, BoardPlace place, Point p, char plot, bool stands_out) {
  const Point middle = place.middle_of(p);
  if (!ui.canvas.size().contains(middle + Point{1, 1}) || middle.x < 1) return;
  const Style style = stands_out && ui.lit() ? Style{{}, token.colour} : Style{token.colour};
  const Style shown =
      ui.theme().adapted(style).with(stands_out && !ui.lit() ? mapgen::attribute::reverse : mapgen::attribute::bold);
  const bool has_banner = ui.canvas[middle + Point{-1, 0}].glyph == U'¶';
  ui.canvas.fill({middle.x - 1, middle.y, 3, 1}, {' ', shown});
  if (has_banner) ui.canvas[middle + Point{-1, 0}].glyph = U'¶';
  ui.canvas[middle] = {token.glyph, shown};
  // Without paper the pattern is as bright as the letter, and tells the region by itself.
  if (region_of(plot) == no_region || (!ui.lit() && place.plot.height > 1)) return;
  const Point aside = middle + (place.plot.height > 1 ? Point{0, 1} : Point{1, 0});
  Text({&plot, 1}, region_ink(ui, region_of(plot)), mapgen::attribute::bold).draw(ui.canvas, aside, 1);
}

Colour region_ink(const Ui& ui, int region) {
  return ui.theme().ink(ui.lit() ? region_dyes[region].ink : region_dyes[region].basic);
}

Text region_label(const Ui& ui, int region) {
  const std::string pattern = mapgen::glyph_text(region_dyes[region].pattern);
  return Text(pattern + pattern + " ", region_ink(ui, region))
      .add(std::string(1, region_letter(region)), region_ink(ui, region), mapgen::attribute::bold);
}

}  // namespace underweave
