#pragma once

#include "game/rules/claim/contest.hpp"

namespace underweave::claiming {

/// One turn for each rival that has yet to claim, in seat order and each at its own pace.
void rivals_turn(const Contest& contest);

}  // namespace underweave::claiming
