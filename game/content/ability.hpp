#pragma once

#include <string>
#include <vector>

#include "game/content/basics.hpp"
#include "game/content/effect_kinds.hpp"

namespace underweave {

/// What damage is made of. All but `plain` also touch the cell that they land on, which may react.
NAMED_ENUM(Element, plain, fire, cold, shock, poison, water, force)

/// When an ability fires. Its "other" is named in brackets.
NAMED_ENUM(Trigger,
           use,      // An item is used, or a monster chooses it (its target).
           shatter,  // A thrown item lands, and is used up.
           hit,      // The owner lands a blow (the victim).
           struck,   // A blow lands on the owner (the attacker).
           hurt,     // The owner survives damage from anything but a status.
           kill,     // The owner's blow kills (the victim).
           death,    // The owner dies.
           notice,   // A monster starts to hunt (its prey).
           step,     // The owner has walked; it fires on the cell left behind.
           wait,     // The owner lets a turn pass.
           turn,     // Once a turn.
           end,      // A status runs out.
           enter,    // Something arrives on this terrain (it).
           stand,    // Something is on this terrain or in this cloud as a turn ends (it).
           bump,     // The player walks into this obstacle (the player).
           gain,     // The player picks this item up, and it is used up.
           // The element touches the owner.
           fire, cold, shock, poison, water, force)

constexpr Trigger trigger_of(Element element) {
  return static_cast<Trigger>(static_cast<int>(Trigger::fire) + static_cast<int>(element) -
                              static_cast<int>(Element::fire));
}

/// Which cells an ability lands on, before `radius` widens them.
NAMED_ENUM(Aim,
           self,   // The owner's cell.
           other,  // The trigger's other; for `use`, an adjacent target.
           bolt,   // The first creature along a line, or the line's end.
           beam,   // Every cell along a line.
           spot,   // Any cell in view and in range.
           sight,  // Every creature in view.
           floor,  // The whole floor.
           item)   // An item that the player then chooses.

/// Which creatures in those cells are affected. Terrain always is.
NAMED_ENUM(Affects, all, others, foes, friends)

/// What must hold of the owner.
NAMED_ENUM(Condition, always, wounded, unhurt, in_water, in_dark, engaged, apart)

struct Effect {
  EffectKind does = EffectKind::damage;
  /// Damage, turns, cells or a count, by kind.
  Range amount;
  /// Percent of `amount` added for each level of the item that it comes from.
  int per_level = 0;
  Element element = Element::plain;
  StatusId status;
  TerrainId terrain;
  /// If given, only cells of this terrain are affected.
  TerrainId only_on;
  MonsterId monster;
  ItemId item;
  int chance = 100;
  /// Lands once, on the owner, wherever the ability was aimed.
  bool on_self = false;
  FIELDS(does, amount, per_level, element, status, terrain, only_on, monster, item, chance, on_self)

  Range amount_at(int level) const { return amount.scaled(100 + per_level * level); }
};

/// Trigger, targeting and effects: what items, traps, monsters, statuses and terrain all do things with.
struct Ability {
  Trigger on = Trigger::use;
  Aim aim = Aim::self;
  int range = 8;
  int radius = 0;
  Affects affects = Affects::all;
  Condition when = Condition::always;
  int chance = 100;
  /// Added to `chance` for each level of the item.
  int chance_per_level = 0;
  /// Turns before a monster can do it again.
  int cooldown = 0;
  /// The cells are marked first, and it lands after warning_turns() or more, so that it can be dodged.
  bool windup = false;
  /// An item that a `bump` takes from the player, such as a key.
  ItemId costs;
  /// What the log says after the owner's name, in the third person: "spits a web".
  std::string says;
  std::vector<Effect> effects;
  FIELDS(on, aim, range, radius, affects, when, chance, chance_per_level, cooldown, windup, costs, says, effects)

  int chance_at(int level) const { return std::min(100, chance + chance_per_level * level); }
  /// As many steps as lead out of it: from its centre, or from beside its owner.
  int warning_turns() const { return std::max(1, radius + (aim == Aim::self ? 0 : 1)); }
  bool needs_target() const { return aim == Aim::other || aim == Aim::bolt || aim == Aim::beam || aim == Aim::spot; }
};

}  // namespace underweave
