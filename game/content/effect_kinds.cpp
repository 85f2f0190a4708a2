#include "game/content/effect_kinds.hpp"

#include "game/content/content.hpp"

namespace underweave {
namespace {

constexpr auto make_effect_table() {
  using K = EffectKind;
  using P = Parameter;
  using enum Subject;
  using enum Intent;
  return std::to_array<EffectInfo>({
      {K::damage, creatures, harm, {P::amount}, "{amount} {element}damage"},
      {K::drain, creatures, harm, {P::amount}, "drains {amount} health"},
      {K::strike, creatures, harm, {P::amount}, "a blow of {amount}% strength"},
      {K::touch, cells, neither, {}, "spreads {element}about"},
      {K::heal, creatures, help, {P::amount}, "heals {amount}% of full health"},
      {K::grow, creatures, help, {P::amount}, "{amount} more health for good"},
      {K::status, creatures, neither, {P::status, P::amount}, "{state} for {turns}"},
      {K::cure, creatures, help, {}, "{cured}"},
      {K::push, creatures, harm, {P::amount}, "shoves {cells}"},
      {K::pull, creatures, harm, {P::amount}, "drags {cells} nearer"},
      {K::teleport, creatures, neither, {}, "teleports far away"},
      {K::blink, once, neither, {}, "leaps there"},
      {K::swap, creatures, harm, {}, "trades places"},
      {K::summon, once, neither, {P::monster, P::amount}, "calls {monsters}"},
      {K::split, creatures, neither, {}, "splits in two, sharing its health"},
      {K::mirror, creatures, neither, {}, "makes a frail copy that serves the user"},
      {K::transform, creatures, harm, {}, "turns into {monster}"},
      {K::tame, creatures, harm, {P::amount}, "wins over a creature with {amount} health or less"},
      {K::steal, creatures, harm, {}, "steals an item and runs"},
      {K::perish, creatures, harm, {}, "perishes"},
      {K::terrain, cells, neither, {P::terrain}, "leaves {terrain}"},
      {K::restore, cells, neither, {}, "goes back to what it was"},
      {K::cloud, cells, neither, {}, "fills the air with {terrain}"},
      {K::noise, once, neither, {P::amount}, "a noise heard {cells} away"},
      {K::drop, once, neither, {P::item}, "leaves {item}"},
      {K::coins, once, help, {P::amount}, "{amount} coins"},
      {K::reveal, cells, help, {}, "maps the ground, its secrets and what lies on it"},
      {K::enchant, chosen_item, help, {P::amount}, "raises its level by {amount}"},
      {K::inscribe, chosen_item, help, {}, "writes a rune on it, in place of any other"},
      {K::identify, once, help, {}, "names every potion and scroll in the pack"},
      {K::recharge, creatures, help, {}, "recharges every staff and charm"},
      {K::win, once, help, {}, "wins the game"},
      {K::sow, cells, neither, {P::terrain}, "sows living {terrain}"},
      {K::reweave, once, neither, {P::terrain, P::amount}, "reweaves a maze, or leaves {terrain} for {turns}"},
      {K::thread, once, help, {}, "colours this floor by the distance to its stairs"},
      {K::recollapse, once, neither, {P::amount}, "remakes an island's land within {cells}"},
      {K::raise, cells, neither, {}, "raises the ground by a level"},
  });
}

constexpr auto effect_table = make_effect_table();
static_assert(effect_table.size() == names_of_enum<EffectKind>.size());
static_assert(std::ranges::is_sorted(effect_table, {}, &EffectInfo::kind));

}  // namespace

const EffectInfo& info_of(EffectKind kind) { return effect_table[static_cast<std::size_t>(kind)]; }

Intent intent_of(const Content& content, const Effect& effect) {
  if (effect.does == EffectKind::status) return content[effect.status].harmful ? Intent::harm : Intent::help;
  if (effect.does == EffectKind::cloud && effect.terrain && content[effect.terrain].hazard != Hazard::none)
    return Intent::harm;
  return info_of(effect.does).intent;
}

}  // namespace underweave
