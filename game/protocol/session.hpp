#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/content/content.hpp"
#include "game/protocol/command.hpp"
#include "game/protocol/player_view.hpp"

namespace underweave {

/// Why a command was not carried out, as a sentence for the player. A refused command changes nothing.
using Refusal = std::optional<std::string>;

/// A game as the interface and the bot meet it: views out, commands in.
class Session {
 public:
  virtual ~Session() = default;

  virtual const Content& content() const = 0;
  /// Valid until the next command.
  virtual const PlayerView& view() const = 0;
  virtual Refusal send(const Command& command) = 0;

  /// Events from before the present view, oldest first, to fill the log of a continued run.
  virtual std::vector<Event> earlier_events() const { return {}; }
  /// What the player must be told about saving, such as a full disk. Empty while all is well.
  virtual std::string warning() const { return {}; }
};

}  // namespace underweave
