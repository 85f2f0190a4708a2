#include "game/pilot/trail.hpp"

#include <algorithm>

namespace underweave {

void Trail::note(const Content& content, const PlayerView& view) {
  const bool is_new = std::exchange(turn_, view.turn) != view.turn;
  const std::pair knowledge{view.depth, std::ranges::count(view.terrain, TerrainId{})};
  const bool achieved = std::ranges::any_of(view.events, [&](const Event& event) {
    const bool blow = event.kind == EventKind::hit || event.kind == EventKind::miss;
    return event.kind == EventKind::pickup || (blow && event.at != view.you.at);
  });
  if (std::exchange(knowledge_, knowledge) != knowledge || (is_new && (achieved || view.turn != last_turn_))) clear();
  std::erase_if(snags_, [&](const auto& snag) {
    return content[snag.second].is(TerrainFlag::cloud) && view.sight[snag.first] != sight::none;
  });
  for (const Cloud& cloud : view.clouds)
    if (content[cloud.kind].hazard_to(view.you.profile) != Hazard::none) add_snag(cloud.at, cloud.kind);
}

void Trail::clear() {
  steps_.clear();
  snags_.clear();
}

bool Trail::has_left(Point p) const { return std::ranges::contains(steps_, p, &std::pair<Point, Point>::first); }

bool Trail::would_swing(Point from, Point to) const {
  const std::pair step{from, to};
  return (steps_.size() >= 2 && steps_[steps_.size() - 2] == step) || std::ranges::count(steps_, step) >= 2;
}

}  // namespace underweave
