#pragma once

#include <memory>

#include "game/protocol/session.hpp"

namespace underweave {

NAMED_ENUM(BotStyle,
           smart,   // Explores, fights, flees, uses items and plays the Claim.
           naive,   // Heads for the stairs, and hits what is in the way.
           monkey)  // Sends random commands, possible or not.

/// What `smart` spends its enchantments on. With `any` it goes by what it finds.
NAMED_ENUM(Build, any, blade, bulwark, staff, bow, shepherd, shadow)

/// A game that has taken this many commands on one floor has stalled.
inline constexpr int stalled_after = 6000;

/// Plays from views alone. The same seed and views give the same commands.
class Bot {
 public:
  Bot(const Content& content, BotStyle style, std::uint64_t seed, Build build = Build::any);
  ~Bot();

  /// Sends commands until one is accepted. Returns false, without sending, once the game is over or has stalled.
  bool play_turn(Session& session);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace underweave
