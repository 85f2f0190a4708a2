#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "game/content/claim_def.hpp"
#include "game/content/definitions.hpp"
#include "mapgen/core/document.hpp"

namespace underweave {

using FloorId = Id<struct FloorDef>;
using VaultId = Id<struct VaultDef>;

/// How good an item drawn by chance is.
NAMED_ENUM(Grade, none, common, fine, rare)

/// A creature drawn by chance: one of this depth, one from deeper down, or a prisoner to free.
NAMED_ENUM(Dweller, none, usual, tough, captive)

/// What goes in one cell. Written as a table, or as a terrain's name alone.
struct Spot {
  /// With none, the cell keeps what it has, or gets the floor's plain ground.
  TerrainId terrain;
  MonsterId monster;
  Dweller dweller = Dweller::none;
  bool awake = false;
  ItemId item;
  Grade find = Grade::none;
  /// What a `find` may be; anything if none is given.
  Flags<ItemKind> kinds;
  /// The offered items of one vault or room are one choice: taking one gives up the rest.
  bool offer = false;
  bool priced = false;
  /// That the creature and the item are there.
  int chance = 100;
  FIELDS(terrain, monster, dweller, awake, item, find, kinds, offer, priced, chance)

  bool has_item() const { return item || find != Grade::none; }
  bool has_creature() const { return monster || dweller != Dweller::none; }
};

/// What the characters of a map or a drawing stand for.
struct SpotTable {
  std::vector<std::pair<char, Spot>> entries;

  /// Null for a character that it lacks.
  const Spot* find(char tile) const;
};

/// Rows of equal length, without the blank lines and the indent around them.
struct Drawing {
  std::vector<std::string> rows;

  Size size() const { return {rows.empty() ? 0 : static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}; }
  /// A space beyond the edge.
  char at(Point p) const { return size().contains(p) ? rows[p.y][p.x] : ' '; }
};

NAMED_ENUM(Where, anywhere,
           open,    // With ground all round it.
           edge,    // Beside a wall.
           nook,    // In a corner or a dead end.
           far,     // In the half of the floor that is furthest from the entrance.
           locked)  // Behind one of the recipe's locks.

/// Something spread over a floor once its map is made. None of it ever cuts the floor in two.
struct Dressing {
  Spot put;
  /// Laid around each patch.
  TerrainId rim;
  /// The terrain that it may cover; the floor's plain ground if none is given.
  std::vector<TerrainId> on;
  Where where = Where::anywhere;
  /// If given, it is done in each room of this kind and around each marker of this name, in up to `places` of them.
  std::string in;
  int places = 99;
  Range times{1, 1};
  /// Of each patch, in cells.
  Range size{1, 1};
  int chance = 100;
  Range depths{1, last_depth};
  FIELDS(put, rim, on, where, in, places, times, size, chance, depths)
};

NAMED_ENUM(RuleKind,
           moss,     // `terrain`: shoots, grown, dead. It keeps to about `amount` percent of the fertile ground.
           reweave,  // A wall of the maze opens and another shuts, within `amount` cells. `terrain`: wall, passage.
           thread,   // Colours the passages by their distance from the exit.
           pulse,    // `ability` lands on `amount` cells near the player, or with 0 on all; of `terrain`, if given.
           opening,  // Once: `ability` lands at the guardian's new post.
           weave,    // Once: a maze rises in the hall, with `amount` percent of loops. `terrain`: wall, passage.
           relief,   // Once: hills rise in the hall. `terrain`: the ground at each height.
           plots)    // The hall splits into a plot for each `terrain`, and `ability` lands on the smallest.

/// One way in which a floor changes itself.
struct LivingRule {
  RuleKind does = RuleKind::pulse;
  /// It holds only in this one of the floor's phases; 0 for always.
  int phase = 0;
  /// In turns.
  int every = 8;
  int amount = 0;
  std::vector<TerrainId> terrain;
  /// With `windup`, its cells are marked a turn ahead.
  std::optional<Ability> ability;
  /// What the log and the death screen call the ability: "lightning".
  std::string called;
  /// A sentence for the log, each time.
  std::string says;
  FIELDS(does, phase, every, amount, terrain, ability, called, says)
};

/// A floor that is a hall of posts, between which a maze can be woven.
struct Hall {
  /// The top left post.
  int x = 0;
  int y = 0;
  int columns = 0;
  int rows = 0;
  /// Of the gap between two posts.
  int width = 1;
  FIELDS(x, y, columns, rows, width)
};

/// How one builder makes a floor. Its name is the floor's title, and its description teaches its rule on arrival.
struct FloorDef : Entry {
  FloorKind kind = FloorKind::rooms;
  Range depths{1, last_depth};
  /// Against the other floors of its kind at a depth. With 0 it is never part of a run.
  int weight = 10;
  /// A mapgen recipe, which may also use the step "vaults"...
  std::optional<mapgen::Node> recipe;
  /// ...or else the whole floor, drawn like a vault.
  Drawing drawing;
  /// Laid over Building::tiles.
  SpotTable tiles;
  std::vector<Dressing> dressing;
  Range vaults;
  /// Percent of the usual numbers.
  int monsters = 100;
  int items = 100;
  bool daylight = false;
  /// Percent of the rooms.
  int lit_rooms = 0;
  int sight = 16;
  std::vector<LivingRule> living;
  /// A sentence for each share of its guardian's health, said as that share begins.
  std::vector<std::string> phases;
  std::optional<Hall> hall;
  /// Given on the Host's floors, and only there.
  std::optional<ClaimDef> claim;
  FIELDS(kind, depths, weight, recipe, drawing, tiles, dressing, vaults, monsters, items, daylight, lit_rooms, sight,
         living, phases, hall, claim)
};

/// A hand-drawn room. A way is dug to every character of its outline but '#' and 'X'. One that holds the stairs, '>',
/// is a guardian's arena.
struct VaultDef : Entry {
  Range depths{1, last_depth};
  int weight = 10;
  /// The kinds of floor that it is built into; all if none is given.
  Flags<FloorKind> habitats;
  Drawing drawing;
  /// Laid over Building::tiles; '#', '.' and '+' are otherwise the floor's own.
  SpotTable tiles;
  /// What it needs elsewhere on the floor, such as its key.
  std::vector<Dressing> outside;
  bool lit = true;
  FIELDS(depths, weight, habitats, drawing, tiles, outside, lit)
};

/// How an item of one Grade is drawn.
struct GradeOdds {
  /// It may come from this many floors deeper.
  int deeper = 0;
  /// The level of gear, staffs and charms, and the hundredths of a level that each depth adds.
  Range level;
  int level_per_depth = 0;
  /// Percent of weapons and armour.
  int rune = 0;
  FIELDS(deeper, level, level_per_depth, rune)
};

struct Guardian {
  int depth = floors_per_act;
  MonsterId monster;
  FIELDS(depth, monster)
};

/// What all floors share.
struct Building {
  SpotTable tiles;
  /// Done on every floor of a run but the Host's, after its own.
  std::vector<Dressing> dressing;
  /// By depth, from 1.
  std::vector<Range> monster_groups;
  std::vector<Range> finds;
  /// Percent of groups.
  int asleep = 0;
  /// The depths added for a Dweller::tough.
  int toughness = 0;
  /// Common, fine and rare.
  std::vector<GradeOdds> grades;
  /// Percent added to a price by each level, and by a rune.
  int price_per_level = 0;
  int price_of_rune = 0;
  std::vector<Guardian> guardians;
  /// What lies on the stairs while a guardian lives.
  TerrainId seal;
  FloorId tutorial;
  FIELDS(tiles, dressing, monster_groups, finds, asleep, toughness, grades, price_per_level, price_of_rune, guardians,
         seal, tutorial)

  /// As in Entry.
  std::string origin;
};

struct Content;

/// What a character stands for on a floor, or null.
const Spot* spot_for(const Content& content, const FloorDef& floor, char tile);
const Spot* spot_for(const Content& content, const FloorDef& floor, const VaultDef& vault, char tile);

/// The terrain of a character; the floor's plain ground if it names none.
TerrainId terrain_for(const Content& content, const FloorDef& floor, char tile);

/// Refuses floors and vaults that contradict themselves. Throws BadInput with file and line.
void validate_floors(const Content& content);

}  // namespace underweave
