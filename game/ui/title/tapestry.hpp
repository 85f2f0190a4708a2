#pragma once

#include <vector>

#include "game/ui/ui.hpp"
#include "mapgen/core/map.hpp"

namespace underweave {

/// The backdrop of the title and of victory: a fresh Wilson maze that spreads from its root as coloured thread, and
/// then holds still.
class Tapestry {
 public:
  /// Over the whole canvas, but for the clearings.
  void draw(Ui& ui, const std::vector<Rect>& clearings);
  /// Goes on spreading, over the open screens, until it is whole or a key comes.
  void unfold(Ui& ui);
  void finish() { frame_ = frames; }

 private:
  static constexpr int frames = 80;

  void weave(Size screen);

  Rng rng_{mapgen::Seed::random().value};
  std::vector<Rect> clearings_;
  mapgen::MazeGraph maze_;
  Layer<int> distances_;
  int farthest_ = 1;
  int frame_ = 0;
};

}  // namespace underweave
