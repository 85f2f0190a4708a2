#include "game/ui/play/walking.hpp"

#include <utility>

#include "game/protocol/knowledge.hpp"
#include "game/ui/play/pointer.hpp"
#include "game/ui/widgets/panel.hpp"

namespace underweave {
namespace {

/// The zigzag's own side, unless only the other is open.
Direction walking_direction(const Desk& desk, Direction pressed) {
  const PlayerView& view = desk.view();
  const Ground ground = ground_of(desk.content(), view);
  const auto open = [&](Direction way) {
    std::optional<Point> to = step_across(ground, view.you.at, way, view.you.profile.has(Trait::flies));
    return to && !ground.is_obstacle(*to);
  };
  const Direction own = direction_on(view.topology, view.you.at, pressed);
  const Direction other = direction_on(view.topology, view.you.at + Point{0, 1}, pressed);
  return !open(own) && open(other) ? other : own;
}

/// A short walk is shown step by step, and a long one in ever longer strides.
bool is_shown(Errand::Task task, int steps) {
  return task != Errand::Task::rest && steps > 1 && steps % (1 + steps / 12) == 0;
}

}  // namespace

void step(Desk& desk, Direction pressed) {
  const Direction direction = walking_direction(desk, pressed);
  const std::optional<std::string> warning = step_warning(desk.content(), desk.view(), direction);
  if (!warning || confirm(desk.ui, *warning)) desk.send(Command::move(direction));
}

void wait_a_turn(Desk& desk) {
  const std::optional<std::string> landing = landing_warning(desk.content(), desk.view(), desk.view().you.at);
  if (landing && !confirm(desk.ui, *landing + " Wait all the same?")) return;
  if (hazard_at(desk.content(), desk.view(), desk.view().you.at) >= Hazard::harmful) {
    std::string harm = hazard_underfoot(desk.content(), desk.view());
    if (harm != desk.braved && !confirm(desk.ui, harm + " Wait all the same?")) return;
    desk.braved = std::move(harm);
  }
  desk.send({Verb::wait});
}

void run_on(Desk& desk, Direction pressed) {
  run_errand(desk, {.task = Errand::Task::run, .direction = walking_direction(desk, pressed)});
}

void run_errand(Desk& desk, Errand errand) {
  constexpr std::chrono::milliseconds stride_time{12};
  Ui& ui = desk.ui;
  Pilot pilot(desk.content(), desk.view(), errand, desk.trail, &desk.sleepers);
  desk.screen.log.age();
  desk.screen.gathering = true;
  for (int steps = 0; desk.view().outcome == Outcome::playing && !ui.ended(); ++steps) {
    Advice advice = pilot.next(desk.view());
    if (Stop* stop = std::get_if<Stop>(&advice)) {
      if (!stop->reason.empty()) desk.say(std::move(stop->reason));
      break;
    }
    if (steps > 0 && errand.task == Errand::Task::explore && desk.coach.has_new_lesson(desk.content(), desk.view())) {
      desk.say("You stop for a lesson.");
      break;
    }
    if (ui.animates() && is_shown(errand.task, steps)) ui.pause(stride_time);
    if (steps > 0 && ui.peek() == Input{Key{key::escape}}) {
      desk.say("You stop.");
      break;
    }
    if (!desk.send(std::get<Command>(advice))) break;
  }
  desk.screen.gathering = false;
}

void go_to(Desk& desk, std::optional<Point> cell) {
  if (!cell || cell == desk.view().you.at) return;
  if (const auto direction = desk.view().topology.direction(desk.view().you.at, *cell)) return step(desk, *direction);
  desk.again = [&desk, cell, depth = desk.view().depth] {
    desk.view().depth == depth ? go_to(desk, cell) : desk.say("That place is on another floor.");
  };
  run_errand(desk, {.task = Errand::Task::travel, .goal = *cell});
}

}  // namespace underweave
