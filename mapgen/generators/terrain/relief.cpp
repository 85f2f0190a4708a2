#include <algorithm>
#include <bit>
#include <climits>
#include <vector>

#include "mapgen/core/error.hpp"
#include "mapgen/generators/terrain.hpp"

namespace mapgen::relief {
namespace {

int feature_width(Size size, const TerrainOptions& options) {
  if (options.scale > 0) return std::max(options.scale, 2);
  // A larger map gets both larger features and more of them.
  const int side = std::min(size.width, size.height);
  return std::clamp(side / 2, 4, std::min(24 + side / 8, 256));
}

std::uint16_t in_range(int height) { return static_cast<std::uint16_t>(std::clamp(height, 0, field_top)); }

Noise noise_for(const Topology& topology, const TerrainOptions& options, int scale, Rng& rng) {
  return {rng(), scale, options.octaves, options.roughness, topology.wrap ? topology.size : Size{}};
}

/// Midpoint displacement on a torus whose sides are multiples of `step`, a power of two.
Field displace_midpoints(Size size, int step, int roughness, Rng& rng) {
  Field field(size);
  const auto at = [&](int x, int y) -> int {
    return field[{x < 0 ? x + size.width : (x < size.width ? x : x - size.width),
                  y < 0 ? y + size.height : (y < size.height ? y : y - size.height)}];
  };
  int reach = 12'000;
  const auto displace = [&](Point first, auto&& sum_of_four) {
    for (int y = first.y; y < size.height; y += step)
      for (int x = first.x; x < size.width; x += step)
        field[{x, y}] = in_range(sum_of_four(x, y) / 4 + (static_cast<int>(rng() >> 48) * reach >> 15) - reach);
  };
  displace({0, 0}, [](int, int) { return 2 * field_top; });
  for (; step > 1; step /= 2) {
    const int h = step / 2;
    reach = reach * (roughness + 10) / 110;
    displace({h, h},
             [&](int x, int y) { return at(x - h, y - h) + at(x + h, y - h) + at(x - h, y + h) + at(x + h, y + h); });
    for (const Point first : {Point{h, 0}, Point{0, h}})
      displace(first, [&](int x, int y) { return at(x - h, y) + at(x + h, y) + at(x, y - h) + at(x, y + h); });
  }
  return field;
}

/// A bounded map is cut out of a larger torus; a wrapping one is the whole torus, squeezed to fit.
Field diamond_square(const Topology& topology, const TerrainOptions& options, int scale, Rng& rng) {
  const Size size = topology.size;
  const auto longest = static_cast<unsigned>(std::min(scale, std::max(size.width, size.height)));
  const int step = static_cast<int>(std::bit_floor(longest));
  const auto padded = [&](int side) { return (side + step - 1) / step * step + (topology.wrap ? 0 : step); };
  const Field torus = displace_midpoints({padded(size.width), padded(size.height)}, step, options.roughness, rng);
  const Size span = topology.wrap ? torus.size() : size;
  Field field(size);
  for_each_point(size,
                 [&](Point p) { field[p] = torus[{p.x * span.width / size.width, p.y * span.height / size.height}]; });
  return field;
}

/// One site in each box of a coarse lattice. Each tile takes the level of the nearest, so the land is plateaus; a
/// little noise gives them relief.
Field voronoi(const Topology& topology, const TerrainOptions& options, int scale, Rng& rng) {
  const int width = topology.size.width;
  const int height = topology.size.height;
  const int spacing = std::max(scale / 3, 2);
  const Topology boxes{{std::max(width / spacing, 3), std::max(height / spacing, 3)}, Grid::square, topology.wrap};
  struct Site {
    Point at;
    int level = 0;
  };
  Field field = noise_field(noise_for(topology, options, scale, rng), {0, 0, width, height});
  const auto box_of = [&](Point box) {
    const auto edge = [](int index, int side, int count) { return (index * side + count - 1) / count; };
    const Point first{edge(box.x, width, boxes.size.width), edge(box.y, height, boxes.size.height)};
    return Rect{first.x, first.y, edge(box.x + 1, width, boxes.size.width) - first.x,
                edge(box.y + 1, height, boxes.size.height) - first.y};
  };
  Layer<Site> sites(boxes.size);
  for_each_point(boxes.size, [&](Point box) {
    const Rect area = box_of(box);
    const int x = area.x + rng.below(area.width);
    const int y = area.y + rng.below(area.height);
    sites[box] = {{x, y}, field[{x, y}]};
  });

  const Topology plane{topology.size, Grid::square, topology.wrap};
  std::vector<Site> near;
  for_each_point(boxes.size, [&](Point box) {
    near.assign(1, sites[box]);
    for (const Point other : boxes.around(box))
      near.push_back({plane.nearest_image(box_of(box).centre(), sites[other].at), sites[other].level});
    for_each_point(box_of(box), [&](Point p) {
      int nearest = INT_MAX;
      int level = 0;
      for (const Site& site : near) {
        const Point d = site.at - p;
        level = d.x * d.x + d.y * d.y < nearest ? site.level : level;
        nearest = std::min(nearest, d.x * d.x + d.y * d.y);
      }
      field[p] = in_range((15 * level + field[p]) / 16);
    });
  });
  return field;
}

/// Lowers the land towards the edges, where it reaches zero.
void sink_edges(Field& field) {
  const auto profile = [](int side) {
    std::vector<int> weights(static_cast<std::size_t>(side));
    for (int i = 0; i < side; ++i)
      weights[i] = static_cast<int>(std::int64_t{4 << 14} * i * (side - 1 - i) / std::max((side - 1) * (side - 1), 1));
    return weights;
  };
  const std::vector<int> across = profile(field.size().width);
  const std::vector<int> down = profile(field.size().height);
  for_each_point(field.size(), [&](Point p) {
    const int weight = across[p.x] * down[p.y] >> 14;
    const int eased = weight * ((2 << 14) - weight) >> 14;
    field[p] = in_range((field[p] * 3 / 4 + field_top / 4) * eased >> 14);
  });
}

}  // namespace
}  // namespace mapgen::relief

namespace mapgen {

Field terrain_heights(const Topology& topology, const TerrainOptions& options, Rng& rng) {
  check_options(options);
  if (topology.size.width < 3 || topology.size.height < 3) throw BadInput("terrain needs a map of 3x3 or more");
  const int scale = relief::feature_width(topology.size, options);
  Field field;
  switch (options.method) {
    case Relief::noise:
      field = noise_field(relief::noise_for(topology, options, scale, rng),
                          {0, 0, topology.size.width, topology.size.height});
      break;
    case Relief::diamond_square: field = relief::diamond_square(topology, options, scale, rng); break;
    case Relief::voronoi: field = relief::voronoi(topology, options, scale, rng); break;
  }
  stretch(field);
  if (options.form == Landform::island) relief::sink_edges(field);
  return field;
}

}  // namespace mapgen
