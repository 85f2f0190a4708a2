#include "game/ui/map/light.hpp"

#include <algorithm>
#include <cmath>

namespace underweave {
namespace {

/// Which of `rings` equal rings round a light a cell is in; the last if it is beyond them.
int ring_of(int distance_squared, int radius, int rings) {
  return std::min(rings - 1, static_cast<int>(std::sqrt(distance_squared) * rings / (radius + 1.0)));
}

}  // namespace

void Light::cast(const Content& content, const PlayerView& view, int bands) {
  if (spots_.size() != view.topology.size) spots_.reset(view.topology.size);
  darkest_ = bands - 1;
  seen_.clear();
  mapgen::for_each_point(view.topology.size, [&](Point p) {
    if (view.sight[p] != sight::none) seen_.push_back(p);
  });
  const int lantern = std::max(2, view.you.profile.stats.light);
  for (const Point p : seen_) {
    int band = ring_of(view.topology.distance_squared(view.you.at, p), lantern, bands);
    if (view.sight[p] == sight::bright) band = view.heights.empty() ? std::min(band, darkest_ / 3) : 0;
    spots_[p] = {static_cast<std::uint8_t>(band)};
  }
  for (const Point p : seen_)
    if (const TerrainId id = view.terrain[p]; id && content[id].light > 0)
      shine(view, p, content[id].light, content[id].colour);
  for (const Cloud& cloud : view.clouds)
    if (const TerrainDef& def = content[cloud.kind]; def.light > 0) shine(view, cloud.at, def.light, def.colour);
  for (const SeenActor& actor : view.actors)
    if (actor.profile.stats.light > 0 && !actor.sensed)
      shine(view, actor.at, actor.profile.stats.light, content[actor.kind].colour);
}

void Light::shine(const PlayerView& view, Point source, int radius, Colour colour) {
  mapgen::for_each_point(mapgen::Rect{source.x, source.y, 1, 1}.grown(radius), [&](Point near) {
    const std::optional<Point> p = view.topology.locate(near);
    if (!p || view.sight[*p] == sight::none || spots_[*p].glow == full_glow) return;
    const int distance_squared = view.topology.distance_squared(source, *p);
    const int ring = ring_of(distance_squared, radius, full_glow);
    Spot& spot = spots_[*p];
    if (distance_squared > radius * (radius + 1) || full_glow - ring <= spot.glow) return;
    spot = {static_cast<std::uint8_t>(std::min<int>(spot.band, (ring + 1) * darkest_ / full_glow)),
            static_cast<std::uint8_t>(full_glow - ring), colour};
  });
}

}  // namespace underweave
