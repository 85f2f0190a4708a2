#include "mapgen/generators/world.hpp"

#include "mapgen/core/error.hpp"
#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/components.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

constexpr std::array world_kinds{WorldKind::caves, WorldKind::dungeons, WorldKind::terrain};

}  // namespace

TEST_CASE("overlapping windows agree, in any order of asking") {
  for (const WorldKind kind : world_kinds)
    for (const Point at : {Point{-150, -70}, Point{1'999'999'800, -2'000'000'000}}) {
      const Map part = world(1, {{40, 30}, at + Point{130, 55}, kind});
      const Map whole = world(1, {{300, 140}, at, kind});
      int wrong = 0;
      for_each_point(part.size(), [&](Point p) {
        const Point there = p + Point{130, 55};
        if (part.tiles[p] != whole.tiles[there] || (!part.heights.empty() && part.heights[p] != whole.heights[there]))
          ++wrong;
      });
      CHECK(wrong == 0);
      CHECK(part.legend == whole.legend);
      CHECK(part.tiles != world(2, {{40, 30}, at + Point{130, 55}, kind}).tiles);
    }
  CHECK(world(1, {{128, 128}, {-128, 256}}).tiles == world_chunk(1, WorldKind::caves, {-1, 2}).tiles);
}

TEST_CASE("each chunk is one piece, and so is each pair of neighbours") {
  for (const WorldKind kind : world_kinds)
    for (int seed = 1; seed <= 25; ++seed)
      for (const Size size : {Size{128, 128}, Size{256, 128}, Size{128, 256}}) {
        const WorldOptions options{size, {128 * (seed % 5 - 3), 128 * (seed / 5 - 3)}, kind};
        CAPTURE(seed, kind, size.width, size.height);
        const Map map = world(seed, options);
        REQUIRE(count_components(map.topology, walkable_cells(map)) == 1);
        if (size.width == size.height) REQUIRE_FALSE(world_fault(map, options));
      }
}

TEST_CASE("the rows along a border are as open as any, and as like their neighbours") {
  for (const WorldKind kind : world_kinds) {
    CAPTURE(kind);
    constexpr int length = 16'384;
    constexpr int strips = 2;
    // By line, from 8 before a border to 7 after it.
    std::array<double, 16> open{};
    std::array<double, 15> closing{};
    for (int strip = 0; strip < 2 * strips; ++strip) {
      const bool rows = strip % 2 == 0;
      const BitGrid cells = walkable_cells(world(
          strip, rows ? WorldOptions{{length, 16}, {-8192, -8}, kind} : WorldOptions{{16, length}, {-8, -8192}, kind}));
      const auto line = [&](int i) { return cropped(cells, rows ? Rect{0, i, length, 1} : Rect{i, 0, 1, length}); };
      for (int i = 0; i < 16; ++i) open[i] += line(i).count() / (2.0 * strips * length);
      for (int i = 0; i < 15; ++i) closing[i] += without(line(i), line(i + 1)).count() / (2.0 * strips * length);
    }
    // Dungeons keep to even lines, so each line is compared with others of its own parity.
    for (int i = 2; i < 14; ++i) CHECK(std::abs(open[i] - (open[i % 2] + open[14 + i % 2]) / 2) < 0.02);
    CHECK(std::abs(closing[7] - (closing[1] + closing[13]) / 2) < 0.015);
  }
}

TEST_CASE("a position is two whole numbers within reach") {
  WorldOptions options;
  set_option(describe(options), "at", " -300, 64 ");
  CHECK(options.at == Point{-300, 64});
  for (const char* typed : {"", "5", "1,2,3", "a,b", "1.5,2", "2000000001,0", "0,-99999999999999999999"})
    CHECK_THROWS_AS(set_option(describe(options), "at", typed), BadInput);
  CHECK_THROWS_AS(world_chunk(1, WorldKind::caves, {1 << 30, 0}), BadInput);
}
