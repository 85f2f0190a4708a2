#pragma once

#include <map>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "game/pilot/navigator.hpp"
#include "game/pilot/sleepers.hpp"
#include "game/protocol/command.hpp"

namespace underweave {

/// A chore that the player hands over.
struct Errand {
  enum class Task : std::uint8_t {
    explore,  // Sees the floor and gathers what lies about.
    fight,    // One blow at, or one step towards, the nearest foe.
    rest,     // Until healed and rid of every ill.
    run,      // In `direction`, round the bends of a passage, until there is something to decide.
    travel,   // To `goal`, or as near as is known.
    descend,  // To the stairs; on them, down.
  };

  Task task = Task::explore;
  Point goal;
  Direction direction = Direction::east;
};

/// Why an errand has ended, as a sentence. Empty where it did just what was asked, and that is plain to see.
struct Stop {
  std::string reason;
};

using Advice = std::variant<Command, Stop>;

/// Runs one errand as ordinary commands, from views alone. It takes no risk: it stops for any is_threat(), any
/// wound and any warning, and never steps into harm.
class Pilot {
 public:
  /// Given `sleepers`, it keeps out of their notice where it can, and stops once before it risks waking one.
  Pilot(const Content& content, const PlayerView& view, Errand errand, Sleepers* sleepers = nullptr);

  /// Send the command and ask again with the new view, until it gives a Stop.
  Advice next(const PlayerView& view);

  /// The cells that it means to walk through next.
  const std::vector<Point>& route() const { return route_; }

 private:
  std::optional<Stop> interruption(const PlayerView& view);
  std::optional<Stop> discovery(const PlayerView& view);
  Advice explore(const PlayerView& view);
  Advice fight(const PlayerView& view);
  /// Walks on if the step towards a foe has put it out of sight, where explore would only step back.
  Advice keep_after_foe(const PlayerView& view);
  Advice rest(const PlayerView& view);
  Advice run(const PlayerView& view);
  Advice travel(const PlayerView& view, Point goal, const std::string& arrival);
  Advice follow_route(const PlayerView& view);
  void survey(const PlayerView& view);
  std::optional<Stop> sleeper_warning(const PlayerView& view);

  const Content& content_;
  Errand errand_;
  Sleepers* sleepers_;
  Navigator navigator_;
  std::vector<Point> route_;
  int steps_ = 0;
  int depth_ = 0;
  int health_ = 0;
  Layer<TerrainId> known_;
  std::vector<Point> offers_;
  /// The foes seen so far, by id.
  std::set<int> met_;
  /// How often each cell has been stood on since anything new was seen.
  std::map<Point, int> visits_;
  /// How often a step into each cell has ended elsewhere, as on a river.
  std::map<Point, int> sweeps_;
};

}  // namespace underweave
