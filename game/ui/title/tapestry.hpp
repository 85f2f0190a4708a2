#pragma once

#include <vector>

#include "game/ui/ui.hpp"
#include "mapgen/core/map.hpp"

namespace underweave {

/// The title's backdrop: a fresh Wilson maze that spreads from its root as coloured thread, and then holds still.
class Tapestry {
 public:
  /// Over the whole canvas, but for the clearings.
  void draw(Ui& ui, const std::vector<Rect>& clearings);
  void advance() { ++frame_; }
  void finish() { frame_ = frames; }
  bool finished() const { return frame_ >= frames; }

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
