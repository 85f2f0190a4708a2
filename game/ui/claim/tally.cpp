#include "game/ui/claim/tally.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "game/content/wording.hpp"
#include "game/protocol/claim_survey.hpp"
#include "game/ui/claim/hall.hpp"
#include "game/ui/play/describe.hpp"

namespace underweave {
namespace {

constexpr int few_turns = 3;

std::string tally_words(Tally tally) {
  return tally.least == 0 ? "unseen" : fmt::format("{} {}", tally.exact ? "exactly" : "at least", tally.least);
}

struct TallyWriter {
  const Ui& ui;
  const Content& content;
  const PlayerView& view;
  const Theme& theme = ui.theme();
  const ClaimView& claim = *view.claim;
  const ClaimDef& def = *content[view.floor].claim;

  bool racing() const { return claim.phase == ClaimPhase::racing; }
  std::string name(int seat) const {
    return seat == 0 ? "You" : capitalised(the(content[def.rivals[seat - 1].monster]));
  }
  std::vector<int> areas() const {
    std::vector<int> largest_first = def.rounds[claim.round].areas;
    std::ranges::sort(largest_first, std::greater{});
    return largest_first;
  }
  std::optional<int> signaller(int region) const {
    const auto seat = std::ranges::find(claim.seats, region, &Seat::signal);
    return seat == claim.seats.end() ? std::nullopt : std::optional(static_cast<int>(seat - claim.seats.begin()));
  }
  Text token(int seat) const {
    const Token shown = hall_tokens(content, view)[seat];
    return {mapgen::glyph_text(shown.glyph), theme.ink(shown.colour), mapgen::attribute::bold};
  }

  TallyRow round_row() const {
    TallyRow row{Text(fmt::format("Round {}/{}", claim.round + 1, def.rounds.size()), theme.strong)};
    if (racing())
      row.note = claim.turns_left <= few_turns
                     ? Text(counted(claim.turns_left, "turn"), theme.danger, mapgen::attribute::bold)
                     : Text(counted(claim.turns_left, "turn"), theme.text);
    return row;
  }

  void add_scale(std::vector<TallyRow>& rows) const {
    std::string sizes;
    std::string points;
    for (const int area : areas()) {
      sizes += fmt::format("{:3}", area);
      points += fmt::format("{:3}", points_for(area, areas()));
    }
    rows.push_back({Text("Plots", theme.faint), Text(sizes, theme.text)});
    rows.push_back({Text("Points", theme.faint), Text(points, theme.text)});
  }

  TallyRow region_row(int region) const {
    const Tally tally = claim.tallies[region];
    const auto owner = owner_of(claim.seats, region);
    const bool underfoot = racing() && region_of(claim.plots[view.you.at]) == region;
    TallyRow row{region_label(ui, region)};
    row.text.add(": " + (racing() ? tally_words(tally) : fmt::format("{:2}", tally.least)),
                 racing() && owner ? theme.faint : theme.text);
    if (underfoot) row.note = Text("◄", theme.strong);
    if (!racing() && tally.exact) row.text.add(fmt::format("  +{}", points_for(tally.least, areas())), theme.good);
    if (owner) row.note = Text("¶", theme.text).add(token(*owner));
    if (const auto seat = signaller(region); seat && !owner) row.note = token(*seat).add("!", theme.danger);
    return row;
  }

  /// What ails a rival in sight matters more than its habit.
  Text remark(int seat) const {
    const RivalDef& rival = def.rivals[seat - 1];
    const auto seen = std::ranges::find(view.actors, rival.monster, &SeenActor::kind);
    if (seen != view.actors.end() && !seen->statuses.empty())
      return {content[seen->statuses[0].status].name, theme.bad};
    return {rival.knack, theme.faint};
  }

  TallyRow seat_row(int seat) const {
    // The points come first: after a rival's knack they would read as a count of it.
    TallyRow row{Text(fmt::format("{:2} ", claim.seats[seat].points),
                      place_of(claim.seats, seat) == 0 ? theme.accent : theme.text)};
    row.text.add(token(seat)).add(" " + name(seat), seat == 0 ? theme.strong : theme.text);
    if (seat > 0 && claim.phase != ClaimPhase::over) row.text.add(" ", {}).add(remark(seat));
    return row;
  }

  std::string region_sentence(int region) const {
    std::string words = fmt::format("{}: {}", region_letter(region), tally_words(claim.tallies[region]));
    if (const auto owner = owner_of(claim.seats, region))
      return fmt::format("{}, claimed by {}.", words, *owner == 0 ? "you" : name(*owner));
    if (const auto seat = signaller(region)) words += fmt::format(", {} claims it next turn", name(*seat));
    if (const auto plot = nearest_plot(claim.plots, view.you.at, region); plot && racing())
      words += ", " + Describer{ui, content, view}.way_to(*plot);
    return words + ".";
  }
};

}  // namespace

std::vector<TallyRow> tally_rows(const Ui& ui, const Content& content, const PlayerView& view) {
  const TallyWriter writer{ui, content, view};
  std::vector<TallyRow> rows;
  // Afterwards the sidebar is needed for the prizes.
  if (view.claim->phase != ClaimPhase::over || calls_for_ceremony(view)) {
    rows.push_back(writer.round_row());
    writer.add_scale(rows);
    for (int region = 0; region < claim_seats; ++region) rows.push_back(writer.region_row(region));
    rows.emplace_back();
  }
  for (int seat = 0; seat < claim_seats; ++seat) rows.push_back(writer.seat_row(seat));
  return rows;
}

Text claim_prompt(const Ui& ui, const Content& content, const PlayerView& view) {
  const TallyWriter writer{ui, content, view};
  const ClaimView& claim = *view.claim;
  if (is_counting(claim)) return {};
  if (claim.phase == ClaimPhase::counted)
    return ui.with_keys(fmt::format("{{claim}} or any step starts round {}.", claim.round + 2));
  if (claim.phase == ClaimPhase::over) {
    const bool offered = std::ranges::any_of(view.items, [](const SeenItem& item) { return item.offer != 0; });
    return ui.with_keys(offered ? "Choose one prize by the stairs: {take} takes it."
                                : "{explore} gathers what is left; {descend} goes down.");
  }
  const int region = region_of(claim.plots[view.you.at]);
  if (region == no_region) return ui.with_keys("Walk onto a large region; {claim} claims it.");
  const char letter = region_letter(region);
  if (owner_of(claim.seats, region)) return ui.with_keys(fmt::format("{} is taken: walk to another region.", letter));
  if (const auto seat = writer.signaller(region))
    return ui.with_keys(fmt::format("{} is about to claim {}! {{claim}} takes it first.", writer.name(*seat), letter),
                        ui.theme().danger);
  if (claim.turns_left == 1)
    return ui.with_keys(fmt::format("Last turn! {{claim}} claims {}.", letter), ui.theme().danger);
  if (std::ranges::contains(claim.swapping, view.you.at))
    return ui.with_keys(fmt::format("{{claim}} claims {} before this plot swaps.", letter));
  return ui.with_keys(fmt::format("{{claim}} claims {}, of {} plots.", letter, tally_words(claim.tallies[region])));
}

std::string plot_words(const ClaimView& claim, Point p) {
  const int region = region_of(claim.plots[p]);
  return fmt::format("region {}, of {} plots{}{}", region_letter(region), tally_words(claim.tallies[region]),
                     owner_of(claim.seats, region) ? ", claimed" : "",
                     std::ranges::contains(claim.swapping, p) ? "; this plot is about to swap" : "");
}

Text claim_in_words(const Ui& ui, const Content& content, const PlayerView& view) {
  const TallyWriter writer{ui, content, view};
  const ClaimView& claim = *view.claim;
  Text text = claim_prompt(ui, content, view);
  const auto say = [&](const std::string& words) { text.line().add(words, ui.theme().text); };
  if (writer.racing())
    say(fmt::format("Round {} of {}, turns left: {}. Regions of {} plots score {}.", claim.round + 1,
                    writer.def.rounds.size(), claim.turns_left, fmt::join(writer.areas(), ", "),
                    fmt::join(points_by_rank, ", ")));
  for (int region = 0; claim.phase != ClaimPhase::over && region < claim_seats; ++region)
    say(writer.region_sentence(region));
  if (const auto lookout = best_lookout(claim.plots, view.you.at, writer.def.rounds[claim.round].sight_range()))
    say(fmt::format("Unseen plots: {}, most from {}.", std::ranges::count(claim.plots, unseen_plot),
                    Describer{ui, content, view}.way_to(*lookout)));
  std::vector<std::string> standings;
  standings.reserve(claim_seats);
  for (int seat = 0; seat < claim_seats; ++seat)
    standings.push_back(fmt::format("{} {}", writer.name(seat), claim.seats[seat].points));
  say(fmt::format("Points: {}.", fmt::join(standings, ", ")));
  return text;
}

}  // namespace underweave
