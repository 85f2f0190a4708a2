#include <algorithm>
#include <cstdlib>

#include "mapgen/generators/island/edges.hpp"

namespace mapgen {
namespace isle {

const collapse::State* state_of(int number) {
  const auto& states = collapse::island_tiles().states;
  return number >= 0 && number < std::ssize(states) ? &states[number] : nullptr;
}

std::span<const TileKind> island_kinds() {
  static const std::vector<TileKind> kinds{{tile::water, "sea", false, rgb(0x2a6cb0)},
                                           {island_tile::grass, "grass", true, rgb(0x7fb24f)},
                                           {island_tile::beach, "beach", true, rgb(0xe6d49a)},
                                           {island_tile::forest, "forest", true, rgb(0x3b7d3a)},
                                           {island_tile::field, "field", true, rgb(0xd8bd55)},
                                           {island_tile::road, "road", true, rgb(0xc9a66b)},
                                           {island_tile::river, "river", true, rgb(0x58b4e6)},
                                           {island_tile::village, "village", true, rgb(0xf0913a)},
                                           {island_tile::lake, "lake", false, rgb(0x4fa6d8)},
                                           {island_tile::torrent, "torrent", false, rgb(0x9fd6f2)},
                                           {island_tile::house, "house", false, rgb(0xc4553b)},
                                           {island_tile::crag, "crag", false, rgb(0x9a9690)},
                                           {island_tile::thicket, "thicket", false, rgb(0x2c5c36)},
                                           {island_tile::mountain, "mountain", false, rgb(0x8d8a94)}};
  return kinds;
}

}  // namespace isle

IslandGround island_ground(const IslandStates& states, Point p) {
  if (!states.contains(p) || states[p] < 0) return {};
  const collapse::State* const state = isle::state_of(states[p]);
  IslandGround ground{state != nullptr ? state->glyph : island_tile::mountain,
                      state != nullptr ? state->level : std::uint8_t{0}};
  const collapse::LabelSet outflow = isle::edge_kinds().outflow;
  for (int side = 0; side < 6; ++side) {
    const Point next = isle::beside(p, side);
    const collapse::State* const other = states.contains(next) ? isle::state_of(states[next]) : nullptr;
    if (other == nullptr) continue;
    if (state == nullptr)
      ground.height = std::max(ground.height, other->level);
    else if (std::abs(other->level - state->level) > 1)
      ground.cliffs |= direction_bit(isle::hex_directions[side]);
  }
  for (int side = 0; side < 6 && state != nullptr; ++side)
    if ((outflow >> state->labels[side] & 1U) != 0) ground.downstream = isle::hex_directions[side];
  return ground;
}

}  // namespace mapgen
