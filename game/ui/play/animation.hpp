#pragma once

#include "game/content/content.hpp"
#include "game/protocol/player_view.hpp"
#include "game/ui/map/camera.hpp"
#include "game/ui/ui.hpp"

namespace underweave {

/// Plays the view's missiles, bolts and blasts over the open screens, for at most about half a second. Any key ends it.
void animate_events(Ui& ui, const PlayerView& view, const Content& content, const Camera& camera);

}  // namespace underweave
