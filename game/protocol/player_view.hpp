#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/content/definitions.hpp"
#include "game/content/floor_def.hpp"
#include "game/protocol/claim_view.hpp"
#include "game/protocol/event.hpp"

namespace underweave {

inline constexpr int pack_size = 22;

NAMED_ENUM(Side, player, monsters, neutral)

NAMED_ENUM(Mood, asleep, wandering, hunting, fleeing)

NAMED_ENUM(Outcome, playing, won, died, resigned)

struct Affliction {
  StatusId status;
  /// Turns left; `lasting` if it never runs out.
  int turns = 0;
  FIELDS(status, turns)

  static constexpr int lasting = -1;
};

/// One side's blows against the other.
struct Odds {
  int hit_percent = 0;
  /// After armour and every bonus.
  Range damage;
  /// Landed blows of mean damage that kill; 0 if none would.
  int blows = 0;
  FIELDS(hit_percent, damage, blows)
};

struct SeenActor {
  /// The same for as long as it lives.
  int id = 0;
  MonsterId kind;
  Point at;
  int health = 0;
  int max_health = 0;
  Side side = Side::monsters;
  Mood mood = Mood::wandering;
  std::vector<Affliction> statuses;
  Profile profile;
  /// Known by telepathy, not by sight.
  bool sensed = false;
  /// The player's blows against it, and its blows against the player.
  Odds attack;
  Odds threat;
  FIELDS(id, kind, at, health, max_health, side, mood, statuses, profile, sensed, attack, threat)
};

struct SeenItem {
  /// None until the player has identified it; `look` then tells one unknown item from another.
  ItemId item;
  ItemKind kind = ItemKind::tool;
  std::string look;
  int count = 1;
  int level = 0;
  RuneId rune;
  int charges = 0;
  /// Turns until it regains a use, if it has none.
  int ready_in = 0;
  /// In the pack.
  int slot = 0;
  bool worn = false;
  /// On the floor.
  Point at;
  int price = 0;
  /// Items that share a number other than 0 are one offer: taking one gives up the rest.
  int offer = 0;
  /// Dropped by the player, so that walking over it leaves it be.
  bool discarded = false;
  FIELDS(item, kind, look, count, level, rune, charges, ready_in, slot, worn, at, price, offer, discarded)

  /// Whether walking onto it picks it up, given room.
  bool free_to_take() const { return price == 0 && offer == 0 && !discarded; }
};

struct Cloud {
  Point at;
  TerrainId kind;
  /// For gas its thickness, for fire its turns left.
  int density = 0;
  FIELDS(at, kind, density)
};

NAMED_ENUM(OmenKind, blow, opening, closing, banner)

/// Something that is about to happen to a cell.
struct Omen {
  Point at;
  OmenKind kind = OmenKind::blow;
  /// The player's actions left before it does.
  int turns = 1;
  FIELDS(at, kind, turns)
};

/// A question that only Verb::choose answers.
struct Choice {
  std::string prompt;
  std::vector<int> slots;
  /// What will be done to the chosen item.
  EffectKind does = EffectKind::enchant;
  FIELDS(prompt, slots, does)
};

/// Values of PlayerView::sight.
namespace sight {
inline constexpr std::uint8_t none = 0;
/// In view by the player's lantern or by something that glows.
inline constexpr std::uint8_t dim = 1;
/// In view, and lit by the floor itself: daylight, or a lit room.
inline constexpr std::uint8_t bright = 2;
}  // namespace sight

/// All that the player knows at one moment. The interface and the bot see nothing else, and recordings store it.
struct PlayerView {
  std::string seed;
  std::string floor_code;
  FloorId floor;
  int depth = 0;
  int turn = 0;
  Outcome outcome = Outcome::playing;
  /// Once the run is over: what ended it, as "an eel" or "burning".
  std::string cause;
  int score = 0;

  Topology topology;
  /// As last seen; none where nothing is known.
  Layer<TerrainId> terrain;
  Layer<std::uint8_t> sight;
  /// Each of these is empty on a floor without it, and 0 where nothing is known. `cliffs` holds the
  /// direction_bit() of each side that cannot be walked across, and `flow` that of a river's way downstream.
  Layer<std::uint8_t> heights;
  Layer<std::uint8_t> cliffs;
  Layer<std::uint8_t> flow;
  /// A maze's thread: 1 at the exit, up to 255 at the farthest passage.
  Layer<std::uint8_t> thread;
  /// In view.
  std::vector<Cloud> clouds;
  std::vector<Omen> omens;
  /// In view or sensed, nearest first.
  std::vector<SeenActor> actors;
  /// In view or remembered; one to a cell.
  std::vector<SeenItem> items;

  SeenActor you;
  /// By slot.
  std::vector<SeenItem> pack;
  /// Keys and treasure.
  std::vector<SeenItem> pocket;
  int coins = 0;
  /// Monsters farther away than this cannot notice the player.
  int noticed_within = 0;
  /// Turns until the weave tightens on this floor; 0 once it has.
  int time_left = 0;
  /// The potions and scrolls identified so far.
  std::vector<ItemId> identified;
  std::optional<Choice> choice;
  std::optional<ClaimView> claim;

  /// What the last command led to.
  std::vector<Event> events;

  FIELDS(seed, floor_code, floor, depth, turn, outcome, cause, score, topology, terrain, sight, heights, cliffs, flow,
         thread, clouds, omens, actors, items, you, pack, pocket, coins, noticed_within, time_left, identified, choice,
         claim, events)
};

}  // namespace underweave
