#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/content/powers.hpp"

namespace underweave {

NAMED_ENUM(TerrainFlag,
           solid,     // Nothing walks, flies or drifts through it.
           barred,    // Nothing walks through it, but missiles and gas pass.
           opaque,    // Blocks sight.
           airtight,  // Walkable, but stops missiles and gas: a shut door.
           wet,       // Carries a shock; aquatic creatures live in it.
           deep,      // Those who cannot swim flounder: half pace, and easy to hit.
           chasm,     // Whatever does not fly falls to the next floor.
           slippery,  // Whatever is shoved slides on to its far side.
           quick,     // Walkers cross it in two thirds of the time.
           current,   // Carries what floats in it downstream.
           cover,     // Hides lurkers, and shortens the distance at which one is noticed.
           stairs,    // Leads down.
           fixed,     // Only an effect that names it in `only_on` changes it.
           woven,     // A wall that phasing creatures walk through.
           fertile,   // Moss can grow here.
           notable,   // Listed in the sidebar; exploring stops for it.
           cloud,     // Lies over terrain: fire or gas.
           drifts)    // A cloud that spreads out.

NAMED_ENUM(Hazard, none, awkward, harmful, deadly)

/// Ground, walls, traps and clouds.
struct TerrainDef : Entry {
  std::optional<Colour> background;
  Flags<TerrainFlag> flags;
  /// The radius that it lights, in its own colour.
  int light = 0;
  /// How bad it is to be in, for those whom it does not spare. Minds, the pilot and warnings go by this.
  Hazard hazard = Hazard::none;
  /// Its hazard, and its `enter` and `stand` abilities, pass over a creature with one of these traits...
  Flags<Trait> spares;
  /// ...and its hazard over one that is immune to this.
  Element element = Element::plain;
  /// What a secret door or a hidden trap passes for, and what it is once found.
  TerrainId disguise;
  TerrainId found_as;
  std::vector<Ability> abilities;
  FIELDS(background, flags, light, hazard, spares, element, disguise, found_as, abilities)

  bool is(TerrainFlag flag) const { return flags.has(flag); }
  bool walkable() const { return !flags.has_any({TerrainFlag::solid, TerrainFlag::barred}); }
  bool stops_missiles() const { return flags.has_any({TerrainFlag::solid, TerrainFlag::airtight}); }
  /// Ordinary ground for anyone.
  bool safe() const { return walkable() && hazard == Hazard::none && !disguise; }

  /// Whether a creature with these traits can be in it at all.
  bool admits(Flags<Trait> traits) const {
    if (!walkable()) return is(TerrainFlag::woven) && traits.has(Trait::phases);
    return !traits.has(Trait::aquatic) || is(TerrainFlag::wet);
  }
  Hazard hazard_to(const Profile& who) const {
    return who.traits.has_any(spares) || who.immune.has(element) ? Hazard::none : hazard;
  }
};

struct StatusDef : Entry, Powers {
  /// Cures remove it, and it counts as an attack.
  bool harmful = false;
  /// More of it adds to the time left; otherwise the longer time holds.
  bool stacks = false;
  /// Those immune to this element cannot have it.
  Element element = Element::plain;
  /// It comes and goes without a line in the log.
  bool quiet = false;
  /// What one who dies of it was killed by, if not its name: "poison".
  std::string kills_by;
  FIELDS(harmful, stacks, element, quiet, kills_by)
};

/// The player is one of these too.
struct MonsterDef : Entry, Powers {
  int health = 1;
  /// Of its blow. Zero for a creature that never strikes.
  Range damage;
  /// The verb of its blow, in the third person.
  std::string blow = "hits";
  /// Where it is met by chance, and how often beside others. A weight of 0 is for those placed or summoned by name.
  Range depths{1, last_depth};
  int weight = 0;
  /// The kinds of floor that it lives on; all if none is given.
  Flags<FloorKind> habitats;
  /// If given, it starts on this terrain, and is left out where there is none.
  TerrainId lair;
  Range group{1, 1};
  /// Others that come with each group.
  std::vector<MonsterId> escort;
  /// Its name takes no article.
  bool proper = false;
  FIELDS(health, damage, blow, depths, weight, habitats, lair, group, escort, proper)
};

NAMED_ENUM(ItemKind, weapon, armour, ring, missile, potion, scroll, staff, charm, tool, key, treasure)

/// Gear gives its Powers while it is worn. Anything can have `use`, `shatter` and `gain` abilities.
struct ItemDef : Entry, Powers {
  ItemKind kind = ItemKind::tool;
  /// If adding "s" to the name (or to the word before "of") is wrong.
  std::string plural;
  /// Of a weapon's blow or a missile, at level 0.
  Range damage;
  /// Uses that it holds at level 0; a staff holds one more for every two levels. With none, a use spends the item.
  int charges = 0;
  /// Turns to regain one use at level 0; each level is a tenth quicker. With none, it is spent with its last use.
  int recharge = 0;
  Range depths{1, last_depth};
  int weight = 0;
  /// So many are laid out over a run, evenly and apart from chance finds.
  int quota = 0;
  /// The kinds of floor that it is found on; all if none is given.
  Flags<FloorKind> habitats;
  /// How many are found together.
  Range stack{1, 1};
  int price = 0;
  FIELDS(kind, plural, damage, charges, recharge, depths, weight, quota, habitats, stack, price)

  bool wearable() const { return kind == ItemKind::weapon || kind == ItemKind::armour || kind == ItemKind::ring; }
  bool enchantable() const { return wearable() || recharge > 0; }
  bool stacks() const { return !wearable() && charges == 0; }
  /// Keys and treasure take no room in the pack.
  bool pocketed() const { return kind == ItemKind::key || kind == ItemKind::treasure; }
  /// What it does where it lands, and is used up by. A potion does there what it would do to a drinker.
  const Ability* when_thrown() const {
    const Ability* shatter = find_ability(abilities, Trigger::shatter);
    return shatter != nullptr || kind != ItemKind::potion ? shatter : find_ability(abilities, Trigger::use);
  }
  int charges_at(int level) const { return charges + (kind == ItemKind::staff ? level / 2 : 0); }
  int recharge_at(int level) const { return std::max(1, recharge * 10 / (10 + level)); }
};

/// An extra on a weapon or armour, at that item's level. Its name follows the item's: "of embers".
struct RuneDef : Entry, Powers {
  ItemKind fits = ItemKind::weapon;
  int weight = 10;
  FIELDS(fits, weight)
};

/// What unidentified items of one kind look like. Each run deals the looks afresh.
struct Guises {
  ItemKind kind = ItemKind::potion;
  /// "{}" stands for the look: "{} potion".
  std::string singular;
  std::string plural;
  std::vector<std::string> looks;
  FIELDS(kind, singular, plural, looks)
};

struct KitItem {
  ItemId item;
  int count = 1;
  /// A floor played alone includes it from this depth on.
  int depth = 1;
  FIELDS(item, count, depth)
};

/// The numbers of the rules themselves, and the few definitions that they must know.
struct Tuning {
  MonsterId player;
  std::vector<KitItem> kit;
  std::vector<Guises> guises;
  /// Percent of damage that the player takes, by Difficulty.
  std::vector<int> damage_taken;
  /// Percent added to a weapon's damage by each level.
  int might_per_level = 0;
  /// Turns on a floor before its weave tightens: mending stops, and a `hunter` comes every `hunter_interval` turns.
  int floor_time = 0;
  MonsterId hunter;
  int hunter_interval = 1;
  /// Given to a prisoner until the player frees it.
  StatusId captivity;
  /// What a mimic passes for.
  ItemId lure;
  Range fall_damage;
  FIELDS(player, kit, guises, damage_taken, might_per_level, floor_time, hunter, hunter_interval, captivity, lure,
         fall_damage)

  /// As in Entry.
  std::string origin;
};

}  // namespace underweave
