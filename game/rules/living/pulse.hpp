#pragma once

#include <vector>

#include "game/rules/game.hpp"

// Weather, tides, valves and falling roofs: an ability that the floor itself fires.

namespace underweave {

/// Chooses where it lands. One with `windup` is marked there early enough to step clear; any other lands at once.
void plan_pulse(Game& game, const LivingRule& rule, int index);

void land_pulse(Game& game, const LivingRule& rule, const std::vector<Portent>& centres);

}  // namespace underweave
