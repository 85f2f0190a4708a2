#pragma once

#include <algorithm>
#include <cstdint>

#include "game/content/powers.hpp"

// The arithmetic of damage, which the rules and the previews share.

namespace underweave {

/// All that scales a blow.
struct BlowTerms {
  int percent = 100;
  int might = 0;
  /// The levels by which the attacker stands above the victim.
  int rise = 0;
  /// More than 1 on a victim who is off guard.
  int times = 1;
  int armour = 0;
};

inline Range blow_damage(Range base, const BlowTerms& terms) {
  constexpr int most_armour = 75;
  constexpr int high_ground_bonus = 25;
  const int might = terms.might + std::clamp(terms.rise, -1, 1) * high_ground_bonus;
  std::int64_t percent = std::int64_t{terms.percent} * std::max(10, 100 + might) / 100 * terms.times;
  percent = percent * (100 - std::clamp(terms.armour, -100, most_armour)) / 100;
  const Range damage = base.scaled(static_cast<int>(std::min<std::int64_t>(percent, 5000)));
  return base.high > 0 ? Range{std::max(1, damage.low), std::max(1, damage.high)} : damage;
}

inline int throwing_percent(const Stats& stats) { return std::max(10, 100 + stats.throwing); }

/// By immunity and weakness.
inline int percent_taken(const Profile& victim, Element element) {
  if (victim.has(Trait::invulnerable) || victim.immune.has(element)) return 0;
  return victim.weak.has(element) ? 200 : 100;
}

inline bool is_helpless(Flags<Trait> traits, bool in_water) {
  return traits.has(Trait::helpless) || (traits.has(Trait::aquatic) && (traits.has(Trait::flies) || !in_water));
}

}  // namespace underweave
