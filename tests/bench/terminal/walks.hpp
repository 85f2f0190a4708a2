#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "game/bot/claim/claim_bot.hpp"
#include "game/pilot/pilot.hpp"
#include "game/rules/play.hpp"
#include "game/ui/claim/hall.hpp"
#include "game/ui/map/map_view.hpp"

namespace underweave::samples {

struct Press {
  char key = 0;
  /// The turn that it leads to.
  int turn = 0;
  /// It starts or ends a round of the Claim, which redraws the board, as stairs redraw the map.
  bool changes_scene = false;
};

struct Walk {
  int seed = 0;
  int depth = 0;
  std::vector<Press> keys;
};

/// A step that explores or fights, or a move in the Claim.
inline std::optional<Command> eager_step(const Play& play) {
  if (play.view().claim) return claim_command(play.content(), play.view(), ClaimStyle::reasoning);
  for (const auto task : {Errand::Task::explore, Errand::Task::fight}) {
    Trail trail;
    const Advice advice = Pilot(play.content(), play.view(), {task}, trail).next(play.view());
    if (const auto* command = std::get_if<Command>(&advice); command != nullptr && command->verb == Verb::move)
      return *command;
  }
  return std::nullopt;
}

inline char key_for(const Command& command) {
  if (command.verb == Verb::move) return "69874123"[static_cast<int>(command.direction)];
  return command.verb == Verb::claim ? 'c' : '.';
}

/// That many moves of the dearest kind, on the act's floor of that kind for one seed after another. Acts count from 1,
/// and the Loom is the fourth.
inline std::vector<Walk> walks_on(FloorKind kind, int act, int moves, int seed = 1) {
  std::vector<Walk> walks;
  for (const int last_seed = seed + moves; moves > 0 && seed < last_seed; ++seed)
    for (int depth = (act - 1) * floors_per_act + 1; depth <= std::min(last_depth, act * floors_per_act); ++depth) {
      Play play(shipped_content(), {.seed = seed, .scope = Scope::single_floor, .depth = depth});
      if (floor_kind(play.content(), play.view()) != kind) continue;
      Walk& walk = walks.emplace_back(Walk{seed, depth});
      // A walk that goes round in circles would measure one move many times.
      for (std::map<Point, int> visits; moves > 0 && ++visits[play.view().you.at] <= 8;) {
        const std::optional<Command> step = eager_step(play);
        if (!step || play.send(*step) || play.view().outcome != Outcome::playing || play.view().choice) break;
        walk.keys.push_back({key_for(*step), play.view().turn, calls_for_ceremony(play.view())});
        moves -= walk.keys.back().changes_scene ? 0 : 1;
      }
    }
  return walks;
}

}  // namespace underweave::samples
