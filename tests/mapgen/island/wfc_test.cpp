#include "mapgen/generators/wfc.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "mapgen/generators/wfc/solver.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

WfcOptions with_tiles(const std::string& toml, Size size, bool wrap = false) {
  return {size, wrap, std::make_shared<const collapse::TileSet>(collapse::parse_tile_set({"set.toml", toml}))};
}

std::string refusal(const std::string& toml, Size size = {6, 6}) {
  return error_of([&] { wfc(1, with_tiles(toml, size)); });
}

/// Tiles that fit anywhere but beside their own kind: a map colouring. Matching neighbours one by one cannot see
/// that a colouring is doomed, so the fewer the colours and the tighter the shape, the more repair it takes.
std::string colours(Grid grid, int count) {
  std::string toml = grid == Grid::hex ? "grid = 'hex'\n" : "";
  for (int i = 0; i < count; ++i)
    toml += fmt::format("[[tile]]\nname = '{:c}'\nalone = true\nedges = ['x', 'x', 'x', 'x'{}]\n", 'a' + i,
                        grid == Grid::hex ? ", 'x', 'x'" : "");
  return toml;
}

/// Also requires a proper colouring, with as many mountains as were counted.
Tiling::Repairs repairs_of_colouring(const WfcOptions& options, int seed) {
  const Map map = wfc(seed, options);
  int clashes = 0;
  for_each_point(map.size(), [&](Point p) {
    for (const Point next : map.topology.neighbours(p))
      clashes += map.tiles[p] == map.tiles[next] && map.tiles[p] != 'M' ? 1 : 0;
  });
  CAPTURE(seed);
  REQUIRE(clashes == 0);
  REQUIRE(!std::ranges::contains(map.tiles, tile::nothing));
  REQUIRE(std::ranges::count(map.tiles, 'M') == map.tiling->repairs.hidden);
  REQUIRE(tiling_fault(map) == std::nullopt);
  return map.tiling->repairs;
}

const std::string pipes = R"(border = "wall"
[[tile]]
name = "ground"
glyph = "."
edges = ["wall", "wall", "wall", "wall"]
[[tile]]
name = "pipe"
glyph = "-|"
edges = ["pipe", "wall", "pipe", "wall"]
[[tile]]
name = "bend"
glyph = "+"
edges = ["pipe", "pipe", "wall", "wall"]
)";

}  // namespace

TEST_CASE("pipes with no ends never wall in a hole that nothing fills") {
  const std::string knots =
      pipes.substr(pipes.find("[[")) + "[[tile]]\nname = 'cross'\nweight = 2\nedges = ['pipe', 'pipe', 'pipe', 'pipe']";
  const WfcOptions options = with_tiles(knots, {64, 64});
  for (int seed = 1; seed <= 10; ++seed) {
    const Map map = wfc(seed, options);
    CHECK(!std::ranges::contains(map.tiles, 'M'));
    CHECK(tiling_fault(map) == std::nullopt);
  }
}

TEST_CASE("five colours on hexes need no repair") {
  CHECK(repairs_of_colouring(with_tiles(colours(Grid::hex, 5), {20, 20}), 1) == Tiling::Repairs{});
}

TEST_CASE("three colours on squares force backtracking, which is enough") {
  const auto repairs = repairs_of_colouring(with_tiles(colours(Grid::square, 3), {20, 20}), 1);
  CHECK(repairs.backtracks > 0);
  CHECK(repairs.unfixed + repairs.resolved + repairs.hidden == 0);
}

TEST_CASE("four colours on a hex torus force unfixing and patches, each only once backtracking has run out") {
  const WfcOptions options = with_tiles(colours(Grid::hex, 4), {20, 20}, true);
  Tiling::Repairs total;
  for (int seed = 1; seed <= 20; ++seed) {
    const auto repairs = repairs_of_colouring(options, seed);
    if (repairs.unfixed + repairs.resolved + repairs.hidden > 0) CHECK(repairs.backtracks >= collapse::max_backtracks);
    total.unfixed += repairs.unfixed;
    total.resolved += repairs.resolved;
  }
  CHECK(total.unfixed > 0);
  CHECK(total.resolved > 0);
}

TEST_CASE("two colours on an odd torus have no solution, so mountains hide the seam") {
  const auto repairs = repairs_of_colouring(with_tiles(colours(Grid::square, 2), {7, 7}, true), 1);
  CHECK(repairs.hidden >= 7);
  CHECK(repairs.hidden < 25);
}

TEST_CASE("a patch is solved again without what was only expected") {
  const collapse::TileSet set = collapse::parse_tile_set({"set.toml", pipes});
  const collapse::LabelSet pipe = set.label("pipe", collapse::End::plain, 0);
  collapse::Puzzle puzzle{{{7, 7}}, BitGrid({7, 7}), {}, {}};
  for_each_point(puzzle.topology.size, [&](Point p) { puzzle.area.set(p); });
  puzzle.wish = [&](Point p) {
    collapse::Wish wish;
    for (collapse::SideWish& side : wish.sides) side.expected = p == Point{3, 3} ? pipe : collapse::any_label;
    return wish;
  };
  Rng rng(1);
  const Tiling::Repairs repairs = solve(set, puzzle, rng).repairs;
  CHECK(repairs.unfixed == 0);
  CHECK(repairs.resolved == 1);
  CHECK(repairs.hidden == 0);
}

TEST_CASE("a mountain takes the edges and levels of its neighbours") {
  const Map map =
      wfc(1, with_tiles("levels = 2\n[[tile]]\nname = 'a'\nrotate = false\nedges = ['x+1', 'y', 'x', 'y']\n"
                        "[[tile]]\nname = 'b'\nalone = true\nrotate = false\nedges = ['x', 'y', 'x+1', 'y']",
                        {5, 4}, true));
  CHECK(map.tiling->repairs.hidden > 0);
  CHECK(tiling_fault(map) == std::nullopt);
}

TEST_CASE("pipes close within the border, with a glyph for each rotation") {
  for (int seed = 1; seed <= 10; ++seed) {
    const Map map = wfc(seed, with_tiles(pipes, {12, 9}));
    const auto at = [&](Point p) { return map.topology.contains(p) ? map.tiles[p] : '.'; };
    for_each_point(map.size(), [&](Point p) {
      const Point along = at(p) == '-' ? Point{1, 0} : Point{0, 1};
      if (at(p) != '-' && at(p) != '|') return;
      for (const Point next : {p + along, p - along}) CHECK((at(next) == at(p) || at(next) == '+'));
    });
  }
}

TEST_CASE("tiles turn up in proportion to their weights") {
  const Map map = wfc(1, with_tiles("tile = [{name = 'a', weight = 3, edges = ['x', 'x', 'x', 'x']},"
                                    "{name = 'b', edges = ['x', 'x', 'x', 'x']}]",
                                    {100, 100}));
  CHECK(std::abs(std::ranges::count(map.tiles, 'a') - 7'500) < 200);
}

TEST_CASE("rotations, mirror images and levels make states, without repeats") {
  const auto states = [](const std::string& tile) {
    return collapse::parse_tile_set({"set.toml", "grid = 'hex'\nlevels = 3\n[[tile]]\nname = 'a'\n" + tile})
        .states.size();
  };
  CHECK(states("edges = ['x', 'x', 'x', 'x', 'x', 'x']") == 3);
  CHECK(states("edges = ['y', 'x', 'x', 'y', 'x', 'x']\nlevels = [1, 2]") == 6);
  CHECK(states("edges = ['x+1', 'x', 'x', 'x', 'x', 'x']") == 12);
  CHECK(states("edges = ['y.in', 'x', 'y.out', 'x', 'x', 'x']\nlevels = 0\nmirror = true") == 12);
  CHECK(states("edges = ['y.left', 'x', 'y.right', 'x', 'x', 'x']\nlevels = 0\nmirror = true") == 6);
}

TEST_CASE("pins and fixed cells hold") {
  const WfcOptions options = with_tiles(pipes + "[[pin]]\nx = 2\ny = 3\ntile = 'Pipe'\nrotation = 1", {9, 9});
  for (int seed = 1; seed <= 10; ++seed) {
    Draft draft({options.size}, seed);
    draft.fix({6, 6}, '-');
    draft.fix({0, 0}, '@');
    collapse_tiles(draft, options);
    CHECK(draft.map.tiles[Point{2, 3}] == '|');
    CHECK(draft.map.tiles[Point{0, 0}] == '@');
    CHECK(draft.map.tiling->states[draft.map.tiling->cells[Point{6, 6}]].edges[0] == "pipe");
  }
}

TEST_CASE("a pin is never hidden: its neighbours are") {
  const std::string pins = "[[pin]]\nx = 0\ny = 0\ntile = 'a'\n[[pin]]\nx = 2\ny = 0\ntile = 'b'";
  CHECK(wfc(1, with_tiles(colours(Grid::square, 2) + pins, {3, 1})).text() == "aMb\n");
}

TEST_CASE("a tile set that cannot work is explained") {
  const std::string tile = "[[tile]]\nname = 'a'\n";
  CHECK(refusal(tile + "rotate = false\nedges = ['road', 'x', 'x', 'x']") ==
        "set.toml:4: the east edge of 'a', 'road' at level 0, has no partner; add a tile with 'road' on its west side "
        "at that level");
  CHECK(mentions(refusal(tile + "edges = ['river.in', 'x', 'x', 'x']"), "add a tile with 'river.out'"));
  CHECK(mentions(refusal(tile + "edges = ['x', 'x', 'x']"), "has 4 edges, not 3"));
  CHECK(mentions(refusal(tile + "edges = ['x+1', 'x', 'x', 'x']"), "set 'levels'"));
  CHECK(mentions(refusal(tile + "edges = ['x.up', 'x', 'x', 'x']"), "'x.up' is no edge"));
  CHECK(mentions(refusal(pipes + "wieght = 2"), "did you mean 'weight'"));
  CHECK(mentions(refusal(pipes + "weight = 0"), "set.toml:14"));
  CHECK(mentions(refusal(pipes + "[[tile]]\nname = 'Pipe'"), "taken"));
  CHECK(mentions(refusal(pipes + "[[pin]]\nx = 9\ny = 0\ntile = 'bend'"), "outside the 6x6 map"));
  CHECK(mentions(refusal(pipes + "[[pin]]\nx = 0\ny = 0\ntile = 'pipe'"), "pinned at 0,0 does not fit"));
  CHECK(mentions(refusal(""), "tile"));

  std::string many;
  for (int i = 0; i <= collapse::max_labels; ++i)
    many += fmt::format("[[tile]]\nname = 't{0}'\nedges = ['{0}', '{0}', '{0}', '{0}']\n", i);
  CHECK(mentions(refusal(many), "64 different edges"));
}

TEST_CASE("tiles share a glyph only when told to, or when their names start with the same word") {
  const auto tile = [](const std::string& keys) { return "[[tile]]\nedges = ['x', 'x', 'x', 'x']\n" + keys + "\n"; };
  const std::string stone = tile("name = 'stone'\nwalkable = false");
  const Map map =
      wfc(1, with_tiles(stone + tile("name = 'swamp'") + tile("name = 'stone 2'") + tile("name = 'x'\nglyph = 's'"),
                        {12, 12}));
  for_each_point(map.size(), [&](Point p) {
    const std::string& name = map.tiling->states[map.tiling->cells[p]].tile;
    REQUIRE(map.legend.find(map.tiles[p])->name == name.substr(0, 5));
    REQUIRE(map.walkable(p) != name.starts_with("stone"));
  });
  CHECK(mentions(refusal(stone + tile("name = 'stone 2'\ncolour = '#010203'")), "differ in 'colour'"));
}

TEST_CASE("a mismatched edge is found") {
  Map map = wfc(1, with_tiles(pipes + "[[pin]]\nx = 2\ny = 2\ntile = 'bend'", {6, 6}));
  map.tiling->cells[Point{2, 2}] = 0;
  CHECK(tiling_fault(map).has_value());
}

TEST_CASE("the islands' tile set is rich, and works with no plan") {
  // Large enough for the solver to tidy its domains on the way.
  const Map map = wfc(1, {{64, 40}});
  CHECK(!std::ranges::contains(map.tiles, tile::nothing));
  CHECK(tiling_fault(map) == std::nullopt);
  std::set<std::pair<std::array<std::string, 6>, std::array<int, 6>>> distinct;
  for (const Tiling::State& state : map.tiling->states) distinct.emplace(state.edges, state.levels);
  CHECK(collapse::island_tiles().tiles.size() >= 30);
  CHECK(collapse::island_tiles().states.size() >= 900);
  CHECK(distinct.size() >= 700);
}
