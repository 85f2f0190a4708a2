#pragma once

#include "game/rules/claim/contest.hpp"

namespace underweave::claiming {

/// Swaps the plots that were marked a turn ago, and marks the next. Every region keeps its area and stays in one
/// piece. Whoever does not see a swapped plot no longer knows it.
void shift_plots(const Contest& contest);

}  // namespace underweave::claiming
