#include "game/floors/site.hpp"

#include <algorithm>

#include "game/floors/rolls.hpp"

namespace underweave {
namespace {

/// Well under the rules' own limit, which leaves room for what is summoned.
constexpr std::size_t most_creatures = 100;

MonsterId roll_dweller(Site& site, Dweller dweller, const TerrainDef& ground) {
  const int deeper =
      dweller == Dweller::usual ? 0 : site.content.building.toughness / (dweller == Dweller::tough ? 1 : 2);
  const int depth = std::min(last_depth - 1, site.floor.depth + deeper);
  return roll_monster(site.content, depth, site.def.kind, site.rng, [&](const MonsterDef& def) {
    using enum Trait;
    const bool makes_an_ally = def.damage.low > 0 && !def.traits.has_any({rooted, mindless, mimic, lurks, shy, coward});
    const bool at_home =
        ground.admits(def.traits) && ground.hazard_to({.traits = def.traits, .immune = def.immune}) == Hazard::none;
    // One of a pack is no match for what comes alone.
    return at_home && (dweller == Dweller::usual || def.group.low == 1) &&
           (dweller != Dweller::captive || makes_an_ally);
  });
}

void put_creature(Site& site, Point p, const Spot& spot) {
  const MonsterId kind = spot.monster ? spot.monster : roll_dweller(site, spot.dweller, site.terrain(p));
  if (!kind) return;
  add_creature(site, spot.dweller == Dweller::captive
                         ? make_prisoner(site.content, kind, p)
                         : make_actor(site.content, kind, p, spot.awake ? Mood::wandering : Mood::asleep));
}

void put_item(Site& site, Point p, const Spot& spot) {
  const Content& content = site.content;
  std::optional<Item> item;
  if (spot.item)
    item = make_item(content, spot.item, 0, content[spot.item].stacks() ? content[spot.item].stack.roll(site.rng) : 1);
  else
    item = roll_item(content, site.floor.depth, site.def.kind, site.rng, {spot.find, spot.kinds, site.shown});
  if (!item) return;
  if (spot.offer || spot.priced) site.shown.push_back(item->kind);
  add_loot(site, {*item, p, spot.priced ? price_of(content, *item) : 0, spot.offer ? site.offer : 0});
}

}  // namespace

void put(Site& site, Point p, const Spot& spot) {
  if (spot.terrain) site.floor.terrain[p] = spot.terrain;
  if (!spot.has_creature() && !spot.has_item()) return;
  if (site.taken[p] || !site.terrain(p).walkable() || p == site.floor.entrance || !site.rng.chance(spot.chance)) return;
  if (spot.has_creature()) put_creature(site, p, spot);
  if (spot.has_item()) put_item(site, p, spot);
}

void add_loot(Site& site, Loot loot) {
  site.taken.set(loot.at);
  site.floor.loot.push_back(loot);
}

void add_creature(Site& site, Actor actor) {
  if (site.floor.monsters.size() >= most_creatures) return;
  site.taken.set(actor.at);
  site.floor.monsters.push_back(std::move(actor));
}

bool is_vacant(const Site& site, Point p) {
  const TerrainDef& terrain = site.terrain(p);
  return terrain.safe() && !terrain.flags.has_any({TerrainFlag::airtight, TerrainFlag::current}) && !site.taken[p] &&
         !site.vaulted[p] && p != site.floor.entrance && p != site.floor.exit;
}

bool is_nook(const Site& site, Point p) {
  const auto is_open = [&](Point next) { return site.terrain(next).walkable(); };
  const auto ways = std::ranges::count_if(site.topology().neighbours(p), is_open);
  if (ways != 2 || site.topology().grid == mapgen::Grid::hex) return ways == 1;
  // The corner of a room has its two ways at right angles, with open ground between them.
  return std::ranges::any_of(site.topology().sides(), [&](Direction side) {
    for (int turn = 0; turn < 3; ++turn) {
      auto next = site.topology().step(p, static_cast<Direction>((static_cast<int>(side) + turn) % 8));
      if (!next || !is_open(*next)) return false;
    }
    return true;
  });
}

}  // namespace underweave
