#include "game/ui/play/surroundings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/protocol/knowledge.hpp"
#include "game/ui/claim/tally.hpp"
#include "game/ui/play/landmarks.hpp"

namespace underweave {
namespace {

using Phrases = std::vector<std::string>;

Phrases creature_phrases(const Describer& words) {
  Phrases phrases;
  for (const SeenActor& actor : words.view.actors) {
    const std::string manner = Describer::manner(actor);
    phrases.push_back(fmt::format("{}{}, health {}, {}", manner.empty() ? "" : manner + " ",
                                  words.content[actor.kind].name, actor.health, words.way_to(actor.at)));
  }
  return phrases;
}

Phrases danger_phrases(const Describer& words) {
  const PlayerView& view = words.view;
  Phrases phrases;
  for (const Omen& omen : view.omens)
    if (view.topology.distance(view.you.at, omen.at) <= 1) phrases.push_back(omen_words(omen, words.way_to(omen.at)));
  for (const Point p : view.topology.around(view.you.at)) {
    const Cloud* cloud = cloud_at(view, p);
    if (!view.terrain[p]) continue;
    const TerrainDef& def = words.content[cloud != nullptr ? cloud->kind : view.terrain[p]];
    if (def.hazard_to(view.you.profile) >= Hazard::harmful) phrases.push_back(def.name + " " + words.way_to(p));
  }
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
      if (def.glyph == '#') break;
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
  text.line().add("Here: ", theme.accent).add(words.summary(words.view.you.at));
  if (!words.view.claim) section("Exits", exit_phrases(words));
  if (const auto way = thread_direction(words.view)) section("Thread", {"leads " + direction_name(*way)});
  section("In sight", landmark_phrases(words));
  return text;
}

}  // namespace underweave
