#pragma once

#include <string_view>

#include "game/run/run_info.hpp"

namespace underweave {

/// What a player calls a run of that mode.
constexpr std::string_view run_kind(Mode mode) {
  switch (mode) {
    case Mode::run: return "run";
    case Mode::daily: return "daily run";
    case Mode::practice: return "daily practice";
    case Mode::floor: return "practice floor";
    case Mode::tutorial: return "tutorial";
    default: return "taken-over run";
  }
}

}  // namespace underweave
