#pragma once

#include <optional>
#include <vector>

#include "game/world/actor.hpp"
#include "game/world/claim.hpp"
#include "game/world/living.hpp"

namespace underweave {

/// An item on the floor. No cell holds two, so that none is hidden under another.
struct Loot {
  Item item;
  Point at;
  /// As in SeenItem.
  int price = 0;
  int offer = 0;
  bool discarded = false;
  FIELDS(item, at, price, offer, discarded)
};

/// Terrain that will go back to what it was: ice, a conjured wall, an open door.
struct Reversion {
  Point at;
  TerrainId to;
  /// On World::clock.
  int due = 0;
  FIELDS(at, to, due)
};

/// One floor. As built, it depends on nothing but content, seed and depth.
struct Floor {
  FloorId def;
  int depth = 1;
  Topology topology;
  Point entrance;
  Point exit;

  Layer<TerrainId> terrain;
  /// 1 where the floor itself gives light. The rest is seen only by lantern, fire and fungus.
  Layer<std::uint8_t> lit;
  /// 1 inside locked rooms, where no fall or teleport ends. Empty if there are none.
  Layer<std::uint8_t> sealed;
  /// As in PlayerView; each is empty on a floor without it.
  Layer<std::uint8_t> heights;
  Layer<std::uint8_t> cliffs;
  Layer<std::uint8_t> flow;
  /// How far one sees in full light, from the lowest ground.
  int sight_range = 16;
  /// Nothing opens a chasm here: a guardian holds the way down, or there is none.
  bool bedrock = false;
  /// The vaults that were built into it.
  std::vector<VaultId> vaults;

  std::vector<Actor> monsters;
  std::vector<Loot> loot;
  std::vector<Cloud> clouds;
  std::vector<Reversion> reversions;

  Living living;
  std::optional<Claim> claim;

  FIELDS(def, depth, topology, entrance, exit, terrain, lit, sealed, heights, cliffs, flow, sight_range, bedrock,
         vaults, monsters, loot, clouds, reversions, living, claim)

  bool is_sealed(Point p) const { return !sealed.empty() && sealed[p] != 0; }
};

}  // namespace underweave
