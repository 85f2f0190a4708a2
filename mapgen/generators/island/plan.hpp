#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "mapgen/generators/island.hpp"
#include "mapgen/generators/noise.hpp"

// Matching edges gives no large shapes, so an island starts as a plan: where land is, how high, and where rivers and
// roads run. The collapse then finds tiles that keep the plan's routes exactly and its coast and levels nearly.

namespace mapgen::isle {

inline constexpr int top_level = 4;

/// Sides are numbered as in Topology::sides(). Corner `s` lies between side `s` and the next.
inline constexpr std::array hex_directions{Direction::east, Direction::north_east, Direction::north_west,
                                           Direction::west, Direction::south_west, Direction::south_east};

inline constexpr std::array<Point, 6> axial_steps{{{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}}};

constexpr int turned(int side, int steps) { return (side + steps) % 6; }
constexpr std::uint8_t side_bit(int side) { return static_cast<std::uint8_t>(1U << side); }

/// The cell across a side; it may be off the map.
constexpr Point beside(Point p, int side) { return from_axial(to_axial(p) + axial_steps[side]); }

/// The side of `from` that `to` lies across. They must touch.
inline int side_towards(Point from, Point to) {
  int side = 0;
  while (beside(from, side) != to) ++side;
  return side;
}

/// `shore` is water beside land. `rim` is the outer ring, which is always open sea.
enum class Zone : std::uint8_t { outside, rim, sea, shore, land };

struct Plot {
  Zone zone = Zone::outside;
  std::uint8_t level = 0;
  /// Sets of side_bit().
  std::uint8_t roads = 0;
  std::uint8_t inflow = 0;
  std::uint8_t outflow = 0;
  /// A fixed cell, which routes keep off.
  bool reserved = false;

  bool river() const { return (inflow | outflow) != 0; }
  bool route() const { return river() || roads != 0; }
};

struct Plan {
  Topology topology;
  int radius = 0;
  Layer<Plot> plots;
  /// The cells of the largest piece of land, and the shore around it.
  std::vector<Point> mainland;
  std::vector<Point> coast;
  Point landing;
  Point exit;
  std::vector<Point> villages;

  /// How much of the land may be out of a walker's reach. A small island has none to spare.
  int wild_percent() const { return std::min(radius / 3, 12); }
};

/// Land, sea and levels; nothing if the land came out in several large pieces.
std::optional<Plan> shape_land(const Draft& draft, Landscape landscape, Rng& rng);
/// How many of a cell's neighbours are land.
int land_around(const Plan& plan, Point p);
/// Lowers the land until no step is higher than a cliff tile.
void limit_steps(Plan& plan);

/// Whether a river runs through the cell with no fork and no fall, as a fork or a bridge needs.
bool is_calm_river(const Plan& plan, Point p);

/// Each returns false if this plan has no room for what an island must have.
bool carve_rivers(Plan& plan, Rng& rng);
bool lay_roads(Plan& plan, Rng& rng);

/// The value that `percent` of these lie below. Reorders them.
int share_of(std::vector<int>& values, int percent);

/// Smooth noise over the plan's map, spread over the whole range.
Field hex_noise(Size size, int scale, int octaves, Rng& rng, int roughness = 50);

}  // namespace mapgen::isle
