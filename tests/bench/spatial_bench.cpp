// The spatial helpers, on a cave unless they need a maze.

#include <array>
#include <boost/graph/breadth_first_search.hpp>
#include <string>
#include <vector>

#include "mapgen/mapgen.hpp"
#include "mapgen/spatial/network.hpp"
#include "tests/bench/baselines.hpp"

namespace bench::spatial {
namespace {

using mapgen::Layer;
using mapgen::Map;
using mapgen::Point;
using mapgen::Size;

struct Cave {
  explicit Cave(Size size) : map(mapgen::caves(1, {size})), heights(size, mapgen::opaque) {
    walkable_cells(map).for_each_set([&](Point p) { heights[p] = 0; });
  }
  /// Another cell of floor each time.
  Point place() { return places[taken++ % places.size()]; }

  Map map;
  Layer<std::uint8_t> heights;
  mapgen::Walkways ways = walkways(map);
  mapgen::Rng rng{1};
  std::vector<Point> places = scatter(map, rng, {.count = 2000});
  std::size_t taken = 0;
  mapgen::Pathfinder finder;
  std::vector<Point> seen;
};

int distance_field(Cave& cave) {
  const Point source = cave.place();
  return cave.finder.distances_from(cave.ways, {&source, 1})[0];
}

void distances_ours(State& state, Size size) {
  Cave cave(size);
  measure(state, [&] { return distance_field(cave); });
}

void distances_plain(State& state, Size size) {
  Cave cave(size);
  Layer<int> distances;
  std::vector<Point> queue;
  measure(state, [&] {
    distances.reset(size, -1);
    queue.assign(1, cave.place());
    distances[queue[0]] = 0;
    for (std::size_t i = 0; i < queue.size(); ++i)
      for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}})
        if (const Point next = queue[i] + step; cave.heights[next] == 0 && distances[next] < 0) {
          distances[next] = distances[queue[i]] + 1;
          queue.push_back(next);
        }
    return queue.size();
  });
}

void distances_boost(State& state, Size size) {
  Cave cave(size);
  const Graph graph = graph_of(walkable_cells(cave.map));
  std::vector<int> distances(size.area());
  std::vector<boost::default_color_type> colours(size.area());
  const auto recorder = boost::make_bfs_visitor(boost::record_distances(distances.data(), boost::on_tree_edge()));
  measure(state, [&] {
    const std::size_t source = cave.map.topology.index(cave.place());
    distances[source] = 0;
    boost::breadth_first_search(graph, source, boost::visitor(recorder).color_map(colours.data()));
    return distances[0];
  });
}

template <class Job>
void add_on_cave(const std::string& name, Job job, void (*prepare)(Cave&) = nullptr) {
  add_sized("spatial/" + name, [=](State& state, Size size) {
    Cave cave(size);
    if (prepare != nullptr) prepare(cave);
    measure(state, [&] { return job(cave); });
  });
}

template <class Job>
void add_on_maze(const std::string& name, Job job) {
  add_sized("spatial/" + name, [=](State& state, Size size) {
    const Map map = mapgen::maze(1, {{size.width / 2, size.height / 2}});
    measure(state, [&] { return job(map); });
  });
}

void allow_diagonals(Cave& cave) { cave.ways = walkways(cave.map, mapgen::Steps::sides_and_diagonals); }

void add_costs(Cave& cave) {
  allow_diagonals(cave);
  cave.ways.costs.reset(cave.map.size(), 2);
}

[[maybe_unused]] const bool added = [] {
  add_compared("spatial/distances", distances_ours, distances_plain, distances_boost);
  add_on_cave("distances_diagonal", distance_field, allow_diagonals);
  add_on_cave("distances_costs", distance_field, add_costs);
  add_on_cave("path", [](Cave& cave) {
    const Point from = cave.place();
    return cave.finder.path(cave.ways, from, cave.place());
  });
  add_on_cave("walkways", [](Cave& cave) { return walkways(cave.map, mapgen::Steps::sides_and_diagonals); });
  add_on_cave("field_of_view", [](Cave& cave) {
    field_of_view(cave.map.topology, cave.heights, cave.place(), 20, cave.seen);
    return cave.seen.size();
  });
  add_on_cave("labels", [](Cave& cave) { return label_components(cave.map.topology, walkable_cells(cave.map)); });
  add_on_cave("dungeon_fault", [](Cave& cave) { return dungeon_fault(cave.map); });
  add_on_cave("choke_points", [](Cave& cave) { return choke_points(cave.map); });
  add_on_cave("scatter", [](Cave& cave) { return scatter(cave.map, cave.rng, {cave.map.size().area() / 200, 4}); });
  add_on_cave("open_spawn", [](Cave& cave) { return open_spawn(cave.map); });
  add_on_cave("routes", [](Cave& cave) { return neighbour_routes(cave.ways, std::span(cave.places).first(12)); });
  add_on_maze("maze_solution", mapgen::maze_solution);
  add_on_maze("maze_branches", [](const Map& map) { return maze_branches(map.maze.value()); });
  return true;
}();

}  // namespace
}  // namespace bench::spatial
