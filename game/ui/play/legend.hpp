#pragma once

#include <map>
#include <optional>
#include <vector>

#include "game/ui/play/describe.hpp"
#include "game/ui/play/shelves.hpp"

namespace underweave {

/// The lower part of the sidebar: creatures, then dangers and things, and at the foot the kinds of ground.
/// A line keeps its place for as long as it can, which is easier to read and sends few bytes.
class Legend {
 public:
  /// The entry at `focus` is picked out.
  void draw(Ui& ui, Rect area, const Describer& words, std::optional<Point> focus);
  /// The cell that the entry at that point of the screen stands for.
  std::optional<Point> cell_at(Point screen) const;

 private:
  class Frame;

  struct Spot {
    Rect rows;
    Point cell;
  };

  std::vector<Spot> spots_;
  std::vector<Shelved> shelved_;
  /// For each thing that is listed, the turn when it was last in sight.
  std::map<Point, int> last_seen_;
  std::vector<TerrainId> ground_;
};

}  // namespace underweave
