#include "game/ui/play/landmarks.hpp"

#include <algorithm>
#include <utility>

#include "game/protocol/knowledge.hpp"

namespace underweave {

std::vector<Landmark> landmarks(const Content& content, const PlayerView& view, Landmarks which) {
  const auto wanted = [&](Point p) { return which == Landmarks::known || view.sight[p] != sight::none; };
  std::vector<Landmark> found;
  for (const SeenItem& item : view.items)
    if (wanted(item.at)) found.push_back({item.at, &item});
  const auto add_terrain = [&](Point p) {
    const auto stands_for_it = [&](Point other) {
      return other < p && wanted(other) && view.terrain[other] == view.terrain[p];
    };
    if (std::ranges::none_of(view.topology.around(p), stands_for_it)) found.push_back({p});
  };
  const auto consider = [&](Point p) {
    if (const TerrainId id = view.terrain[p]; id && content[id].is(TerrainFlag::notable)) add_terrain(p);
  };
  which == Landmarks::known ? mapgen::for_each_point(view.topology.size, consider) : for_each_in_sight(view, consider);
  std::ranges::stable_sort(found, {},
                           [&](const Landmark& mark) { return view.topology.distance_squared(view.you.at, mark.at); });
  return found;
}

std::optional<Direction> thread_direction(const PlayerView& view) {
  if (view.thread.empty()) return std::nullopt;
  std::optional<Direction> best;
  int least = view.thread[view.you.at];
  for (const Direction side : view.topology.sides()) {
    std::optional<Point> next = view.topology.step(view.you.at, side);
    if (!next || view.thread[*next] == 0 || view.thread[*next] >= least) continue;
    least = view.thread[*next];
    best = side;
  }
  return best;
}

}  // namespace underweave
