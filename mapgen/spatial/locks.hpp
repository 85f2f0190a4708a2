#pragma once

#include "mapgen/core/draft.hpp"
#include "mapgen/spatial/lock_zones.hpp"

namespace mapgen {

/// Locks up to `count` of the doors that have no way round and are not fixed, the last such door before the exit
/// first, and returns how many. Adds the markers "lock N" and "key N", numbered on from any that the map has, and the
/// stairs if there are none.
///
/// Every key lies before its own lock; an earlier key is moved if need be. So everything can be reached if each key
/// fits its own lock alone, and also if any key opens any lock and is used up, whatever the order of spending.
int add_locks(Draft& draft, int count);

/// Throws BadInput if either character already means something else. One of the same name keeps its colour.
void define_lock_tiles(Legend& legend);

/// Fixes every lock and key. Returns whether there are any.
bool fix_locks(Draft& draft);

/// Makes add_locks()'s promises true again on a joined map that has changed since: a lock with a way round it moves to
/// a door or a passage that has none, and a key moves to lie before its lock. Throws BadInput if a lock has nowhere to
/// go.
void mend_locks(Draft& draft);

}  // namespace mapgen
