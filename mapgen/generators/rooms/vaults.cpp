#include <fmt/format.h>

#include <algorithm>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/generators/rooms/plan.hpp"

namespace mapgen::room_plan {
namespace {

/// The size of the prefab's floor as it lies.
Size lying_floor(const Prefab& prefab, int orientation) {
  const Size size{prefab.size().width - 2, prefab.size().height - 2};
  return orientation % 2 == 0 ? size : Size{size.height, size.width};
}

/// The cells that it needs, with the ring of corridor.
Size footprint(const Plan& plan, const Prefab& prefab, int orientation) {
  const Size floor = lying_floor(prefab, orientation);
  return {floor.width / plan.pitch() + 3, floor.height / plan.pitch() + 3};
}

bool fits_lattice(const Plan& plan, Size cells) {
  return cells.width <= plan.size().width && cells.height <= plan.size().height;
}

/// A vacant block of that size: one of a few at random, or else the first there is.
std::optional<Rect> find_space(const Plan& plan, Size cells, Rng& rng) {
  if (!fits_lattice(plan, cells)) return std::nullopt;
  const Size corners{plan.size().width - cells.width + 1, plan.size().height - cells.height + 1};
  constexpr int tries = 40;
  for (int i = -tries; i < corners.area(); ++i) {
    const int corner = i < 0 ? rng.below(corners.area()) : i;
    const Rect block{corner % corners.width, corner / corners.width, cells.width, cells.height};
    if (!plan.taken[{block.x, block.y}] && is_vacant(plan, block)) return block;
  }
  return std::nullopt;
}

Vault stand_vault(const Plan& plan, const Prefab& prefab, Rect cells, int orientation, Rng& rng) {
  const Rect space = plan.tiles(cells);
  const Size floor = lying_floor(prefab, orientation);
  const Rect bounds{space.x + (space.width - floor.width) / 2, space.y + (space.height - floor.height) / 2, floor.width,
                    floor.height};
  Vault vault{&prefab, cells, {bounds, prefab.name, orientation}, door_places(prefab)};
  rng.shuffle(vault.doorways);
  vault.doorways.resize(std::min<std::size_t>(vault.doorways.size(), prefab.doorways));
  for (DoorPlace& place : vault.doorways) {
    const Point at = prefab_point(vault.room, place.at);
    place = {at, prefab_point(vault.room, place.at + place.outward) - at};
  }
  return vault;
}

bool place_vault(Draft& draft, Plan& plan, const Prefab& prefab) {
  int orientation = prefab.turn ? draft.rng.below(8) : 0;
  auto block = find_space(plan, footprint(plan, prefab, orientation), draft.rng);
  if (!block && prefab.turn) {
    orientation ^= 1;
    block = find_space(plan, footprint(plan, prefab, orientation), draft.rng);
  }
  if (!block) return false;
  reserve(plan, *block);
  for_each_point(block->grown(-1), [&](Point cell) { plan.open.clear(cell); });
  plan.vaults.push_back(stand_vault(plan, prefab, block->grown(-1), orientation, draft.rng));
  show_plan(draft, plan, "place a prefab");
  return true;
}

void check_prefab(const Plan& plan, const Prefab& prefab) {
  if (const auto fault = prefab_fault(prefab)) throw BadInput(*fault);
  const Size cells = footprint(plan, prefab, 0);
  if (fits_lattice(plan, cells) || (prefab.turn && fits_lattice(plan, footprint(plan, prefab, 1)))) return;
  throw BadInput(
      fmt::format("the prefab '{}' and the corridor around it need a size of at least {}x{}; enlarge the map",
                  printable(prefab.name), cells.width * plan.pitch() + 1, cells.height * plan.pitch() + 1));
}

}  // namespace

void place_vaults(Draft& draft, Plan& plan, const std::vector<Prefab>& prefabs) {
  std::vector<const Prefab*> waiting;
  for (const Prefab& prefab : prefabs) {
    check_prefab(plan, prefab);
    if (prefab.copies > 0) waiting.push_back(&prefab);
  }
  // In rounds, so that each has its first copy before any has a second.
  for (int round = 1; !waiting.empty(); ++round) {
    std::vector<const Prefab*> again;
    for (const Prefab* prefab : waiting)
      if (place_vault(draft, plan, *prefab) && round < prefab->copies) again.push_back(prefab);
    waiting = std::move(again);
  }
}

}  // namespace mapgen::room_plan
