#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "game/protocol/command.hpp"
#include "game/protocol/knowledge.hpp"
#include "mapgen/spatial/paths.hpp"

namespace underweave {

/// Finds ways over the floor as the player knows it.
class Navigator {
 public:
  /// Takes in a view. Ways then cross no hazard worse than `worst`, and go round lesser ones where they can.
  /// They keep off the cells in `shunned` if there is any other way.
  void survey(const Content& content, const PlayerView& view, Hazard worst = Hazard::none,
              const std::vector<Point>& shunned = {});

  /// Until the next survey, no way leads on from this cell.
  void close(Point p) { ways_.exits[p] = 0; }

  /// Until the next survey, a way leaves a river only for a cell that is still a step away once the current has acted.
  void allow_for_currents(const Content& content, const PlayerView& view);

  /// The cells of a cheapest walk from the player, without the first. Empty if there is none.
  std::vector<Point> route_to(Point goal);
  /// The same, to the nearest other cell that `is_goal` takes.
  std::vector<Point> route_to_nearest(const std::function<bool(Point)>& is_goal);
  /// What this walk from the player costs, or mapgen::unreachable if a step of it is barred.
  int cost_of_walk(std::span<const Point> route) const;

 private:
  Point from_;
  Layer<mapgen::Footing> footing_;
  mapgen::Walkways ways_;
  mapgen::Pathfinder pathfinder_;
};

/// The fewest steps to a free cell that no harm lies on or is coming to, through marked cells and clouds but past
/// creatures and harmful ground. Empty if there is none.
std::vector<Point> way_out_of_harm(const Content& content, const PlayerView& view);

/// Whether standing there would show a cell that is still unknown.
bool is_frontier(const PlayerView& view, Point p);

/// Whether the player would pick this up by walking onto it.
bool would_pick_up(const Content& content, const PlayerView& view, const SeenItem& item);

/// The stairs down, if they have been seen open.
std::optional<Point> known_stairs(const Content& content, const PlayerView& view);

/// The step into an adjacent cell.
Command step_into(const PlayerView& view, Point next);

/// The direction in which a move from `from` would strike the foe in that cell, by the reach of the player's weapon.
std::optional<Direction> striking_direction(const Content& content, const PlayerView& view, Point from, Point target);

}  // namespace underweave
