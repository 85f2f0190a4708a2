#pragma once

#include <vector>

#include "game/content/content.hpp"

// Where steps, missiles and blasts can go. The rules work these out on the real floor, and previews and the bot on
// the floor as it is known, with the same code.

namespace underweave {

inline constexpr int throwing_range = 9;

/// A river's current does not carry a creature with any of these.
inline constexpr Flags<Trait> unswept_traits{Trait::flies, Trait::swims, Trait::aquatic, Trait::heavy, Trait::rooted};

/// A floor's shape. Unknown terrain counts as open.
struct Ground {
  const Content& content;
  const Topology& topology;
  const Layer<TerrainId>& terrain;
  const Layer<std::uint8_t>& heights;
  const Layer<std::uint8_t>& cliffs;

  bool is(Point p, TerrainFlag flag) const { return terrain[p] && content[terrain[p]].is(flag); }
  bool stops_missiles(Point p) const { return terrain[p] && content[terrain[p]].stops_missiles(); }
  bool is_obstacle(Point p) const { return terrain[p] && !content[terrain[p]].walkable(); }
  int height(Point p) const { return heights.empty() ? 0 : heights[p]; }
};

/// Whether a diagonal step between these adjacent cells would pass between two walls.
inline bool pinched(const Ground& ground, Point from, Point to) {
  if (ground.topology.grid == mapgen::Grid::hex || from.x == to.x || from.y == to.y) return false;
  return ground.is_obstacle({from.x, to.y}) && ground.is_obstacle({to.x, from.y});
}

/// The cell one step away, unless the map's edge, a pinch or a cliff is in the way. Fliers cross cliffs.
/// What stands in that cell is not considered.
inline std::optional<Point> step_across(const Ground& ground, Point from, Direction direction, bool flying = false) {
  auto to = ground.topology.step(from, direction);
  if (!to || pinched(ground, from, *to)) return std::nullopt;
  const bool cliff = !ground.cliffs.empty() && (ground.cliffs[from] & mapgen::direction_bit(direction)) != 0;
  return cliff && !flying ? std::nullopt : to;
}

/// The blows in one attack, and the time that it takes in percent of a turn.
constexpr int blows_per_attack(Flags<Trait> traits) { return traits.has(Trait::flurries) ? 2 : 1; }
constexpr int attack_time(Flags<Trait> traits) { return traits.has(Trait::ponderous) ? 175 : 100; }
/// Blows in a hundred turns at ordinary speed.
constexpr int blow_rate(Flags<Trait> traits) { return 10'000 * blows_per_attack(traits) / attack_time(traits); }

/// How many cells in a line a blow can reach.
int striking_reach(Flags<Trait> traits);

/// The cells that a blow in that direction can reach, nearest first, whoever is in them.
mapgen::Neighbours striking_line(const Ground& ground, Point from, Direction direction, Flags<Trait> traits);

/// `range`, and two more for each level that `from` stands above `to`.
int range_from(const Ground& ground, Point from, Point to, int range);

/// The cells that something aimed at `towards` flies through, for at most `range` cells, on past `towards`.
/// It ends on the first cell that stops missiles. Of the lines that lead to `towards`, it takes one that gets there.
std::vector<Point> flight(const Ground& ground, Point from, Point towards, int range);

/// The cells that a blast of that radius covers: it goes round corners, and reaches walls but not through them.
/// Only the storage of `cells` is used.
std::vector<Point> blast(const Ground& ground, Point centre, int radius, std::vector<Point> cells = {});

/// `cells`, and after them the water that an ability's shock runs on through, if it has one.
std::vector<Point> with_conductors(const Ground& ground, const Ability& ability, std::vector<Point> cells);

/// Where an aimed ability goes.
struct Landing {
  /// The cells flown through.
  std::vector<Point> path;
  /// The cells affected.
  std::vector<Point> area;
  /// The last cell that is not an obstacle: where a thrown thing comes to rest.
  Point rest;
};

/// For the aims self, other, bolt, beam and spot. A bolt stops at `target` or the first cell in `occupied`.
Landing landing(const Ground& ground, Aim aim, int range, int radius, Point from, Point target,
                const std::vector<Point>& occupied, std::vector<Point> storage = {});

}  // namespace underweave
