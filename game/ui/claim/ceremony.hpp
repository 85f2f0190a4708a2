#pragma once

#include <functional>
#include <vector>

#include "game/protocol/claim_view.hpp"
#include "game/ui/ui.hpp"

namespace underweave {

/// The regions shuffling into place by swaps of two plots. They tell nothing that `claim` does not.
std::vector<ClaimView> shuffle_frames(const ClaimView& claim);
/// The count of a round that is over, one plot of each region at a time, with its points held back.
std::vector<ClaimView> count_frames(const ClaimView& claim);

/// Shows the shuffle of a round that is starting, or the count of one that is over, through `draw`. A key cuts it
/// short; one pressed during the count does nothing else.
void show_ceremony(Ui& ui, const ClaimView& claim, const std::function<void(const ClaimView&)>& draw);

}  // namespace underweave
