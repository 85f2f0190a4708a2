#pragma once

#include <array>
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
    /// From 0, in full light, to one less than `bands`.
    std::uint8_t band = 0;
    /// How strongly fire or fungus colours it, from 0 to `full_glow`, and with which tint().
    std::uint8_t glow = 0;
    std::uint8_t tint = 0;

    friend bool operator==(Spot, Spot) = default;
  };
  /// Each more band is another ring of cells to send at each step.
  static constexpr int bands = 4;
  static constexpr int full_glow = 3;

  /// The view must outlast the calls of at().
  void cast(const Content& content, const PlayerView& view);
  /// For a cell in sight.
  Spot at(Point p) const {
    const auto reach = static_cast<std::size_t>(view_->topology.distance_squared(view_->you.at, p));
    const int darkest = view_->sight[p] == sight::bright ? (bands - 1) / 3 : bands - 1;
    const int band = std::min<int>(darkest, reach < lantern_.size() ? lantern_[reach] : darkest);
    const int shine = sheet_[p + margin];
    const int glow = shine >> tint_bits;
    return {static_cast<std::uint8_t>(std::min(band, (full_glow - glow + 1) * (bands - 1) / full_glow)),
            static_cast<std::uint8_t>(glow), static_cast<std::uint8_t>(shine & last_tint)};
  }
  Colour tint(Spot spot) const { return tints_[last_tint - spot.tint].shown; }

 private:
  static constexpr int widest_halo = 12;
  static constexpr Point margin{widest_halo, widest_halo};
  static constexpr int tint_bits = 6;
  static constexpr int last_tint = (1 << tint_bits) - 1;

  /// Sixteen cells of one row of a halo, as on the sheet, in the highest tint.
  struct Streak {
    Point offset;
    std::array<std::uint8_t, 16> shine{};
  };
  struct Tint {
    Colour given;
    Colour shown;
  };

  const std::vector<Streak>& halo(int radius, int parity);
  std::uint8_t number_of(Colour colour);
  void shine(Point source, int radius, Colour colour);
  void wrap_margins();

  const PlayerView* view_ = nullptr;
  /// The lantern's band at each squared distance that it reaches.
  std::vector<std::uint8_t> lantern_;
  /// The floor and a margin. A cell holds its glow above its tint, so the greater of two is the one that shows.
  Layer<std::uint8_t> sheet_;
  /// In the order met in this frame, which is from the highest number down.
  std::vector<Tint> tints_;
  /// By radius and by the parity of the light's row.
  std::array<std::array<std::vector<Streak>, 2>, widest_halo + 1> halos_;
  mapgen::Grid grid_ = mapgen::Grid::square;
};

}  // namespace underweave
