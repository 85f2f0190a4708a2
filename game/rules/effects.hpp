#pragma once

#include "game/rules/abilities.hpp"

namespace underweave {

/// Carries out an ability's effects, in order, on the cells where it landed and the creatures that were in them.
void apply_effects(Game& game, const Ability& ability, const Origin& origin, const Landing& where);

}  // namespace underweave
