#pragma once

#include "game/bot/forecast.hpp"

// What the bot takes out of its pack in a fight.

namespace underweave {

/// The item whose use most improves the forecast, if any beats a plain blow.
Decision use_an_item(const Outlook& outlook, const Foes& foes, const Forecast& now);

/// At death's door there is no weighing to do: it heals, or else it leaves.
Decision save_itself(const Outlook& outlook);

}  // namespace underweave
