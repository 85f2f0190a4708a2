#pragma once

#include <string>
#include <vector>

#include "game/protocol/reach.hpp"
#include "game/protocol/session.hpp"
#include "game/world/world.hpp"
#include "mapgen/spatial/paths.hpp"

namespace underweave {

/// Floor::monsters never grows past this, so a reference to an actor holds until the command ends.
inline constexpr int max_monsters = 160;

/// What follows from the world and is kept only for speed. The world alone rebuilds all of it.
struct Derived {
  /// 0 for nobody, 1 for the player, or 2 + an index into Floor::monsters.
  Layer<std::uint8_t> occupants;
  /// 0, or 1 + an index into Floor::clouds.
  Layer<int> cloud_index;
  /// What the field of view goes by.
  Layer<std::uint8_t> skyline;
  /// For each kind of terrain or cloud, what sets off its abilities.
  std::vector<Flags<Trigger>> triggers;
  /// The same for each cell's terrain and cloud together.
  Layer<Flags<Trigger>> triggers_at;
  /// The cells whose terrain acts every turn, sorted.
  std::vector<Point> active_cells;

  /// The cells in the player's line of sight, however dark, and where and how far that was worked out.
  std::vector<Point> in_line_of_sight;
  Point eye;
  int eye_range = -1;
  /// 0 out of line of sight, 1 in it, and more where something glows on the cell.
  Layer<std::uint8_t> exposure;
  /// As in PlayerView.
  Layer<std::uint8_t> sight;
  bool light_is_stale = true;

  /// For each way of getting about that has been asked for since the terrain last changed.
  struct Routes {
    Flags<Trait> traits;
    Flags<Element> immune;
    mapgen::Walkways ways;
    /// All who make for the player share this field, which holds for one cell of the player's and up to `reach` steps.
    Layer<int> to_player;
    Point player_at;
    int reach = -1;
  };
  std::vector<Routes> routes;
  mapgen::Pathfinder pathfinder;
  /// While monsters act: the indices of those whom an ordinary monster might fight, being allies or berserk.
  std::vector<int> brawlers;
  std::string floor_code;
  /// Storage that one ability's landing leaves to the next: a large fire has a thousand in a turn.
  std::vector<Point> spare_cells;
};

/// What every rule works on.
struct Game {
  const Content& content;
  World world;
  /// What the player has perceived during this command.
  std::vector<Event> events;
  Derived derived;
  /// Abilities under way, and cells that they have landed on during this command; a bound on each ends any chain of
  /// reactions.
  int nesting = 0;
  int firings = 0;
  /// The player has dropped through the floor, and lands when the present action ends.
  bool falling = false;

  Floor& floor() { return world.floor; }
  const Floor& floor() const { return world.floor; }
  const Topology& topology() const { return world.floor.topology; }
  Actor& player() { return world.player; }
  const Actor& player() const { return world.player; }
  Rng& rng() { return world.rng; }
  bool over() const { return world.outcome != Outcome::playing; }

  Ground ground() const { return {content, topology(), floor().terrain, floor().heights, floor().cliffs}; }
  const TerrainDef& terrain(Point p) const { return content[floor().terrain[p]]; }
  const MonsterDef& def(const Actor& actor) const { return content[actor.kind]; }
  Profile profile(const Actor& actor) const { return profile_of(content, actor); }
  Flags<Trait> traits(const Actor& actor) const { return traits_of(content, actor); }

  /// Null if there is none.
  Actor* actor_at(Point p) {
    const int occupant = derived.occupants[p];
    return occupant == 0 ? nullptr : occupant == 1 ? &world.player : &world.floor.monsters[occupant - 2];
  }
  const Actor* actor_at(Point p) const { return const_cast<Game*>(this)->actor_at(p); }
  const Cloud* cloud_at(Point p) const {
    return derived.cloud_index[p] == 0 ? nullptr : &floor().clouds[derived.cloud_index[p] - 1];
  }
  const Loot* loot_at(Point p) const;
  /// Records in Derived::occupants that a creature is in its cell.
  void seat(const Actor& actor);

  /// Calls `visit(Actor&)` for the player and each living monster. `visit` may add monsters, which are left out.
  template <class Visit>
  void for_each_actor(Visit&& visit) {
    visit(player());
    for (std::size_t i = 0, count = floor().monsters.size(); i < count; ++i)
      if (floor().monsters[i].alive()) visit(floor().monsters[i]);
  }
};

/// Whether these two would fight.
bool are_foes(const Game& game, const Actor& one, const Actor& other);

/// Rebuilds Game::derived, after the world was loaded or its floor replaced.
void rebuild_derived(Game& game);

/// Brings Game::derived up to date for a cell whose terrain or cloud changed.
void update_cell(Game& game, Point p);

/// Takes the dead out of Floor::monsters. No reference to a monster may be held across it.
void bury_the_dead(Game& game);

/// Where this creature is willing to walk, going by terrain alone. Valid until the next call.
const mapgen::Walkways& walkways_for(Game& game, const Profile& profile);
/// The same, with a field that leads from `from` to the player if any walk does.
const Derived::Routes& routes_to_player(Game& game, const Profile& profile, Point from);

}  // namespace underweave
