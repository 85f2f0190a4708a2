#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "game/content/fields.hpp"

// To add an effect, put its name last in EffectKind and its row last in the table. The compiler then asks for its
// case in game/rules/effects.cpp.

namespace underweave {

NAMED_ENUM(EffectKind, damage, drain, strike, touch, heal, grow, status, cure, push, pull, teleport, blink, swap,
           summon, split, mirror, transform, tame, steal, perish, terrain, restore, cloud, noise, drop, coins, reveal,
           enchant, inscribe, identify, recharge, win, sow, reweave, thread, recollapse, raise)

enum class Parameter : std::uint8_t { amount, status, terrain, monster, item };

/// Whether its subject would want it. That of a `status` effect is the status's own.
enum class Intent : std::uint8_t { harm, help, neither };

struct EffectInfo {
  EffectKind kind;
  Intent intent;
  /// The keys that content must give.
  Flags<Parameter> needs;
  /// For descriptions, with the gaps that describe.cpp fills.
  std::string_view phrase;
};

constexpr auto make_effect_table() {
  using K = EffectKind;
  using P = Parameter;
  using enum Intent;
  return std::to_array<EffectInfo>({
      {K::damage, harm, {P::amount}, "{amount} {element}damage"},
      {K::drain, harm, {P::amount}, "drains {amount} health"},
      {K::strike, harm, {P::amount}, "a blow of {amount}% strength"},
      {K::touch, neither, {}, "{touch}"},
      {K::heal, help, {P::amount}, "heals {amount}% of full health"},
      {K::grow, help, {P::amount}, "{amount} more health for good"},
      {K::status, neither, {P::status, P::amount}, "{state} for {turns}"},
      {K::cure, help, {}, "{cured}"},
      {K::push, harm, {P::amount}, "shoves {cells}"},
      {K::pull, harm, {P::amount}, "drags {cells} nearer"},
      {K::teleport, neither, {}, "teleports far away"},
      {K::blink, neither, {}, "leaps there"},
      {K::swap, harm, {}, "trades places"},
      {K::summon, neither, {P::monster, P::amount}, "calls {monsters}"},
      {K::split, neither, {}, "splits in two, sharing its health"},
      {K::mirror, neither, {}, "makes a frail copy that serves the user"},
      {K::transform, harm, {}, "turns into {monster}"},
      {K::tame, harm, {P::amount}, "wins over a creature with {amount} health or less"},
      {K::steal, harm, {}, "steals an item and runs"},
      {K::perish, harm, {}, "perishes"},
      {K::terrain, neither, {P::terrain}, "leaves {terrain}"},
      {K::restore, neither, {}, "goes back to what it was"},
      {K::cloud, neither, {}, "fills the air with {terrain}"},
      {K::noise, neither, {P::amount}, "a noise heard {cells} away"},
      {K::drop, neither, {P::item}, "leaves {item}"},
      {K::coins, help, {P::amount}, "{amount} coins"},
      {K::reveal, help, {}, "maps the ground, its secrets and what lies on it"},
      {K::enchant, help, {P::amount}, "raises its level by {amount}"},
      {K::inscribe, help, {}, "writes a rune on it, in place of any other"},
      {K::identify, help, {}, "names every potion and scroll in the pack"},
      {K::recharge, help, {}, "recharges every staff and charm"},
      {K::win, help, {}, "wins the game"},
      {K::sow, neither, {P::terrain}, "sows living {terrain}"},
      {K::reweave, neither, {P::terrain, P::amount}, "reweaves a maze, or leaves {terrain} for {turns}"},
      {K::thread, help, {}, "colours this floor by the distance to its stairs"},
      {K::recollapse, neither, {P::amount}, "remakes an island's land within {cells}"},
      {K::raise, neither, {}, "raises the ground by a level"},
  });
}

inline constexpr auto effect_table = make_effect_table();
static_assert(effect_table.size() == names_of_enum<EffectKind>.size(), "each effect needs a name and a row");
static_assert(std::ranges::is_sorted(effect_table, {}, &EffectInfo::kind), "the rows follow the order of the names");

constexpr const EffectInfo& info_of(EffectKind kind) { return effect_table[static_cast<std::size_t>(kind)]; }

struct Content;
struct Effect;
Intent intent_of(const Content& content, const Effect& effect);

}  // namespace underweave
