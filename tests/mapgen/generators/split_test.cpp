#include "mapgen/generators/split.hpp"

#include <set>

#include "mapgen/core/error.hpp"
#include "tests/mapgen/generators/chi_square.hpp"
#include "tests/mapgen/rooms/oracles.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

bool has_regions(const Map& map, const std::vector<int>& areas) {
  for (int region = 0; region < std::ssize(areas); ++region) {
    const Tile letter = region_tile(region);
    if (oracles::count_tiles(map, letter) != areas[region]) return false;
    const Point first = map.topology.point(static_cast<int>(std::ranges::find(map.tiles, letter) - map.tiles.begin()));
    const auto reached = oracles::reach(map, first, [&](Point p) { return map.tiles[p] == letter; });
    if (std::ranges::count(reached, 1) != areas[region]) return false;
  }
  return true;
}

/// Neighbouring plots in different regions.
int border_length(const Map& map) {
  const Tile* plot = map.tiles.cells().data();
  const int width = map.size().width;
  int length = 0;
  for (int i = 0; i < map.size().area(); ++i)
    length += (i % width > 0 && plot[i] != plot[i - 1] ? 1 : 0) + (i >= width && plot[i] != plot[i - width] ? 1 : 0);
  return length;
}

std::vector<int> random_areas(int plots, int regions, Rng& rng) {
  std::set<int> cuts{plots};
  while (std::ssize(cuts) < regions) cuts.insert(rng.between(1, plots));
  std::vector<int> areas;
  areas.reserve(cuts.size());
  int before = 0;
  for (const int cut : cuts) areas.push_back(cut - std::exchange(before, cut));
  return areas;
}

/// With the letters handed out in reading order.
std::string unlabelled(const Map& map) {
  std::string seen;
  std::string text;
  for (const Tile letter : map.tiles) {
    if (!seen.contains(letter)) seen += letter;
    text += static_cast<char>('a' + seen.find(letter));
  }
  return text;
}

}  // namespace

TEST_CASE("any board and any areas give connected regions of exactly those areas") {
  Rng rng(1);
  for (int seed = 1; seed <= 400; ++seed) {
    SplitOptions options{.shape = seed % 2 == 0 ? SplitShape::fair : SplitShape::compact};
    options.size.width = rng.between(1, seed % 10 < 2 ? 66 : 10);
    options.size.height = rng.between(1, seed % 10 < 2 ? 2 : 10);
    const int plots = options.size.area();
    options.areas = random_areas(plots, rng.between(1, std::min(plots, seed % 3 == 0 ? 26 : 5)), rng);
    INFO(oracles::command("split", seed, options));
    REQUIRE(has_regions(split(seed, options), options.areas));
  }
  for (const SplitOptions& options : {SplitOptions{{256, 256}, random_areas(65'536, 26, rng)},
                                      SplitOptions{{256, 256}, {1, 65'535}, SplitShape::compact},
                                      SplitOptions{{1, 256}, {100, 56, 100}}, SplitOptions{{63, 1}, {1, 60, 2}}})
    CHECK(has_regions(split(1, options), options.areas));
}

TEST_CASE("fair splits of 9x5 show the statistics of all 245,591,234") {
  constexpr int boards = 4000;
  double sum = 0;
  double squares = 0;
  std::array<double, 4> corners{};
  for (int seed = 1; seed <= boards; ++seed) {
    const Map map = split(seed);
    const int length = border_length(map);
    sum += length;
    squares += length * length;
    for (const int corner : {0, 8, 36, 44}) corners.at(map.tiles[corner] - 'A') += 0.25 / boards;
  }
  // Each bound is about four standard errors.
  CHECK(std::abs(sum / boards - 28.402) < 0.17);
  CHECK(std::abs(squares / boards - std::pow(sum / boards, 2) - 6.784) < 0.6);
  const std::array exact{0.2224, 0.2475, 0.2589, 0.2712};
  for (int region = 0; region < 4; ++region) CHECK(std::abs(corners[region] - exact[region]) < 0.012);
}

TEST_CASE("fair splits of 4x4 and 5x5 into equal parts are all equally likely") {
  const auto tally = [](int side, int boards) {
    std::map<std::string, int> counts;
    for (int seed = 1; seed <= boards; ++seed)
      ++counts[unlabelled(split(seed, {{side, side}, std::vector(side, side)}))];
    return counts;
  };
  const auto fours = tally(4, 1500);
  CHECK(fours.size() == 117);
  CHECK(excess_chi_square(fours, 117) < 4);
  CHECK(std::abs(excess_chi_square(tally(5, 2000), 4006)) < 4);
}

TEST_CASE("compact splits are rounder than fair ones, and still varied") {
  std::set<std::string> seen;
  int length = 0;
  for (int seed = 1; seed <= 500; ++seed) {
    const Map map = split(seed, {.shape = SplitShape::compact});
    seen.insert(map.text());
    length += border_length(map);
  }
  CHECK(length < 500 * 21);
  CHECK(seen.size() > 470);
  CHECK(border_length(split(1, {{40, 25}, {200, 240, 260, 300}, SplitShape::compact})) < 120);
}

TEST_CASE("a tried swap is kept exactly when both regions stay whole") {
  const std::vector<int> areas = SplitOptions().areas;
  Map map = split(1);
  Rng rng(2);
  int kept = 0;
  for (int round = 0; round < 1500; ++round) {
    const Point a = map.topology.point(rng.below(45));
    const Point b = map.topology.point(rng.below(45));
    Map expected = map;
    std::swap(expected.tiles[a], expected.tiles[b]);
    const bool whole = has_regions(expected, areas);
    REQUIRE(whole == !split_fault(expected.tiles, areas));
    const bool allowed = whole && map.tiles[a] != map.tiles[b];
    if (!allowed) expected = map;
    REQUIRE(try_swap(map.tiles, a, b) == allowed);
    REQUIRE(map.tiles == expected.tiles);
    kept += allowed ? 1 : 0;
  }
  CHECK(kept > 5);
}

TEST_CASE("a split goes around fixed plots, or says that it cannot") {
  for (int seed = 1; seed <= 40; ++seed) {
    Draft draft({{seed % 2 == 0 ? 9 : 15, 5}}, seed);
    for (const Point p : {Point{4, 2}, Point{4, 1}, Point{0, 0}}) draft.fix(p, tile::water);
    const SplitOptions options{.areas = {9, 11, 12, draft.size().area() - 35}};
    carve_split(draft, options);
    REQUIRE(has_regions(draft.map, options.areas));
    REQUIRE(oracles::count_tiles(draft.map, tile::water) == 3);
  }
  Draft torn({{5, 1}}, 1);
  torn.fix({2, 0}, tile::water);
  CHECK_THROWS_AS(carve_split(torn, {.areas = {1, 3}}), BadInput);
}

TEST_CASE("impossible splits are refused with the reason") {
  CHECK(mentions(error_of([] { split(1, {.size = {10, 5}}); }), "sum to 45"));
  CHECK(mentions(error_of([] { split(1, {{27, 1}, std::vector(27, 1)}); }), "at most 26"));
  CHECK(mentions(error_of([] { split(1, {{257, 1}, {257}}); }), "256x256"));
  for (const std::vector<int>& areas : {std::vector<int>{}, std::vector{45, 0}, std::vector{50, -5}})
    CHECK_THROWS_AS(split(1, {.areas = areas}), BadInput);
}
