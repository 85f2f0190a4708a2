#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "game/pilot/navigator.hpp"
#include "game/pilot/sleepers.hpp"
#include "game/pilot/trail.hpp"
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
/// wound and any warning, never steps into harm, and stops rather than go to and fro.
class Pilot {
 public:
  /// Given `sleepers`, it keeps out of their notice where it can, and stops once before it risks waking one.
  Pilot(const Content& content, const PlayerView& view, Errand errand, Trail& trail, Sleepers* sleepers = nullptr);

  /// Send the command and ask again with the new view, until it gives a Stop.
  Advice next(const PlayerView& view);

  /// The cells that it means to walk through next.
  const std::vector<Point>& route() const { return route_; }

 private:
  Advice advise(const PlayerView& view);
  /// Moves along the route, and notes what is in its way.
  void take_stock(const PlayerView& view);
  std::optional<Stop> interruption(const PlayerView& view);
  std::optional<Stop> discovery(const PlayerView& view);
  Advice explore(const PlayerView& view);
  Advice fight(const PlayerView& view);
  /// Walks on if the step towards a foe has put it out of sight or made it no threat, where explore would only step
  /// back.
  Advice keep_after_foe(const PlayerView& view);
  Advice rest(const PlayerView& view);
  Advice run(const PlayerView& view);
  Advice travel(const PlayerView& view, Point goal, const std::string& arrival);
  /// Takes a newly planned route, unless that would turn back for no lasting cause.
  Advice steer(const PlayerView& view, std::vector<Point> fresh);
  Advice follow_route(const PlayerView& view);
  /// The name of the first hazard on the way to a goal that only hazards cut off. Empty if there is no such way.
  std::string harm_before(const PlayerView& view, const std::function<bool(Point)>& is_goal);
  void survey(const PlayerView& view);
  std::optional<Stop> sleeper_warning(const PlayerView& view);

  const Content& content_;
  Errand errand_;
  Trail& trail_;
  Sleepers* sleepers_;
  Navigator navigator_;
  std::vector<Point> route_;
  /// What `route_` cost when it was last weighed, without its first step.
  int cost_ahead_ = 0;
  /// Where the last step was to lead.
  std::optional<Point> stepping_to_;
  /// Whether it led elsewhere.
  bool strayed_ = false;
  int waits_ = 0;
  /// Whether a fight began with a step, and with a threat in view.
  bool walks_ = false;
  bool threatened_ = false;
  int steps_ = 0;
  int depth_ = 0;
  int health_ = 0;
  Layer<TerrainId> known_;
  std::vector<Point> offers_;
  /// The foes seen so far, by id.
  std::set<int> met_;
};

}  // namespace underweave
