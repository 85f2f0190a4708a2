#pragma once

#include "game/content/basics.hpp"

namespace underweave {

/// The state of a floor's living rules.
struct Living {
  /// Raised each time the floor changes itself.
  int changes = 0;
  FIELDS(changes)
};

}  // namespace underweave
