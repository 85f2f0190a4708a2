#include "mapgen/generators/all.hpp"
#include "mapgen/pipeline/brush_steps.hpp"
#include "mapgen/pipeline/plan_steps.hpp"
#include "mapgen/pipeline/registry.hpp"

namespace mapgen {
namespace {

/// One line here gives a generator its command, its help, `check`, `watch`, and a place in recipes.
/// The last argument judges its maps, and is dungeon_fault() if left out.
void add_standard_generators(Registry& all) {
  all.add_generator("rooms", "Rooms joined by a maze or by corridors", rooms, carve_rooms);
  all.add_generator("caves", "One connected cave, by cellular automaton", caves, carve_caves);
  all.add_generator("maze", "A maze on squares or hexes, by Wilson's algorithm or others", maze, carve_maze,
                    maze_fault);
  all.add_generator("split", "A board divided into connected regions of exact areas", split, carve_split,
                    [](const Map& map, const SplitOptions& options) { return split_fault(map.tiles, options.areas); });
  all.add_generator("terrain", "Heights cut into water, joined valleys and peaks", terrain, carve_terrain);
  all.add_generator("island", "A hex island of cliffs, rivers, roads and villages", island, raise_island, island_fault);
  all.add_generator("wfc", "Wave function collapse of your own tile set", wfc, collapse_tiles, tiling_fault);
  all.add_generator("world", "A window of an endless world of stitched chunks", world, carve_world, world_fault);
  all.add_generator("town", "Streets, homes, shops and inns within a wall", town, carve_town);
  all.add_generator("mine", "Veins and pillared halls, in strata joined by shafts", mine, carve_mine);
  all.add_generator("ship", "A spaceship's key rooms and cabins, joined by ducts", ship, carve_ship);
  all.add_generator("realm", "Biomes, rivers, and roads between settlements", realm, carve_realm);
}

void add_standard_steps(Registry& all) {
  all.add_step("fill", "Paint every cell, or some: those of one kind, beside another, or by chance", fill_tiles);
  all.add_step("border", "Paint the edge of the map", lay_border);
  all.add_step("patches", "Paint natural patches: lakes, grass, rubble", lay_patches);
  all.add_step("river", "Run a winding river across the map, with a bridge for each corridor", lay_river);
  all.add_step("stamp", "Place a room drawn in text", stamp_rows);
  all.add_step("fix", "Keep later steps off the tiles of some kinds", fix_tiles);
  all.add_step("join", "Make the walkable tiles one piece, by tunnels and bridges", join_pieces);
  all.add_step("stairs", "Add the entrance and a far exit now, not at the end", add_stairs);
  all.add_step("locks", "Lock doors, with keys that work in any order", lock_doors);
  all.add_step("scatter", "Put things on free floor", scatter_things);
  all.add_step("mark", "Mark one place: a spawn, a boss room", mark_place);
}

}  // namespace

const Registry& Registry::standard() {
  static const Registry registry = [] {
    Registry all;
    add_standard_generators(all);
    add_standard_steps(all);
    return all;
  }();
  return registry;
}

}  // namespace mapgen
