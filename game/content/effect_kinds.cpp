#include "game/content/effect_kinds.hpp"

#include "game/content/content.hpp"

namespace underweave {

Intent intent_of(const Content& content, const Effect& effect) {
  if (effect.does == EffectKind::status) return content[effect.status].harmful ? Intent::harm : Intent::help;
  if (effect.does == EffectKind::cloud && effect.terrain && content[effect.terrain].hazard != Hazard::none)
    return Intent::harm;
  return info_of(effect.does).intent;
}

}  // namespace underweave
