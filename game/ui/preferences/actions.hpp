#pragma once

#include <optional>
#include <string_view>

#include "game/content/basics.hpp"

namespace underweave {

/// What a key can be bound to. The first sixteen follow the order of Direction, twice.
NAMED_ENUM(Action, east, north_east, north, north_west, west, south_west, south, south_east, run_east, run_north_east,
           run_north, run_north_west, run_west, run_south_west, run_south, run_south_east, explore, fight, step, wait,
           rest, descend, travel, search, repeat, claim, pack, take, use, fire, hurl, equip, drop, look, surroundings,
           overview, log, character, discoveries, commands, help, settings, report, quit, resign)

inline constexpr int action_count = static_cast<int>(names_of_enum<Action>.size());

/// How help and the command menu show an action.
struct ActionWords {
  std::string title;
  std::string_view help;
  /// Given on the first action of each group.
  std::string_view group;
};

ActionWords words_for(Action action);

/// "north-east".
std::string direction_name(Direction direction);

constexpr Action step_action(Direction direction) { return static_cast<Action>(direction); }
constexpr bool is_run(Action action) { return action >= Action::run_east && action <= Action::run_south_east; }

/// Of a step or a run.
constexpr std::optional<Direction> direction_of(Action action) {
  if (action > Action::run_south_east) return std::nullopt;
  return static_cast<Direction>(static_cast<int>(action) % 8);
}

}  // namespace underweave
