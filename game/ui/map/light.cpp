#include "game/ui/map/light.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "game/protocol/knowledge.hpp"
#include "mapgen/screen/pens.hpp"

namespace underweave {
namespace {

/// Which of `rings` equal rings round a light a cell is in; the last if it is beyond them.
int ring_of(int distance_squared, int radius, int rings) {
  return std::min(rings - 1, static_cast<int>(std::sqrt(distance_squared) * rings / (radius + 1.0)));
}

}  // namespace

void Light::cast(const Content& content, const PlayerView& view) {
  view_ = &view;
  if (grid_ != view.topology.grid) halos_ = {};
  grid_ = view.topology.grid;
  const int lantern = std::clamp(view.you.profile.stats.light, 2, 99);
  if (std::ssize(lantern_) != lantern * lantern + 1) {
    lantern_.resize(lantern * lantern + 1);
    for (int i = 0; i < std::ssize(lantern_); ++i) lantern_[i] = static_cast<std::uint8_t>(ring_of(i, lantern, bands));
  }
  const Size floor = view.topology.size;
  sheet_.reset({floor.width + 2 * margin.x + int{sizeof(Streak::shine)}, floor.height + 2 * margin.y});
  tints_.clear();
  const auto shine_from = [&](Point p, TerrainId id) {
    if (id && content[id].light > 0) shine(p, content[id].light, content[id].colour);
  };
  for_each_in_sight(view, [&](Point p) { shine_from(p, view.terrain[p]); });
  for (const Cloud& cloud : view.clouds) shine_from(cloud.at, cloud.kind);
  for (const SeenActor& actor : view.actors)
    if (actor.profile.stats.light > 0 && !actor.sensed)
      shine(actor.at, actor.profile.stats.light, content[actor.kind].colour);
  if (view.topology.wrap && !tints_.empty()) wrap_margins();
}

const std::vector<Light::Streak>& Light::halo(int radius, int parity) {
  std::vector<Streak>& streaks = halos_[radius][parity];
  if (!streaks.empty()) return streaks;
  const Topology plane{.grid = grid_};
  const Point source{0, parity};
  mapgen::for_each_point(mapgen::Rect{0, parity, 1, 1}.grown(radius), [&](Point p) {
    if (!plane.within(source, p, radius)) return;
    const Point offset = p - source;
    if (streaks.empty() || streaks.back().offset.y != offset.y ||
        offset.x - streaks.back().offset.x == std::ssize(streaks.back().shine))
      streaks.push_back({offset});
    const int glow = full_glow - ring_of(plane.distance_squared(source, p), radius, full_glow);
    streaks.back().shine[offset.x - streaks.back().offset.x] = static_cast<std::uint8_t>(glow << tint_bits | last_tint);
  });
  return streaks;
}

/// Colours beyond the last number share it.
std::uint8_t Light::number_of(Colour colour) {
  const auto met = std::ranges::find(tints_, colour, &Tint::given) - tints_.begin();
  if (met == std::ssize(tints_) && met <= last_tint) tints_.push_back({colour, mapgen::on_palette(colour)});
  return static_cast<std::uint8_t>(std::max<std::ptrdiff_t>(0, last_tint - met));
}

void Light::shine(Point source, int radius, Colour colour) {
  const auto mask = static_cast<std::uint8_t>(number_of(colour) | ~last_tint);
  std::uint8_t* const centre = &sheet_[source + margin];
  const int stride = sheet_.size().width;
  for (const Streak& streak : halo(std::min(radius, widest_halo), source.y & 1)) {
    std::uint8_t* const cells = centre + (streak.offset.y * stride + streak.offset.x);
    // On a copy, the compiler takes all sixteen at once.
    auto lit = streak.shine;
    for (std::size_t i = 0; i < lit.size(); ++i) lit[i] = std::max<std::uint8_t>(lit[i] & mask, +cells[i]);
    std::memcpy(cells, lit.data(), lit.size());
  }
}

void Light::wrap_margins() {
  mapgen::for_each_point(sheet_.size(), [&](Point p) {
    if (sheet_[p] == 0) return;
    std::uint8_t& shine = sheet_[view_->topology.locate(p - margin).value_or(Point{}) + margin];
    shine = std::max(shine, sheet_[p]);
  });
}

}  // namespace underweave
