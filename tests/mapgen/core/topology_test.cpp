#include "mapgen/core/topology.hpp"

#include <set>

#include "mapgen/core/layer.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

const std::vector<Topology> every_shape{
    {{9, 8}, Grid::square, false}, {{9, 8}, Grid::square, true}, {{9, 8}, Grid::hex, false},
    {{9, 8}, Grid::hex, true},     {{4, 12}, Grid::hex, true},   {{12, 4}, Grid::hex, true},
};

Layer<int> moves_by_search(const Topology& topology, Point from) {
  Layer<int> moves(topology.size, -1);
  moves[from] = 0;
  std::vector<Point> queue{from};
  for (std::size_t i = 0; i < queue.size(); ++i)
    for (const Point next : topology.around(queue[i]))
      if (moves[next] < 0) {
        moves[next] = moves[queue[i]] + 1;
        queue.push_back(next);
      }
  return moves;
}

}  // namespace

TEST_CASE("a step is undone by its opposite") {
  for (const Topology& topology : every_shape)
    for_each_point(topology.size, [&](Point p) {
      for (const Direction direction : topology.moves())
        if (const auto next = topology.step(p, direction)) REQUIRE(topology.step(*next, opposite(direction)) == p);
    });
}

TEST_CASE("hex sides follow the axial order of the JSON format") {
  const Topology topology{{9, 8}, Grid::hex};
  const std::vector<Point> axial{{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}};
  for (const Point p : {Point{4, 3}, Point{4, 4}})
    for (int side = 0; side < 6; ++side) CHECK(to_axial(topology.neighbours(p)[side]) - to_axial(p) == axial[side]);
}

TEST_CASE("distance is the fewest moves, and a line takes that many") {
  for (const Topology& topology : every_shape)
    for_each_point(topology.size, [&](Point from) {
      const Layer<int> moves = moves_by_search(topology, from);
      for_each_point(topology.size, [&](Point to) {
        REQUIRE(topology.distance(from, to) == moves[to]);
        Point at = from;
        for (const Point next : topology.line(from, to)) {
          REQUIRE(moves[next] == moves[at] + 1);
          REQUIRE(topology.direction(at, next).has_value());
          at = next;
        }
        REQUIRE(at == to);
      });
    });
}

TEST_CASE("a disc holds each cell within its radius once") {
  for (const Topology& topology : every_shape)
    for_each_point(topology.size, [&](Point centre) {
      for (const int radius : {0, 1, 2, 5, 9}) {
        std::multiset<Point> expected;
        for_each_point(topology.size, [&](Point p) {
          if (topology.within(centre, p, radius)) expected.insert(p);
        });
        const auto disc = topology.disc(centre, radius);
        REQUIRE(std::multiset<Point>(disc.begin(), disc.end()) == expected);
      }
      REQUIRE(static_cast<int>(topology.disc(centre, 1).size()) == topology.around(centre).size() + 1);
    });
}
