#pragma once

#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include "game/content/content.hpp"
#include "game/protocol/player_view.hpp"

namespace underweave {

/// The steps that errands have taken since anything was seen, gained or struck, or done by hand.
/// Keep one from errand to errand: a swing can take several key presses.
class Trail {
 public:
  /// Takes in the view before each command. Progress starts a new trail.
  void note(const Content& content, const PlayerView& view);
  void add_snag(Point p, TerrainId cause) { snags_[p] = cause; }
  void add_step(Point from, Point to) { steps_.emplace_back(from, to); }
  /// The next turn is an errand's own.
  void add_turn() { last_turn_ = turn_ + 1; }
  void clear();

  /// What barred the way, though a view may not show it: harmful clouds, and rivers that have undone a step.
  const std::map<Point, TerrainId>& snags() const { return snags_; }
  bool has_left(Point p) const;
  /// Whether the step would be the third of a to and fro, or the third time round a loop.
  bool would_swing(Point from, Point to) const;

 private:
  std::vector<std::pair<Point, Point>> steps_;
  std::map<Point, TerrainId> snags_;
  /// The depth, and how many of its cells are unknown.
  std::pair<int, std::ptrdiff_t> knowledge_;
  int turn_ = -1;
  int last_turn_ = -1;
};

}  // namespace underweave
