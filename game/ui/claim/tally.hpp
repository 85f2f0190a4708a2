#pragma once

#include <string>
#include <vector>

#include "game/protocol/player_view.hpp"
#include "game/ui/ui.hpp"

// The Claim in words. Each needs a view with a `claim`.

namespace underweave {

/// A line of the sidebar, with a note for its right end.
struct TallyRow {
  Text text;
  Text note;
};

/// The round, what each size of region scores, what the player has seen of each region, and the standings.
std::vector<TallyRow> tally_rows(const Ui& ui, const Content& content, const PlayerView& view);

/// What the claim key would do now, on one line.
Text claim_prompt(const Ui& ui, const Content& content, const PlayerView& view);

/// "region B, of at least 8 plots", for a plot that is known.
std::string plot_words(const ClaimView& claim, Point p);

/// All that the board and the tally show, for a screen reader.
Text claim_in_words(const Ui& ui, const Content& content, const PlayerView& view);

}  // namespace underweave
