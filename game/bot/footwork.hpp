#pragma once

#include "game/bot/outlook.hpp"

// Where the bot steps in a fight.

namespace underweave {

int foes_beside(const Outlook& outlook, const Foes& foes, Point p);

int openings_at(const Outlook& outlook, Point p);

/// The first step of a route, unless it would be a blow.
Decision free_step_along(const Outlook& outlook, const std::vector<Point>& route);

/// A step on a walk that ends `gap` cells or more from a place, and passes no foe.
Decision retreat_from(const Outlook& outlook, Point place, int gap);

/// Out from under a marked blow, out of fire and gas, and into water when on fire.
Decision get_clear(Outlook& outlook, const Foes& foes);

}  // namespace underweave
