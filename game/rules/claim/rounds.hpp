#pragma once

#include "game/rules/claim/contest.hpp"

namespace underweave::claiming {

/// Sweeps the hall, lays the next board and puts everyone on their marks.
void start_next_round(const Contest& contest);

/// Lifts the fog and scores the round. After the last, lays out the player's prizes and opens the stairs.
void count_round(const Contest& contest);

}  // namespace underweave::claiming
