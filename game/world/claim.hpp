#pragma once

#include "game/content/basics.hpp"

namespace underweave {

/// The state of the Claim.
struct Claim {
  int round = 0;
  FIELDS(round)
};

}  // namespace underweave
