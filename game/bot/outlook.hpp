#pragma once

#include <map>
#include <optional>
#include <vector>

#include "game/bot/bot.hpp"
#include "game/pilot/navigator.hpp"

namespace underweave {

/// What the bot remembers of the present floor.
struct FloorNotes {
  int depth = 0;
  int commands = 0;
  /// The walk that it is on, and the turn at which it last planned it.
  std::vector<Point> route;
  int planned = 0;
  /// Turns spent on each foe without hurting it, and the health that it was last seen with.
  struct Pursuit {
    int wasted = 0;
    int health = 0;
  };
  std::map<int, Pursuit> pursuits;
  /// Where foes that it would rather not meet were last seen.
  std::map<int, std::vector<Point>> lairs;
  /// Where a foe that holds the way down was last seen.
  std::optional<Point> guardian;
  /// Obstacles already worked, offers already weighed, and goals given up.
  std::vector<Point> done;
  /// Cells where it has gone round in circles.
  std::vector<Point> snags;
  int last_health = 0;
  /// How often it has stepped onto each cell since it last learned or achieved anything.
  std::map<Point, int> visits;
  /// Having caught itself going round in circles, it keeps to its walk until this turn, whatever it sees.
  int stubborn_until = 0;
};

/// All that a decision is made from.
struct Outlook {
  const Content& content;
  const PlayerView& view;
  Build build;
  Rng& rng;
  Navigator& navigator;
  FloorNotes& notes;

  const SeenActor& you() const { return view.you; }
  int distance_to(Point p) const { return view.topology.distance(view.you.at, p); }
  bool stubborn() const { return view.turn < notes.stubborn_until || view.time_left == 0; }
  int health_percent() const { return view.you.health * 100 / view.you.max_health; }
};

using Decision = std::optional<Command>;
/// Nearest first.
using Foes = std::vector<const SeenActor*>;

/// Gets out of harm's way and deals with foes. Nothing if there is no call to.
Decision fight_or_flee(Outlook& outlook);

/// Answers a pending choice.
Command choose_item(const Outlook& outlook);

/// With no foe about: equips, enchants, tries unknown items, buys, makes room and rests.
Decision look_after_itself(Outlook& outlook);

/// What an item is worth having, beside what is already in the pack. 0 or less for junk.
int worth_of(const Outlook& outlook, const SeenItem& item);

/// Explores, gathers and goes down. `hurry` makes for the stairs as soon as they are known.
Command roam(Outlook& outlook, bool hurry);

Command random_command(const PlayerView& view, Rng& rng);

}  // namespace underweave
