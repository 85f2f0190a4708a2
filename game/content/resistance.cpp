#include "game/content/resistance.hpp"

namespace underweave {

bool withstands(const StatusDef& status, const Profile& profile) {
  return profile.immune.has(status.element) || (status.harmful && profile.has(Trait::invulnerable)) ||
         (profile.has(Trait::mindless) && status.traits.has_any({Trait::afraid, Trait::berserk, Trait::fragile}));
}

bool withstands(const Content& content, const Effect& effect, const Profile& profile) {
  using enum Trait;
  switch (effect.does) {
    case EffectKind::status: return withstands(content[effect.status], profile);
    case EffectKind::teleport: return profile.traits.has_any({guardian, rooted});
    case EffectKind::swap: return profile.has(rooted);
    case EffectKind::mirror: return profile.traits.has_any({guardian, invulnerable, conjured});
    case EffectKind::transform: return profile.has(guardian) || (!effect.monster && profile.has(invulnerable));
    case EffectKind::tame: return profile.traits.has_any({guardian, invulnerable, mindless});
    default: return false;
  }
}

int turns_on(const StatusDef& status, Flags<Trait> traits, int turns) {
  return status.harmful && turns > 1 && traits.has(Trait::guardian) ? (turns + 1) / 2 : turns;
}

}  // namespace underweave
