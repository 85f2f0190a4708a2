#include "game/ui/play/surroundings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "game/pilot/navigator.hpp"
#include "game/protocol/knowledge.hpp"
#include "game/ui/claim/tally.hpp"
#include "game/ui/map/map_view.hpp"
#include "game/ui/play/landmarks.hpp"

namespace underweave {
namespace {

using Phrases = std::vector<std::string>;

Phrases creature_phrases(const Describer& words) {
  Phrases phrases;
  for (const SeenActor& actor : words.view.actors) {
    const std::string manner = Describer::manner(actor);
    const MonsterDef& def = words.content[actor.kind];
    const std::string who = manner.empty() ? def.name : def.proper ? def.name + ", " + manner : manner + " " + def.name;
    phrases.push_back(fmt::format("{}, health {}, {}", who, actor.health, words.way_to(actor.at)));
  }
  return phrases;
}

/// One phrase for each kind of omen and each countdown, by its nearest cell.
void add_omens(const Describer& words, Phrases& phrases) {
  const PlayerView& view = words.view;
  std::map<std::pair<int, OmenKind>, std::set<Point>> marked;
  for (const Omen& omen : view.omens) marked[{omen.turns, omen.kind}].insert(omen.at);
  for (const auto& [when, cells] : marked) {
    const Point nearest =
        std::ranges::min(cells, {}, [&](Point p) { return view.topology.distance_squared(view.you.at, p); });
    const bool wide = when.second == OmenKind::blow && cells.size() > 1;
    phrases.push_back(omen_words({nearest, when.second, when.first}, words.way_to(nearest)) +
                      (wide ? fmt::format(", on {} cells", cells.size()) : ""));
  }
}

/// One phrase for each kind of harm that is a step away.
void add_hazards(const Describer& words, Phrases& phrases) {
  const PlayerView& view = words.view;
  std::map<std::string, Phrases> sides;
  for (const Direction side : view.topology.moves()) {
    std::optional<Point> p = view.topology.step(view.you.at, side);
    const TerrainDef* def = p ? worst_at(words.content, view, *p) : nullptr;
    if (def != nullptr && def->hazard_to(view.you.profile) >= Hazard::harmful)
      sides[def->name].push_back(direction_name(side));
  }
  for (const auto& [name, ways] : sides)
    phrases.push_back(ways.size() == view.topology.moves().size()
                          ? name + " all round"
                          : fmt::format("{} 1 {}", name, fmt::join(ways, ", 1 ")));
}

/// "2 north, then 1 east".
std::string route_words(const PlayerView& view, const std::vector<Point>& route) {
  std::vector<std::pair<int, Direction>> legs;
  for (Point at = view.you.at; const Point next : route) {
    const Direction way = view.topology.direction(std::exchange(at, next), next).value_or(Direction::east);
    if (legs.empty() || legs.back().second != way) legs.emplace_back(0, way);
    ++legs.back().first;
  }
  Phrases phrases;
  for (const auto& [steps, way] : legs) phrases.push_back(fmt::format("{} {}", steps, direction_name(way)));
  return fmt::format("{}", fmt::join(phrases, ", then "));
}

Phrases danger_phrases(const Describer& words) {
  Phrases phrases;
  add_omens(words, phrases);
  if (hazard_at(words.content, words.view, words.view.you.at) >= Hazard::harmful) {
    const std::vector<Point> route = way_out_of_harm(words.content, words.view);
    phrases.push_back(route.empty() ? "no safe cell in reach" : "nearest safe: " + route_words(words.view, route));
  }
  add_hazards(words, phrases);
  return phrases;
}

/// How far one can walk straight in each direction, and what ends the walk if it is not a wall.
Phrases exit_phrases(const Describer& words) {
  constexpr int farthest = 20;
  const PlayerView& view = words.view;
  const Ground ground = ground_of(words.content, view);
  Phrases phrases;
  for (const Direction direction : view.topology.moves()) {
    int steps = 0;
    std::string end;
    for (auto at = step_across(ground, view.you.at, direction); at && end.empty() && steps < farthest;
         at = step_across(ground, *at, direction)) {
      if (!view.terrain[*at]) {
        end = "unexplored";
        continue;
      }
      const TerrainDef& def = words.content[view.terrain[*at]];
      if (is_featureless(def) && !def.walkable()) break;
      if (!def.safe() || def.is(TerrainFlag::airtight) || def.is(TerrainFlag::notable)) end = def.name;
      ++steps;
    }
    if (steps > 0 || !end.empty())
      phrases.push_back(fmt::format("{} {}{}", direction_name(direction), steps, end.empty() ? "" : " to " + end));
  }
  return phrases;
}

Phrases landmark_phrases(const Describer& words) {
  Phrases phrases;
  for (const Landmark& mark : landmarks(words.content, words.view, Landmarks::in_sight))
    if (mark.at != words.view.you.at)
      phrases.push_back((mark.item != nullptr ? item_name(words.content, *mark.item)
                                              : words.content[words.view.terrain[mark.at]].name) +
                        ", " + words.way_to(mark.at));
  return phrases;
}

}  // namespace

Text surroundings(const Describer& words) {
  const Theme& theme = words.ui.theme();
  Text text;
  const auto section = [&](std::string_view title, const Phrases& phrases) {
    if (!phrases.empty())
      text.line().add(title, theme.accent).add(fmt::format(": {}.", fmt::join(phrases, "; ")), theme.text);
  };
  section("Danger", danger_phrases(words));
  if (words.view.claim) text.line().add(claim_in_words(words.ui, words.content, words.view));
  section("Creatures", creature_phrases(words));
  text.line().add("Here: ", theme.accent).add(words.contents(words.view.you.at));
  if (!words.view.claim) section("Exits", exit_phrases(words));
  if (const auto way = thread_direction(words.view)) section("Thread", {"leads " + direction_name(*way)});
  section("In sight", landmark_phrases(words));
  return text;
}

}  // namespace underweave
