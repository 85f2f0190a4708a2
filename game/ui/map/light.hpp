#pragma once

#include <cstdint>
#include <vector>

#include "game/content/content.hpp"
#include "game/protocol/player_view.hpp"

namespace underweave {

/// How the cells in sight are lit, for the eye alone: the rules have already said what is seen.
/// Light falls off in a few bands, so that a step changes only the cells at their edges.
class Light {
 public:
  struct Spot {
    /// From 0, in full light, to one less than the number of bands.
    std::uint8_t band = 0;
    /// How strongly fire or fungus colours it, from 0 to `full_glow`.
    std::uint8_t glow = 0;
    Colour colour;
  };
  static constexpr int full_glow = 3;

  void cast(const Content& content, const PlayerView& view, int bands);
  /// For a cell in sight.
  const Spot& operator[](Point p) const { return spots_[p]; }

 private:
  void shine(const PlayerView& view, Point source, int radius, Colour colour);

  Layer<Spot> spots_;
  std::vector<Point> seen_;
  int darkest_ = 0;
};

}  // namespace underweave
