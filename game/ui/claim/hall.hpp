#pragma once

#include <vector>

#include "game/protocol/player_view.hpp"
#include "game/ui/claim/board.hpp"
#include "game/ui/map/camera.hpp"

// The Host's floor on the game's screen. Each needs a view with a `claim`.

namespace underweave {

/// The player's and the rivals', by seat.
std::vector<Token> hall_tokens(const Content& content, const PlayerView& view);

/// Points the camera at the whole floor, as large as `area` allows, and draws it with claim_prompt() beneath.
void draw_hall(Ui& ui, const Content& content, const PlayerView& view, Camera& camera, Rect area);

/// Whether the view's events began or counted a round.
bool calls_for_ceremony(const PlayerView& view);

}  // namespace underweave
