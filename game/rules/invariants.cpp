#include <algorithm>
#include <set>

#include "game/rules/game.hpp"
#include "game/rules/inventory.hpp"
#include "game/rules/living.hpp"
#include "game/rules/play.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {
namespace {

constexpr int longest_floor_side = 512;
constexpr int latest_clock = 1'000'000'000;
constexpr int largest_tally = 100'000'000;

/// Keeps the first rule that is broken.
struct Inspection {
  const Content& content;
  const World& world;
  std::optional<std::string> fault;

  bool expect(bool holds, const char* broken) {
    if (!holds && !fault) fault = broken;
    return holds;
  }
  bool on_map(Point p) const { return world.floor.topology.contains(p); }
  template <class AnyId>
  bool names(AnyId id) const {
    return id.index < content.table<typename AnyId::Definition>().size();
  }
};

bool in_range(int value, int low, int high) { return value >= low && value <= high; }

bool inspect_shape(Inspection& check) {
  const Floor& floor = check.world.floor;
  const Size size = floor.topology.size;
  const auto fits = [size](const auto& layer) { return layer.size() == size; };
  const auto fits_if_present = [size](const auto& layer) { return layer.size() == size || layer.size() == Size{}; };
  const bool closes = !floor.topology.wrap || floor.topology.grid == mapgen::Grid::square || size.height % 2 == 0;
  return check.expect(
             in_range(size.width, 3, longest_floor_side) && in_range(size.height, 3, longest_floor_side) && closes,
             "the floor has an impossible size") &&
         check.expect(fits(floor.terrain) && fits(floor.lit) && fits(check.world.known_terrain) &&
                          fits_if_present(floor.sealed) && fits_if_present(floor.heights) &&
                          fits_if_present(floor.cliffs) && fits_if_present(floor.flow),
                      "a layer does not fit the floor") &&
         check.expect(
             std::ranges::all_of(floor.terrain, [&](TerrainId id) { return check.names(id); }) &&
                 std::ranges::all_of(check.world.known_terrain, [&](TerrainId id) { return !id || check.names(id); }),
             "a cell has no terrain");
}

bool inspect_item(Inspection& check, const Item& item) {
  return check.expect(check.names(item.kind) && (!item.rune || check.names(item.rune)), "an item is of no kind") &&
         check.expect(in_range(item.count, 1, 99'999) && in_range(item.level, 0, highest_level) &&
                          in_range(item.charges, 0, 999) && in_range(item.progress, 0, largest_tally),
                      "an item's numbers are out of range");
}

bool inspect_creature(Inspection& check, const Actor& actor) {
  if (!check.expect(check.names(actor.kind), "a creature is of no kind")) return false;
  check.expect(in_range(actor.max_health, 1, 99'999) && in_range(actor.health, 0, actor.max_health),
               "a creature's health is out of range");
  check.expect(
      in_range(actor.mending, 0, 9999) && in_range(actor.memory, -999, 9999) && in_range(actor.exposed, 0, 999),
      "a creature's numbers are out of range");
  check.expect(actor.statuses.size() <= check.content.statuses.size() && actor.items.size() < 999,
               "a creature has too much");
  for (const Affliction& affliction : actor.statuses)
    check.expect(check.names(affliction.status) && in_range(affliction.turns, Affliction::lasting, 9999),
                 "a status is impossible");
  for (const Item& item : actor.items) inspect_item(check, item);
  return !check.fault;
}

void inspect_standing(Inspection& check, const Actor& actor, std::set<Point>& taken, std::set<int>& ids) {
  if (!inspect_creature(check, actor)) return;
  if (!check.expect(check.on_map(actor.at) && check.on_map(actor.home) && check.on_map(actor.goal),
                    "a creature is off the map"))
    return;
  check.expect(taken.insert(actor.at).second, "two creatures share a cell");
  check.expect(ids.insert(actor.id).second && in_range(actor.id, 1, check.world.next_id - 1),
               "two creatures share an id");
  check.expect(actor.alive() || (actor.is_player() && check.world.outcome != Outcome::playing),
               "a dead creature is in play");
  check.expect(in_range(actor.ready, check.world.clock - 9999, check.world.clock + 9999),
               "a creature is out of step with the clock");
  const TerrainDef& terrain = check.content[check.world.floor.terrain[actor.at]];
  check.expect(terrain.walkable() || terrain.is(TerrainFlag::woven), "a creature is inside a wall");
  if (!actor.windup) return;
  check.expect(in_range(actor.windup->ability, 0, static_cast<int>(check.content[actor.kind].abilities.size()) - 1) &&
                   check.on_map(actor.windup->target) && in_range(actor.windup->turns, 1, 99) &&
                   std::ranges::all_of(actor.windup->cells, [&](Point p) { return check.on_map(p); }),
               "a marked blow is impossible");
}

void inspect_loot(Inspection& check, const std::vector<Loot>& list) {
  std::set<Point> taken;
  for (const Loot& loot : list) {
    inspect_item(check, loot.item);
    check.expect(check.on_map(loot.at) && in_range(loot.price, 0, largest_tally), "an item is off the map");
    check.expect(taken.insert(loot.at).second, "one item hides another");
  }
}

void inspect_claim(Inspection& check, const Floor& floor) {
  if (check.fault || !floor.claim) return;
  const std::optional<ClaimDef>& def = check.content[floor.def].claim;
  check.expect(def && floor.topology == Topology{host_hall} && is_sound(*floor.claim, *def), "the Claim is impossible");
  for (const Prize& prize : floor.claim->prizes)
    for (const Item& item : prize.items) inspect_item(check, item);
}

void inspect_floor(Inspection& check) {
  const Floor& floor = check.world.floor;
  check.expect(check.names(floor.def) && in_range(floor.depth, 1, last_depth) && in_range(floor.sight_range, 1, 99),
               "the floor is of no kind");
  check.expect(check.on_map(floor.entrance) && check.on_map(floor.exit), "the stairs are off the map");
  check.expect(std::ranges::all_of(floor.heights, [](int height) { return height < 32; }), "the ground is too high");
  check.expect(std::ssize(floor.monsters) <= max_monsters, "there are too many monsters");
  inspect_claim(check, floor);
  if (!check.fault) check.expect(is_living_sound(check.content, floor), "the floor's living rule is impossible");
  for (const VaultId vault : floor.vaults) check.expect(check.names(vault), "a vault is of no kind");
  inspect_loot(check, floor.loot);
  inspect_loot(check, check.world.known_loot);
  std::set<Point> clouded;
  for (const Cloud& cloud : floor.clouds)
    check.expect(check.on_map(cloud.at) && check.names(cloud.kind) && in_range(cloud.density, 1, 999) &&
                     clouded.insert(cloud.at).second,
                 "a cloud is impossible");
  for (const Reversion& reversion : floor.reversions)
    check.expect(check.on_map(reversion.at) && check.names(reversion.to), "temporary terrain is impossible");
}

void inspect_pack(Inspection& check) {
  const World& world = check.world;
  std::set<int> slots;
  for (const Item& item : world.player.items)
    check.expect(check.content[item.kind].pocketed() ||
                     (in_range(item.slot, 0, pack_size - 1) && slots.insert(item.slot).second),
                 "two items share a place in the pack");
  for (const Guise& guise : world.guises) check.expect(check.names(guise.item), "a guise is of no item");
  if (!world.choosing) return;
  const Ability* use =
      check.names(world.choosing) ? find_ability(check.content[world.choosing].abilities, Trigger::use) : nullptr;
  check.expect(use != nullptr && use->aim == Aim::item, "a choice waits that nothing asked for");
}

}  // namespace

std::optional<std::string> world_fault(const Content& content, const World& world) {
  Inspection check{content, world};
  check.expect(!mapgen::trimmed(world.seed).empty(), "there is no seed");
  check.expect(in_range(world.clock, 0, latest_clock) && in_range(world.arrived, 0, world.clock) &&
                   in_range(world.turn, 0, largest_tally) && in_range(world.next_id, 2, largest_tally) &&
                   in_range(world.coins, 0, largest_tally) && in_range(world.kills, 0, largest_tally),
               "a tally is out of range");
  check.expect(world.player.is_player(), "there is no player");
  if (check.fault || !inspect_shape(check)) return check.fault;
  inspect_floor(check);
  std::set<Point> taken;
  std::set<int> ids;
  inspect_standing(check, world.player, taken, ids);
  for (const Actor& monster : world.floor.monsters) inspect_standing(check, monster, taken, ids);
  for (const Actor& monster : world.fallen)
    check.expect(inspect_creature(check, monster) && monster.alive(), "a dead creature is falling");
  for (const Item& item : world.fallen_items) inspect_item(check, item);
  if (!check.fault) inspect_pack(check);
  return check.fault;
}

}  // namespace underweave
