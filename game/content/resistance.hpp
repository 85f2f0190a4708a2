#pragma once

#include "game/content/content.hpp"

// What a creature's traits do to an effect. The rules, the aiming line and the bot all ask here.

namespace underweave {

/// Whether the status cannot take hold, going by traits and elements. A `proof` list may bar it too.
bool withstands(const StatusDef& status, const Profile& profile);

/// Whether the effect can do nothing to it.
bool withstands(const Content& content, const Effect& effect, const Profile& profile);

/// How long it lasts when given for `turns`. A guardian throws off an ill in half the time.
int turns_on(const StatusDef& status, Flags<Trait> traits, int turns);

}  // namespace underweave
