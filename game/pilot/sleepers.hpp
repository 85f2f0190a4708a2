#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "game/protocol/knowledge.hpp"

namespace underweave {

/// The sleeping foes that errands have come upon on this floor, and the cells from which each could notice the player.
/// Keep one from errand to errand.
class Sleepers {
 public:
  /// An errand that begins in the turn of a warning is the player's word to take that risk.
  void begin_errand(const PlayerView& view);
  void note(const Content& content, const PlayerView& view);

  bool knows(int id) const { return sleepers_.contains(id); }
  /// The cells from which any of them could notice the player.
  std::vector<Point> watched() const;
  /// The kind of a sleeper that walking this route risks waking, unless the player has agreed to that. Walking away
  /// is no risk, unless one `stays` within its notice at the end. An empty route is a rest.
  std::optional<MonsterId> warn(const PlayerView& view, std::span<const Point> route, bool stays);

 private:
  struct Sleeper {
    MonsterId kind;
    Point at;
    int range = 0;
    /// In order.
    std::vector<Point> watched;
    std::optional<int> warned_in_turn;
    bool dared = false;

    bool watches(Point p) const { return std::ranges::binary_search(watched, p); }
    bool is_risked_by(const PlayerView& view, std::span<const Point> route, bool stays) const;
  };

  int depth_ = 0;
  /// By id.
  std::map<int, Sleeper> sleepers_;
};

}  // namespace underweave
