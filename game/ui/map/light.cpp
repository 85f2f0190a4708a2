#include "game/ui/map/light.hpp"

#include <algorithm>
#include <cmath>

#include "game/protocol/knowledge.hpp"
#include "mapgen/screen/pens.hpp"

namespace underweave {
namespace {

/// Which of `rings` equal rings round a light a cell is in; the last if it is beyond them.
int ring_of(int distance_squared, int radius, int rings) {
  return std::min(rings - 1, static_cast<int>(std::sqrt(distance_squared) * rings / (radius + 1.0)));
}

}  // namespace

void Light::cast(const Content& content, const PlayerView& view, int bands) {
  const Topology& topology = view.topology;
  if (grid_ != topology.grid) halos_.clear();
  grid_ = topology.grid;
  // Cells out of sight count as fully aglow, so that no light is spent on them.
  spots_.reset(topology.size, {.glow = full_glow});
  darkest_ = bands - 1;
  std::vector<Point> glowing;
  const int lantern = std::max(2, view.you.profile.stats.light);
  for_each_in_sight(view, [&](Point p) {
    const int darkest = view.sight[p] == sight::bright ? darkest_ / 3 : darkest_;
    const int distance_squared = topology.distance_squared(view.you.at, p);
    const bool beyond = distance_squared > lantern * lantern;
    spots_[p] = {
        static_cast<std::uint8_t>(beyond ? darkest : std::min(darkest, ring_of(distance_squared, lantern, bands)))};
    if (const TerrainId id = view.terrain[p]; id && content[id].light > 0) glowing.push_back(p);
  });
  for (const Point p : glowing) shine(topology, p, content[view.terrain[p]].light, content[view.terrain[p]].colour);
  for (const Cloud& cloud : view.clouds)
    if (const TerrainDef& def = content[cloud.kind]; def.light > 0) shine(topology, cloud.at, def.light, def.colour);
  for (const SeenActor& actor : view.actors)
    if (actor.profile.stats.light > 0 && !actor.sensed)
      shine(topology, actor.at, actor.profile.stats.light, content[actor.kind].colour);
}

const std::vector<Light::Ray>& Light::halo(int radius, int parity) {
  std::vector<Ray>& rays = halos_[{radius, parity}];
  if (!rays.empty()) return rays;
  const Topology sheet{.grid = grid_};
  const Point source{0, parity};
  mapgen::for_each_point(mapgen::Rect{0, parity, 1, 1}.grown(radius), [&](Point p) {
    const int glow = full_glow - ring_of(sheet.distance_squared(source, p), radius, full_glow);
    if (sheet.within(source, p, radius)) rays.push_back({p - source, static_cast<std::uint8_t>(glow)});
  });
  return rays;
}

void Light::shine(const Topology& topology, Point source, int radius, Colour colour) {
  constexpr int widest_halo = 12;
  if (colour != tint_.first) tint_ = {colour, mapgen::on_palette(colour)};
  for (const Ray& ray : halo(std::min(radius, widest_halo), source.y & 1)) {
    const std::optional<Point> p = topology.locate(source + ray.offset);
    if (!p || spots_[*p].glow >= ray.glow) continue;
    Spot& spot = spots_[*p];
    const int band = std::min<int>(spot.band, (full_glow - ray.glow + 1) * darkest_ / full_glow);
    spot = {static_cast<std::uint8_t>(band), ray.glow, tint_.second};
  }
}

}  // namespace underweave
