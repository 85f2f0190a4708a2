#include <algorithm>
#include <ranges>

#include "mapgen/generators/island/plan.hpp"
#include "mapgen/spatial/components.hpp"

namespace mapgen::isle {
namespace {

/// All in percent.
struct Character {
  /// Of the hexagon.
  int land;
  /// The width of bays against the radius, their weight against the round mask, and their raggedness.
  int bay_width;
  int bay_weight;
  int roughness;
  /// The share of the land below each of the levels 1 to 4.
  std::array<int, top_level> below;
  /// The share of the land where terraces are two levels high.
  int steep;
};

constexpr std::array<Character, 4> characters{{{50, 50, 215, 48, {16, 44, 72, 92}, 44},
                                               {50, 58, 230, 42, {42, 76, 94, 100}, 16},
                                               {58, 55, 140, 50, {8, 28, 58, 87}, 55},
                                               {50, 36, 260, 60, {26, 60, 84, 96}, 36}}};

/// Noise under a round mask that steepens towards the rim.
Layer<int> rough_elevation(const Plan& plan, const Character& character, Rng& rng) {
  const Size size = plan.topology.size;
  const Field bays = hex_noise(size, std::max(4, plan.radius * character.bay_width / 100), plan.radius > 50 ? 5 : 4,
                               rng, character.roughness);
  Layer<int> elevation(size);
  const Point centre = to_axial(size.centre());
  const std::int64_t scale = (std::int64_t{field_top} << 16) / (plan.radius * plan.radius * 3 / 4);
  for_each_point(size, [&](Point p) {
    const Point d = to_axial(p) - centre;
    const std::int64_t out = std::min<std::int64_t>((d.x * d.x + d.x * d.y + d.y * d.y) * scale >> 16, 2 * field_top);
    const std::int64_t cubed = (out * out >> 16) * out >> 16;
    elevation[p] = static_cast<int>(bays[p] * character.bay_weight / 100 - out * 2 / 5 - cubed);
  });
  return elevation;
}

/// Water too narrow to show between its shores becomes land: all that is not on or beside a cell clear of land.
void fill_puddles(Plan& plan, const std::vector<Point>& inner) {
  BitGrid cramped(plan.topology.size);
  for (const Point p : inner)
    if (plan.plots[p].zone == Zone::land || land_around(plan, p) != 0) cramped.set(p);
  for (const Point p : inner) {
    const auto is_cramped = [&](Direction way) { return cramped[p + plan.topology.delta(p.y, way)]; };
    if (cramped[p] && plan.plots[p].zone != Zone::land && std::ranges::all_of(hex_directions, is_cramped))
      plan.plots[p].zone = Zone::land;
  }
}

/// Floods all but the highest cells, and tells shore from open sea.
void flood_lowland(Plan& plan, const Layer<int>& elevation, int land_percent) {
  std::vector<Point> inner;
  std::vector<int> values;
  const Point centre = to_axial(plan.topology.size.centre());
  for_each_point(plan.topology.size, [&](Point p) {
    const Point d = to_axial(p) - centre;
    const int ring = std::max({std::abs(d.x), std::abs(d.y), std::abs(d.x + d.y)});
    plan.plots[p].zone = ring > plan.radius ? Zone::outside : ring == plan.radius ? Zone::rim : Zone::sea;
    if (ring >= plan.radius - 1) return;
    inner.push_back(p);
    values.push_back(elevation[p]);
  });
  const int sea_level = share_of(values, 100 - land_percent);
  for (const Point p : inner)
    if (elevation[p] >= sea_level) plan.plots[p].zone = Zone::land;
  fill_puddles(plan, inner);
  for_each_point(plan.topology.size, [&](Point p) {
    if (plan.plots[p].zone == Zone::sea && land_around(plan, p) != 0) plan.plots[p].zone = Zone::shore;
  });
}

/// Returns whether it is most of the land.
bool find_mainland(Plan& plan) {
  BitGrid land(plan.topology.size);
  for_each_point(land.size(), [&](Point p) {
    if (plan.plots[p].zone == Zone::land) land.set(p);
  });
  const Components pieces = label_components(plan.topology, land);
  const auto largest = std::ranges::max_element(pieces.areas) - pieces.areas.begin();
  for_each_point(land.size(), [&](Point p) {
    if (pieces.labels[p] == largest) plan.mainland.push_back(p);
    if (plan.plots[p].zone != Zone::shore || plan.plots[p].reserved) return;
    const auto is_mainland = [&](Direction way) { return pieces.labels[p + plan.topology.delta(p.y, way)] == largest; };
    if (std::ranges::any_of(hex_directions, is_mainland)) plan.coast.push_back(p);
  });
  return std::ssize(plan.mainland) * 100 >= std::ptrdiff_t{land.count()} * (100 - plan.wild_percent());
}

/// Hills follow the elevation only in part, so that some of them stand over the sea.
void raise_terraces(Plan& plan, Layer<int> relief, const Character& character, Rng& rng) {
  const Size size = plan.topology.size;
  const Field hills = hex_noise(size, std::clamp(plan.radius * 3 / 5, 9, 24), 2, rng, 40);
  const Field steepness = hex_noise(size, std::clamp(plan.radius / 2, 7, 14), 1, rng);
  for_each_point(size, [&](Point p) { relief[p] += hills[p] * character.bay_weight / 150; });
  std::vector<int> values(std::from_range, std::views::transform(plan.mainland, [&](Point p) { return relief[p]; }));
  std::array<int, top_level> steps{};
  for (int level = 0; level < top_level; ++level) steps[level] = share_of(values, character.below[level]);
  // A small island has little room for roads round its cliffs.
  const int steep = level_at_share(steepness, 100 - character.steep * std::min(plan.radius, 26) / 26);
  for_each_point(size, [&](Point p) {
    if (plan.plots[p].zone != Zone::land) return;
    int level = 0;
    for (const int step : steps) level += relief[p] >= step ? 1 : 0;
    if (steepness[p] > steep && level % 2 == 1)
      level = level == 1 ? 2 : relief[p] / 2 > steps[2] / 4 + steps[3] / 4 ? 4 : 2;
    plan.plots[p].level = static_cast<std::uint8_t>(level);
  });
}

}  // namespace

int share_of(std::vector<int>& values, int percent) {
  if (percent >= 100 || values.empty()) return INT32_MAX;
  const auto nth = values.begin() + std::ssize(values) * percent / 100;
  std::ranges::nth_element(values, nth);
  return *nth;
}

Field hex_noise(Size size, int scale, int octaves, Rng& rng, int roughness) {
  // Gradient noise is flat on its lattice, which must not fall in the same place on every island.
  const Noise noise{rng(), scale, octaves, roughness, {}};
  const int left = rng.below(scale);
  const int top = rng.below(scale);
  Field field = noise_field(noise, {left, top, size.width, size.height});
  for (int y = 1; y < size.height; y += 2) {
    const auto row = field.row(y);
    for (int x = 0; x + 1 < size.width; ++x) row[x] = static_cast<std::uint16_t>((row[x] + row[x + 1]) / 2);
  }
  stretch(field);
  return field;
}

int land_around(const Plan& plan, Point p) {
  int count = 0;
  for (int side = 0; side < 6; ++side) count += plan.plots[beside(p, side)].zone == Zone::land ? 1 : 0;
  return count;
}

void limit_steps(Plan& plan) {
  // With five levels only 0 and 1 can have a neighbour too far above, and what they lower ends at 2 or more.
  for_each_point(plan.topology.size, [&](Point p) {
    if (plan.plots[p].level < 3) return;
    for (int side = 0; side < 6; ++side)
      plan.plots[p].level =
          static_cast<std::uint8_t>(std::min<int>(plan.plots[p].level, plan.plots[beside(p, side)].level + 2));
  });
}

std::optional<Plan> shape_land(const Draft& draft, Landscape landscape, Rng& rng) {
  const Character& character = characters[static_cast<int>(landscape)];
  const Size size = draft.size();
  Plan plan{draft.map.topology, (std::min(size.width, size.height) - 1) / 2, Layer<Plot>(size)};
  draft.fixed.for_each_set([&](Point p) { plan.plots[p].reserved = true; });
  Layer<int> elevation = rough_elevation(plan, character, rng);
  flood_lowland(plan, elevation, character.land);
  if (!find_mainland(plan)) return std::nullopt;
  raise_terraces(plan, std::move(elevation), character, rng);
  limit_steps(plan);
  return plan;
}

}  // namespace mapgen::isle
