#include "game/pilot/sleepers.hpp"

#include <functional>
#include <utility>

#include "mapgen/spatial/sight.hpp"

namespace underweave {
namespace {

bool is_sleeping_foe(const SeenActor& actor) {
  return actor.side == Side::monsters && actor.mood == Mood::asleep && !actor.sensed;
}

/// What is unknown counts as open.
Layer<std::uint8_t> known_sight_blocks(const Content& content, const PlayerView& view) {
  const Ground ground = ground_of(content, view);
  Layer<std::uint8_t> blocks(view.topology.size);
  mapgen::for_each_point(blocks.size(),
                         [&](Point p) { blocks[p] = ground.is(p, TerrainFlag::opaque) ? mapgen::opaque : 0; });
  return blocks;
}

}  // namespace

void Sleepers::begin_errand(const PlayerView& view) {
  if (std::exchange(depth_, view.depth) != view.depth) sleepers_.clear();
  for (auto& [id, sleeper] : sleepers_) sleeper.dared = sleeper.dared || sleeper.warned_in_turn == view.turn;
}

void Sleepers::note(const Content& content, const PlayerView& view) {
  std::erase_if(sleepers_, [&](const auto& entry) {
    const auto seen = std::ranges::find(view.actors, entry.first, &SeenActor::id);
    return seen != view.actors.end() ? seen->mood != Mood::asleep : view.sight[entry.second.at] != sight::none;
  });
  Layer<std::uint8_t> blocks;
  for (const SeenActor& actor : view.actors) {
    if (!is_sleeping_foe(actor)) continue;
    if (blocks.empty()) blocks = known_sight_blocks(content, view);
    Sleeper& sleeper = sleepers_[actor.id];
    sleeper.kind = actor.kind;
    sleeper.at = actor.at;
    // It never shrinks, so that a route does not waver as the player passes through light and cover.
    sleeper.range = std::max(sleeper.range, actor.profile.has(Trait::blind) ? 1 : view.noticed_within);
    // The range is in steps, and its corners lie beyond a disc of that radius.
    mapgen::field_of_view(view.topology, blocks, actor.at, sleeper.range * 3 / 2, sleeper.watched);
    std::erase_if(sleeper.watched, [&](Point p) { return view.topology.distance(p, actor.at) > sleeper.range; });
    std::ranges::sort(sleeper.watched);
  }
}

std::vector<Point> Sleepers::watched() const {
  std::vector<Point> cells;
  for (const auto& [id, sleeper] : sleepers_) cells.append_range(sleeper.watched);
  return cells;
}

bool Sleepers::Sleeper::is_risked_by(const PlayerView& view, std::span<const Point> route, bool stays) const {
  if (!watches(view.you.at)) return !route.empty() && watches(route.front());
  for (const Point p : route) {
    if (!watches(p)) return false;
    if (view.topology.distance(p, at) < view.topology.distance(view.you.at, at)) return true;
  }
  return stays;
}

std::optional<MonsterId> Sleepers::warn(const PlayerView& view, std::span<const Point> route, bool stays) {
  std::optional<MonsterId> risked;
  for (const auto& [id, sleeper] : sleepers_)
    if (!risked && !sleeper.dared && sleeper.is_risked_by(view, route, stays)) risked = sleeper.kind;
  if (!risked) return std::nullopt;
  // One warning does for all that lie along the route.
  for (auto& [id, sleeper] : sleepers_)
    if (sleeper.watches(view.you.at) || std::ranges::any_of(route, std::bind_front(&Sleeper::watches, &sleeper)))
      sleeper.warned_in_turn = view.turn;
  return risked;
}

}  // namespace underweave
