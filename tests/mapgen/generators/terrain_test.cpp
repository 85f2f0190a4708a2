#include "mapgen/generators/terrain.hpp"

#include <map>

#include "mapgen/core/error.hpp"
#include "tests/mapgen/rooms/oracles.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

/// The mean difference between a column and the next, which for the last is the first.
template <class T>
double step_after_column(const Layer<T>& heights, int x) {
  double sum = 0;
  for (int y = 0; y < heights.size().height; ++y)
    sum += std::abs(heights[{x, y}] - heights[{(x + 1) % heights.size().width, y}]);
  return sum / heights.size().height;
}

int count_water(const Map& map) {
  return oracles::count_tiles(map, tile::water) + oracles::count_tiles(map, tile::deep_water);
}

}  // namespace

TEST_CASE("noise depends on the position alone, far from the origin too") {
  for (const Noise& noise : {Noise{1}, Noise{2, 7, 3, 80}, Noise{3, 20, 4, 50, {37, 11}}})
    for (const Point corner : {Point{-20, -9}, Point{2'000'000'000, -2'000'000'000}}) {
      const Field field = noise_field(noise, {corner.x, corner.y, 37, 18});
      int wrong = 0;
      for_each_point(field.size(), [&](Point p) {
        wrong += field[p] == noise_field(noise, {corner.x + p.x, corner.y + p.y, 1, 1})[0] ? 0 : 1;
      });
      CHECK(wrong == 0);
      CHECK(std::ranges::max(field) - std::ranges::min(field) > 4000);
    }
}

TEST_CASE("noise is smooth and centred, and roughness roughens it") {
  const Field smooth = noise_field({1, 32, 1}, {-200, -200, 400, 400});
  int steepest = 0;
  for_each_point(Size{399, 399}, [&](Point p) {
    steepest = std::max(
        {steepest, std::abs(smooth[p] - smooth[p + Point{1, 0}]), std::abs(smooth[p] - smooth[p + Point{0, 1}])});
  });
  CHECK(steepest < 3000);
  CHECK(std::abs(level_at_share(smooth, 50) - 32'768) < 2000);
  const auto step = [](int roughness) {
    return step_after_column(noise_field({1, 32, 5, roughness}, {0, 0, 2, 2000}), 0);
  };
  CHECK(step(90) > 1.5 * step(30));
}

TEST_CASE("periodic noise repeats") {
  const Noise noise{5, 16, 4, 50, {50, 31}};
  CHECK(noise_field(noise, {0, 0, 60, 40}) == noise_field(noise, {-100, 31, 60, 40}));
  CHECK(noise_field(noise, {0, 0, 60, 40}) != noise_field(noise, {25, 0, 60, 40}));
}

TEST_CASE("a share's level is the sorted field's, and stretching spans the range") {
  Field field = noise_field({7}, {0, 0, 50, 40});
  std::vector<int> sorted(field.begin(), field.end());
  std::ranges::sort(sorted);
  for (const int percent : {1, 25, 50, 99}) CHECK(level_at_share(field, percent) == sorted[20 * percent]);
  CHECK(level_at_share(field, 0) == 0);
  CHECK(level_at_share(field, 100) > field_top);
  stretch(field);
  CHECK(std::ranges::min(field) == 0);
  CHECK(std::ranges::max(field) == field_top);
  CHECK_THROWS_AS(noise_field({1, 0}, {0, 0, 5, 5}), BadInput);
}

TEST_CASE("terrain is sound and has heights, whatever the options") {
  Rng rng(1);
  for (int seed = 1; seed <= 450; ++seed) {
    TerrainOptions options{.method = static_cast<Relief>(seed % 3), .form = static_cast<Landform>(seed / 3 % 3)};
    options.size.width = rng.between(8, seed % 2 == 0 ? 11 : 70);
    options.size.height = rng.between(8, seed % 2 == 0 ? 11 : 40);
    if (seed > 90) oracles::scramble_numbers(options, rng);
    INFO(oracles::command("terrain", seed, options));
    const Map map = terrain(seed, options);
    REQUIRE(oracles::sound(map));
    REQUIRE(map.heights.size() == options.size);
    REQUIRE((options.form != Landform::island || oracles::sealed(map)));
  }
}

TEST_CASE("water and peaks take the shares asked for, at the bottom and the top") {
  for (const Relief method : {Relief::noise, Relief::diamond_square, Relief::voronoi}) {
    const Map map = terrain(1, {.size = {200, 200}, .method = method, .water = 40, .peaks = 25});
    CHECK(std::abs(count_water(map) - 16'000) < 600);
    CHECK(std::abs(oracles::count_tiles(map, tile::peak) - 6000) < 600);
    std::map<Tile, std::pair<int, int>> ranges;
    for_each_point(map.size(), [&](Point p) {
      auto& range = ranges.try_emplace(map.tiles[p], 255, 0).first->second;
      range = {std::min<int>(range.first, map.heights[p]), std::max<int>(range.second, map.heights[p])};
    });
    const std::array rising{tile::deep_water, tile::water, tile::shore, tile::meadow, tile::upland, tile::peak};
    for (std::size_t i = 1; i < rising.size(); ++i)
      CHECK(ranges.at(rising[i - 1]).second <= ranges.at(rising[i]).first);
  }
  CHECK(count_water(terrain(1, {.water = 0})) == 0);
  CHECK(oracles::count_tiles(terrain(1, {.peaks = 0}), tile::peak) == 0);
}

TEST_CASE("wrapping terrain has no seam") {
  for (const Relief method : {Relief::noise, Relief::diamond_square, Relief::voronoi}) {
    double seam = 0;
    double inside = 0;
    double open_edge = 0;
    for (int seed = 1; seed <= 20; ++seed) {
      const Map map = terrain(seed, {.size = {75, 53}, .method = method, .form = Landform::wrap});
      seam += step_after_column(map.heights, 74);
      for (int x = 30; x < 45; ++x) inside += step_after_column(map.heights, x) / 15;
      open_edge += step_after_column(terrain(seed, {.size = {75, 53}, .method = method}).heights, 74);
    }
    CAPTURE(method);
    CHECK(seam < 2.5 * inside);
    CHECK(open_edge > 4 * inside);
  }
}
