#pragma once

#include <string_view>
#include <vector>

#include "game/rules/game.hpp"

namespace underweave {

/// Who and what an ability comes from.
struct Origin {
  /// The creature that it belongs to; null for terrain, clouds and a shattering item.
  Actor* owner = nullptr;
  Point at;
  /// The trigger's other party, if there is one.
  Actor* other = nullptr;
  /// Where it is aimed.
  Point target;
  int level = 0;
  /// The definition that holds it, for the log.
  const Entry* entry = nullptr;
  /// It comes from a status, and acts on the status's own bearer.
  bool lingering = false;
  /// It comes each turn, from terrain or a cloud.
  bool steady = false;
};

/// The cells that an ability would land on.
Landing landing_of(Game& game, const Ability& ability, const Origin& origin);

/// Fires an ability, whatever its chance, condition and cooldown.
void fire(Game& game, const Ability& ability, const Origin& origin);
/// The same, on cells chosen earlier.
void fire_on(Game& game, const Ability& ability, const Origin& origin, const Landing& where);

/// Fires those of a list that have this trigger and pass their chance and condition. Returns whether any fired.
bool fire_all(Game& game, const std::vector<Ability>& abilities, Trigger trigger, const Origin& origin);

/// Fires a creature's abilities for a trigger: its body's, its statuses' and its gear's.
void trigger(Game& game, Actor& owner, Trigger trigger, Actor* other = nullptr);
/// The same, from a cell other than the one that it is in.
void trigger_at(Game& game, Actor& owner, Trigger trigger, Point at, Actor* other);

/// Fires the abilities of the terrain or cloud `kind` in a cell. Returns whether any fired.
bool trigger_terrain(Game& game, TerrainId kind, Point p, Trigger trigger, Actor* other = nullptr);

/// Whether a monster's own ability is off cooldown and its condition holds; and starting that cooldown.
bool is_ready(Game& game, const Actor& owner, int ability);
void start_cooldown(Game& game, Actor& owner, int ability);

bool affects(const Game& game, const Ability& ability, const Actor* owner, const Actor& actor);

}  // namespace underweave
