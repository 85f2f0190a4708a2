#pragma once

#include "game/app/sitting.hpp"

namespace underweave {

/// Every run with its score, to go on with or to watch again.
void browse_runs(Sitting& sitting);

}  // namespace underweave
