#include "game/bot/bot.hpp"

#include <algorithm>

#include "game/bot/claim/claim_bot.hpp"
#include "game/bot/outlook.hpp"

namespace underweave {
namespace {

/// It leaves this many turns to reach the stairs before the weave tightens.
constexpr int time_to_leave = 160;

void watch_for_circles(FloorNotes& notes, const PlayerView& view, const Command& command) {
  constexpr int most_visits = 5;
  constexpr int stubborn_turns = 25;
  const bool achieved = std::ranges::any_of(view.events, [&](const Event& event) {
    return event.kind == EventKind::pickup || event.kind == EventKind::death ||
           (event.kind == EventKind::hit && event.at != view.you.at);
  });
  if (achieved) notes.visits.clear();
  const bool idles =
      command.verb == Verb::wait && view.you.health == view.you.max_health && view.turn % most_visits == 0;
  if ((command.verb != Verb::move && !idles) || ++notes.visits[view.you.at] <= most_visits) return;
  // A second time, the place itself must be at fault: it gives up where it was going, and looks for another way.
  if (notes.stubborn_until + stubborn_turns > view.turn && notes.stubborn_until > 0) {
    if (!notes.route.empty()) notes.done.push_back(notes.route.back());
    notes.snags.push_back(view.you.at);
    notes.route.clear();
  }
  notes.visits.clear();
  notes.stubborn_until = view.turn + stubborn_turns;
  for (auto& pursuit : notes.pursuits) pursuit.second.wasted += stubborn_turns / 2;
}

Command decide_smartly(Outlook& outlook) {
  if (const Decision decision = fight_or_flee(outlook)) return *decision;
  if (const Decision decision = claim_command(outlook.content, outlook.view, ClaimStyle::reasoning)) return *decision;
  if (const Decision decision = look_after_itself(outlook)) return *decision;
  return roam(outlook, outlook.view.time_left < time_to_leave);
}

Command decide_naively(Outlook& outlook) {
  const PlayerView& view = outlook.view;
  for (const SeenActor& actor : view.actors)
    if (actor.side == Side::monsters && actor.attack.blows > 0 && outlook.distance_to(actor.at) == 1)
      if (const auto direction = striking_direction(outlook.content, view, view.you.at, actor.at))
        return Command::move(*direction);
  const Decision claim = claim_command(outlook.content, view, ClaimStyle::nearest);
  return claim ? *claim : roam(outlook, true);
}

}  // namespace

struct Bot::State {
  const Content& content;
  BotStyle style;
  Build build;
  Rng rng;
  Navigator navigator;
  FloorNotes notes;
};

Bot::Bot(const Content& content, BotStyle style, std::uint64_t seed, Build build)
    : state_(new State{content, style, build, Rng(seed).stream("bot")}) {}

Bot::~Bot() = default;

bool Bot::play_turn(Session& session) {
  State& state = *state_;
  for (bool refused = false;; refused = true) {
    const PlayerView& view = session.view();
    if (view.depth != state.notes.depth) state.notes = {.depth = view.depth, .last_health = view.you.health};
    if (view.outcome != Outcome::playing || ++state.notes.commands > stalled_after) return false;
    Outlook outlook{state.content, view, state.build, state.rng, state.navigator, state.notes};
    Command command;
    if (state.style == BotStyle::monkey)
      command = random_command(view, state.rng);
    else if (view.choice)
      command = choose_item(outlook);
    else if (refused)
      state.notes.route.clear();  // What it knew was out of date, so it waits and looks again.
    else
      command = state.style == BotStyle::smart ? decide_smartly(outlook) : decide_naively(outlook);
    state.notes.last_health = view.you.health;
    watch_for_circles(state.notes, view, command);
    if (!session.send(command)) return true;
  }
}

}  // namespace underweave
