#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/pilot/sleepers.hpp"
#include "game/pilot/trail.hpp"
#include "game/protocol/session.hpp"
#include "game/ui/play/coach.hpp"
#include "game/ui/play/describe.hpp"
#include "game/ui/play/game_screen.hpp"
#include "game/ui/preferences/notebook.hpp"

namespace underweave {

/// A player at a session: what all the parts of play share.
struct Desk {
  Desk(Ui& interface, Session& game, bool tutorial);

  const PlayerView& view() const { return session.view(); }
  const Content& content() const { return session.content(); }
  Describer words() const { return {ui, content(), view()}; }

  /// Sends a command, logs and animates what came of it, or logs why it was refused. Earlier views are then invalid.
  bool send(const Command& command);
  /// Puts the interface's own words in the log.
  void say(std::string sentence, Tone tone = Tone::plain);
  /// Takes in the session's present view.
  void observe();

  Ui& ui;
  Session& session;
  GameScreen screen;
  Notebook notebook;
  Coach coach;
  Sleepers sleepers;
  Trail trail;
  /// What the repeat key does.
  std::function<void()> again;
  /// The id of the creature last aimed at.
  std::optional<int> quarry;
  /// The harm underfoot that the player has agreed to wait in, until they are out of it.
  std::string braved;
};

/// The notebook's entry for a kind of creature that has been seen.
inline std::string met_entry(const MonsterDef& monster) { return "met " + monster.name; }

}  // namespace underweave
