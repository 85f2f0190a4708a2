#pragma once

#include <optional>
#include <string>

#include "game/protocol/knowledge.hpp"

// What automation leaves to the player.

namespace underweave {

/// The most that the foes within a step of striking could deal in one turn.
int worst_blows(const PlayerView& view);

/// Whether trading blows would kill the player well before the foe. One that cannot strike back yet is fair game.
bool would_lose_to(const PlayerView& view, const SeenActor& foe);

/// Whether the next attack on it could be its last, and its death would then harm the player.
bool would_burst_on_you(const Content& content, const PlayerView& view, const SeenActor& foe);

inline constexpr const char* coming_blow = "coming blow";

/// The name of what makes a cell a hazard: its ground, its cloud or `coming_blow`. Empty if it is none.
std::string harm_at(const Content& content, const PlayerView& view, Point p);

/// Where a river would carry the player from that cell, if it would.
std::optional<Point> carried_to(const Content& content, const PlayerView& view, Point p);

}  // namespace underweave
