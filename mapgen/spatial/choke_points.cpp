#include "mapgen/spatial/choke_points.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/pages.hpp"
#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/bit_steps.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/network.hpp"
#include "mapgen/spatial/pieces.hpp"

namespace mapgen {
namespace {

/// The open cells with no way round, which alone can be choke points.
struct Necks {
  BitGrid all;
  /// Those with three or more ways out. The rest have two.
  BitGrid forks;
};

/// As has_way_round(), for 64 cells at a time.
Necks find_necks(const Topology& topology, const BitGrid& open) {
  using Word = BitGrid::Word;
  std::vector<BitGrid> ring;
  for (const Direction move : topology.moves()) ring.push_back(stepping_onto(topology, open, move));
  const std::size_t count = ring.size();
  const bool hex = topology.grid == Grid::hex;
  Necks necks{open, open};
  for (std::size_t w = 0; w < open.words().size(); ++w) {
    std::array<Word, 10> around{};
    for (std::size_t i = 0; i < count + 2; ++i) around[i] = ring[i < count ? i : i - count].words()[w];
    // Each holds the cells with more than 0, 1 and 2 of them.
    std::array<Word, 3> ends{};
    std::array<Word, 3> ways{};
    const auto tally = [](std::array<Word, 3>& above, Word cells) {
      above = {above[0] | cells, above[1] | (above[0] & cells), above[2] | (above[1] & cells)};
    };
    for (std::size_t i = 0; i < count; i += hex ? 1 : 2) {
      tally(ways, around[i]);
      tally(ends, around[i] & ~(hex ? around[i + 1] : around[i + 1] & around[i + 2]));
    }
    necks.all.words()[w] &= ends[1];
    necks.forks.words()[w] &= ends[1] & ways[2];
  }
  return necks;
}

}  // namespace

// The graph is far smaller than the map. Open ground between necks is one node, since no cell of it cuts anything;
// so is a passage between forks, since its cells all cut or all do not.
std::vector<Point> choke_points(const Topology& topology, const BitGrid& open) {
  check_layer(topology, open.size(), "a grid of open cells");
  const Necks necks = find_necks(topology, open);
  Components ground = label_components(topology, without(open, necks.all));
  Layer<int>& nodes = ground.labels;
  const int first_neck = static_cast<int>(ground.areas.size());
  int count = first_neck;
  {
    const Pieces passages(topology, without(necks.all, necks.forks));
    passages.for_each_run([&](int piece, int y, int begin, int end) {
      std::ranges::fill(nodes.row(y).subspan(begin, end - begin), first_neck + piece);
    });
    count += passages.count();
  }
  necks.forks.for_each_set([&](Point p) { nodes[p] = count++; });

  std::vector<Link> links;
  for (const Direction side : topology.sides().first(topology.sides().size() / 2)) {
    const BitGrid to_ground = stepping_onto(topology, without(open, necks.all), side);
    const BitGrid to_open = common_cells(stepping_onto(topology, open, side), open);
    without(to_open, without(to_ground, necks.all)).for_each_set([&](Point p) {
      const int beyond = nodes[topology.step(p, side).value_or(p)];
      if (beyond != nodes[p]) links.push_back({nodes[p], beyond});
    });
  }
  std::vector<std::uint8_t> cuts(count);
  for (const int node : cut_nodes(count, links)) cuts[node] = 1;
  std::vector<Point> chokes;
  reserve_to_fill(chokes, necks.all.count());
  necks.all.for_each_set([&](Point p) {
    if (cuts[nodes[p]] != 0) chokes.push_back(p);
  });
  return chokes;
}

std::vector<Point> choke_points(const Map& map) { return choke_points(map.topology, walkable_cells(map)); }

bool has_way_round(const Map& map, Point p) {
  const auto ring = map.topology.moves();
  const auto count = static_cast<unsigned>(ring.size());
  unsigned open = 0;
  for (unsigned i = 0; i < count; ++i)
    if (auto next = map.topology.step(p, ring[i]); next && map.walkable(*next)) open |= 1U << i;
  const auto turned = [count](unsigned bits, unsigned by) { return bits >> by | bits << (count - by); };
  // Counts the open sides at which a stretch of the ring ends.
  const unsigned ends =
      map.topology.grid == Grid::hex ? open & ~turned(open, 1) : open & 0x55U & ~(turned(open, 1) & turned(open, 2));
  return (ends & (ends - 1)) == 0;
}

}  // namespace mapgen
