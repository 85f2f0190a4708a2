#pragma once

#include <optional>
#include <vector>

#include "game/content/content.hpp"
#include "game/protocol/player_view.hpp"

namespace underweave {

struct Item {
  ItemId kind;
  int count = 1;
  int level = 0;
  RuneId rune;
  int charges = 0;
  /// Towards the next charge, in hundredths of a turn.
  int progress = 0;
  /// In the player's pack.
  int slot = 0;
  bool worn = false;
  FIELDS(kind, count, level, rune, charges, progress, slot, worn)
};

/// Fully charged.
Item make_item(const Content& content, ItemId kind, int level = 0, int count = 1);

/// A marked blow. The monster does nothing else until it lands.
struct Windup {
  /// An index into the monster's abilities.
  int ability = 0;
  Point target;
  std::vector<Point> cells;
  /// The monster's actions until it lands.
  int turns = 1;
  FIELDS(ability, target, cells, turns)
};

/// The player or a monster.
struct Actor {
  /// Given when it enters play, and never used again. The player is 1.
  int id = 0;
  MonsterId kind;
  Point at;
  int health = 0;
  int max_health = 0;
  Side side = Side::monsters;
  Mood mood = Mood::wandering;
  /// The moment of its next action, on World::clock.
  int ready = 0;
  /// Towards the next point of health, in ten-thousandths.
  int mending = 0;
  std::vector<Affliction> statuses;
  /// The player's pack and pocket; for a monster, what it drops.
  std::vector<Item> items;

  Point home;
  /// Where it is going, and the steps there, last first.
  Point goal;
  std::vector<Direction> route;
  /// Its last step, by which a wall follower keeps its hand on the wall.
  Direction heading = Direction::east;
  /// Turns for which it goes on hunting or fleeing without seeing a foe.
  int memory = 0;
  /// A lurker or a mimic that has given itself away stays in view for this many turns.
  int exposed = 0;
  /// For each of its abilities, the moment when it can be used again.
  std::vector<int> cooldowns;
  std::optional<Windup> windup;
  /// The id of whoever summoned it, or 0.
  int master = 0;

  FIELDS(id, kind, at, health, max_health, side, mood, ready, mending, statuses, items, home, goal, route, heading,
         memory, exposed, cooldowns, windup, master)

  static constexpr int player_id = 1;

  bool alive() const { return health > 0; }
  bool is_player() const { return id == player_id; }
};

/// At full health, at home where it stands.
Actor make_actor(const Content& content, MonsterId kind, Point at, Mood mood = Mood::wandering);
/// A neutral captive that joins the player who walks into it.
Actor make_prisoner(const Content& content, MonsterId kind, Point at);

/// Calls `visit(const Powers&, int level)` for the body, each status, and each worn item and its rune.
template <class Visit>
void for_each_power(const Content& content, const Actor& actor, Visit&& visit) {
  visit(content[actor.kind], 0);
  for (const Affliction& affliction : actor.statuses) visit(content[affliction.status], 0);
  for (const Item& item : actor.items) {
    if (!item.worn) continue;
    visit(content[item.kind], item.level);
    if (item.rune) visit(content[item.rune], item.level);
  }
}

Profile profile_of(const Content& content, const Actor& actor);

inline Flags<Trait> traits_of(const Content& content, const Actor& actor) {
  Flags<Trait> traits;
  for_each_power(content, actor, [&](const Powers& powers, int) { traits.add(powers.traits); });
  return traits;
}

}  // namespace underweave
