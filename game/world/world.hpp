#pragma once

#include <string>
#include <vector>

#include "game/world/floor.hpp"

namespace underweave {

/// Raised whenever the same commands would play out differently.
inline constexpr int rules_version = 1;

/// The length of an ordinary action, on World::clock.
inline constexpr int turn_length = 100;

/// What a potion or a scroll looks like in this run.
struct Guise {
  ItemId item;
  std::string look;
  bool known = false;
  FIELDS(item, look, known)
};

/// A line of the run's story, for the morgue file.
struct Deed {
  int turn = 0;
  int depth = 0;
  std::string text;
  FIELDS(turn, depth, text)
};

/// `single_floor` is won by taking the stairs.
NAMED_ENUM(Scope, whole_run, single_floor)

/// All that changes during a run, as one copyable value.
struct World {
  /// As mapgen::Seed::text.
  std::string seed;
  Difficulty difficulty = Difficulty::normal;
  Scope scope = Scope::whole_run;
  /// For play. Floors have streams of their own.
  Rng rng;
  /// Actions that the player has spent time on.
  int turn = 0;
  int clock = 0;
  int next_id = Actor::player_id + 1;

  Floor floor;
  /// The clock on arrival.
  int arrived = 0;
  /// The floor as the player last saw it.
  Layer<TerrainId> known_terrain;
  std::vector<Loot> known_loot;
  /// What has fallen down a chasm, and waits on the next floor.
  std::vector<Actor> fallen;
  std::vector<Item> fallen_items;

  Actor player;
  int coins = 0;
  std::vector<Guise> guises;
  /// The item whose ability waits for the player to choose another item.
  ItemId choosing;
  int kills = 0;
  std::vector<Deed> deeds;

  Outcome outcome = Outcome::playing;
  std::string cause;

  FIELDS(seed, difficulty, scope, rng, turn, clock, next_id, floor, arrived, known_terrain, known_loot, fallen,
         fallen_items, player, coins, guises, choosing, kills, deeds, outcome, cause)
};

}  // namespace underweave
