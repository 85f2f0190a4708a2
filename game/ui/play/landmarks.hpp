#pragma once

#include <optional>
#include <vector>

#include "game/content/content.hpp"
#include "game/protocol/player_view.hpp"

namespace underweave {

/// An item, or a piece of notable terrain.
struct Landmark {
  Point at;
  /// Null for terrain.
  const SeenItem* item = nullptr;
};

enum class Landmarks : bool { in_sight, known };

/// Nearest first. Of notable terrain that lies in a patch, one cell stands for all.
std::vector<Landmark> landmarks(const Content& content, const PlayerView& view, Landmarks which);

/// The way in which a maze's thread leads from the player towards the exit.
std::optional<Direction> thread_direction(const PlayerView& view);

}  // namespace underweave
