#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>

#include "game/protocol/player_view.hpp"
#include "game/protocol/reach.hpp"

// Questions that the interface, the pilot and the bot all ask of a view.

namespace underweave {

/// Calls `visit(Point)` for each cell in sight, row by row.
template <class Visit>
void for_each_in_sight(const PlayerView& view, Visit&& visit) {
  // Most of a floor is out of sight, so it is passed over a word at a time.
  constexpr int word = sizeof(std::uint64_t);
  for (int y = 0; y < view.sight.size().height; ++y) {
    const std::span<const std::uint8_t> row = view.sight.row(y);
    for (int x = 0; x < std::ssize(row);) {
      const int end = std::min<int>(x + word, view.sight.size().width);
      std::uint64_t any = 1;
      if (end == x + word) std::memcpy(&any, &row[x], word);
      for (x = any == 0 ? end : x; x < end; ++x)
        if (row[x] != sight::none) visit(Point{x, y});
    }
  }
}

Ground ground_of(const Content& content, const PlayerView& view);

/// Null if there is none.
const SeenActor* actor_at(const PlayerView& view, Point p);
const SeenItem* item_at(const PlayerView& view, Point p);
const SeenItem* item_in_slot(const PlayerView& view, int slot);
const Cloud* cloud_at(const PlayerView& view, Point p);

/// The one definition of a threat, for which all automation stops: a hostile creature in sight that hunts the
/// player or is near enough to notice, and that can come nearer or do harm from where it is. A sleeper is one only
/// within two cells.
bool is_threat(const Content& content, const PlayerView& view, const SeenActor& actor);

/// The nearest, or null.
const SeenActor* first_threat(const Content& content, const PlayerView& view);

/// Whether the next blow on it does more than the usual damage.
bool is_off_guard(const Content& content, const PlayerView& view, const SeenActor& victim);

/// What a missile from the pack would do to a foe that it reaches. `blows` is left at 0.
Odds throw_odds(const Content& content, const PlayerView& view, const SeenItem& missile, const SeenActor& foe);

/// The least rectangle round `focus` and all that is known.
mapgen::Rect known_bounds(const PlayerView& view, Point focus);

/// The worse of a cell's terrain and its cloud, or null if it is unknown.
const TerrainDef* worst_at(const Content& content, const PlayerView& view, Point p);

bool is_marked_for_a_blow(const PlayerView& view, Point p);

/// How bad it is for the player to be in a cell, by its terrain, its cloud and any blow about to land on it.
Hazard hazard_at(const Content& content, const PlayerView& view, Point p);

/// What makes the player's cell harmful, as a sentence: "You are in the steam.".
std::string hazard_underfoot(const Content& content, const PlayerView& view);

/// The most that the player's statuses can still cost in health.
int lingering_harm(const Content& content, const PlayerView& view);

/// The first foe that a move from `from` in that direction would strike instead, or null.
const SeenActor* foe_struck_by(const Content& content, const PlayerView& view, Point from, Direction direction);

/// A sentence, if the player's flight ends with this turn and that cell would then do harm.
std::optional<std::string> landing_warning(const Content& content, const PlayerView& view, Point p);

/// A question to put before a step that would walk into harm: "Step into the lava?".
std::optional<std::string> step_warning(const Content& content, const PlayerView& view, Direction direction);

/// The ability of an identified item that Verb::use fires, or null.
const Ability* use_of(const Content& content, const SeenItem& item);
/// Whether Verb::use applies to it, known or not.
bool is_usable(const Content& content, const SeenItem& item);

/// Where using or throwing an item at `target` would land, as far as the player knows. Those whom it spares are
/// left out.
Landing preview_use(const Content& content, const PlayerView& view, const SeenItem& item, Point target);
Landing preview_throw(const Content& content, const PlayerView& view, const SeenItem& item, Point target);

/// "+2 spear of embers", "3 amber potions". Charges, prices and "worn" are for the interface to add.
std::string item_name(const Content& content, const SeenItem& item);
/// "a +2 spear of embers", "3 amber potions".
std::string item_phrase(const Content& content, const SeenItem& item);
/// What an item is drawn as. An unknown one gives away only its kind.
char item_glyph(const Content& content, const SeenItem& item);
Colour item_colour(const Content& content, const SeenItem& item);

}  // namespace underweave
