#pragma once

#include "game/floors/site.hpp"

namespace underweave {

/// Spreads one dressing over the floor, outside its vaults. Returns whether it found room for as many as it wanted.
bool dress(Site& site, const Dressing& dressing);

}  // namespace underweave
