#pragma once

#include <optional>
#include <vector>

#include "game/world/floor.hpp"

// What turns up by chance, by the weights and odds in the content.

namespace underweave {

/// What an item is drawn for.
struct Wish {
  Grade grade = Grade::common;
  /// Any if none is given; only a common find can be treasure unasked.
  Flags<ItemKind> kinds;
  /// Left out while anything else fits, so that the prizes of an offer differ.
  std::vector<ItemId> except;
};

/// An item for a floor of that depth and kind, with its level, rune and count. Nothing if no item fits the wish.
std::optional<Item> roll_item(const Content& content, int depth, FloorKind habitat, Rng& rng, const Wish& wish = {});

/// What a shop asks for it.
int price_of(const Content& content, const Item& item);

/// The items that this depth holds for certain: its share of each quota.
std::vector<ItemId> quota_items(const Content& content, std::uint64_t seed, int depth);

/// A monster of that depth, by weight, of those that `accept(const MonsterDef&)` takes. None if there is none.
template <class Accept>
MonsterId roll_monster(const Content& content, int depth, FloorKind habitat, Rng& rng, Accept&& accept) {
  std::vector<int> weights;
  weights.reserve(content.monsters.size());
  for (const MonsterDef& def : content.monsters) {
    const bool lives_here = def.depths.contains(depth) && (def.habitats.empty() || def.habitats.has(habitat));
    weights.push_back(lives_here && def.weight > 0 && accept(def) ? def.weight : 0);
  }
  if (std::ranges::max(weights) == 0) return {};
  return {static_cast<std::uint16_t>(rng.weighted(weights))};
}

}  // namespace underweave
