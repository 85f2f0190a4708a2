#include "game/ui/play/desk.hpp"

#include <utility>

#include "game/protocol/knowledge.hpp"

namespace underweave {

Desk::Desk(Ui& interface, Session& game, bool tutorial)
    : ui(interface), session(game), screen(interface, game.content()), notebook(ui.files().hints), coach(tutorial) {
  for (const Event& event : session.earlier_events()) {
    if (event.text.empty()) continue;
    screen.log.age();
    screen.log.add(event.text, event.tone, -1);
  }
  observe();
}

bool Desk::send(const Command& command) {
  if (Refusal refusal = session.send(command)) {
    say(std::move(*refusal));
    return false;
  }
  coach.witness(command.verb);
  observe();
  screen.animate(view());
  return true;
}

void Desk::say(std::string sentence, Tone tone) {
  if (!screen.gathering) screen.log.age();
  screen.log.add(std::move(sentence), tone, view().turn);
}

void Desk::observe() {
  screen.note(view());
  if (hazard_at(content(), view(), view().you.at) < Hazard::harmful) braved.clear();
  MonsterId last;
  for (const SeenActor& actor : view().actors)
    if (std::exchange(last, actor.kind) != actor.kind) notebook.add(met_entry(content()[actor.kind]));
}

}  // namespace underweave
