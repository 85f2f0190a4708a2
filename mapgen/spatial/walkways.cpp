#include <algorithm>
#include <cstring>

#include "mapgen/core/draft.hpp"
#include "mapgen/spatial/paths.hpp"

namespace mapgen {
namespace {

/// Sixteen cells, worked on at once.
using FootingLanes = std::uint8_t __attribute__((vector_size(16)));
constexpr int footing_lanes = sizeof(FootingLanes);
constexpr auto solid_lane = static_cast<std::uint8_t>(Footing::solid);

/// The footing with a border: solid on a bounded map, the far side on a torus.
class BorderedFooting {
 public:
  BorderedFooting(const Topology& topology, const Layer<Footing>& footing)
      : stride_(topology.size.width + 2),
        cells_(static_cast<std::size_t>(stride_) * (topology.size.height + 2) + footing_lanes, Footing::solid) {
    const int margin = topology.wrap ? 1 : 0;
    for (int y = -margin; y < topology.size.height + margin; ++y) {
      const auto row = footing.row(y < 0 ? topology.size.height - 1 : y == topology.size.height ? 0 : y);
      std::ranges::copy(row, &cells_[index({0, y})]);
      if (!topology.wrap) continue;
      cells_[index({-1, y})] = row.back();
      cells_[index({topology.size.width, y})] = row.front();
    }
  }

  FootingLanes lanes(Point first) const {
    FootingLanes loaded;
    std::memcpy(&loaded, &cells_[index(first)], sizeof loaded);
    return loaded;
  }
  /// All ones in the lanes that are open, or not solid.
  FootingLanes open(Point first) const { return reinterpret_cast<FootingLanes>(lanes(first) == 0); }
  FootingLanes clear(Point first) const { return reinterpret_cast<FootingLanes>(lanes(first) != solid_lane); }

 private:
  int index(Point p) const { return (p.y + 1) * stride_ + p.x + 1; }

  int stride_;
  std::vector<Footing> cells_;
};

FootingLanes exits_of_lanes(const Topology& topology, const BorderedFooting& ground, Steps steps, Point p) {
  const auto straight = [&](Direction direction) {
    return ground.open(p + topology.delta(p.y, direction)) & direction_bit(direction);
  };
  const auto slanted = [&](Direction direction) {
    if (topology.grid == Grid::hex) return straight(direction);
    const Point d = topology.delta(p.y, direction);
    return straight(direction) & (ground.clear({p.x + d.x, p.y}) | ground.clear({p.x, p.y + d.y}));
  };
  FootingLanes exits = straight(Direction::east) | straight(Direction::west);
  if (topology.grid == Grid::square) exits |= straight(Direction::north) | straight(Direction::south);
  if (topology.grid == Grid::hex || steps == Steps::sides_and_diagonals)
    exits |= slanted(Direction::north_east) | slanted(Direction::north_west) | slanted(Direction::south_west) |
             slanted(Direction::south_east);
  return exits & ground.clear(p);
}

/// A diagonal step needs one way round the corner that is free of cliffs.
void close_diagonals_at_cliffs(Walkways& ways, const Layer<Footing>& footing, const Layer<std::uint8_t>& cliffs) {
  for_each_point(ways.topology.size, [&](Point p) {
    const auto rounds = [&](Direction first, Direction second) {
      const Point corner = *ways.topology.step(p, first);
      return footing[corner] != Footing::solid && (cliffs[p] & direction_bit(first)) == 0 &&
             (cliffs[corner] & direction_bit(second)) == 0;
    };
    for (int diagonal = 1; diagonal < 8; diagonal += 2) {
      const std::uint8_t bit = direction_bit(static_cast<Direction>(diagonal));
      const auto before = static_cast<Direction>(diagonal - 1);
      const auto after = static_cast<Direction>((diagonal + 1) % 8);
      if ((ways.exits[p] & bit) != 0 && !rounds(before, after) && !rounds(after, before)) ways.exits[p] ^= bit;
    }
  });
}

}  // namespace

Walkways walkways(const Topology& topology, const Layer<Footing>& footing, Steps steps,
                  const Layer<std::uint8_t>& cliffs) {
  Walkways ways{topology, Layer<std::uint8_t>(topology.size), {}};
  if (ways.exits.empty()) return ways;
  check_layer(topology, footing.size(), "a layer of footing");
  const BorderedFooting ground(topology, footing);
  const int area = topology.size.area();
  for (int y = 0; y < topology.size.height; ++y) {
    for (int x = 0; x < topology.size.width; x += footing_lanes) {
      const FootingLanes exits = exits_of_lanes(topology, ground, steps, {x, y});
      // Lanes past the end of a row land on the next one, which is written later.
      const int cell = topology.index({x, y});
      if (cell + footing_lanes <= area)
        std::memcpy(&ways.exits[cell], &exits, footing_lanes);
      else
        std::memcpy(&ways.exits[cell], &exits, area - cell);
    }
  }
  if (cliffs.empty()) return ways;
  check_layer(topology, cliffs.size(), "a layer of cliffs");
  std::ranges::transform(ways.exits, cliffs, ways.exits.begin(), [](std::uint8_t exits, std::uint8_t cliff) {
    return static_cast<std::uint8_t>(exits & ~cliff);
  });
  if (topology.grid == Grid::square && steps == Steps::sides_and_diagonals)
    close_diagonals_at_cliffs(ways, footing, cliffs);
  return ways;
}

Walkways walkways(const Map& map, Steps steps) {
  Layer<Footing> footing(map.size());
  std::ranges::transform(map.tiles, footing.begin(),
                         [&](Tile tile) { return map.legend.walkable(tile) ? Footing::open : Footing::solid; });
  return walkways(map.topology, footing, steps, map.cliffs);
}

}  // namespace mapgen
