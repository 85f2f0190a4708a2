// What every kernel promises alike.

#include <set>

#include "mapgen/core/hash.hpp"
#include "mapgen/generators/caves.hpp"
#include "mapgen/generators/maze.hpp"
#include "mapgen/generators/split.hpp"
#include "mapgen/generators/terrain.hpp"
#include "mapgen/generators/world.hpp"
#include "mapgen/spatial/finish.hpp"
#include "tests/mapgen/rooms/oracles.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

struct Specimen {
  std::string name;
  std::function<Map(const Seed&, Watcher)> make;
  /// Over seeds 1 to 20.
  std::string digest;
};

template <class Settings>
Specimen specimen(const std::string& name, Map (*make)(const Seed&, const Settings&, Watcher), const Settings& settings,
                  std::string digest) {
  return {oracles::command(name, 1, settings),
          [=](const Seed& seed, Watcher watcher) { return make(seed, settings, std::move(watcher)); },
          std::move(digest)};
}

std::vector<Specimen> specimens() {
  return {
      specimen("caves", caves, {}, "df8d31de9be90a73"),
      specimen("caves", caves, {.grid = Grid::hex, .wrap = true, .fill = 55}, "690325d2371d1261"),
      specimen("maze", maze, {.size = {12, 9}}, "ad3f230673617456"),
      specimen("maze", maze, {.size = {7, 6}, .grid = Grid::hex, .wrap = true, .loops = 40}, "5418b5f0a687d82d"),
      specimen("maze", maze, {.size = {9, 7}, .algorithm = MazeAlgorithm::backtracker, .width = 2}, "be1a6685fa28d61b"),
      specimen("maze", maze, {.size = {9, 7}, .algorithm = MazeAlgorithm::prim}, "d6ba5871f7aaa4dc"),
      specimen("split", split, {}, "662435e59655fcdb"),
      specimen("split", split, {{12, 7}, {19, 20, 22, 23}}, "1c2d06a92e379a5b"),
      specimen("split", split, {{12, 7}, {19, 20, 22, 23}, SplitShape::compact}, "ee4b25cd7253f7bb"),
      specimen("terrain", terrain, {}, "f51c1cfe08c47b41"),
      specimen("terrain", terrain, {.method = Relief::diamond_square, .form = Landform::island}, "1d2402138eb5f137"),
      specimen("terrain", terrain, {.method = Relief::voronoi, .form = Landform::wrap}, "dda40e65d0755f6f"),
      specimen("world", world, {.at = {-40, -25}}, "3b243a1573a54bfc"),
      specimen("world", world, {.at = {-40, -25}, .kind = WorldKind::dungeons}, "44365c83dac8f4ec"),
      specimen("world", world, {.at = {-40, -25}, .kind = WorldKind::terrain}, "c2f872bf3d1f51c0"),
  };
}

/// A river with one ford, a walled-off room, and a required entrance in the rim.
Draft draft_with_fixtures(const Topology& shape, int seed) {
  Draft draft(shape, seed);
  for (int y = 0; y < shape.size.height; ++y)
    if (y != 7 + seed % 5) draft.fix({20, y}, tile::water);
  for_each_point(Rect{29, 4, 5, 5},
                 [&](Point p) { draft.fix(p, Rect{30, 5, 3, 4}.contains(p) ? tile::floor : tile::wall); });
  draft.fix({0, seed % 9}, tile::entrance);
  return draft;
}

}  // namespace

TEST_CASE("the kernels' maps never change", "[golden]") {
  for (const Specimen& each : specimens()) {
    std::uint64_t digest = 0;
    for (int seed = 1; seed <= 20; ++seed) digest = scramble(digest + hash_map(each.make(seed, {})));
    INFO(each.name);
    CHECK(hash_text(digest) == each.digest);
  }
}

TEST_CASE("watching shows the steps and changes nothing") {
  std::set<std::string> captions;
  for (const Specimen& each : specimens()) {
    INFO(each.name);
    int frames = 0;
    bool focused_inside = true;
    const Map watched = each.make(3, [&](const Frame& frame) {
      ++frames;
      captions.emplace(frame.caption);
      for (const Point p : frame.focus) focused_inside = focused_inside && frame.map.topology.contains(p);
    });
    CHECK(watched == each.make(3, {}));
    CHECK(frames > 0);
    CHECK(focused_inside);
  }
  for (const char* caption :
       {"pass 4 of 4", "tunnel", "random walk", "a loop is erased", "a dead end opens", "4 components: swap kept",
        "5 components: swap undone", "smoothing", "chunk -1,-1", "the bare ground"})
    CHECK(captions.count(caption) == 1);
}

TEST_CASE("every kernel leaves fixed cells alone and connects them") {
  const std::vector<std::function<void(Draft&)>> kernels{
      [](Draft& draft) { carve_caves(draft, {}); },
      [](Draft& draft) { carve_maze(draft, {}); },
      [](Draft& draft) { carve_maze(draft, {.loops = 30, .algorithm = MazeAlgorithm::backtracker, .width = 2}); },
      [](Draft& draft) { carve_terrain(draft, {}); },
      [](Draft& draft) { carve_terrain(draft, {.method = Relief::voronoi, .form = Landform::island}); },
  };
  for (int seed = 1; seed <= 24; ++seed)
    for (std::size_t kernel = 0; kernel < kernels.size(); ++kernel) {
      CAPTURE(seed, kernel);
      const Topology shape{{40 + seed % 5, 24}, seed % 2 == 0 ? Grid::hex : Grid::square, seed % 3 == 0};
      const Draft before = draft_with_fixtures(shape, seed);
      Draft draft = before;
      kernels[kernel](draft);
      const Map map = finish_dungeon(std::move(draft));
      int changed = 0;
      before.fixed.for_each_set([&](Point p) { changed += map.tiles[p] == before.map.tiles[p] ? 0 : 1; });
      REQUIRE(changed == 0);
      REQUIRE(map.marker("entrance") == Point{0, seed % 9});
      REQUIRE(oracles::sound(map));
    }

  Draft window = draft_with_fixtures({{40, 24}}, 1);
  Map expected = world(1, {{40, 24}});
  window.fixed.for_each_set([&](Point p) { expected.tiles[p] = window.map.tiles[p]; });
  carve_world(window, {});
  CHECK(window.map.tiles == expected.tiles);
}

TEST_CASE("the largest and the thinnest maps work") {
  for (const Size size : {Size{4096, 4096}, Size{4095, 9}, Size{8, 4097}}) {
    CAPTURE(size.width, size.height);
    for (const Map& map : {caves(1, {size}), terrain(1, {size})}) {
      CHECK(map.size() == size);
      CHECK_FALSE(dungeon_fault(map));
    }
    CHECK(maze(1, {size}).size() == Size{2 * size.width + 1, 2 * size.height + 1});
    CHECK(world(1, {size}).size() == size);
  }
}
