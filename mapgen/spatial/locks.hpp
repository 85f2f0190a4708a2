#pragma once

#include "mapgen/core/draft.hpp"

namespace mapgen {

namespace tile {
inline constexpr Tile lock = 'L';
inline constexpr Tile key = 'k';
}  // namespace tile

/// Locks up to `count` of the doors that have no way round and are not fixed, the last such door before the exit
/// first, and returns how many. Adds the markers "lock N" and "key N", and the stairs if there are none.
///
/// Every key lies before its own lock. So everything can be reached if each key fits its own lock alone, and also if
/// any key opens any lock and is used up, whatever the order of spending.
int add_locks(Draft& draft, int count);

}  // namespace mapgen
