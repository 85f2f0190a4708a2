#pragma once

#include <vector>

#include "game/content/ability.hpp"

namespace underweave {

/// To add one: name it here and give it a sentence in describe.cpp.
NAMED_ENUM(Trait,
           // Moving.
           flies, swims, aquatic, rooted, phases, tunnels, webwalker, heavy,
           // Senses and hiding.
           blind, nightsight, telepathic, invisible, lurks, mimic,
           // States of mind.
           helpless, held, confused, afraid, berserk, silenced, captive, fragile,
           // Tactics.
           skirmisher, coward, erratic, flanker, sentinel, wall_follower, shy, restless, hit_and_run,
           // Ways to strike.
           sweeps, pierces, reaches, lunges, whirls, backstabs, ponderous, flurries,
           // The rest.
           reflects, invulnerable, mindless, guardian, conjured)

/// Numbers that add up over a creature's body, statuses and gear.
struct Stats {
  /// Percent chance to hit, less the target's dodge.
  int accuracy = 0;
  int dodge = 0;
  /// Percent of a blow that is stopped.
  int armour = 0;
  /// Percent added to blows.
  int might = 0;
  /// Percent added to the pace of every action.
  int speed = 0;
  /// Cells taken off the distance at which one is noticed.
  int stealth = 0;
  /// Radius of the light that one carries.
  int light = 0;
  /// Health regained in 100 turns, in percent of the maximum.
  int mending = 0;
  /// Percent added to the pace at which staffs and charms recharge.
  int recharge = 0;
  /// Percent of blows' damage regained as health.
  int leech = 0;
  /// Percent added to thrown weapons and shots.
  int throwing = 0;
  /// Percent added to the health and blows of allies.
  int command = 0;
  FIELDS(accuracy, dodge, armour, might, speed, stealth, light, mending, recharge, leech, throwing, command)

  void add(const Stats& other, int times = 1) {
    fields([&](auto&... mine) { other.fields([&](const auto&... theirs) { ((mine += theirs * times), ...); }); });
  }
  friend bool operator==(const Stats&, const Stats&) = default;
};

/// What a creature can do and bear, all told.
struct Profile {
  Stats stats;
  Flags<Trait> traits;
  Flags<Element> immune;
  /// Takes double damage from these.
  Flags<Element> weak;
  FIELDS(stats, traits, immune, weak)

  bool has(Trait trait) const { return traits.has(trait); }
  friend bool operator==(const Profile&, const Profile&) = default;
};

/// What a body, a status, a piece of gear or a rune gives its owner.
struct Powers {
  Stats stats;
  /// Added for each level of the item.
  Stats per_level;
  Flags<Trait> traits;
  Flags<Element> immune;
  Flags<Element> weak;
  /// Statuses that cannot take hold.
  std::vector<StatusId> proof;
  std::vector<Ability> abilities;
  FIELDS(stats, per_level, traits, immune, weak, proof, abilities)

  void add_to(Profile& profile, int level = 0) const {
    profile.stats.add(stats);
    if (level != 0) profile.stats.add(per_level, level);
    profile.traits.add(traits);
    profile.immune.add(immune);
    profile.weak.add(weak);
  }
};

/// The first ability with that trigger, or null.
inline const Ability* find_ability(const std::vector<Ability>& abilities, Trigger trigger) {
  for (const Ability& ability : abilities)
    if (ability.on == trigger) return &ability;
  return nullptr;
}

}  // namespace underweave
