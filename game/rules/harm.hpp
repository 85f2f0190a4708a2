#pragma once

#include <string>

#include "game/rules/game.hpp"

namespace underweave {

struct Harm {
  int amount = 0;
  Element element = Element::plain;
  /// Who did it, if anyone.
  Actor* source = nullptr;
  /// For the log and the death screen, if nobody did: "the lava".
  std::string cause;
  /// The start of the log's sentence, if not "<cause> hurts <victim>": "The eel bites you".
  std::string telling;
  /// Damage from a status is not logged, and neither wakes its victim nor sets off `hurt` abilities.
  bool lingering = false;
  /// It comes each turn, from what the victim stands in, and so is logged for the player alone.
  bool steady = false;
};

/// The one route for damage, and so for death. Returns the health lost.
int inflict(Game& game, Actor& victim, const Harm& harm);

/// `amount` after immunity, weakness and the difficulty.
int damage_after_defences(const Game& game, const Actor& victim, const Profile& profile, int amount, Element element);

/// Ends a creature outright, with its `death` abilities and what it drops.
void slay(Game& game, Actor& victim, const std::string& cause);

void heal(Game& game, Actor& actor, int amount);

}  // namespace underweave
