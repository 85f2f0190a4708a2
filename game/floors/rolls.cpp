#include "game/floors/rolls.hpp"

#include <algorithm>

namespace underweave {
namespace {

RuneId roll_rune(const Content& content, ItemKind kind, Rng& rng) {
  std::vector<int> weights{0};
  for (const RuneDef& rune : content.runes) weights.push_back(rune.fits == kind ? rune.weight : 0);
  if (std::ranges::max(weights) == 0) return {};
  return {static_cast<std::uint16_t>(rng.weighted(weights) - 1)};
}

bool grants_wish(const ItemDef& def, const Wish& wish) {
  return wish.kinds.empty() ? !def.pocketed() || wish.grade == Grade::common : wish.kinds.has(def.kind);
}

}  // namespace

std::optional<Item> roll_item(const Content& content, int depth, FloorKind habitat, Rng& rng, const Wish& wish) {
  const GradeOdds& odds = content.building.grades[std::max(0, static_cast<int>(wish.grade) - 1)];
  std::vector<int> weights;
  weights.reserve(content.items.size());
  for (const ItemDef& def : content.items) {
    const bool found_here = def.depths.low <= depth + odds.deeper && def.depths.high >= depth &&
                            (def.habitats.empty() || def.habitats.has(habitat));
    weights.push_back(found_here && grants_wish(def, wish) ? def.weight : 0);
  }
  std::vector<int> fresh = weights;
  for (const ItemId seen : wish.except) fresh[seen.index] = 0;
  if (std::ranges::max(weights) == 0) return std::nullopt;
  const ItemId kind{static_cast<std::uint16_t>(rng.weighted(std::ranges::max(fresh) > 0 ? fresh : weights))};

  const ItemDef& def = content[kind];
  int level = 0;
  if (def.enchantable()) {
    level = odds.level.roll(rng);
    level += (depth * odds.level_per_depth + rng.below(100)) / 100;
  }
  Item item = make_item(content, kind, level, def.stacks() ? def.stack.roll(rng) : 1);
  if (def.wearable() && rng.chance(odds.rune)) item.rune = roll_rune(content, def.kind, rng);
  return item;
}

int price_of(const Content& content, const Item& item) {
  const Building& building = content.building;
  const std::int64_t percent = 100 + item.level * building.price_per_level + (item.rune ? building.price_of_rune : 0);
  return static_cast<int>(std::clamp<std::int64_t>(percent * content[item.kind].price * item.count / 100, 1, 99'999));
}

std::vector<ItemId> quota_items(const Content& content, std::uint64_t seed, int depth) {
  std::vector<ItemId> items;
  for (const ItemId id : content.ids<ItemId>()) {
    const ItemDef& def = content[id];
    // What lay on the last floor would come too late to matter.
    const Range depths{def.depths.low, std::max(def.depths.low, std::min(def.depths.high, last_depth - 1))};
    if (def.quota == 0 || !depths.contains(depth)) continue;
    const int floors = depths.high - depths.low + 1;
    const int head_start = Rng(seed).stream(def.name).below(floors);
    const auto laid_by = [&](int last) { return ((last - depths.low + 1) * def.quota + head_start) / floors; };
    items.insert(items.end(), laid_by(depth) - laid_by(depth - 1), id);
  }
  return items;
}

}  // namespace underweave
