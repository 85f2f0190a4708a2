#pragma once

#include "game/rules/game.hpp"

namespace underweave {

/// What came of a command: a refusal, or the time that it took at ordinary speed, which may be none.
struct Acted {
  Acted(int ticks) : time(ticks) {}
  Acted(std::string reason) : refusal(std::move(reason)) {}
  Acted(const char* reason) : refusal(reason) {}

  int time = 0;
  Refusal refusal;
};

/// Carries out the player's part of a command. A refusal comes before any change or random draw.
Acted player_action(Game& game, const Command& command);

}  // namespace underweave
