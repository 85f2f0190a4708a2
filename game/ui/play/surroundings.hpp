#pragma once

#include "game/ui/play/describe.hpp"

namespace underweave {

/// What the map and the sidebar show, in words: danger first, then the ways out, then the rest.
Text surroundings(const Describer& words);

}  // namespace underweave
