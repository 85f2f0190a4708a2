#pragma once

// For the registry and for mapgen.hpp.

#include "mapgen/generators/caves.hpp"
#include "mapgen/generators/island.hpp"
#include "mapgen/generators/maze.hpp"
#include "mapgen/generators/mine.hpp"
#include "mapgen/generators/realm.hpp"
#include "mapgen/generators/rooms.hpp"
#include "mapgen/generators/ship.hpp"
#include "mapgen/generators/split.hpp"
#include "mapgen/generators/terrain.hpp"
#include "mapgen/generators/town.hpp"
#include "mapgen/generators/wfc.hpp"
#include "mapgen/generators/world.hpp"
