#pragma once

#include <cstdint>
#include <map>
#include <utility>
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
  struct Ray {
    Point offset;
    std::uint8_t glow = 0;
  };

  /// The cells that a light reaches from a row of that parity.
  const std::vector<Ray>& halo(int radius, int parity);
  void shine(const Topology& topology, Point source, int radius, Colour colour);

  Layer<Spot> spots_;
  mapgen::Grid grid_ = mapgen::Grid::square;
  std::map<std::pair<int, int>, std::vector<Ray>> halos_;
  /// The last light's colour, and the nearest in the palette.
  std::pair<Colour, Colour> tint_;
  int darkest_ = 0;
};

}  // namespace underweave
