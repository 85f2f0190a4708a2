#include "game/party/stage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "game/content/wording.hpp"
#include "game/ui/play/sidebar.hpp"

namespace underweave {
namespace {

using mapgen::attribute::bold;

constexpr int stage_heading_rows = 3;
constexpr int card_rows = 4;
constexpr int card_width = 18;
constexpr int hurry_time = 3000;

void write_centred(Ui& ui, Rect area, const Text& text) {
  text.draw(ui.canvas, Point{area.x + std::max(0, area.width - text.width()) / 2, area.y}, area.width);
}

Rect screen_row(const Ui& ui, int y) { return {0, y, ui.canvas.size().width, 1}; }

/// The board, with the heading above it and the cards below, in the middle of the screen.
BoardPlace stage_place(const Ui& ui, Size plots) {
  const Size screen = ui.canvas.size();
  const int room = screen.height - stage_heading_rows - card_rows - 2;
  const Size plot = plot_size(plots, {screen.width, room});
  return {{(screen.width - plots.width * plot.width) / 2, stage_heading_rows + (room - plots.height * plot.height) / 2},
          plot};
}

/// Whether the round is open to claims, as it is not during the shuffle.
bool is_live(const Stage& stage, const ClaimView& shown) {
  return &shown == &stage.party.view() && shown.phase == ClaimPhase::racing;
}

Text scale_line(const Stage& stage) {
  const Theme& theme = stage.ui.theme();
  const std::vector<int>& areas = stage.party.areas();
  Text text;
  for (auto area = areas.rbegin(); area != areas.rend(); ++area)
    text.add(fmt::format("{}{} plots ", text.empty() ? "" : "   ", *area), theme.faint)
        .add(fmt::format("+{}", points_for(*area, areas)), theme.text);
  return text;
}

/// The clock, whose turn it is, or the count.
Text status_line(const Stage& stage, const ClaimView& shown) {
  const Theme& theme = stage.ui.theme();
  const Party& party = stage.party;
  Text text;
  if (shown.phase != ClaimPhase::racing) {
    for (int region = 0; region < claim_seats; ++region)
      text.add(region > 0 ? "     " : "", {})
          .add(region_label(stage.ui, region))
          .add(fmt::format(": {:2}", shown.tallies[region].least),
               shown.tallies[region].exact ? theme.text : theme.strong, bold);
    return text;
  }
  if (!is_live(stage, shown)) return {"Get ready: claim the largest region!", theme.accent, bold};
  if (const auto seat = party.turn()) return {stage.name(*seat) + " to claim", theme.accent, bold};
  const int left = party.milliseconds_left();
  const Colour colour = left <= hurry_time ? theme.danger : theme.accent;
  return meter(theme, left, party.options().clock * 1000, 48, colour)
      .add(fmt::format(" {:3}", (left + 999) / 1000), colour, bold);
}

Text keys_line(const Stage& stage, int seat) {
  const std::string_view keys = party_keys(stage.party.options(), seat);
  Text text;
  for (int region = 0; region < claim_seats; ++region) {
    const bool taken = owner_of(stage.party.view().seats, region).has_value();
    const Colour ink = taken ? stage.ui.theme().trough : region_ink(stage.ui, region);
    text.add(region > 0 ? " " : "", {});
    if (keys[0] != 'a')
      text.add(taken ? "--" : fmt::format("{}:", keys[region]), taken ? ink : stage.ui.theme().key, bold);
    text.add(std::string(1, taken ? '-' : region_letter(region)), ink, bold);
  }
  return keys[0] == 'a' ? Text("press ", stage.ui.theme().text).add(text) : text;
}

/// What a seat is doing, or has done.
Text deed_line(const Stage& stage, const ClaimView& shown, int seat) {
  const Theme& theme = stage.ui.theme();
  const Seat& state = shown.seats[seat];
  if (state.region != no_region) {
    Text text = Text("claims ", theme.text).add(region_label(stage.ui, state.region));
    const Tally tally = shown.tallies[state.region];
    const int points = points_for(tally.least, stage.party.areas());
    return tally.exact ? text.add(fmt::format("  +{}", points), points >= 3 ? theme.good : theme.bad, bold) : text;
  }
  if (shown.phase != ClaimPhase::racing) return {"too slow!  +0", theme.bad};
  if (state.signal != no_region)
    return Text("reaches for ", theme.danger, bold)
        .add(fmt::format("{}!", region_letter(state.signal)), region_ink(stage.ui, state.signal), bold);
  if (stage.party.turn().value_or(seat) != seat) return {"waits", theme.faint};
  if (stage.party.rival(seat) == nullptr) return keys_line(stage, seat);
  const int dots =
      stage.ui.animates() ? ((longest_party_clock * 1000 - stage.party.milliseconds_left()) / 300 + seat) % 4 : 0;
  return {fmt::format("is counting{:3}", std::string(dots, '.')), theme.faint};
}

void draw_card(const Stage& stage, const ClaimView& shown, int seat, Rect card) {
  Ui& ui = stage.ui;
  const Token token = stage.token(seat);
  const Colour ink = ui.theme().ink(token.colour);
  const bool active = shown.seats[seat].signal != no_region || (is_live(stage, shown) && stage.party.turn() == seat);
  ui.canvas.frame(card, ui.theme().plain().in(active ? ink : ui.theme().line));
  const Rect inside = card.grown(-1);
  const bool leads = place_of(shown.seats, seat) == 0 && shown.seats[seat].points > 0;
  const Text points(fmt::format("{}{}", leads ? "★" : "", shown.seats[seat].points),
                    leads ? ui.theme().accent : ui.theme().text, bold);
  Text(stage.name(seat), ink, bold).draw(ui.canvas, Point{inside.x + 1, inside.y}, inside.width - 5);
  points.draw(ui.canvas, Point{inside.right() - 1 - points.width(), inside.y}, points.width());
  write_centred(ui, {inside.x, inside.y + 1, inside.width, 1}, deed_line(stage, shown, seat));
}

Text footer_line(const Stage& stage, const ClaimView& shown, bool paused) {
  if (is_counting(shown)) return {};
  if (shown.phase == ClaimPhase::counted) return stage.ui.with_keys("{Enter} next round   {Esc} leave");
  if (shown.phase == ClaimPhase::over) return stage.ui.with_keys("{Enter} final standings");
  if (stage.party.options().clock == 0) return stage.ui.with_keys("{Esc} leave", stage.ui.theme().faint);
  return stage.ui.with_keys(paused ? "{Space} go on   {Esc} leave" : "{Space} pause   {Esc} leave",
                            stage.ui.theme().faint);
}

/// For a screen reader: each row of the board as runs of plots.
void draw_in_words(const Stage& stage, const ClaimView& shown, bool paused) {
  const Colour ink = stage.ui.theme().text;
  Text text(fmt::format("Round {} of {}. ", shown.round + 1, party_rounds), ink);
  text.add(scale_line(stage)).line();
  if (is_live(stage, shown) && !stage.party.turn())
    text.add(paused ? "Paused." : fmt::format("Seconds left: {}.", (stage.party.milliseconds_left() + 999) / 1000),
             ink);
  else
    text.add(status_line(stage, shown));
  for (int y = 0; !paused && y < shown.plots.size().height; ++y) {
    text.line().add(fmt::format("Row {}:", y + 1), ink);
    const std::span<const char> row = shown.plots.row(y);
    for (auto run = row.begin(); run != row.end();) {
      const auto end = std::find_if(run, row.end(), [&](char plot) { return plot != *run; });
      text.add(fmt::format(" {} {}{}", end - run, *run, end == row.end() ? '.' : ','), ink);
      run = end;
    }
  }
  for (int seat = 0; seat < claim_seats; ++seat)
    text.line()
        .add(fmt::format("{}, {} points: ", stage.name(seat), shown.seats[seat].points), ink)
        .add(deed_line(stage, shown, seat));
  text.line().add(footer_line(stage, shown, paused)).draw(stage.ui.canvas, stage.ui.canvas.bounds());
  stage.ui.canvas.cursor = Point{};
}

void draw_confetti(Ui& ui, int frame) {
  const Size screen = ui.canvas.size();
  Rng rng(1);
  for (int piece = 0; piece < screen.area() / 28; ++piece) {
    const int x = rng.below(screen.width);
    const int start = rng.below(screen.height);
    const int slowness = rng.between(2, 4);
    const Style style = ui.theme().plain().in(region_ink(ui, piece % claim_seats));
    ui.canvas.put({x, (start + frame / slowness) % screen.height},
                  {U"·•°*"[(piece / claim_seats + frame / 4) % 4], style});
  }
}

}  // namespace

std::string_view party_keys(const PartyOptions& options, int seat) {
  constexpr std::array<std::string_view, claim_seats> corners{"1234", "7890", "zxcv", "m,./"};
  return options.players == 1 || options.clock == 0 ? "abcd" : corners[seat];
}

std::string Stage::name(int seat) const {
  if (const RivalDef* rival = party.rival(seat)) return capitalised(the(content[rival->monster]));
  return party.options().players == 1 ? "You" : fmt::format("Player {}", seat + 1);
}

Token Stage::token(int seat) const {
  if (const RivalDef* rival = party.rival(seat))
    return {static_cast<char32_t>(content[rival->monster].glyph), content[rival->monster].colour};
  return {static_cast<char32_t>(party.options().players == 1 ? '@' : '1' + seat), mapgen::rgb(0xffffff)};
}

std::string Stage::verdict() const {
  std::vector<std::string> winners;
  for (int seat = 0; seat < claim_seats; ++seat)
    if (place_of(party.view().seats, seat) == 0) winners.push_back(name(seat));
  if (winners.size() > 1) return fmt::format("{} share the win!", fmt::join(winners, " and "));
  return winners[0] + (winners[0] == "You" ? " win!" : " wins!");
}

int Stage::region_at(Point screen) const {
  const Plots& plots = party.view().plots;
  const BoardPlace place = stage_place(ui, plots.size());
  int region = no_region;
  mapgen::for_each_point(plots.size(), [&](Point p) {
    if (place.area_of(p).contains(screen)) region = region_of(plots[p]);
  });
  return region;
}

void Stage::draw(const ClaimView& shown, bool paused) const {
  if (ui.settings().screen_reader) return draw_in_words(*this, shown, paused);
  const Size screen = ui.canvas.size();
  const BoardPlace place = stage_place(ui, shown.plots.size());
  const int top = place.corner.y - stage_heading_rows;
  write_centred(ui, screen_row(ui, top),
                Text(fmt::format("Round {} of {}     ", shown.round + 1, party_rounds), ui.theme().strong, bold)
                    .add(scale_line(*this)));
  write_centred(ui, screen_row(ui, top + 1),
                paused ? Text("Paused", ui.theme().accent, bold) : status_line(*this, shown));

  ClaimView board = shown;
  if (paused) board.plots.fill(unseen_plot);
  draw_board(ui, board, std::array{token(0), token(1), token(2), token(3)}, place);
  const int cards = place.area_of({0, shown.plots.size().height}).y + 1;
  const int width = std::min(card_width + 2, screen.width / claim_seats);
  for (int seat = 0; seat < claim_seats; ++seat)
    draw_card(*this, shown, seat, {(screen.width - claim_seats * width) / 2 + seat * width, cards, width, card_rows});
  write_centred(ui, screen_row(ui, cards + card_rows), footer_line(*this, shown, paused));
}

void Stage::draw_podium(int frame) const {
  const std::vector<Seat>& seats = party.view().seats;
  const Text keys =
      ui.with_keys("{Enter} play again   {Esc} leave").add("   seed " + party.options().seed->text, ui.theme().faint);
  if (ui.settings().screen_reader) {
    Text text(verdict(), ui.theme().text);
    for (int seat = 0; seat < claim_seats; ++seat)
      text.line().add(
          fmt::format("{}: {}, {} points.", name(seat), place_name(place_of(seats, seat)), seats[seat].points),
          ui.theme().text);
    text.line().add(keys).draw(ui.canvas, ui.canvas.bounds());
    return;
  }
  constexpr int tallest = 10;
  constexpr int lane = 14;
  const Point middle = ui.canvas.size().centre();
  const int ground = middle.y + 6;
  draw_confetti(ui, frame);
  ui.canvas.fill({middle.x - 2 * lane - 2, middle.y - 9, 4 * lane + 4, 19}, {' ', ui.theme().plain()});
  write_centred(ui, screen_row(ui, middle.y - 8), Text(verdict(), ui.theme().accent, bold));
  const int most = std::max(1, std::ranges::max(seats, {}, &Seat::points).points);
  for (int seat = 0; seat < claim_seats; ++seat) {
    const Colour ink = ui.theme().ink(token(seat).colour);
    const int x = middle.x + (seat - 2) * lane;
    const int height = std::min(frame, (seats[seat].points * tallest + most - 1) / most);
    ui.canvas.fill({x + 3, ground - height, lane - 6, height}, {U'█', ui.theme().plain().in(ink)});
    write_centred(ui, {x, ground - height - 1, lane, 1},
                  Text(std::to_string(seats[seat].points), ui.theme().strong, bold));
    write_centred(ui, {x, ground, lane, 1}, Text(name(seat), ink, bold));
    write_centred(ui, {x, ground + 1, lane, 1}, Text(place_name(place_of(seats, seat)), ui.theme().faint));
  }
  write_centred(ui, screen_row(ui, middle.y + 9), keys);
}

}  // namespace underweave
