#include "mapgen/generators/maze.hpp"

#include <bit>
#include <set>

#include "mapgen/core/error.hpp"
#include "mapgen/generators/automaton.hpp"
#include "mapgen/spatial/components.hpp"
#include "tests/mapgen/rooms/oracles.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

constexpr std::array maze_algorithms{MazeAlgorithm::wilson, MazeAlgorithm::backtracker, MazeAlgorithm::prim};

int count_passages(const MazeGraph& graph) {
  int ends = 0;
  for (const std::uint8_t ways : graph.passages) ends += std::popcount(ways);
  return ends / 2;
}

int count_dead_ends(const MazeGraph& graph) {
  return static_cast<int>(
      std::ranges::count_if(graph.passages, [](std::uint8_t ways) { return std::popcount(ways) == 1; }));
}

/// The pairs of cells between which open tiles touch, with each tile counted to its nearest cell.
std::set<std::pair<Point, Point>> touching_cells(const Map& map) {
  const MazeLayout layout = maze_layout(map);
  Layer<Point> owners(map.size());
  const BitGrid open = walkable_cells(map);
  open.for_each_set([&](Point p) { owners[p] = layout.cell_of(p); });
  std::set<std::pair<Point, Point>> pairs;
  open.for_each_set([&](Point p) {
    for (const Point next : map.topology.neighbours(p))
      if (open[next] && owners[next] != owners[p]) pairs.insert({owners[p], owners[next]});
  });
  return pairs;
}

std::set<std::pair<Point, Point>> joined_cells(const MazeGraph& graph) {
  std::set<std::pair<Point, Point>> pairs;
  for_each_point(graph.cells.size, [&](Point cell) {
    for (const Direction side : graph.cells.sides())
      if (has_passage(graph, cell, side)) pairs.insert({cell, graph.cells.step(cell, side).value()});
  });
  return pairs;
}

}  // namespace

TEST_CASE("every maze is perfect, and its tiles join exactly the cells that its passages do") {
  Rng rng(1);
  for (int seed = 1; seed <= 150; ++seed) {
    MazeOptions options{.grid = seed % 2 == 0 ? Grid::hex : Grid::square, .algorithm = maze_algorithms[seed % 3]};
    options.size.width = rng.between(2, 7);
    options.size.height = rng.between(2, 6);
    options.wrap = options.size.width > 2 && options.size.height > 2 && options.size.height % 2 == 0;
    options.width = seed % 5 == 0 ? rng.between(2, 5) : 1;
    INFO(oracles::command("maze", seed, options));
    const Map map = maze(seed, options);
    REQUIRE(oracles::sound(map));
    REQUIRE((options.wrap || oracles::sealed(map)));
    REQUIRE(map.maze->cells == Topology{options.size, options.grid, options.wrap});
    REQUIRE(count_passages(*map.maze) == options.size.area() - 1);
    REQUIRE(touching_cells(map) == joined_cells(*map.maze));
    REQUIRE_FALSE(maze_fault(map, options));
  }
}

TEST_CASE("a strip of any length is a perfect maze") {
  for (const Grid grid : {Grid::square, Grid::hex})
    for (const Size size : {Size{2, 301}, Size{301, 2}, Size{5, 40}, Size{40, 5}, Size{17, 68}}) {
      const MazeOptions options{.size = size, .grid = grid};
      INFO(oracles::command("maze", 1, options));
      const Map map = maze(1, options);
      CHECK_FALSE(maze_fault(map, options));
      CHECK(count_passages(*map.maze) == size.area() - 1);
    }
}

TEST_CASE("a maze that leaves part of its draft over is drawn as in a draft that it fills") {
  for (const Grid grid : {Grid::square, Grid::hex})
    for (const int width : {1, 3}) {
      Draft roomy({{42, 30}, grid}, 1);
      carve_maze(roomy, {.width = width});
      Draft exact(maze_layout(roomy.map).tiles(), 1);
      REQUIRE(exact.size().width < 42);
      carve_maze(exact, {.width = width});
      Layer<Tile> expected(roomy.size(), tile::wall);
      for_each_point(exact.size(), [&](Point p) { expected[p] = exact.map.tiles[p]; });
      CHECK(roomy.map.tiles == expected);
    }
}

TEST_CASE("a watcher sees each finished walk as the walls that it became") {
  for (const Topology& cells : {Topology{{6, 5}}, Topology{{3, 12}, Grid::hex}}) {
    Rng rng(5);
    int built = 0;
    int erased = 0;
    const MazeGraph graph = weave_maze(cells, MazeAlgorithm::wilson, rng, {}, [&](const MazeStep& step) {
      const bool finished = step.caption == "the walk becomes a wall";
      erased += step.caption == "a loop is erased" ? 1 : 0;
      built += finished ? static_cast<int>(step.walls.size()) : 0;
      for (const MazeWall& wall : step.walls) REQUIRE(has_passage(step.maze, wall.cell, wall.side) != finished);
    });
    int sides = 0;
    for_each_point(cells.size, [&](Point cell) { sides += cells.neighbours(cell).size(); });
    CHECK(built == sides / 2 - count_passages(graph));
    CHECK(erased > 0);
  }
}

TEST_CASE("opening and closing a wall's tiles changes that passage alone") {
  for (const Grid grid : {Grid::square, Grid::hex}) {
    Map map = maze(1, {.size = {4, 4}, .grid = grid, .wrap = true});
    const MazeLayout layout = maze_layout(map);
    Rng rng(2);
    for (int round = 0; round < 40; ++round) {
      const Point cell = layout.cells.point(rng.below(16));
      const Direction side = rng.pick(layout.cells.sides());
      const bool open = !has_passage(*map.maze, cell, side);
      set_passage(*map.maze, cell, side, open);
      for (const Point p : layout.wall_tiles(cell, side)) map.tiles[p] = open ? tile::floor : tile::wall;
      REQUIRE(touching_cells(map) == joined_cells(*map.maze));
      REQUIRE(layout.cell_of(layout.tile_of(cell)) == cell);
    }
  }
}

TEST_CASE("each piece of a mask gets a perfect maze of its own") {
  Rng rng(3);
  for (int round = 0; round < 60; ++round) {
    const Topology cells{{13, 8}, round % 2 == 0 ? Grid::hex : Grid::square, round % 5 == 0};
    const BitGrid mask = random_cells(cells.size, round * 100 / 59, rng);
    const MazeGraph graph = weave_maze(cells, maze_algorithms[round % 3], rng, mask);
    const Components pieces = label_components(cells, mask);
    CAPTURE(round);
    REQUIRE(count_passages(graph) == mask.count() - std::ssize(pieces.areas));
    if (mask.count() == 0) continue;
    const Layer<int> distances = maze_distances(graph, graph.root);
    bool faithful = true;
    for_each_point(cells.size, [&](Point p) {
      faithful = faithful && (distances[p] >= 0) == (pieces.labels[p] == pieces.labels[graph.root]) &&
                 (mask[p] || graph.passages[p] == 0);
    });
    REQUIRE(faithful);
  }
}

TEST_CASE("loops open that share of the dead ends, by preference into each other") {
  for (const Grid grid : {Grid::square, Grid::hex})
    for (const int percent : {10, 50, 100}) {
      const MazeGraph perfect = *maze(1, {.grid = grid}).maze;
      const MazeGraph looped = *maze(1, {.grid = grid, .loops = percent}).maze;
      const int opened = count_dead_ends(perfect) - count_dead_ends(looped);
      CHECK(opened == (count_dead_ends(perfect) * percent + 50) / 100);
      CHECK(count_passages(looped) - count_passages(perfect) < opened * 8 / 10);
    }
}

TEST_CASE("the backtracker has few dead ends and Prim's many") {
  const auto ends = [](MazeAlgorithm algorithm) {
    return count_dead_ends(*maze(1, {.size = {100, 100}, .algorithm = algorithm}).maze);
  };
  CHECK(ends(MazeAlgorithm::backtracker) < 1200);
  CHECK(ends(MazeAlgorithm::prim) > 3300);
}

TEST_CASE("distances, the solution and the branches follow the passages") {
  //  a - b - c - d
  //      |   |
  //  e - f   g   h
  MazeGraph graph{{{4, 2}}, Layer<std::uint8_t>({4, 2}), {0, 0}};
  for (const Point cell : {Point{0, 0}, Point{1, 0}, Point{2, 0}, Point{0, 1}})
    set_passage(graph, cell, Direction::east, true);
  for (const Point cell : {Point{1, 0}, Point{2, 0}}) set_passage(graph, cell, Direction::south, true);
  const auto values = [](const Layer<int>& layer) { return std::vector<int>(layer.begin(), layer.end()); };
  CHECK(values(maze_distances(graph, {0, 0})) == std::vector{0, 1, 2, 3, 3, 2, 3, -1});
  CHECK(maze_path(graph, {0, 1}, {2, 1}) == std::vector<Point>{{0, 1}, {1, 1}, {1, 0}, {2, 0}, {2, 1}});
  CHECK(maze_path(graph, {0, 0}, {3, 1}).empty());
  set_passage(graph, {3, 0}, Direction::south, true);
  CHECK(values(maze_branches(graph)) == std::vector{0, 0, 0, 0, 1, 1, 2, 0});

  const Map map = maze(4);
  const std::vector<Point> solution = maze_solution(map);
  CHECK(maze_layout(map).tile_of(solution.front()) == map.marker("entrance"));
  CHECK(maze_layout(map).tile_of(solution.back()) == map.marker("exit"));
  CHECK(std::ssize(solution) - 1 == std::ranges::max(maze_distances(*map.maze, solution.front())));
}

TEST_CASE("a maze with a loop or a gap is found at fault") {
  Map map = maze(1, {.size = {2, 2}});
  for (const Point cell : {Point{0, 0}, Point{0, 1}}) set_passage(*map.maze, cell, Direction::east, true);
  for (const Point cell : {Point{0, 0}, Point{1, 0}}) set_passage(*map.maze, cell, Direction::south, true);
  CHECK(mentions(maze_fault(map, {}).value_or(""), "loop"));
  map.maze->passages.fill(0);
  CHECK(mentions(maze_fault(map, {}).value_or(""), "1 of 4"));
}

TEST_CASE("impossible mazes are refused with the reason") {
  CHECK(mentions(error_of([] { maze(1, {.size = {2, 9}, .wrap = true}); }), "3 or more"));
  CHECK(mentions(error_of([] { maze(1, {.size = {9, 9}, .grid = Grid::hex, .wrap = true}); }), "even height"));
  CHECK(mentions(error_of([] { maze(1, {.size = {4096, 4096}, .width = 9}); }), "smaller"));
  CHECK_THROWS_AS(maze(1, {.size = {0, 5}}), BadInput);
  Draft cramped({{2, 9}}, 1);
  CHECK_THROWS_AS(carve_maze(cramped, {}), BadInput);
}

TEST_CASE("a maze of any shape has a default size that works") {
  for (const Grid grid : {Grid::square, Grid::hex})
    for (const bool wrap : {false, true})
      CHECK(maze(1, {.grid = grid, .wrap = wrap}) ==
            maze(1, {.size = {40, grid == Grid::hex && wrap ? 26 : 25}, .grid = grid, .wrap = wrap}));
}
