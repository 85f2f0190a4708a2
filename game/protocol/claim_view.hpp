#pragma once

#include "game/content/basics.hpp"

namespace underweave {

/// What the player knows of the Claim.
struct ClaimView {
  int round = 0;
  FIELDS(round)
};

}  // namespace underweave
