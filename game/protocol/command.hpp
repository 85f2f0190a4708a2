#pragma once

#include "game/content/basics.hpp"

namespace underweave {

NAMED_ENUM(Verb,
           wait,     // Also searches the cells nearby.
           move,     // `direction`: walks, strikes what is there or in the weapon's reach, or works an obstacle.
           descend,  // On the stairs.
           take,     // What lies here: buys it if it has a price, and gives up the rest of its offer.
           drop,     // `slot`.
           equip,    // `slot`: puts it on, or takes it off.
           use,      // `slot`, and `at` if its ability needs a target.
           hurl,     // `slot` at `at`.
           choose,   // `slot`: answers PlayerView::choice.
           claim,    // Plants the banner on the plot underfoot.
           resign)

/// All that a player or a bot can do. Members that the verb does not use stay as they are here.
struct Command {
  Verb verb = Verb::wait;
  Direction direction = Direction::east;
  /// A place in the pack; slot 0 is shown as 'a'.
  int slot = 0;
  Point at;
  FIELDS(verb, direction, slot, at)

  static Command move(Direction towards) { return {Verb::move, towards}; }
  static Command with(Verb action, int item_slot, Point target = {}) {
    return {action, Direction::east, item_slot, target};
  }
  friend bool operator==(const Command&, const Command&) = default;
};

}  // namespace underweave
