#pragma once

#include <climits>
#include <string>

#include "game/content/content.hpp"
#include "game/protocol/player_view.hpp"
#include "game/ui/ui.hpp"

namespace underweave {

/// Puts what the player knows into words and colours. Numbers and rules come from the layers below.
struct Describer {
  const Ui& ui;
  const Content& content;
  const PlayerView& view;

  /// A glyph in its colour, and a name.
  Text label(const Entry& entry) const;
  /// To fit `width`, "scroll of dread" becomes "dread scroll", and then "dread".
  Text label(const SeenItem& item, int width = INT_MAX) const;
  /// "worn", "2 uses", "40 coins"; often empty.
  std::string note(const SeenItem& item) const;
  /// "asleep", "ally"; empty for a creature that hunts.
  static std::string manner(const SeenActor& actor);
  /// "Burning 3, Hasted 12".
  Text conditions(const SeenActor& actor) const;

  /// A heading, prose and facts.
  Text card(const SeenActor& actor) const;
  Text card(const MonsterDef& monster) const;
  /// Gear is compared with what is worn.
  Text card(const SeenItem& item) const;
  Text card(const TerrainDef& terrain) const;
  /// Of the most pressing thing in a cell; empty for plain ground.
  Text card(Point cell) const;
  /// All that is in a cell, on one line.
  Text contents(Point cell) const;
  /// The same, with what is about to happen there and, for a screen reader, the way to it.
  Text summary(Point cell) const;
  /// The one thing in a cell that is aimed at: "the jackal", "yourself".
  std::string target(Point cell) const;
  /// What throwing or using an item would do to a foe that it reaches: "Hits 85% for 2-5 of its 9 health.".
  /// Empty if it does no damage, or is unknown.
  Text prospect(const SeenItem& item, bool thrown, const SeenActor& foe) const;
  /// "floor 1-3-8-E", or "tutorial" for the floor that no code rebuilds.
  std::string floor_label() const;
  /// The player's numbers and conditions, and the floor's rule.
  Text character() const;

  /// "2 north-east, 1 east", in steps from the player; "here" for none.
  std::string way_to(Point cell) const;
};

/// "A blow will land here in 2 turns", for the place "here".
std::string omen_words(const Omen& omen, std::string_view place);
/// The same for the sidebar: "Blow lands in 2".
std::string omen_label(const Omen& omen);

}  // namespace underweave
