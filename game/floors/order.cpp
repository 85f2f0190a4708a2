#include <algorithm>
#include <optional>
#include <vector>

#include "game/floors/build.hpp"

namespace underweave {
namespace {

using ActKinds = std::array<FloorKind, floors_per_act>;

bool suits_depth(const FloorDef& def, int depth) {
  const bool guarded = depth % floors_per_act == 0;
  return def.weight > 0 && def.depths.contains(depth) && (def.kind != FloorKind::split || (!guarded && depth != 1));
}

/// One floor by each builder, and not two running by the same. Nothing if the content allows no such order.
std::optional<ActKinds> draw_act(const Content& content, int first_depth, FloorKind before, Rng& rng) {
  std::array<Flags<FloorKind>, floors_per_act> allowed;
  for (int i = 0; i < floors_per_act; ++i)
    for (const FloorDef& def : content.floors)
      if (suits_depth(def, first_depth + i)) allowed[i].add(def.kind);
  using enum FloorKind;
  ActKinds kinds{rooms, caves, maze, island, split};
  std::vector<ActKinds> orders;
  do {
    bool fits = kinds[0] != before;
    for (int i = 0; i < floors_per_act; ++i) fits = fits && allowed[i].has(kinds[i]);
    if (fits) orders.push_back(kinds);
  } while (std::next_permutation(kinds.begin(), kinds.end()));
  if (orders.empty()) return std::nullopt;
  return rng.pick(orders);
}

FloorId draw_floor(const Content& content, int depth, std::optional<FloorKind> kind, Rng& rng) {
  std::vector<int> weights;
  weights.reserve(content.floors.size());
  for (const FloorDef& def : content.floors)
    weights.push_back((kind ? suits_depth(def, depth) && def.kind == *kind : def.depths.contains(depth)) ? def.weight
                                                                                                         : 0);
  return {static_cast<std::uint16_t>(rng.weighted(weights))};
}

}  // namespace

std::array<FloorId, last_depth> floor_order(const Content& content, const mapgen::Seed& seed) {
  Rng rng = Rng(seed.value).stream("order");
  std::array<FloorId, last_depth> order;
  for (int first = 0; first + 1 < last_depth; first += floors_per_act) {
    const auto kinds = draw_act(content, first + 1, first == 0 ? FloorKind::loom : content[order[first - 1]].kind, rng);
    for (int i = 0; i < floors_per_act; ++i)
      order[first + i] = draw_floor(content, first + i + 1, kinds ? std::optional((*kinds)[i]) : std::nullopt, rng);
  }
  order.back() = draw_floor(content, last_depth, std::nullopt, rng);
  return order;
}

}  // namespace underweave
